"""The players on their towers of chips, which are all to one scale, and the leader's crown."""

from typing import NamedTuple

from pygame import Surface

from kiosk.core import Context
from kiosk.games import prize_picture
from kiosk.games.dice import lead, moods
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.suspense import HIGH_STAKES
from kiosk.games.dice.views import ladder
from kiosk.graphics import Box, Colour, Point, Stage, cast, motion, particles, shapes, theme
from kiosk.graphics.colours import darker, lighter
from kiosk.graphics.easing import arc, ease_in_out, lerp_point
from kiosk.graphics.render.brush import Brush
from kiosk.graphics.stage import cached_drawing

_MOVES = (0.35, 0.75)
"""Seconds after a throw at which the towers and the crown start to move, and how long they take."""
_LEAST_TOP = 1.5
"""What a tower of full height is worth at least, in starting banks."""
_TALL, _WIDE = cast.HEIGHT + 110, 350
"""The room that a figure needs at size 1."""
_CHIP_WIDTH, _CHIP_FACE, _CHIP_EDGE = 84, 30, 15
"""The size in units at which a tower's chips are painted."""
_FLOOR = 26


class _Lane(NamedTuple):
    """One seat's place: the foot and the width of its tower, and where its figure stands."""

    base: Point
    width: float
    height: int
    feet: Point


class Place(NamedTuple):
    """Where a mascot stands, its size, and any pose that it keeps unless it is guessing."""

    feet: Point
    size: float
    pose: cast.Pose | None = None


class _Scene(NamedTuple):
    """The figures' size, the units of height for each unit of money, and each station's lane."""

    size: float
    scale: float
    top: float
    """The amount that the highest possible tower stands for."""
    lanes: dict[int, _Lane]


def draw(stage: Stage, box: Box, game: DiceGame, look_at: Point, ctx: Context) -> None:
    """Draw each seat's tower, which is its bank and its bets, and its mascot."""
    moved = progress(stage, game)
    offers = ladder.offers(game, ctx)
    scene = _arrange(box, game, moved, tuple(offer.mark for offer in offers))
    marks = ((round(it.mark * scene.scale), it.size) for it in offers if it.mark <= scene.top)
    _backing(stage, box, round(game.seats[0].history[0] * scene.scale), *marks)
    for seat in game.seats:
        lane = scene.lanes[seat.station]
        staked = round(seat.purse.staked * scene.scale)
        _tower(stage, seat.station, lane.base, lane.width, lane.height, staked)
    overtaker, wearers = lead.overtaker(game.seats), crowned(stage, game)
    for seat in sorted(game.seats, key=lambda seat: bool(seat.guesses.side)):
        place = Place(scene.lanes[seat.station].feet, scene.size)
        player(stage, game, seat, place, look_at, crown=seat.station in wearers)
    if overtaker and not wearers:
        _flying_crown(stage, scene, lead.before_throw(game.seats), overtaker, moved)
    if overtaker:
        x, y = scene.lanes[overtaker].feet
        head, since = (x, y - cast.HEIGHT * scene.size), game.landed + sum(_MOVES)
        particles.burst(stage, head, since, theme.seats[overtaker])


def crowned(stage: Stage, game: DiceGame) -> tuple[int, ...]:
    """Return the stations that wear a crown. None does while it flies to a new leader."""
    if progress(stage, game) == 1:
        return lead.leaders(game.seats)
    before, overtaker = lead.before_throw(game.seats), lead.overtaker(game.seats)
    return () if overtaker and overtaker not in before else before


def progress(stage: Stage, game: DiceGame) -> float:
    """Return how far the towers have got, from 0 to 1, in showing the last throw's changes."""
    return ease_in_out(stage.anim.progress(game.landed + _MOVES[0], _MOVES[1]))


def _arrange(box: Box, game: DiceGame, moved: float, marks: tuple[int, ...]) -> _Scene:
    """Place the seats, `moved` of the way through the last throw's changes.

    A mascot stands on its tower or, in a low box, beside it. A player alone climbs to a prize.
    """
    worths = [seat.purse.worth - seat.won * (1 - moved) for seat in game.seats]
    goal = marks[:1] if len(worths) == 1 else ()
    top = max(_LEAST_TOP * game.seats[0].history[0], *worths, *goal)
    room, beside = box.inset(6, 0), box.w > 1.5 * box.h
    pitch, floor = min(room.w / len(worths), 260), box.bottom - _FLOOR
    if beside:
        width = min(0.36 * pitch, _CHIP_WIDTH)
        size, reach = min((pitch - width) / 300, (box.h - _FLOOR) / _TALL), box.h - _FLOOR - 30
    else:
        width, size = min(0.84 * pitch, 116), min(pitch / _WIDE, 0.4 * box.h / _TALL)
        reach = box.h - _FLOOR - _TALL * size - 6
    lanes = {}
    for count, (seat, worth) in enumerate(zip(game.seats, worths, strict=True)):
        x, height = room.centre[0] + (count - (len(worths) - 1) / 2) * pitch, reach * worth / top
        height = max(round(height), 1) if worth else 0
        if beside:
            base, feet = (x - 150 * size, floor), (x + width / 2, floor + 8)
        else:
            base, feet = (x, floor), (x, floor - height + 4)
        lanes[seat.station] = _Lane(base, width, height, feet)
    return _Scene(size, reach / top, top, lanes)


