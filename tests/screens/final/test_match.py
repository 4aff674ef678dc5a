"""The match for the title, its ceremony, and what may interrupt them."""

from random import Random
from unittest.mock import patch

import pytest

from kiosk.games.party.play import PartyGame
from kiosk.operator import final as actions
from kiosk.operator import guests
from kiosk.runtime import app
from tests.booth import words
from tests.support.final import SCORES, act, called, contest, decide, evening, named, start_final
from tests.support.guests import scores, show


def playing(*arguments, **options):
    start_final(booth := evening(*arguments, **options))
    return booth


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "stations"), [(1, 1), (2, 2), (3, 4)])
def test_a_whole_match_is_free_gives_nothing_but_the_title_and_needs_no_party_on_the_menu(
    seed, stations
):
    booth = playing(
        seed=seed,
        stations=stations,
        booth={"games": ("craps",), "quick": True},
        credits={"price": "£1"},
        prizes={"stock": 5, "hours": 4, "consolation": "Sticker"},
    )
    booth.tap("credit")
    rng = Random(seed)
    while booth.screen == "play":
        controls = booth.app.manager.controls(booth.app.new_update())
        booth.tap(rng.choice(list(controls) or ["roll"]))
        booth.wait(0.5)
    booth.settle()
    best = max(booth.finalists, key=lambda each: each["stars"])
    assert (booth.screen, booth.champion, booth.credits) == ("champion", best["name"], 1)
    assert (scores(booth), booth.books.event.rows.prizes, booth.books.in_play) == (SCORES, [], [])
    booth.press("roll")
    assert (booth.screen, booth.showing, booth.champion) == ("attract", "final", best["name"])
    booth.press("roll", "roll")
    assert booth.game == "craps"


def test_nobody_can_join_or_change_a_name_when_there_are_fewer_guests_than_seats():
    booth = playing({"Lucky Duck": [5]}, stations=2)
    booth.settle()
    booth.tap("p2.red")
    show(booth, "Ace")
    assert [(it["name"], it["computer"]) for it in booth.seats[:2]] == [
        ("Lucky Duck", False),
        (None, True),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("stars", "champion", "why"),
    [
        ((10, 20, 5, 5), "Top Hat", "Wins the final with 20★"),
        ((10, 20, 50, 5), "Top Hat", "The best of the guests, with 20★"),
        ((20, 20, 5, 5), "Lucky Duck", "Level on 20★, and higher in the standings"),
    ],
)
def test_the_ceremony_keeps_the_name_for_its_drum_roll_and_says_why(stars, champion, why):
    booth = playing()
    booth.heard()
    decide(booth, *stars)
    assert (booth.screen, booth.champion) == ("champion", None)
    assert booth.heard() == ["the-champion-is"]
    booth.press("roll")
    assert {champion.upper(), why} <= {*words(booth)}
    booth.close()


@pytest.mark.parametrize(
    ("stars", "headline"), [((10, 20, 50, 5), "Top Hat wins!"), ((20, 20, 5, 5), "Neck and neck!")]
)
def test_the_last_round_crowns_no_cat_and_shares_no_crown(stars, headline):
    booth = playing()
    decide(booth, *stars, shown_for=0)
    assert (booth.screen, booth.headline) == ("play", headline)
    booth.close()


def test_a_finalist_who_has_left_is_not_shown_with_the_cats_stars():
    booth = playing()
    booth.ask_to_leave(2)
    booth.tap("p2.red")
    decide(booth, 10, 90, 5, 5)
    assert [(it["name"], it["stars"]) for it in booth.finalists] == [
        ("Lucky Duck", 10),
        ("Top Hat", 0),
    ]
    booth.close()


def test_finalists_who_have_left_are_ranked_by_the_standings():
    start_final(booth := evening(stations=4))
    booth.settle()
    for station in (2, 3):
        booth.ask_to_leave(station)
        booth.tap(f"p{station}.red")
        booth.wait(1)
    decide(booth, 10, 5, 90, 8)
    assert contest(booth).final.ranking == (1, 4, 2, 3)
    booth.close()


def time_out(booth):
    booth.wait(150)


def end_game(booth):
    booth.press("service")
    booth.choose("end-game", "yes")


def fault(booth):
    with patch.object(PartyGame, "tick", side_effect=ZeroDivisionError), patch.object(app, "log"):
        booth.wait(1)
    assert booth.screen != "final"
    booth.wait(70)


def everyone_leaves(booth):
    for station in (1, 2):
        booth.ask_to_leave(station)
        booth.tap(f"p{station}.red")


def call_again(booth):
    act(booth, actions.call_again)


@pytest.mark.parametrize("interrupt", [time_out, end_game, fault, everyone_leaves, call_again])
def test_a_match_that_is_cut_short_goes_back_to_the_call(interrupt):
    interrupt(booth := playing())
    assert (booth.screen, booth.final, called(booth)) == (
        "final",
        "calling",
        ["Lucky Duck", "Top Hat"],
    )
    booth.press("p1.red", "p2.red", "roll")
    decide(booth, 1, 2, 3, 4)
    assert booth.screen == "champion"


def test_a_result_stands_if_the_operator_ends_the_game_as_it_is_shown():
    booth = playing()
    decide(booth, 1, 2, 3, 4, shown_for=0)
    end_game(booth)
    assert (booth.screen, booth.champion) == ("attract", "Top Hat")


def test_a_finalist_who_is_hidden_during_the_match_cannot_be_champion():
    booth = playing()
    act(booth, guests.hide, named(booth, "Top Hat"))
    decide(booth, 1, 9, 0, 0)
    booth.settle()
    assert booth.champion == "Lucky Duck"


def test_if_the_standings_are_opened_the_match_goes_on_for_fun():
    booth = playing()
    act(booth, actions.open_standings)
    decide(booth, 1, 9, 0, 0)
    assert (booth.screen, contest(booth).final, scores(booth)) == ("summary", None, SCORES)


@pytest.mark.slow
def test_a_power_cut_at_any_stage_loses_nothing(tmp_path):
    booth = evening(folder=tmp_path)
    act(booth, actions.close_standings)
    booth.tap("p2.red")
    booth.restart()
    assert (booth.screen, called(booth)) == ("final", ["Lucky Duck", "TOP HAT"])
    booth.press("p1.red", "roll")
    booth.restart()
    assert (booth.game, booth.seat(2)["name"]) == ("party", "Top Hat")
    with patch("kiosk.runtime.saved_game.restore", return_value=None):
        booth.restart()
    assert (booth.screen, called(booth)) == ("final", ["Lucky Duck", "Top Hat"])
    booth.press("p1.red", "p2.red", "roll")
    decide(booth, 1, 2, 3, 4)
    for _crowned in range(2):
        booth.restart()
        booth.settle()
        assert (booth.screen, booth.champion) == ("champion", "Top Hat")
    booth.press("roll")
    booth.restart()
    assert (booth.screen, booth.champion) == ("attract", "Top Hat")
    booth.close()
