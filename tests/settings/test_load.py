"""Loading the settings file: what is accepted, and how mistakes are reported."""

import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.registry import on_menu
from kiosk.settings import fallback
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.conflicts import conflicts
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import LARGEST_FILE, MOST_MISTAKES, load, parse
from kiosk.settings.schema import Settings
from kiosk.settings.wording import to_toml

SAMPLE = """\
[booth]
title = "Fête d'été"
games = ["craps", "craps"]
[table]
chips = [20, 2, 20]
currency = "€"
[prizes]
pulse_seconds = 1
"""


@pytest.fixture
def file(tmp_path):
    return tmp_path / "kiosk.toml"


def read(file, text):
    """Write text or bytes to the file, and load it."""
    file.write_bytes(text.encode() if isinstance(text, str) else text)
    return load(file)


def mistake(file, text):
    """Return the error message for this text, which must name the file."""
    with pytest.raises(SettingsError) as caught:
        read(file, text)
    assert str(file) in str(caught.value)
    return str(caught.value)


def test_no_file_and_an_empty_file_give_the_defaults(file):
    assert load(file, missing_ok=True) == read(file, "") == Settings()


def test_values_are_read_and_lists_are_tidied(file):
    sample = read(file, SAMPLE)
    assert (sample.booth.title, on_menu(sample)) == ("Fête d'été", ("craps",))
    assert (sample.table.chips, sample.table.currency, sample.table.starting_bank) == (
        (2, 20),
        "€",
        100,
    )
    assert sample.prizes.pulse_seconds == 1.0


def test_a_file_saved_by_notepad_reads_like_a_clean_one(file):
    assert read(file, SAMPLE.replace("\n", "\r\n").encode("utf-8-sig")) == read(file, SAMPLE)


@pytest.mark.parametrize(
    "text", ["[pins]\np1.red = 4", '[pins]\n"p1.red" = 4', "[pins.p1]\nred = 4", "pins.p1.red = 4"]
)
def test_one_pin_moves_and_the_rest_stay(file, text):
    assert read(file, text).button_pins == Settings().button_pins | {"p1.red": 4}


def test_none_means_not_wired_only_for_pins(file):
    cabinet = read(
        file,
        'pins.service = "none"\nlamp_pins.roll = "none"\nbooth.title = "none"\nprizes.pin = 16',
    )
    assert "service" not in cabinet.button_pins
    assert "roll" not in cabinet.lamp_pins
    assert cabinet.booth.title == "none"


def test_pins_of_stations_and_lamps_not_in_use_are_free(file):
    cabinet = read(file, "[cabinet]\nstations = 1\nlamps = false\n[pins]\nroll = 26\nservice = 22")
    assert cabinet.button_pins == {"roll": 26, "p1.red": 5, "p1.blue": 6, "service": 22}