@cached_drawing
def _backing(stage: Stage, box: Box, start: int, *marks: tuple[int, int]) -> None:
    """Draw the panel and the floor, with a line at the starting bank and at each prize.

    Each of the `marks` is a height, and the size of the prize that is won there.
    """
    stage.panel(box, theme.ink, theme.rim, radius=26, line=4)
    stage.panel(box.split_y(-_FLOOR - 8)[1], theme.wood, theme.ink, radius=12, line=4)
    floor = Box(box.x + 4, box.bottom - _FLOOR - 2, box.w - 8, 4)
    stage.fill(floor.moved(0, -start), theme.rim)
    for height, size in marks:
        stage.fill(line := floor.moved(0, -height), theme.mint)
        prize_picture.draw(stage, size, line.split_x(prize_picture.TINY + 4)[0].moved(0, -4))


@cached_drawing
def _tower(stage: Stage, station: int, base: Point, width: float, height: int, staked: int) -> None:
    """Draw a stack of chips of exactly this height. The top `staked` units of it are askew."""
    if not height:
        return
    scale, rise = width / _CHIP_WIDTH, _CHIP_EDGE
    top, firm = height / scale, (height - staked) / scale
    ups = [*(rise * count for count in range(1, int(top / rise) + 1)), top]
    leans = (7 * (-1) ** count * (up > firm + 1) for count, up in enumerate(ups))
    places = [(base[0] + lean, base[1] - up) for lean, up in zip(leans, ups, strict=True)]
    with stage.transformed(base, scale):
        stage.repeat(_chip, theme.seats[station], at=places)


def _chip(scale: float, colour: Colour) -> Surface:
    """Paint a chip in one plain colour, which carries further than stripes. Its face is centred."""
    w, h, edge = _CHIP_WIDTH, _CHIP_FACE, _CHIP_EDGE
    brush = Brush(scale, w + 4, h + 2 * edge + 4, background=(*theme.ink, 0))
    for paint, inset in ((theme.ink, 0), (darker(colour, 0.12), 3)):
        brush.oval(paint, (0, edge), w - 2 * inset, h - 2 * inset)
        brush.rect(paint, Box(inset - w / 2, 0, w - 2 * inset, edge))
        brush.oval(paint, (0, 0), w - 2 * inset, h - 2 * inset)
    brush.oval(lighter(colour, 0.25), (0, 0), w - 6, h - 6)
    brush.oval(colour, (0, 0), 0.62 * w, 0.5 * h)
    return brush.finish()


def player(
    stage: Stage, game: DiceGame, seat: Seat, place: Place, look_at: Point, *, crown: bool
) -> None:
    """Draw a seat's mascot, with any guess held up. It lands with a bump when it goes bust."""
    (feet, size, kept_pose), (mood, pose) = place, _attitude(stage, game, seat)
    pose = kept_pose or pose
    bumped = motion.squash(stage, game.landed + sum(_MOVES)) if seat.went_bust else 1
    hop = round(14 * arc(stage.anim.progress(seat.changed, 0.2)))
    with stage.transformed(feet, bumped, move=(0, -hop)):
        cast.figure(stage, seat.station, feet, size, mood, pose, look_at, crown=crown)
    if side := seat.guesses.side:
        hand = feet[0] + cast.HELD[0] * size - 8, feet[1] + cast.HELD[1] * size - 30
        with stage.transformed(hand, motion.pop_in(stage, seat.guesses.since - 0.02)):
            stage.shape(shapes.button, "red" if side == "low" else "blue", 30, True, at=hand)


def _attitude(stage: Stage, game: DiceGame, seat: Seat) -> tuple[cast.Mood, cast.Pose | None]:
    """Return a mascot's mood, and its pose if that is not the mood's own."""
    mood = moods.of_seat(stage, game, seat)
    if seat.guesses.side:
        return mood, "hold"
    if mood == "cheer" and seat.station == lead.overtaker(game.seats):
        return mood, "leap"
    if mood == "tense" and seat.purse.staked >= HIGH_STAKES * seat.purse.worth:
        return mood, "teeter"
    return mood, None


def _flying_crown(
    stage: Stage, scene: _Scene, before: tuple[int, ...], overtaker: int, moved: float
) -> None:
    """Draw the crown on its way to a new leader, from the last one or else from above."""

    def face(station: int) -> Point:
        x, y = scene.lanes[station].feet
        return x, y - cast.FEET * scene.size

    end = face(overtaker)
    x, y = lerp_point(face(before[0]) if before else (end[0], end[1] - 24), end, moved)
    at, grown = (x, y - 16 * arc(moved)), (1 + 0.35 * arc(moved)) * scene.size / cast.SMALL
    with stage.transformed(at, grown, alpha=1 if before else min(1, 4 * moved)):
        cast.crown(stage, overtaker, at, cast.SMALL)
