"""What a cabinet tells the room."""

from contextlib import closing

import pytest

from kiosk.contest.ids import guest_id
from kiosk.runtime.room.public_status import public_status
from kiosk.stall.measures import DICE_TOTALS
from tests.support.final import evening, start_final
from tests.support.guests import guest_booth, show


def status(booth):
    return public_status(booth.app.manager, booth.app.new_update())


def test_it_names_the_game_its_round_and_its_players(build):
    booth = build(link={"name": "Bar"}, booth={"round_limit": 10})
    assert (status(booth).name, status(booth).game) == ("Bar", "")
    booth.start("over-under", 2)
    assert (status(booth).game, status(booth).progress) == ("over-under", "Round 1 of 10")
    assert [seat.mascot for seat in status(booth).seats] == ["bear", "rabbit"]


def test_a_named_seat_has_its_guests_id():
    with closing(guest_booth()) as booth:
        booth.start("craps", 2)
        show(booth, "Ace")
        assert [seat.guest for seat in status(booth).seats] == [guest_id("Ace"), ""]


def test_the_finals_stars_change_only_when_a_result_is_shown():
    with closing(evening()) as booth:
        start_final(booth)
        for button in ("p1.red", "p2.blue", "roll") * 200:
            if booth.phase == "result":
                break
            assert [seat.stars for seat in status(booth).seats] == [0] * 4
            booth.tap(button)
            booth.wait(0.2)
        stars = [seat.stars for seat in status(booth).seats]
        assert any(stars)
        assert stars == [seat["score"] for seat in booth.seats]


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_it_is_the_same_for_any_dice_until_they_land(build, game):
    def during(dice):
        booth = build(booth={"round_limit": 1})
        booth.start(game)
        before = status(booth)
        booth.rng.fix_next_dice(dice)
        booth.tap("roll")
        assert not booth.dice
        while not booth.dice:
            assert status(booth) == before
            booth.wait(0.1)
        return status(booth)

    landed = [during(dice) for dice in ((3, 3), (3, 4), (1, 1))]
    assert game != "craps" or landed[0].progress == "Point is 6"


@pytest.mark.parametrize("button", ["p1.red", "p1.blue"])
@pytest.mark.parametrize("game", ["split-or-steal", "party"])
def test_a_secret_pick_does_not_change_it(booth, game, button):
    booth.start(game, 2)
    while not (booth.app.manager.secret and button in booth.controls):
        booth.wait(0.5)
    before = status(booth)
    booth.tap(button)
    assert status(booth) == before


@pytest.mark.parametrize("game", ["over-under", "craps"])
def test_the_books_say_that_they_count_a_throw_that_has_not_landed(booth, game):
    booth.start(game)
    assert not booth.books.counts_unshown
    booth.tap("roll")
    assert booth.books.event[DICE_TOTALS].total() == 1
    while not booth.dice:
        assert booth.books.counts_unshown
        booth.wait(0.1)
    booth.settle()
    assert not booth.books.counts_unshown


def test_and_picks_that_have_not_been_opened(booth):
    booth.start("split-or-steal", 2)
    booth.settle()
    booth.press("p1.red", "p2.blue")
    assert booth.story
    booth.settle()
    assert not booth.books.counts_unshown
    for button in ("p1.red", "p2.red"):
        booth.tap(button)
    while len(booth.story) < 2:
        assert booth.books.counts_unshown
        booth.wait(0.1)
