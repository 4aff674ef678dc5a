"""The rules that every screen shares."""

import pytest

from kiosk.resources.assets import EFFECTS
from kiosk.stall.measures import DICE_TOTALS, ROUNDS, endings

EVERY_BUTTON = {"roll", "p1.red", "p1.blue", "p2.red", "p2.blue"}

ROUTES = {
    "menu": "",
    "rules": "roll",
    "rules, joined": "roll p1.red",
    "betting": "roll p1.red roll",
    "again": "roll p1.red roll roll",
    "again, one cashing out": "roll p1.red p2.red roll roll p2.red",
    "summary": "roll p1.red roll roll p1.red",
    "initials": "roll p1.red roll roll p1.red roll",
    "scores": "roll p1.red roll roll p1.red roll roll roll roll",
    "craps, no line bet": "p1.blue roll roll p1.red p1.red p1.red p1.red",
    "picking": "p1.red roll p1.red p2.red roll",
    "service": "service",
}
"""The presses that lead from the menu to each screen."""


def booth_after(build, route):
    """Return a new booth that has followed one of the `ROUTES`."""
    booth = build()
    booth.rng.fix_next_dice((1, 2))
    booth.press("roll", *ROUTES[route].split())
    booth.wait(2)
    return booth


@pytest.mark.parametrize("route", ROUTES)
def test_a_lamp_is_lit_when_its_button_does_something_and_every_press_is_heard(build, route):
    for button in sorted(EVERY_BUTTON):
        booth = booth_after(build, route)
        lit, before = booth.lit, booth.app.manager.screen
        assert lit == booth.controls.keys()
        booth.heard()
        booth.edge(button, down=True)
        answer = booth.heard()[0]
        assert answer in [effect.name for effect in EFFECTS]
        assert (booth.app.manager.screen != before) == (button in lit) == (answer != "refuse")


@pytest.mark.parametrize("button", ["roll", "p1.red"], ids=["refused", "taken"])
def test_every_press_is_seen_at_once(build, button):
    booth = build(size=(400, 300))
    booth.start("split-or-steal", players=2)
    booth.settle()
    before = booth.frame()
    booth.edge(button, down=True)
    assert booth.frame() != before


@pytest.mark.parametrize("stations", [1, 2, 3, 4])
def test_a_cabinet_has_roll_and_two_buttons_a_station(build, stations):
    assert len(build(cabinet={"stations": stations}).lamps) == 1 + 2 * stations


def test_the_flow_from_attract_round_to_the_menu(booth):
    screens = [booth.screen]
    booth.rng.fix_next_dice((6, 6))
    for button in ("p2.blue", "roll", "roll", "roll", "p1.red", "roll"):
        booth.press(button)
        screens.append(booth.screen)
    assert screens == ["attract", "menu", "rules", "play", "again", "summary", "menu"]


def test_a_winners_lamps_flash_alternately(booth):
    booth.start("over-under")
    booth.land(1, 2)
    seen = set()
    for _ in range(8):
        booth.wait(0.1)
        seen.add(frozenset(booth.lit & {"p1.red", "p1.blue"}))
    assert seen == {frozenset({"p1.red"}), frozenset({"p1.blue"})}


@pytest.mark.parametrize("route", [route for route in ROUTES if route != "service"])
def test_a_minute_without_a_press_returns_to_attract(build, route):
    booth = booth_after(build, route)
    booth.wait(53)
    assert booth.screen != "attract"
    booth.wait(5)
    assert booth.screen == "attract"


def test_the_last_ten_seconds_are_counted_down(booth):
    booth.start("over-under")
    booth.wait(49.9)
    assert "tick" not in booth.heard()
    booth.wait(10)
    assert (booth.screen, booth.heard().count("tick")) == ("play", 10)


def test_any_press_starts_the_minute_again_even_a_refused_one(booth):
    booth.start("split-or-steal")
    for _ in range(3):
        booth.wait(59)
        booth.tap("roll")
    assert booth.screen == "play"


def test_the_time_out_is_a_cash_out_and_throws_nothing(booth):
    booth.start("craps")
    booth.bet("pass", 50)
    booth.throw(3, 4)
    booth.press("roll")
    booth.wait(60)
    assert booth.high_scores("craps") == [("", 150)]
    assert sum(booth.books.event[DICE_TOTALS].values()) == 1


def test_the_time_out_does_not_throw_dice_that_are_being_shaken(build):
    booth = build(timeouts={"idle": 15})
    booth.start("over-under")
    booth.hold("roll", seconds=16)
    booth.wait(1)
    assert (booth.screen, sum(booth.books.event[DICE_TOTALS].values())) == ("attract", 0)


def test_the_time_out_picks_for_nobody(booth):
    booth.start("split-or-steal", players=2)
    booth.pick("steal")
    booth.wait(60)
    assert (booth.screen, booth.books.event[ROUNDS]) == ("attract", {})
    assert booth.books.event[endings("split-or-steal")] == {"abandoned": 1}


def test_a_stuck_roll_is_named_and_throws_nothing_and_the_game_still_times_out(booth):
    booth.start("over-under")
    booth.edge("roll", down=True)
    booth.wait(25)
    assert (booth.set_aside, booth.phase, booth.dice) == (["roll"], "betting", None)
    booth.wait(36)
    assert booth.screen == "attract"
    booth.edge("roll", down=False)
    assert (booth.screen, booth.set_aside) == ("attract", [])
    booth.press("roll")
    assert booth.screen == "menu"


def test_the_others_play_on_round_a_stuck_button(booth):
    booth.start("over-under", players=2)
    booth.edge("p2.blue", down=True)
    booth.wait(25)
    booth.hold("p2.red", seconds=0.1)
    booth.throw(1, 2)
    assert (booth.screen, booth.set_aside, booth.worth()) == ("again", ["p2.blue"], 110)


@pytest.mark.parametrize("shaken", [0.1, 4])
def test_the_shortest_time_out_does_not_interrupt_a_jackpot(build, shaken):
    booth = build(timeouts={"idle": 15})
    booth.start("over-under")
    booth.bet("seven", 100)
    booth.rng.fix_next_dice((3, 4))
    booth.hold("roll", seconds=shaken)
    booth.wait_for("paying")
    booth.heard()
    booth.wait(6.4)
    assert (booth.phase, booth.heard()) == ("paying", [])
    booth.wait(15.1 - shaken - 2.42 - 6.4)
    assert (booth.screen, booth.high_scores()) == ("attract", [("", 400)])


@pytest.mark.parametrize(("shaken", "phase"), [(14, "landing"), (12.5, "paying")])
def test_a_time_out_after_the_throw_pays_it_once(build, shaken, phase):
    booth = build(timeouts={"idle": 15})
    booth.start("over-under")
    booth.rng.fix_next_dice((1, 2))
    booth.hold("roll", seconds=shaken)
    booth.wait(14.9 - shaken)
    assert booth.phase == phase
    booth.wait(0.2)
    assert (booth.screen, booth.high_scores()) == ("attract", [("", 110)])


@pytest.mark.parametrize("button", ["p1.red", "p1.blue", "p2.red", "roll"])
def test_a_press_that_answers_the_countdown_does_only_that(booth, button):
    booth.start("over-under")
    booth.throw(1, 2)
    before = booth.seats
    booth.wait(50)
    assert set(booth.controls.values()) == {"Carry on"}
    booth.tap(button)
    booth.wait(45)
    assert (booth.screen, booth.seats) == ("again", before)
