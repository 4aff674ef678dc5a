"""The view of a `Throw`: the dice are shaken and thrown, the last rocks, and all are raked home."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from pygame import Surface

from kiosk.games.kit import close_up
from kiosk.games.kit.layout import ThrowAreas
from kiosk.games.kit.throw import FLIGHT, Throw
from kiosk.graphics import Box, Point, Stage, die, props, shapes, theme
from kiosk.graphics.die import Finish
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp, lerp_point, wobble
from kiosk.graphics.render import poses
from kiosk.graphics.render.brush import Brush, on_circle
from kiosk.graphics.stage import CENTRE, cached_drawing

_HITS_RAIL = 0.4
_BOUNCES = (0.0, _HITS_RAIL, FLIGHT, 0.98)
"""Seconds into the throw at which each bounce starts or ends. They match `cues.DICE_THROW`."""
_HEIGHTS = (70, 80, 24)
"""The height of each bounce, in layout units."""
_STEPS = 75
"""The number of rotation steps that the first die goes through in a throw."""
_TOPPLE = 0.25
"""The last seconds of the throw, in which the last die falls on to its true face."""
_BALANCED = poses.TIP + poses.SPIN // 2
"""The step at which a die is balanced on a corner, with no face up."""
_UNTHROWN = (5, 2)
"""The faces shown before the first throw."""
_FARTHEST = 1150
"""How far the dice fly before they bounce back, if the rail is not nearer."""
_STICK = (0.3, 0.55, 1.0, 1.2)
"""Seconds after a throw at which the stick sets out, reaches the dice, is home, and is away."""
_SQUASHES = (
    (0.0, 0.0), (0.2, 0.1), (0.36, 0.08), (0.42, -0.2), (0.52, 0.0), (0.65, -0.08), (FLIGHT, 0.0),
    (0.76, 0.18), (0.85, -0.06), (0.94, 0.0), (0.99, 0.08), (1.06, 0.0),
)  # fmt: skip
"""Seconds into the throw, and the share by which the dice are then wider and lower than at rest."""
_SETTLES = 0.3
"""Seconds for which the last die wobbles once it has fallen."""
_FACE_SIDES = (88, 64, 50, 40)
"""The sizes at which `faces` draws. They are few, as each needs its own six sprites."""
_FACE_PITCH = 1.08
"""The distance from one face in a row to the next, as a multiple of its side."""


def stick_reach(stage: Stage, throw: Throw) -> float:
    """Return how far the stick is out: 0 when it is put away, and 1 when it is on the dice."""
    if throw.busy:
        return 0.0
    out, _pulled, back = _stick_progress(stage, throw)
    return out - back


def _stick_progress(stage: Stage, throw: Throw) -> list[float]:
    if stage.anim.reduced_motion:
        return [1.0, 1.0, 1.0]
    times = pairwise(throw.landed + seconds for seconds in _STICK)
    return [ease_in_out(stage.anim.progress(start, end - start)) for start, end in times]


def _homes(stage: Stage, throw: Throw, areas: ThrowAreas) -> dict[int, Point]:
    """Return where each die waits. Die 0 is the left one, and die 1 the right or the only one."""
    if throw.count == 1:
        return {1: areas.home}
    return dict(enumerate(die.pair_centres(areas.home, die.die_size(stage))))


def _landing_places(stage: Stage, throw: Throw, areas: ThrowAreas) -> dict[int, Point]:
    if throw.count == 1:
        return {1: areas.landing}
    first, (x, y) = die.pair_centres(areas.landing, die.die_size(stage))
    return {0: first, 1: (x + areas.apart, y)}


def resting_places(stage: Stage, throw: Throw, areas: ThrowAreas) -> dict[int, Point]:
    """Return where each die lies, from where it landed to where the stick leaves it."""
    homes, pulled = _homes(stage, throw, areas), _stick_progress(stage, throw)[1]
    landed = _landing_places(stage, throw, areas)
    return {which: lerp_point(landed[which], home, pulled) for which, home in homes.items()}


def focus(stage: Stage, throw: Throw, felt: Box, areas: ThrowAreas) -> Point:
    """Return the point that the characters watch, which is where the last die is."""
    if throw.phase in ("flying", "landing"):
        x, y, _height = _path(stage, throw, 1, _seconds(stage, throw), felt, areas)
        return x, y
    return areas.home


def draw(
    stage: Stage,
    throw: Throw,
    felt: Box,
    areas: ThrowAreas,
    finish: Finish = die.IVORY,
    close: Box | None = None,
) -> None:
    """Draw the dice, wherever the throw has got to.

    The last die grows while it rocks. Given the box `close`, the dice move to fill that instead,
    and `close_up.nearness` says when to clear it for them.
    """
    for which, landing in _landing_places(stage, throw, areas).items():
        place, height, step, face = _pose(stage, throw, which, felt, areas)
        squash, foot = _squash(stage, throw, which), place[1] - height + die.die_size(stage) / 3
        with close_up.of_die(stage, throw, which, landing, close):
            if not (throw.busy or squash):
                _resting_die(stage, which, face, place, finish)
                continue
            if which and throw.phase == "landing":
                parted = close is not None and close_up.nearness(stage, throw) > 0.5
                _rocking_marks(stage, place, roomy=areas.apart > 60 or parted)
            die.draw_shadow(stage, place)
            with stage.transformed((place[0], foot), (1 + squash, 1 - squash)):
                die.draw_die(stage, which, face, (place[0], place[1] - height), finish, step=step)


@cached_drawing
def _resting_die(stage: Stage, which: int, face: int, at: Point, finish: Finish) -> None:
    die.draw_shadow(stage, at)
    die.draw_die(stage, which, face, at, finish)


def _pose(
    stage: Stage, throw: Throw, which: int, felt: Box, areas: ThrowAreas
) -> tuple[Point, float, int, int]:
    """Return a die's place on the felt, its height, its step, and the face that it ends on."""
    tops = throw.dice or _UNTHROWN
    if not throw.busy:
        return resting_places(stage, throw, areas)[which], 0, 0, tops[-1] if which else tops[0]
    x, y = _homes(stage, throw, areas)[which]
    if stage.anim.reduced_motion:
        down = which == 0 and throw.phase == "landing"
        return ((x, y), 0, 0, tops[0]) if down else ((x, y), 30, _BALANCED, _UNTHROWN[which])
    if throw.phase == "shaking":
        beat = stage.anim.loop(throw.since) * 21 + which * 2
        height, step = 44 + 14 * math.cos(1.3 * beat), 9 + round(beat * 4)
        return (x + 16 * math.sin(beat), y), height, step, _UNTHROWN[which]
    return _in_flight(stage, throw, which, felt, areas)


