"""The layout of the craps felt, and the markings that are printed on it."""

from functools import lru_cache
from typing import NamedTuple

from kiosk.games.api import _
from kiosk.games.craps import rules, words
from kiosk.games.dice.chips_view import Slot
from kiosk.games.dice.layout import ThrowAreas
from kiosk.games.dice.rules import Spot
from kiosk.graphics import LEFT, PLAIN, Box, Stage, props, theme
from kiosk.graphics.stage import cached_drawing

COLOUR = (10, 98, 64)

OTHERS = (rules.FIELD, rules.DONT_PASS, rules.COME, rules.PASS, rules.ODDS)
"""The spots that are not numbers, in the order of their boxes."""
PRINTED = (*rules.PLACE.values(), *OTHERS)
"""The spot that each of `Felt.boxes` is printed for."""
_FIGURE = 72
"""The height of the number at the top of its box."""
_PITCH = (104, 74)
"""The width of one seat's slot on a long spot, where there is room and where there is not."""


class Felt(NamedTuple):
    """The areas of the felt."""

    throw: ThrowAreas
    simple_throw: ThrowAreas
    """The areas for the throw while the Pass line is the only spot on show."""
    line: Box
    """The Pass line, while it is the only spot on show."""
    boxes: tuple[Box, ...]
    stations: int

    def box(self, spot: Spot) -> Box:
        """Return a spot's box. Place and Come bets on a number share that number's box."""
        number = rules.SPOTS[spot][1]
        return self.boxes[PRINTED.index(rules.PLACE[number] if number else spot)]


@lru_cache(8)
def divide(felt: Box, stations: int, portrait: bool) -> Felt:
    """Divide the felt. The dice are at the host's end: above the bets, or to their left."""
    inner, narrow = felt.inset(16, 14), not portrait and felt.w < 1300
    if portrait:
        throw, bets = inner.split_y(262 if stations > 2 else 330, 40)
        numbers, rest = bets.split_y(236, 8)
        dice, total = throw.columns(1.1, 1)
    elif narrow:
        numbers, below = inner.split_y(8)[1].split_y(236, 8)
        throw, rest = below.split_x(410, 8)
        dice, total, bets = throw, rest, numbers
    else:
        throw, bets = inner.split_x(490, 10)
        numbers, rest = bets.split_y(8)[1].split_y(244, 8)
        total, dice = throw.rows(1, 1.1)
    field, middle, bottom = rest.rows(1, 1, 1, gap=8)
    boxes = (
        *numbers.columns(*[1] * 6, gap=8),
        field,
        *middle.columns(1, 1, gap=8),
        *bottom.columns(1, 1, gap=8),
    )
    x, y = dice.centre
    areas = ThrowAreas((x - 10, y + 8), (x - 8, y - 12), 40, total, throw.within(throw.w, 480))
    line = bets.inset(10, 0).within(bets.w, 340)
    return Felt(areas._replace(total=None) if narrow else areas, areas, line, boxes, stations)


def _line_parts(line: Box) -> tuple[Box, Box]:
    """Return the large Pass line's area for its name, and its area for chips."""
    inner = line.inset(20, 12)
    return inner.split_y(-190) if line.h > 300 else inner.split_x(inner.w * 0.46)


def _parts(box: Box, stations: int) -> tuple[Box, Box]:
    """Return a long spot's area for its name, and its area for chips: beside, or else below."""
    inner, chips = box.inset(10, 4), _PITCH[stations > 2 or box.w < 380] * stations
    if inner.w - chips >= 116 and inner.h >= 70:
        return inner.split_x(-chips)
    return inner.split_y(38)[0], inner.inset(-8, 0).split_y(32)[1]


@lru_cache(256)
def slot(felt: Felt, simple: bool, spot: Spot, station: int) -> Slot:
    """Return where a station's chips go on a spot, or on the one large line if `simple`.

    Come bets on a number are marked. With more than two stations they share the Place bet's slot.
    """
    box, (kind, number), stations = felt.box(spot), rules.SPOTS[spot], felt.stations
    if simple:
        room = _line_parts(felt.line)[1].within(190 * stations, 190)
        return Slot(room.grid(stations, 4)[station - 1])
    if not number:
        return Slot(_parts(box, stations)[1].grid(stations, 4)[station - 1])
    come = kind == "come"
    cells = box.inset(2, 4).split_y(_FIGURE)[1].grid(4, 2)
    return Slot(cells[station - 1 + 2 * (come and stations <= 2)], "C" if come else "")


def name_line(stage: Stage, felt: Felt) -> None:
    """Draw the name of the Pass line, while it is the only spot."""
    stage.text(words.spot_name(rules.PASS).upper(), _line_parts(felt.line)[0], 120)


def marking(stage: Stage, felt: Felt, spot: Spot, box: Box, *, closed: bool) -> None:
    """Draw what is printed on a spot, in this box. A closed one is faint, and has a padlock."""
    if number := rules.SPOTS[spot][1]:
        _number(stage, box, number, "{}:{}".format(*rules.pays(spot, {}, None)), closed)
    else:
        note = _("2 and 12 pay double") if spot == rules.FIELD else ""
        _long_spot(stage, box, felt.stations, words.spot_name(spot).upper(), note, closed)


@cached_drawing
def _number(stage: Stage, box: Box, number: int, odds: str, closed: bool) -> None:
    figure, ratio = box.inset(6, 0).split_y(_FIGURE)[0].moved(0, 8).split_x(-50)
    stage.text(str(number), figure, 68, theme.mist if closed else theme.gold)
    if closed:
        stage.part(props.PROPS, "padlock", ratio.centre, 0.6)
    else:
        stage.text(odds, ratio, 30, face=PLAIN)


@cached_drawing
def _long_spot(stage: Stage, box: Box, stations: int, name: str, note: str, closed: bool) -> None:
    label, ink = _parts(box, stations)[0].inset(2, 0), theme.mist if closed else theme.cream
    if closed:
        stage.part(props.PROPS, "padlock", (box.right - 12, box.y + 12), 0.6)
    if note:
        label, beside = label.split_x(min(stage.text_width(name, 54), label.w * 0.36), 14)
        numbers = "  ".join(map(str, rules.FIELD_PAYS)) if beside.w > 330 else "2–4, 9–12"
        roomy = beside.h > 70 and beside.w >= stage.text_width(note, 30, PLAIN)
        upper, lower = beside.within(beside.w, 84).rows(1.3, 1) if roomy else (beside, None)
        stage.text(numbers, upper, 44, ink, align=LEFT)
        if lower:
            stage.text(note, lower, 30, ink, face=PLAIN, align=LEFT)
    stage.text(name, label, 54, ink, align=LEFT)
