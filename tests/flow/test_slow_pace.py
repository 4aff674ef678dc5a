"""The slow pace: what it lengthens, and what it leaves alone."""

import pytest

from kiosk.stall import event_time
from tests.booth import Booth

SLOW = {"slow": True, "read_aloud": False}
USUAL = {"read_aloud": False}


def seconds_until(booth, done, step=0.05):
    began = booth.now
    while not done():
        booth.wait(step)
        assert booth.now < began + 300
    return booth.now - began


def lasts(booth, phase):
    seconds_until(booth, lambda: booth.phase == phase)
    return seconds_until(booth, lambda: booth.phase != phase)


def time_out(booth):
    booth.start("over-under")
    return seconds_until(booth, lambda: booth.screen == "attract", 0.5)


def pay_off(booth):
    booth.start("over-under")
    booth.start_throw(1, 2)
    return lasts(booth, "paying")


def countdown(booth):
    booth.start("split-or-steal")
    booth.edge("p1.blue", down=True)
    return lasts(booth, "countdown")


def lesson(booth):
    booth.start("party")
    return lasts(booth, "lesson")


def first_repeat(booth):
    booth.start("over-under")
    booth.edge("p1.red", down=True)
    return seconds_until(booth, lambda: booth.bets() != {"under": 25}, 0.01)


@pytest.mark.parametrize("timer", [time_out, pay_off, countdown, lesson, first_repeat])
def test_each_timer_lasts_twice_as_long(timer):
    assert timer(Booth(access=SLOW)) == pytest.approx(2 * timer(Booth(access=USUAL)), rel=0.06)


def sound_times(booth, seconds):
    began, times = booth.now, {}
    while booth.now < began + seconds:
        times |= dict.fromkeys(booth.heard(), booth.now - began)
        booth.wait(0.02)
    return times


def test_the_dice_move_with_their_sounds():
    def throw(access):
        booth = Booth(access=access)
        booth.start("over-under")
        booth.start_throw(3, 2)
        times = sound_times(booth, 3)
        return [times[name] for name in ("dice-throw", "suspense", "dice-land")]

    assert throw(SLOW) == pytest.approx(throw(USUAL), abs=0.03)


def test_the_drum_roll_ends_with_its_countdown():
    booth = Booth(access=SLOW)
    booth.start("split-or-steal")
    booth.edge("p1.blue", down=True)
    assert sound_times(booth, 3.9)["drum-roll"] == pytest.approx(2, abs=0.03)
    assert seconds_until(booth, lambda: booth.phase == "locked") < 0.2


def test_the_books_count_real_seconds_through_a_power_cut(tmp_path):
    def counts(access, folder):
        booth = Booth(access=access, folder=folder)
        booth.start("over-under")
        booth.wait(30)
        booth.tap("p1.red")
        booth.restart()
        booth.wait(10)
        booth.start_throw(6, 6)
        booth.wait(15)
        for button in "p1.red", "roll":
            booth.tap(button)
            booth.wait(5)
        ledger, clock = booth.books.event, booth.clock
        booth.close()
        played = {key: dict(it) for key, it in ledger.counts.items() if "seconds" in key}
        assert len(played) > 1
        return played, event_time.seconds(ledger), clock

    slow, usual = counts(SLOW, tmp_path / "slow"), counts(USUAL, tmp_path / "usual")
    for key, count in usual[0].items():
        assert slow[0][key] == pytest.approx(count, rel=0.03)
    assert slow[1:] == pytest.approx(usual[1:], abs=1.1)


def test_a_change_of_pace_keeps_the_share_of_a_timer_that_is_left():
    booth = Booth(access=USUAL)
    booth.start("split-or-steal")
    booth.edge("p1.blue", down=True)
    booth.wait(1)
    booth.change(access={"slow": True})
    booth.wait(0.001)
    assert lasts(booth, "countdown") == pytest.approx(2, abs=0.06)


def test_attract_and_the_service_menu_keep_their_usual_times():
    booth = Booth(access=SLOW, timeouts={"rest": 20})
    assert seconds_until(booth, lambda: booth.screen == "rest", 0.5) == pytest.approx(20, abs=0.6)
    booth.press("service")
    booth.wait(301)
    assert booth.screen == "attract"


def test_settle_waits_out_a_slow_throw():
    booth = Booth(access=SLOW)
    booth.start("over-under")
    booth.throw(1, 2)
    assert booth.controls["p1.red"] == "Cash out"