def _squash(stage: Stage, throw: Throw, which: int) -> float:
    """Return the share by which a die is wider and lower than at rest. A stretch is negative."""
    if stage.anim.reduced_motion or throw.phase == "shaking":
        return 0.0
    if not throw.busy:
        settled = stage.anim.progress(throw.landed, _SETTLES)
        return 0.14 * which * wobble(settled) * min(1.0, 10 * settled)
    seconds = _seconds(stage, throw)
    return sum(
        lerp(first, last, (seconds - begin) / (end - begin))
        for (begin, first), (end, last) in pairwise(_SQUASHES)
        if begin <= seconds < end
    )


def _seconds(stage: Stage, throw: Throw) -> float:
    """Return the seconds into the throw's animation, which waits at `FLIGHT` until landing."""
    if throw.phase == "flying":
        return FLIGHT * stage.anim.progress(throw.since, FLIGHT)
    return FLIGHT + throw.rocking * stage.anim.progress(throw.since, throw.rocking)


def _in_flight(
    stage: Stage, throw: Throw, which: int, felt: Box, areas: ThrowAreas
) -> tuple[Point, float, int, int]:
    """Return the `_pose` of a die that has been thrown.

    Until it topples, the last die rocks on a corner, in the same way for every throw. So it
    neither hints at the result nor lingers on a near miss.
    """
    seconds = _seconds(stage, throw)
    x, y, height = _path(stage, throw, which, seconds, felt, areas)
    if which == 0:
        step = round(_STEPS * max(0.0, 1 - seconds / _BOUNCES[-1]) ** 1.2)
        return (x, y), height, step, throw.dice[0]
    left = FLIGHT + throw.rocking - seconds if throw.phase == "landing" else math.inf
    if left < _TOPPLE:
        falling = left / _TOPPLE
        return (x, y), 26 * falling, round(_BALANCED * falling), throw.dice[-1]
    tumbling = round(_STEPS * max(0.0, 1 - seconds / _BOUNCES[-1]))
    lean = math.sin(13 * seconds) * min(1.0, seconds / _BOUNCES[-1]) ** 4
    return (x + 12 * lean, y), height + 26, _BALANCED + tumbling + round(2.4 * lean), _UNTHROWN[1]


