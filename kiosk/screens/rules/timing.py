"""When each step of a lesson is shown, and when its lines are read aloud."""

from itertools import accumulate

from kiosk.animator import Animator
from kiosk.games.plugin import SpokenRules
from kiosk.resources.assets import Line
from kiosk.settings.schema import Settings

STEP = 3.2
"""The fewest seconds from one step's press to the next."""
FIRST_PRESS = 0.7
"""Seconds from the page opening until the first press."""
BREATH = 0.7
"""Seconds of silence after a line that is read aloud."""


def step_lengths(spoken: SpokenRules, settings: Settings) -> list[float]:
    """Return the seconds for which each step is shown: long enough for its lines to be read."""
    steps = spoken.steps if settings.access.read_aloud else ((),) * len(spoken.steps)
    return [max(STEP, sum(line.seconds + BREATH for line in lines)) for lines in steps]


def current_step(anim: Animator, lengths: list[float], since: float) -> tuple[int, float]:
    """Return the step on show and the time of its press, in a lesson that began at `since`."""
    first, loop = since + FIRST_PRESS, sum(lengths)
    step, pressed = 0, first + loop * max(0, anim.count(loop, first))
    while step + 1 < len(lengths) and anim.reached(pressed + lengths[step]):
        step, pressed = step + 1, pressed + lengths[step]
    return step, pressed


def reading(spoken: SpokenRules, since: float, settings: Settings) -> list[tuple[float, Line]]:
    """Return each line of the rules with its time, for a lesson that began at time `since`."""
    starts = accumulate(step_lengths(spoken, settings), initial=since + FIRST_PRESS)
    timed: list[tuple[float, Line]] = []
    for lines, start in zip(spoken.steps, starts, strict=False):
        times = accumulate((line.seconds + BREATH for line in lines), initial=start)
        timed += zip(times, lines, strict=False)
    return timed
