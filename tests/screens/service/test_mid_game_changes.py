"""What a change in the service menu does to the game that waits behind it."""

import re

import pytest

from kiosk.games.registry import game_named
from kiosk.storage.changes import put_checkpoint
from tests.booth import words
from tests.support.contest import go
from tests.support.guests import guest_booth, scores, show

TEDDY = {"stock": 1, "name": "Teddy", "cash_out": 150}


def choose(booth, *path):
    booth.press("service")
    booth.choose(*path)
    while booth.screen == "service":
        booth.press("service")


def test_a_new_event_has_a_paid_game_ended_first_so_that_its_counts_are_true(build):
    (booth := build(credits={"price": "50p"}, prizes=TEDDY)).press("credit", "credit")
    booth.start("over-under")
    booth.bet("under", 100)
    booth.throw(1, 2)
    booth.press("service")
    booth.choose("new-event")
    assert [*booth.rows] == ["back", "end-game"]
    booth.choose("end-game")
    assert booth.item == "back"
    assert "releases: 1" in " ".join(words(booth))
    assert booth.rows["keep"] == str(len(booth.books.waiting))


def test_a_quick_go_keeps_its_five_throws_when_quick_goes_are_switched_off(build):
    booth = build(booth={"games": ("over-under",)})
    choose(booth, "stall", "quick", "True")
    booth.press("roll")
    booth.wait(1)
    booth.throw(1, 2)
    choose(booth, "stall", "quick", "False")
    for _throw in range(4):
        assert booth.screen == "play"
        booth.throw(1, 2)
    assert booth.screen == "summary"


def test_a_partys_points_are_in_the_starting_bank_that_it_began_with(build):
    (booth := guest_booth(build=build)).start("party")
    show(booth, "Ace")
    booth.settle()
    choose(booth, "stall", "bank", "1000")
    while booth.screen == "play":
        booth.press("roll" if "roll" in booth.controls else "p1.blue")
    assert 50 <= scores(booth)["Ace"][0] <= 200


def throws_until_the_end(booth, most=20):
    """Throw a 4 and then only 5s, which decide nothing in Craps, and count the throws."""
    for count in range(most):
        if booth.screen == "summary" or booth.phase == "last-look":
            return count
        booth.throw(1, 3 if count == 0 else 4)
    return None


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize(
    ("game", "before", "change", "throws"),
    [
        ("over-under", {}, {"booth": {"quick": True}}, None),
        ("over-under", {}, {"credits": {"price": "50p"}}, None),
        ("over-under", {"booth": {"round_limit": 8}}, {"booth": {"round_limit": 3}}, 8),
        ("over-under", {"booth": {"round_limit": 3}}, {"booth": {"round_limit": 0}}, 3),
        ("over-under", {"credits": {"price": "50p"}}, {"credits": {"price": ""}}, 5),
        ("craps", {"booth": {"round_limit": 2}}, {"booth": {"quick": True}}, None),
        ("craps", {"booth": {"round_limit": 2}}, {"credits": {"price": "50p"}}, None),
        ("craps", {"booth": {"quick": True}}, {"booth": {"quick": False}}, 15),
    ],
)
def test_a_dice_game_keeps_its_length(build, tmp_path, restart, game, before, change, throws):
    (booth := build(folder=tmp_path, **before)).start(game)
    booth.settle()
    shown = words(booth)
    booth.change(**change)
    if restart:
        booth.restart()
    lengths = [text for text in shown if text.startswith(("ROUND", "Throws left", "To beat"))]
    assert len(lengths) == 2
    assert {*lengths} <= {*words(booth)}
    assert throws_until_the_end(booth) == throws


@pytest.mark.parametrize("quick", [False, True])
def test_a_duel_keeps_its_length_and_the_next_has_the_new_one(build, tmp_path, quick):
    (booth := build(folder=tmp_path, booth={"quick": quick})).start("split-or-steal", 2)
    booth.settle()
    choose(booth, "stall", "quick", str(not quick))
    booth.restart()
    for is_quick in (quick, not quick):
        booth.settle()
        for picks in [("steal", "split"), ("split", "steal")] * 2:
            booth.pick(*picks)
        assert ("Round 5" in words(booth)) != is_quick
        booth.pick("steal", "split")
        assert booth.screen == ("summary" if is_quick else "play")
        booth.start("split-or-steal", 2)


def test_a_quick_go_that_was_saved_without_its_length_still_ends(build, tmp_path):
    (booth := build(folder=tmp_path, booth={"quick": True})).start("over-under")
    booth.throw(1, 2)
    saved = re.sub(rb',"(round|throw)_limit":\d+', b"", booth.books.checkpoint)
    assert saved != booth.books.checkpoint
    booth.store.record(put_checkpoint(saved))
    booth.restart(booth={})
    assert throws_until_the_end(booth) == 4


@pytest.mark.parametrize("quick", [False, True])
def test_whether_a_newcomer_may_join_is_as_it_was_when_the_game_started(build, quick):
    (booth := build(booth={"quick": quick})).start("over-under")
    booth.throw(1, 2)
    if not quick:
        booth.press("p1.blue")
    before = booth.controls, "Join the next game" in words(booth)
    assert ("p2.blue" in booth.controls) != quick
    booth.change(booth={"quick": not quick})
    assert (booth.controls, "Join the next game" in words(booth)) == before


def test_a_games_own_way_to_a_prize_has_the_bank_that_it_started_with(build, monkeypatch):
    def doubled(_game, _station, bank, settings):
        return bank >= 2 * settings.table.starting_bank

    monkeypatch.setattr(game_named("over-under"), "earns_prize", doubled)
    (booth := build(prizes=TEDDY)).start("over-under")
    booth.bet("under", 100)
    booth.throw(1, 2)
    choose(booth, "stall", "bank", "500")
    booth.press("p1.red")
    booth.wait(1)
    booth.press("roll")
    assert booth.screen == "prize"


@pytest.mark.parametrize(
    ("game", "goal"), [("over-under", "Beat 120 to pass"), ("party", "Make the top 2 to pass")]
)
def test_a_guests_goal_is_in_the_bank_of_the_game_that_they_are_in(build, game, goal):
    (booth := guest_booth(go("Top Hat", 120, start=100), build=build)).start(game)
    choose(booth, "stall", "bank", "500")
    show(booth, "Ace")
    assert goal in booth.told
    booth.wait(8)
    assert goal in " ".join(words(booth))


def test_a_table_that_was_opened_before_the_bank_changed_scores_from_the_bank_it_gave(build):
    booth = build(booth={"games": ("over-under",), "quick": True})
    booth.press("roll")
    choose(booth, "stall", "bank", "500")
    booth.start("over-under")
    bank = booth.worth()
    for _throw in range(5):
        booth.throw(1, 2)
    booth.wait(200)
    assert [score.start for score in booth.books.event.scores] == [bank]