def _path(
    stage: Stage, throw: Throw, which: int, seconds: float, felt: Box, areas: ThrowAreas
) -> tuple[float, float, float]:
    """Return a die's x and y on the felt, and its height above it, at this time in the throw."""
    size, flown = die.die_size(stage), min(1.0, seconds / _BOUNCES[-1])
    start = _homes(stage, throw, areas)[which]
    rest = _landing_places(stage, throw, areas)[which]
    rail = min(felt.right, felt.x + _FARTHEST) - size * (0.36 + 0.84 * (1 - which))
    if seconds < _HITS_RAIL:
        x = lerp(start[0], rail, seconds / _HITS_RAIL)
    else:
        x = lerp(rest[0], rail, ((1 - flown) * _BOUNCES[-1] / (_BOUNCES[-1] - _HITS_RAIL)) ** 2)
    height = sum(
        top * arc((seconds - begin) / (end - begin))
        for (begin, end), top in zip(pairwise(_BOUNCES), _HEIGHTS, strict=True)
        if begin <= seconds < end
    )
    held = 44 * max(0.0, 1 - seconds / _HITS_RAIL)
    return x, lerp(start[1], rest[1], ease_out(flown)), (height + held) * (1 - 0.25 * which)


def _rocking_marks(stage: Stage, at: Point, *, roomy: bool) -> None:
    """Draw a pool of light under the die that has not settled and, if `roomy`, marks beside it."""
    size = die.die_size(stage)
    stage.shape(shapes.light, theme.gold, size * 1.7, size * 1.3, at=(at[0], at[1] - 10))
    for side in (-1, 1) if roomy else ():
        stage.part(props.PROPS, "wobble", (at[0] + side * size * 0.56, at[1] - 26), flip=side < 0)


def invitation(stage: Stage, box: Box, label: str) -> None:
    """Draw the Roll button, bobbing over the words that say how to throw."""
    picture, words = box.within(460, 240).split_y(130)
    lift = (0, 4, 7, 4)[stage.anim.beat(0.25) % 4]
    stage.shape(shapes.button, "roll", 50, at=(picture.centre[0], picture.centre[1] - lift))
    stage.text(label, words, 44)


def faces(
    stage: Stage,
    faces: Sequence[int],
    box: Box,
    align: float = CENTRE,
    *,
    avoid: Sequence[int] = (),
) -> None:
    """Draw a row of die faces, such as those that a player needs, as large as fits the box.

    Any faces to `avoid` follow, each with a cross. Six need a box of at least 256 by 40 units.
    """
    span = _span(len(faces) + len(avoid))
    fitting = (side for side in _FACE_SIDES if side <= min(box.h, box.w / span))
    side = next(fitting, _FACE_SIDES[-1])
    left, y = box.x + align * (box.w - side * span) + side / 2, box.centre[1]
    for at, face in enumerate((*faces, *avoid)):
        x, crossed = left + at * side * _FACE_PITCH, at >= len(faces)
        stage.shape(
            die.flat_face, face, side, at=(x, y), tint=theme.rose if crossed else theme.white
        )
        if crossed:
            stage.shape(_cross, side * 0.22, at=(x, y + side * 0.46))


def _cross(scale: float, radius: float) -> Surface:
    """Paint a red badge with a cross on it."""
    brush = Brush(scale, 2 * radius, 2 * radius, background=(*theme.ink, 0))
    brush.disc(theme.ink, (0, 0), radius)
    brush.disc(theme.red, (0, 0), radius * 0.86)
    for bar in (0.125, 0.375):
        corners = (bar - 0.04, bar + 0.04, bar + 0.46, bar + 0.54)
        brush.polygon(theme.white, (on_circle((0, 0), radius * 0.7, at) for at in corners))
    return brush.finish()


def preload_faces(stage: Stage) -> Iterator[None]:
    """Draw `faces` at every size. Yield from it in a `Plugin.preload`."""
    for side, face in product(_FACE_SIDES, range(1, 7)):
        faces(stage, (), Box(0, 0, side, side), avoid=(face,))
        yield


def _span(count: int) -> float:
    """Return the width of a row of faces, as a multiple of their side."""
    return 1 + _FACE_PITCH * max(0, count - 1)
