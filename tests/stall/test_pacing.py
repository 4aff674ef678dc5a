"""Marks that make the stock last. `tests.stall.simulate` tries many more afternoons."""

import pytest

from kiosk.stall import prizes
from tests.stall.simulate import AFTERNOONS, PRIZES, simulate
from tests.stall.test_sizes import beat_the_house, change, claim_all

HOUR = 3600


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, prizes=PRIZES, timeouts={"rest": 0})


def lose(booth):
    booth.start("over-under")
    booth.throw(6, 6)
    booth.press("p1.red", "roll")


@pytest.mark.parametrize("afternoon", ["roll-only", "mixed"])
def test_an_afternoon_meets_the_target(afternoon):
    result = simulate(AFTERNOONS[afternoon], seed=0)
    assert 34 <= len(result.given) <= 40
    assert all(5 <= count <= 15 for count in result.hourly)
    teddies = [prize for prize in result.given if prize.name == "Teddy"]
    assert 1 <= sum(prize.seconds < 2 * HOUR for prize in teddies) <= 4


def test_the_marks_wait_for_the_first_go(booth):
    booth.wait(1000)
    assert booth.marks == [150, 200, 350]


def test_the_marks_fall_in_a_lull_but_not_once_someone_has_come(booth):
    lose(booth)
    before = booth.marks
    booth.wait(900)
    shown = booth.marks
    assert shown[0] < before[0]
    booth.press("roll", "roll")
    for _ in range(20):
        booth.tap("p1.red")
        booth.wait(45)
    booth.press("roll")
    assert (booth.screen, booth.marks) == ("play", shown)


def test_the_marks_stand_still_while_the_screen_rests_and_through_a_restart(build, tmp_path):
    booth = build(folder=tmp_path, prizes=PRIZES, timeouts={"rest": 30})
    lose(booth)
    booth.wait(200)
    before = booth.marks
    booth.wait(HOUR)
    assert (booth.screen, booth.marks) == ("rest", before)
    booth.restart()
    assert booth.marks == before


def test_a_prize_that_is_won_early_is_withdrawn_for_a_while(booth):
    booth.start("over-under")
    booth.bet("seven", 100)
    booth.throw(3, 4)
    booth.press("p1.red")
    assert claim_all(booth) == [(1, "Teddy")]
    assert booth.marks[2] is None
    booth.wait(HOUR / 4)
    assert booth.marks[2] > 400


def test_after_the_hours_the_last_marks_hold(build):
    booth = build(prizes=PRIZES | {"hours": 0.1, "cash_out": [110, 150, 200]})
    lose(booth)
    booth.wait(500)
    last = booth.marks
    for _ in range(3):
        booth.win(50)
        assert claim_all(booth) == [(1, "Toy")]
        booth.wait(100)
    assert booth.marks == last == [110, 150, 200]


def test_one_floor_serves_every_size(build):
    booth = build(prizes=PRIZES | {"hours": 0.1, "cash_out": 130})
    lose(booth)
    booth.wait(300)
    assert booth.marks == [130, 140, 150]


def test_hours_that_are_set_once_they_have_passed_give_the_usual_marks(build):
    booth = build(prizes={"stock": [25, 10, 5]})
    lose(booth)
    booth.wait(500)
    change(booth, "prizes.hours", 0.1)
    assert booth.marks == [150, 200, 300]


def test_beating_the_house_is_paced(booth):
    won = []
    for wait in (0, 0, HOUR / 4):
        booth.wait(wait)
        beat_the_house(booth)
        won.append((booth.marks[0] is not None, len(claim_all(booth))))
    assert won == [(True, 1), (False, 0), (True, 1)]
    assert prizes.given_by_name(booth.books.event) == {"Sweet": 2}


def test_pacing_never_touches_the_dice(build):
    def throws(booth):
        seen = []
        for _ in range(5):
            booth.start("over-under")
            booth.press("roll")
            seen.append(booth.dice)
            booth.wait(200)
        return seen

    assert throws(build(prizes=PRIZES)) == throws(build())
