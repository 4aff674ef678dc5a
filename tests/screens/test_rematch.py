"""Red on the podium asks for a rematch, which keeps the group seated and counts its crowns."""

import pytest

from kiosk.core.players import Player
from kiosk.games.outcome import Outcome, by_score
from kiosk.games.over_under.play import OverUnder
from kiosk.screens.rematch.crowns import COMPUTER, tally
from kiosk.stall.measures import GAMES, REMATCHES
from tests.booth import words

ONE_ROUND = {"round_limit": 1}


def to_podium(booth, winner=1):
    """Play the one round, which only this station wins. With 0, all lose the same."""
    for station in booth.stations:
        booth.bet("under" if station == winner else "over", 10, station)
    booth.throw(*(1, 2) if winner else (3, 4))
    assert booth.screen == "summary"


def to_game(booth):
    """Claim any prizes and sign any scores. Return the screens that came before the game."""
    seen = []
    while booth.screen in ("prize", "initials", "rematch"):
        seen += [booth.screen] * (seen[-1:] != [booth.screen])
        booth.wait(0.5) if booth.screen == "rematch" else booth.tap("roll")
    return seen


@pytest.fixture
def pair(build, tmp_path):
    booth = build(folder=tmp_path, booth=ONE_ROUND, cabinet={"stations": 3})
    booth.start("over-under", 2)
    return booth


def test_one_press_brings_the_group_back_after_prizes_and_initials(build):
    booth = build(booth=ONE_ROUND, prizes={"stock": 5, "cash_out": 105})
    booth.start("over-under", 2)
    to_podium(booth, winner=2)
    booth.tap("p1.red")
    assert (booth.crowns, booth.rematch) == ({1: 0, 2: 1}, [1, 2])
    assert to_game(booth) == ["prize", "initials", "rematch"]
    assert (booth.screen, booth.stations, booth.worth(2)) == ("play", [1, 2], 100)
    assert (booth.books.event[GAMES].total(), booth.books.event[REMATCHES]) == (
        1,
        {"over-under": 1},
    )


def test_crowns_add_up_outlast_a_power_cut_and_end_with_the_group(pair):
    for winner in (1, 2, 1):
        to_podium(pair, winner)
        pair.restart()
        pair.press("p2.red")
        pair.restart()
        to_game(pair)
        pair.restart()
    assert pair.crowns == {1: 2, 2: 1}
    pair.wait(70)
    assert (pair.screen, pair.crowns) == ("attract", {})


def test_the_host_calls_it_and_roll_skips_the_call(pair):
    to_podium(pair, winner=2)
    pair.tap("p1.red")
    pair.sign("AA")
    pair.heard()
    pair.tap("roll")
    assert pair.headline == "Rematch! Rabbit 1, Bear 0"
    assert pair.said() == ["rematch", "most-crowns-rabbit"]
    pair.wait(0.4)
    pair.tap("roll")
    assert pair.screen == "play"


def test_only_a_station_that_played_can_ask_and_roll_still_finishes(pair):
    to_podium(pair, winner=0)
    assert pair.controls == {"p1.red": "Rematch!", "p2.red": "Rematch!", "roll": "Finish"}
    pair.press("p3.red", "roll")
    assert (pair.screen, pair.crowns) == ("menu", {})


@pytest.mark.parametrize("gap", [0.05, 0.3, 0.7])
def test_a_finger_that_taps_on_after_cashing_out_asks_for_nothing(booth, gap):
    booth.start("over-under")
    booth.throw(6, 6)
    for _tap in range(12):
        booth.tap("p1.red")
        booth.wait(gap)
    assert booth.screen == "summary"
    booth.wait(0.9)
    booth.press("p1.red")
    assert (booth.screen, booth.stations, booth.crowns) == ("play", [1], {})


def test_blue_takes_back_the_cash_out_and_its_crown(booth):
    booth.start("over-under", 2)
    booth.bet("over", 10, 2)
    booth.throw(1, 2)
    booth.press("p2.red", "p1.red")
    assert booth.crowns == {1: 1, 2: 0}
    booth.press("p1.blue")
    assert (booth.screen, booth.crowns) == ("again", {1: 0, 2: 0})


def test_a_game_that_offers_red_on_its_summary_keeps_it(pair, monkeypatch):
    to_podium(pair, winner=0)
    monkeypatch.setattr(OverUnder, "controls", lambda *_: {"p1.red": "Details"})
    monkeypatch.setattr(OverUnder, "press", lambda game, *_: game)
    pair.tap("p1.red")
    assert (pair.screen, pair.controls["p1.red"]) == ("summary", "Details")
    monkeypatch.undo()
    assert "p1.red" not in pair.controls


def test_two_who_share_a_station_stay_seated(build):
    booth = build(booth=ONE_ROUND, cabinet={"stations": 1})
    booth.start("split-or-steal", 2)
    booth.press("p1.blue", "p1.red")
    booth.press("p1.red")
    assert (booth.screen, booth.playing.roster) == ("play", (Player(1), Player(2)))
    assert booth.crowns == {1: 0, 2: 1}


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_winner_is_not_named_before_the_reveal_unless_motion_is_reduced(build, reduced_motion):
    booth = build(booth=ONE_ROUND, display={"reduced_motion": reduced_motion}, size=(320, 240))
    booth.start("over-under", 2)
    booth.bet("over", 10, 2)
    booth.start_throw(1, 2)
    while booth.screen != "summary":
        booth.wait(0.1)
    booth.wait(1)
    assert "Bear" in booth.headline
    assert ("THE RESULTS ARE IN…" in words(booth)) != reduced_motion
    assert any("bear" in line for line in booth.caption) == reduced_motion
    booth.wait(1)
    assert "THE RESULTS ARE IN…" not in words(booth)
    assert any("bear" in line for line in booth.caption)


PEOPLE = Player(1), Player(2), Player(3)
WITH_CATS = Player(1), Player(2, computer=True), Player(3, computer=True)


@pytest.mark.parametrize(
    ("outcome", "players", "crowns"),
    [
        (Outcome(ending="", banks={1: 80, 2: 90, 3: 0}), PEOPLE, {1: 0, 2: 1, 3: 0}),
        (Outcome(ending="", winners=(1, 2), banks={1: 150, 2: 110}), PEOPLE[:2], {1: 1, 2: 0}),
        (Outcome(ending="", banks={1: 90, 2: 90, 3: 50}), PEOPLE, {1: 1, 2: 1, 3: 0}),
        (Outcome(ending="", banks={1: 0, 2: 0}), PEOPLE[:2], {1: 0, 2: 0}),
        (Outcome(ending="", winners=(1,), banks={1: 150}), PEOPLE[:1], {}),
        (by_score("", WITH_CATS, {1: 3, 2: 5, 3: 5}), WITH_CATS, {1: 0, COMPUTER: 1}),
    ],
    ids=["behind the bank", "both in profit", "tie", "all bust", "alone", "computer"],
)
def test_who_gets_a_crown(outcome, players, crowns):
    assert tally({}, players, outcome) == crowns
