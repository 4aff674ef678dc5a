"""Marks that make the stock last. `tests.stall.model` tries many more afternoons."""

import pytest

from kiosk.settings.choices import choose
from kiosk.stall import pacing, prizes
from tests.stall import model
from tests.stall.model import Stall
from tests.stall.simulate import AFTERNOONS, NO_TARGET, PRIZES, simulate
from tests.stall.test_sizes import beat_the_house, change, claim_all

HOUR = 3600


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, prizes=PRIZES, timeouts={"rest": 0})


def lose(booth):
    booth.start("over-under")
    booth.throw(6, 6)
    booth.press("p1.red", "roll")


@pytest.mark.slow
@pytest.mark.parametrize("afternoon", ["roll-only", "timid-then-bold", "quick-timid"])
def test_an_afternoon_at_the_kiosk_meets_the_target(afternoon):
    result = simulate(AFTERNOONS[afternoon], seed=0)
    assert result.on_target
    assert result.lasted > 3.3 * HOUR
    assert result.withheld < len(result.offered) / 10


@pytest.mark.sweep
@pytest.mark.parametrize("afternoon", sorted({*AFTERNOONS} - {*NO_TARGET}))
def test_every_kind_of_crowd_meets_the_target(afternoon):
    """The dice make a crowd miss it now and then. `docs/reference/pacing.md` says how often."""
    results = [model.simulate(AFTERNOONS[afternoon], seed) for seed in range(3)]
    assert sum(result.on_target for result in results) >= 3 - afternoon.endswith("rush")
    assert all(result.lasted > 3.3 * HOUR for result in results)


@pytest.mark.slow
@pytest.mark.parametrize("afternoon", ["quick-mixed", "quick-busy-bold"])
@pytest.mark.parametrize("seed", [501, 502])
def test_kept_marks_meet_the_target(afternoon, seed):
    result = model.simulate(AFTERNOONS[afternoon], seed)
    assert result.on_target
    assert result.lasted > 3.3 * HOUR


def test_a_quiet_stall_keeps_its_large_prizes_above_the_small():
    result = model.simulate(AFTERNOONS["quiet"], seed=0)
    assert result.offered[-1] == [110, 400, 700]
    assert {prize.name for prize in result.given} == {"Sweet"}


def test_a_mark_rises_past_an_early_winner_and_falls_a_step_at_a_time_once_overdue():
    stall = Stall(prizes=PRIZES)
    stall.go(210)
    seen = []
    for _ in range(16):
        seen.append(stall.marks()[0])
        stall.wait(60)
    assert seen == [250] * 9 + [200, 170, 150, 140, 130, 120, 110]


def test_a_mark_stays_when_an_overdue_prize_is_won():
    stall = Stall(prizes=PRIZES)
    stall.go(0)
    stall.wait(900)
    assert len(stall.go(300)) == 1
    assert stall.marks() == [110, 400, 700]


def test_each_winner_in_a_game_raises_only_the_mark_that_they_reached():
    stall = Stall(prizes=PRIZES | {"stock": [50, 50, 50]})
    stall.go(150, 450, 0)
    assert stall.marks() == [170, 500, 700]


def test_a_restock_is_spread_over_the_time_that_is_left():
    stall = Stall(prizes=PRIZES | {"stock": 12}, timeouts={"rest": 86_400})
    stall.go(0)
    stall.wait(2 * HOUR)
    prizes.restock(0, 12, stall.update)
    won = [stall.go(10**6, seconds=30) for _ in range(4 * 60)]
    half_hours = [sum(map(len, won[start : start + 60])) for start in range(0, 4 * 60, 60)]
    assert half_hours == [10, 6, 7, 1]


def test_the_marks_wait_for_the_first_go(booth):
    booth.wait(1000)
    assert booth.marks == [150, 400, 700]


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


def test_a_prize_that_is_won_early_is_withheld_for_a_while_and_the_goes_are_counted(booth):
    booth.start("over-under")
    booth.bet("seven", 100)
    booth.throw(3, 4)
    booth.press("p1.red")
    assert claim_all(booth) == [(1, "Toy")]
    assert (booth.marks[1], pacing.withheld_goes(booth.books.event)) == (None, 0)
    booth.restart()
    lose(booth)
    assert (booth.marks[1], pacing.withheld_goes(booth.books.event)) == (None, 1)
    booth.wait(HOUR / 6)
    lose(booth)
    assert (booth.marks[1], pacing.withheld_goes(booth.books.event)) == (450, 1)


def test_goes_are_not_counted_as_withheld_while_the_pacing_is_off():
    stall = Stall(prizes=PRIZES)
    stall.go(400)
    stall.go(0, 0)
    stall.change("prizes.hours", 0)
    stall.go(0)
    stall.change("prizes.hours", 4)
    stall.go(0)
    assert pacing.withheld_goes(stall.ledger) == 2


def test_after_the_hours_the_lowest_marks_hold(build):
    booth = build(prizes=PRIZES | {"hours": 0.1, "cash_out": [110, 150, 200]})
    lose(booth)
    booth.wait(500)
    last = booth.marks
    for _ in range(3):
        booth.win(50)
        assert claim_all(booth) == [(1, "Toy")]
        booth.wait(100)
    assert booth.marks == last == [110, 150, 200]


def test_hours_that_are_set_once_they_have_passed_give_the_lowest_marks(build):
    booth = build(prizes={"stock": [25, 10, 5]})
    lose(booth)
    booth.wait(500)
    change(booth, "prizes.hours", 0.1)
    assert booth.marks == [110, 400, 700]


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


def test_marks_that_were_shown_in_the_first_go_still_count_when_the_settings_change(booth):
    booth.start("over-under")
    first = booth.marks
    booth.app.act(lambda it: it.record(choose(it.file_settings, "table.maximum", 10)))
    booth.throw(6, 6)
    booth.press("p1.red", "roll")
    lowest, highest = ([*map(pick, first, booth.marks)] for pick in (min, max))
    assert booth.marks != first
    assert all(below < above for below, above in zip(highest, lowest[1:], strict=False))
