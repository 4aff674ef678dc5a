"""Shedding and restoring effects, on a virtual machine whose frames take time to draw."""

from itertools import pairwise

import pytest

from kiosk.host.performance import Detail
from kiosk.runtime.pace import FIRST_TRY, LAST_TRY, Pace
from tests.booth import words
from tests.support.tour import tour, tour_booth

VSYNC = 1 / 60


class Machine:
    """Runs a booth on a processor that needs `cost` seconds for each piece that it draws."""

    def __init__(self, booth):
        self.booth, self.pace, self.cost = booth, booth.presenter.pace, 0.0
        booth.frame()

    def run(self, seconds):
        booth, until = self.booth, self.booth.now + seconds
        booth.app.services.draw = booth.presenter.present
        while booth.now < until:
            booth.app.step()
            painted = booth.presenter.display._canvas._painted
            work = self.cost * sum(len(call.pieces) for layer in painted for call in layer.calls)
            shown = booth.now + VSYNC * (work // VSYNC + 1)
            booth.now = max(shown, min(booth.app.redraw, booth.app.due))
        booth.app.services.draw = lambda *_: None

    def jackpot(self):
        """Play the middle of a jackpot, and return its last half second's frame rate."""
        self.booth.start("over-under")
        self.booth.bet("seven", 100)
        self.booth.land(3, 4)
        self.booth.wait(2.2)
        self.pace.moving = False
        self.run(2.5)
        self.pace._intervals.clear()
        self.run(0.5)
        intervals = self.pace.performance().intervals
        return round(len(intervals) / sum(intervals))


@pytest.fixture
def machine(build):
    return Machine(build(size=(480, 320)))


def test_a_machine_that_keeps_up_shows_everything(machine):
    assert (machine.jackpot(), machine.pace.detail) == (60, Detail.FULL)


def test_a_slow_machine_sheds_effects_to_keep_its_frame_rate_and_gets_them_back(machine):
    machine.cost = VSYNC / 290
    assert machine.jackpot() == 60
    assert machine.pace.detail < Detail.FULL
    machine.cost = 0
    machine.run(3 * FIRST_TRY)
    assert (machine.jackpot(), machine.pace.detail) == (60, Detail.FULL)


def test_health_shows_what_a_slow_machine_really_gets(machine):
    machine.cost = VSYNC / 100
    rate = machine.jackpot()
    machine.booth.press("service")
    machine.booth.choose("health")
    assert rate < 30
    assert machine.booth.rows["rate"].startswith(f"{rate} / ")
    assert machine.booth.rows["effects"] == "Off, to keep up"


def animate(pace, now, frames, interval):
    """Play an animation whose frames take `interval` at full detail, and are on time with less."""
    for frame in range(frames):
        pace.moving = frame > 0
        pace.begin_frame(now, VSYNC)
        now += interval if pace.detail is Detail.FULL else VSYNC


def test_pauses_between_animations_and_a_few_late_frames_shed_nothing():
    pace = Pace()
    for second in range(100):
        animate(pace, 10 * second, 30, VSYNC)
        animate(pace, 10 * second + 5, 4, 3 * VSYNC)
    assert pace.detail is Detail.FULL


def test_a_machine_that_stays_slow_is_tried_less_and_less_often():
    pace, tried = Pace(), []
    for second in range(2000):
        before = pace.detail
        animate(pace, second, 1, 0)
        tried += [second] * (pace.detail > before)
        animate(pace, second, 25, 2 * VSYNC)
    waits = [round(later - earlier, -1) for earlier, later in pairwise(tried)]
    assert waits[:5] == [20, 40, 80, 160, LAST_TRY]
    assert set(waits[5:]) == {LAST_TRY}


@pytest.mark.slow
def test_the_least_detail_leaves_out_no_words():
    booth = tour_booth(4, size=(480, 320), bank=100)
    booth.frame()
    stage, fewer = booth.presenter.display.stage, 0
    for stop in tour(booth):
        seen = {}
        for detail in (Detail.FULL, Detail.LEAST):
            stage.set_detail(detail)
            seen[detail] = words(booth), sum(len(layer.calls) for layer in booth.frame())
        assert seen[Detail.LEAST][0] == seen[Detail.FULL][0], stop
        fewer += seen[Detail.LEAST][1] < seen[Detail.FULL][1]
    booth.close()
    assert fewer > 30
