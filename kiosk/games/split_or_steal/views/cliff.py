"""The cliff on which a match is played: its rock, its numbered steps, the flag and the sea."""

import math
from typing import NamedTuple

from kiosk.games.api import number
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.views.art import SET
from kiosk.graphics import Box, Colour, Point, Stage, cast, shapes, theme
from kiosk.graphics.stage import cached_drawing

TURF = 66
"""How far below the ground the bare rock begins."""

_ROCK, _SEA, _STEP_FILL = (107, 59, 36), (23, 80, 158), (22, 92, 56)
_FACE, _TILE, _WAVE = 80, 120, 60
"""The height of a piece of the cliff's face, and the widths of a piece of turf and of a wave."""
_BRINK, _PAST_THE_FLAG = 14, 44
"""The ground before the first step, and after the last."""
_NUMBERED = 56
"""The least width of a step with a number on it."""


class Cliff(NamedTuple):
    """Where a cliff is. Distances along it run from its edge towards the flag."""

    box: Box
    """The sky, the sea and the rock."""
    ground: float
    """The y on which the figures stand."""
    drop: float
    """The width of the sea."""
    length: float
    """The distance that the steps and the flag may use."""
    direction: int
    """1 if the flag is on the right, and -1 if it is on the left."""
    size: float
    """The size of the figures."""
    unit: int = 2
    """The points from one step to the next."""

    @property
    def scores(self) -> range:
        """The score of each step."""
        return range(rules.OUT + self.unit, rules.WIN + 1, self.unit)

    def x(self, distance: float) -> float:
        """Return the x at a distance from the edge. Over the sea the distance is negative."""
        start = self.box.x if self.direction > 0 else self.box.right
        return start + self.direction * (self.drop + distance)

    def span(self, near: float, far: float, top: float, bottom: float) -> Box:
        """Return the box between two distances and two heights."""
        return Box(min(self.x(near), self.x(far)), top, far - near, bottom - top)

    @property
    def step(self) -> float:
        """The distance from one score to the next."""
        return (self.length - _BRINK - _PAST_THE_FLAG) / len(self.scores)

    def distance(self, score: int) -> float:
        """Return the distance to the middle of a score's step. Any above the last is on that."""
        return _BRINK + self.step * (0.5 + (min(score, rules.WIN) - self.scores[0]) / self.unit)

    @property
    def water(self) -> float:
        """The y of the sea's surface."""
        return self.box.bottom - min(84, 0.25 * (self.box.bottom - self.ground))


def _places(first: float, last: float, most: float) -> list[float]:
    """Return places from `first`, `most` apart, and then `last`."""
    return [first + most * at for at in range(math.ceil((last - first) / most))] + [last]


@cached_drawing
def draw(stage: Stage, cliff: Cliff) -> None:
    """Draw the sea, the rock, the turf and the flag."""
    ground, bottom, end = cliff.ground, cliff.box.bottom, cliff.box.w - cliff.drop
    stage.fill(cliff.span(-cliff.drop, 60, cliff.water + 30, bottom), _SEA)
    waves = range(round(_WAVE / 2 - cliff.drop), _WAVE, _WAVE)
    stage.repeat_part(SET, "wave", ((cliff.x(at), cliff.water) for at in waves))
    stage.fill(cliff.span(60, end, ground, bottom), _ROCK)
    last = end - _TILE / 2
    first = 80 + (last - 80) % 40  # The turf's pattern repeats every 40 units.
    tiles = [cliff.x(at) for at in _places(first, last, _TILE)]
    layers = range(round(ground + 130), round(bottom - 50), 104)
    stage.repeat_part(SET, "layer", ((x, y) for y in layers for x in tiles))
    stones = ((x, y + 70) for y in layers[:-1] for x in tiles[y % 3 :: 3])
    stage.repeat_part(SET, "stone", stones)
    flip = cliff.direction < 0
    for y in _places(ground, bottom - _FACE, _FACE):
        stage.part(SET, "face", (cliff.x(0), y), flip=flip)
    stage.repeat_part(
        SET, "tuft", ((x + 17 * (at % 3), ground - 20) for at, x in enumerate(tiles[:-1:2]))
    )
    stage.repeat_part(SET, "turf", ((x, ground) for x in tiles))
    stage.part(SET, "brink", (cliff.x(0), ground), flip=flip)
    pole: Point = cliff.x(cliff.length - 24), ground
    with stage.transformed(pole, min(1.0, cliff.size / cast.MEDIUM)):
        stage.part(SET, "flag", pole, flip=flip)


@cached_drawing
def draw_steps(stage: Stage, cliff: Cliff, lit: tuple[tuple[int, Colour], ...]) -> None:
    """Draw each score on the turf. `lit` has the colours of those on which somebody stands.

    Narrow steps are numbered only where there is room, starting with those.
    """
    stood_on = {min(score, rules.WIN): colour for score, colour in lit if score > rules.OUT}
    fills, numbered = {rules.WIN: theme.gold} | stood_on, list[int]()
    for score in dict.fromkeys(
        (*stood_on, rules.WIN, *cliff.scores[cliff.unit == 1 :: 2], *cliff.scores)
    ):
        if all(abs(score - other) / cliff.unit * cliff.step >= _NUMBERED for other in numbered):
            numbered.append(score)
    for score in sorted(cliff.scores, key=numbered.__contains__):
        middle = cliff.x(cliff.distance(score)), cliff.ground + 32
        if score not in numbered:
            tint = fills.get(score, _STEP_FILL)
            stage.shape(shapes.disc, theme.white, 12, theme.ink, at=middle, tint=tint)
            continue
        step = Box.around(middle, min(max(cliff.step, _NUMBERED) - 4, 130), 50)
        stage.plate(step, fills.get(score, _STEP_FILL), radius=20)
        stage.text(number(score), step, 36, theme.ink if score in fills else theme.cream)
