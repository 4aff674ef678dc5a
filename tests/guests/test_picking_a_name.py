"""Saying who is playing with the buttons."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kiosk.screens.guests import halves
from kiosk.screens.guests.initials import initials
from kiosk.screens.guests.screen import WhoScreen
from kiosk.screens.guests.spelling import after_key
from kiosk.screens.guests.words import shortened
from kiosk.screens.scores.rude import is_rude_name
from tests.support.contest import guest, played
from tests.support.guests import CARDS, nicknames, seat_names, show, spell, steer, tap_both


def presses_to_each(booth):
    """Return the presses that name each guest, with the two that open the list and the last."""
    update, found = booth.app.new_update(), {}
    pending = [(WhoScreen.open(1, {}, update), 2)]
    while pending:
        screen, presses = pending.pop()
        if screen.chosen:
            name = update.contest.name_of(screen.press("p1.blue", update).guest)
            found[name] = min(found.get(name, 99), presses + 1)
        elif screen.spelt is None:
            pending += [(screen.press(it, update), presses + 1) for it in ("p1.red", "p1.blue")]
    return found


@pytest.mark.parametrize(
    ("count", "most"),
    [(200, 12), *(pytest.param(*it, marks=pytest.mark.slow) for it in [(256, 12), (1000, 14)])],
)
def test_every_guest_is_within_a_few_presses_and_recent_ones_are_nearer(cabinet, count, most):
    names = [name for name in nicknames(count + 4) if name not in CARDS][: count - len(CARDS)]
    booth = cabinet(*map(guest, names), *played({name: [1] for name in names[50:60]}))
    presses = presses_to_each(booth)
    assert (len(presses), max(presses.values())) == (count, most)
    assert max(presses[name] for name in names[54:60]) <= 7
    booth.start("craps")
    tap_both(booth)
    assert booth.sides["red"] == [*names[59:53:-1], "Spell a new name"]
    assert 2 + steer(booth, names[0]) + 1 == presses[names[0]]
    booth.tap("p1.blue")
    assert seat_names(booth) == {1: names[0]}


@pytest.mark.slow
@given(st.lists(st.text("abé ", max_size=4), min_size=2, max_size=40))
def test_a_split_never_costs_a_press(names):
    at = halves.split_at(sorted(map(halves.sort_key, names)))
    larger = max(at, len(names) - at)
    assert 0 < at < len(names)
    assert (larger - 1).bit_length() == (len(names) - 1).bit_length() - 1


def test_a_split_falls_between_letters_and_its_headings_tell_the_sides_apart():
    assert halves.split_at(["ace", "big", "blue", "bold", "cool", "top"]) == 4
    assert halves.ranges(["Ace", "Lady"], ["Lucky", "Zig"]) == ("A – La", "Lu – Z")
    assert sorted(["Zig", "Éclair", "ace"], key=halves.sort_key) == ["ace", "Éclair", "Zig"]


@pytest.mark.parametrize("quick", [False, True])
def test_tapping_both_first_joins_and_then_opens_the_list_and_changes_no_bet(cabinet, quick):
    booth = cabinet(booth={"quick": quick})
    booth.press("roll", "roll", "p1.red", *["roll"] * (not quick))
    before = booth.seat(1)
    tap_both(booth, 2)
    assert booth.screen != "who"
    for station, name in (1, "Ace"), (2, "Boxcars"):
        tap_both(booth, station)
        assert (booth.screen, booth.naming) == ("who", station)
        steer(booth, name, station)
        booth.press(f"p{station}.blue")
    assert booth.seat(1) == before | {"name": "Ace"}
    assert seat_names(booth) == {1: "Ace", 2: "Boxcars"}


def test_a_name_can_be_corrected_or_taken_off_but_not_held_twice(cabinet):
    booth = cabinet(guest("Hidden", hidden=True))
    booth.start("craps", 2)
    show(booth, "Ace", "Top Hat")
    tap_both(booth)
    assert booth.sides["blue"] == ["Ace", "Boxcars", "Lucky Duck"]
    steer(booth, "Spell a new name")
    spell(booth, "TOP HAT")
    booth.press("roll")
    assert booth.headline == "That guest has another seat."
    show(booth, "Boxcars")  # A card shown at the list names the seat that is being asked.
    assert seat_names(booth) == {1: "Boxcars", 2: "Top Hat"}
    tap_both(booth)
    steer(booth, "No name")
    assert (booth.screen, seat_names(booth)) == ("play", {2: "Top Hat"})


def test_a_stranger_spells_a_name_and_is_enrolled(build):
    booth = build(guests={"enabled": True}, cabinet={"stations": 1})
    booth.press("roll", "roll")
    tap_both(booth)
    spell(booth, ["E", "Accent", "C", "X", "Rub out", "U"])
    booth.press("p1.red", "roll", "roll")
    assert (booth.screen, seat_names(booth)) == ("rules", {1: "Écu"})


def test_the_list_holds_the_game_and_closes_by_itself(cabinet):
    booth = cabinet()
    booth.start("party", 2)
    booth.settle()
    booth.tap("p2.red")
    tap_both(booth)
    booth.wait(29)
    assert booth.screen == "who"
    booth.wait(2)
    assert (booth.screen, booth.phase, booth.playing.picks.waiting_for) == ("play", "picking", (1,))


def test_the_service_menu_goes_back_to_the_game_and_not_the_list(cabinet):
    booth = cabinet()
    booth.start("craps")
    tap_both(booth)
    booth.press("service", "service")
    assert booth.screen == "play"


def test_a_longer_hold_or_two_overlapping_taps_do_not_open_it(cabinet):
    booth = cabinet()
    booth.start("over-under")
    booth.hold("p1.red", "p1.blue", seconds=1)
    booth.edge("p1.red", down=True)
    booth.wait(0.3)
    booth.tap("p1.blue")
    assert booth.screen == "play"


@pytest.mark.parametrize(("lag", "pause"), [(0, 0.1), (0.03, 0.3), (0.12, 0), (0.19, 0.2)])
def test_mashing_with_two_fingers_never_opens_it(cabinet, lag, pause):
    booth = cabinet()
    booth.start("over-under")
    for down in (True, False) * 6:
        for button, then in ("p1.red", lag), ("p1.blue", 0.05 if down else pause - lag):
            booth.edge(button, down=down)
            booth.wait(max(0, then))
            assert booth.screen == "play"
    booth.settle()
    assert booth.screen == "play"


@pytest.mark.parametrize(("game", "players"), [("split-or-steal", 1), ("party", 2)])
def test_it_opens_for_the_last_to_pick_and_takes_that_pick_back(cabinet, game, players):
    booth = cabinet()
    booth.start(game, players)
    booth.settle()
    if players == 2:
        booth.tap("p2.red")
    booth.hold("p1.red", "p1.blue", seconds=0.1)
    booth.settle()
    assert booth.screen == "who"
    booth.tap("roll")
    booth.wait(4)
    assert (booth.phase, booth.rounds) == ("picking", 0)


@pytest.mark.parametrize("name", ["Fück Off", "Big Tits", "S.H.I.T.", "Wtf", "Mr Scheiße"])
def test_a_rude_name_is_refused(name):
    assert is_rude_name(name)


def test_real_names_are_not_rude():
    real = "Ann Cox", "Hancock", "Nazir", "Dick Cassidy", "Yamashita", "Titus", "Ana Lopez"
    assert [name for name in real if is_rude_name(name)] == []


def test_two_who_share_a_station_each_have_a_name(cabinet):
    booth = cabinet(stations=1, booth={"games": ("split-or-steal",)})
    booth.press("roll", "roll", "p1.blue")
    for name in ("Ace", "Top Hat"):
        tap_both(booth)
        steer(booth, name)
        booth.press("p1.blue")
    booth.press("roll")
    assert seat_names(booth) == {1: "Ace", 2: "Top Hat"}


def take(booth, label):
    """Press Roll when the highlight is on a choice."""
    assert label in booth.choices
    while booth.choices and booth.highlight != label:
        booth.wait(0.3)
    booth.tap("roll")


def test_one_switch_reaches_a_name(cabinet):
    booth = cabinet(access={"one_switch": True})
    booth.start("over-under")
    take(booth, "Your name")
    for _ in range(3):
        take(booth, "On the blue side")
    take(booth, "That’s me")
    assert seat_names(booth) == {1: "Top Hat"}


def test_more_offers_it_to_someone_who_cannot_press_two_buttons(cabinet):
    booth = cabinet()
    booth.start("over-under")
    for colour in ("red", "red", "blue", "blue") * 2:
        booth.tap(f"p1.{colour}")
    booth.settle()
    booth.press("p1.red", "roll")
    assert booth.screen == "who"


def test_spelling_keeps_to_the_longest_name_and_single_spaces():
    assert [after_key(text, "Space") for text in ("", "Top", "Top ")] == ["", "Top ", "Top "]
    assert [after_key(text, "Accent") for text in ("", "S", "As", "Aß")] == ["", "S", "Aß", "As"]
    assert after_key("a" * 40, "B") == "a" * 40


def test_short_forms_and_initials():
    assert shortened("Lucky Old Duck")[1:5] == ["Lucky Duck", "Lucky D.", "Lucky", "Luck…"]
    names = "Ace", "top-hat", "=Big (Six)", "Ace Snake Snake", "!"
    assert [initials(name) for name in names] == ["A", "TH", "BS", "AS", ""]