def test_keys_can_be_moved(file):
    assert read(file, '[keys]\nroll = "Return"').key_names["roll"] == "Return"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("[sound]\nvolum = 5", "no setting sound.volum. Did you mean volume?"),
        ("[booth]\nvolume = 5", "volume is in the wrong place. Move it under [sound]."),
        ("volume = 5", "Move it under [sound]."),
        ("[booth]\nvolum = 5", "Did you mean volume, under [sound]?"),
        ("[sound]\nxyzzy = 5", "[sound] has volume, music, voice, device, "),
        ("sound = 5", "no setting sound."),
        ("[sounds]\nvolume = 5", "no table [sounds]. Did you mean [sound]?"),
        ("[sound]\nvolume = 101", "sound.volume cannot be 101. It must be a whole number from 0"),
        ("[sound]\nvolume = true", "sound.volume cannot be true"),
        ('[sound]\nmusic = "loud"', "It must be true or false"),
        ("[table]\nstarting_bank = 1.000", "line 2: table.starting_bank cannot be 1.0"),
        ("[table]\nstarting_bank = 1,000", 'cannot be "1,000"'),
        ("[table]\nchips = 1,500", "table.chips cannot be"),
        ("[booth]\ntitle = Stall #1", "line 2: title = Stall #1"),
        ("[booth]\ntitle =", "line 2: title ="),
        ("[pins]\nroll = 29", "If you meant header pin 29, write 5"),
        ("[pins]\nroll = 13", "If you meant header pin 13, write 27"),
        ('[keys]\nservice = "Escape"', "that key closes the window"),
        ('[keys]\nroll = "f11"', "that key switches to full screen"),
        ("a" + ".a" * 5000 + " = 1", "over the limit of 1,000 characters"),
        ("[" + "a." * 490 + "a]\n" + "a." * 490 + "a = 1", "no table [a]"),
        ("sound.volume" + ".a" * 490 + " = 1", "no setting sound.volume.a"),
        ("sound.volume = 0x" + "f" * 5000, "over the limit of 1,000 characters"),
        ("sound.volume = " + "[" * 490 + "]" * 490, "line 1"),
        ("sound.volume = [\n" + ("[" * 900 + "\n") * 60, "line 1"),
        ("[display]\nrotation = 45", "one of 0, 90, 180, 270"),
        ('[booth]\ngames = ["poker"]', '"over-under"'),
        ("[booth]\ngames = []", "a list of 1 or more"),
        ('[booth]\ntitle = "a\\u0000b"', "booth.title cannot be"),
        ("[booth]\ntitle = 2020-01-01", "booth.title cannot be"),
        ("[prizes]\npulse_seconds = nan", "prizes.pulse_seconds cannot be"),
        ('[pins]\nroll = "none"', "pins.roll cannot be"),
        ("[pins]\nroll = 40", "from 2 to 27"),
        ("[pins]\nroll = 5", "pins.roll and pins.p1.red both use pin 5"),
        ("[prizes]\npin = 22", "lamp_pins.roll and prizes.pin both use pin 22"),
        ('[keys]\nroll = "A"', "keys.roll and keys.p1.red both use the key"),
        ('[keys]\nroll = "enter"\nservice = "return"', "keys.roll and keys.service both use"),
        ('[keys]\nroll = "spacebar"', 'keys.roll cannot be "spacebar"'),
        ("[credits]\nprice = true", 'as in price = "50p"'),
        ('[cabinet]\nservice_code = ["roll"]', "6 presses or more"),
        (f"[cabinet]\nservice_code = {['p3.red'] * 6}", "p3.red, which this cabinet lacks"),
        ("[prizes]\ncash_out = 100\nstock = 5", "more than table.starting_bank, which is 100"),
        ("[prizes]\nbeat_the_house = true", "prizes.stock is 0"),
        ('[pins]\np1.red = 4\n"p1.red" = 25', "pins.p1.red is in the file twice"),
        (
            "[sound]\nvolume = 1\nvolume = 2\n",
            "line 3: sound.volume is in the file twice, also on line 2",
        ),
        ("[booth]\r\ntitle = “Fair\r\n", "line 2: title = “Fair\nType one straight quote"),
        ('[booth]\ntitle = "Fair', "line 2"),
        ("[sound]\nvolume\x07 = 5", "line 2: volume? = 5\nAn invisible character"),
        (SAMPLE.encode("cp1252"), "line 2: This is not UTF-8"),
        (SAMPLE.encode("utf-16"), "line 1: This is not UTF-8"),
    ],
)
def test_a_mistake_is_named_with_how_to_fix_it(file, text, words):
    assert words in mistake(file, text)


def test_a_huge_file_is_refused(file):
    assert "too big" in mistake(file, "#" * (LARGEST_FILE + 1))


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ('[booth]\nlanguage = "FR"', 'booth.language = "fr"'),
        ("[Booth]\nTitle = Spring Fair", 'booth.title = "Spring Fair"'),
        ("[booth]\ntitle = “Bob’s Fair” # ours", 'booth.title = "Bob’s Fair"'),
        ("[booth]\ntitle = \u2018Bob’s Fair’", 'booth.title = "Bob’s Fair"'),
        ("[booth]\ntitle = Bob's Fair", 'booth.title = "Bob\'s Fair"'),
        ("[booth]\ntitle = « Fête »", 'booth.title = "Fête"'),
        ("[booth]\ntitle = 2027", 'booth.title = "2027"'),
        ('[booth]\nround_limit = "5"', "booth.round_limit = 5"),
        ("[booth]\nRound Limit: 05", "booth.round_limit = 5"),
        ("[booth]\ngames = Craps", 'booth.games = ["craps"]'),
        ("[booth]\ngames = [Split or Steal, craps]", 'booth.games = ["split-or-steal", "craps"]'),
        ("[booth]\ngames = [\n“craps”,\n]", 'booth.games = ["craps"]'),
        ("[display]\nreduced_motion = True", "display.reduced_motion = true"),
        ("[sound]\nmusic = no  # too loud", "sound.music = false"),
        ("[sound]\nvolume\xa0= 5", "sound.volume = 5"),
        ("[sound]\nvolume = 5\n[sound]\nvolume = 5", "sound.volume = 5"),
        ("[table]\nchips = 1, 5, 500", "table.chips = [1, 5, 500]"),
        ("[table]\ncurrency = £", 'table.currency = "£"'),
        ("[pins]\nP1_Red = GPIO4\nservice = None", 'pins.p1.red = 4\npins.service = "none"'),
        ("[prizes]\npulse_seconds = 0,25", "prizes.pulse_seconds = 0.25"),
        (f"[sound]\nvolume = 5 # {'why ' * 500}", "sound.volume = 5"),
    ],
)
def test_loose_syntax_is_accepted_when_it_is_unambiguous(file, typed, clean):
    assert read(file, typed) == read(file, clean) != Settings()


