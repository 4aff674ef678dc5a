"""How choices from the service menu combine with the settings file."""

import pytest

from kiosk.games.registry import on_menu
from kiosk.settings.choices import apply, at_start, choose
from kiosk.settings.schema import Settings, SoundSettings
from kiosk.storage.changes import Choice
from kiosk.storage.store import Store

FILE = Settings()


def run_once(folder, file, **menu):
    """Simulate a run that makes the choices in `menu`. Return the settings that it began with."""
    store = Store(folder)
    store.record(*at_start(file, store.books.choices))
    in_force = apply(file, store.books.choices)
    store.record(*(choose(file, key, value) for key, value in menu.items()))
    store.flush()
    store.close()
    return in_force


def test_choices_last_through_a_restart(tmp_path):
    run_once(
        tmp_path, FILE, **{"booth.games": ("craps",), "booth.language": "fr", "sound.volume": 0}
    )
    settings = run_once(tmp_path, FILE)
    assert (on_menu(settings), settings.booth.language, settings.sound.volume) == (
        ("craps",),
        "fr",
        0,
    )


def test_a_choice_outlasts_edits_to_other_settings():
    choices = choose(FILE, "sound.volume", 30).choices
    assert apply(Settings(sound=SoundSettings(music=False)), choices).sound == SoundSettings(
        30, music=False
    )


def test_an_edit_to_the_file_overrules_a_choice_for_good(tmp_path):
    run_once(tmp_path, FILE, **{"sound.volume": 30})
    assert run_once(tmp_path, Settings(sound=SoundSettings(volume=50))).sound.volume == 50
    assert run_once(tmp_path, FILE).sound.volume == 80


@pytest.mark.parametrize(
    "choice",
    [Choice("booth.language", "xx", "en"), Choice("gone", 1, 0), Choice("pins.roll", 4, 17)],
)
def test_a_choice_that_this_version_cannot_make_is_ignored(choice):
    assert apply(FILE, {choice.key: choice}) == FILE
    assert len(at_start(FILE, {choice.key: choice})) == 1


def test_the_menu_cannot_choose_what_the_file_could_not_say():
    with pytest.raises(ValueError, match=r"booth\.games"):
        choose(FILE, "booth.games", ())