def test_every_mistake_is_listed_at_once_with_its_line(file):
    text = """\
[booth]
title = "Fair
games = [
  "craps" "over-under",
  "split-or-steal",
]
round_limit = 5000
[pins]
roll = 5
[sound
volume = 3
[display]
rotaton = 90
"""
    lines = re.findall(r"kiosk\.toml, line (\d+):", mistake(file, text))
    assert lines == ["2", "3", "7", "9", "10", "13"]


def test_a_flood_of_long_mistakes_still_makes_a_bounded_message(file):
    message = mistake(file, "".join(f"{number}{'x' * 500} = 1\n" for number in range(100)))
    assert len(message.replace(str(file), "")) < 200 * MOST_MISTAKES
    assert message.endswith(f"Only the first {MOST_MISTAKES} are listed.")


@given(st.lists(st.sampled_from([*"[]{}=.,\"'“”#\\ \n\r", "sound", "volume", "1", '"""', "\0"])))
def test_any_text_gives_settings_or_a_plain_message(pieces):
    try:
        assert parse("".join(pieces), Path("kiosk.toml")).cabinet == Settings().cabinet
    except SettingsError as error:
        assert str(error).startswith("kiosk.toml, line ")


def test_a_txt_ending_is_noticed_instead_of_the_file_and_beside_it(file):
    file.with_name("kiosk.toml.txt").write_text("")
    with pytest.raises(SettingsError, match=r"kiosk\.toml\.txt.*Rename it to kiosk\.toml"):
        load(file, missing_ok=True)
    assert "Keep only the right one" in mistake(file, "")


def test_a_named_file_must_exist_and_be_a_file(file):
    with pytest.raises(SettingsError, match="no such file"):
        load(file)
    with pytest.raises(SettingsError, match="cannot be read"):
        load(file.parent, missing_ok=True)


scalars = st.integers(-5, 200) | st.integers() | st.booleans() | st.floats() | st.text(max_size=5)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.dictionaries(st.sampled_from(list(SETTINGS)), scalars | st.lists(scalars), max_size=2))
def test_any_values_give_valid_settings_or_a_plain_message(tmp_path_factory, values):
    file = tmp_path_factory.getbasetemp() / "any.toml"
    try:
        loaded = read(file, "".join(f"{key} = {to_toml(it)}\n" for key, it in values.items()))
    except SettingsError as error:
        assert str(error).startswith(str(file))
    else:
        assert list(conflicts(loaded)) == []


@pytest.mark.parametrize("typed", ["0.50", "1.5", "2.00", "1"])
def test_a_price_without_quotes_is_read_as_it_was_typed(typed, tmp_path):
    assert parse(f"[credits]\nprice = {typed}", tmp_path).credits.price == typed


@pytest.mark.parametrize(
    "text", ["[credit]\npins = 4", "[payment]\nprice = '50p'", "booth.games = ['crap', 'craps']"]
)
def test_a_slip_is_not_taken_for_a_game_that_has_gone(text, tmp_path):
    with pytest.raises(SettingsError):
        parse(text, tmp_path)


def test_the_last_good_settings_still_work_once_a_game_that_they_set_has_gone(tmp_path):
    fallback.remember("[credits]\nprice = '50p'\n[prizes]\nwin_the_duel = true", tmp_path)
    assert fallback.recall(tmp_path, tmp_path / "kiosk.toml").credits.price == "50p"
