"""The layout of the craps felt, and the markings that are printed on it."""

from functools import lru_cache
from typing import NamedTuple

from kiosk.games.api import _
from kiosk.games.craps import rules, words
from kiosk.games.dice import table_view
from kiosk.games.dice.chips_view import Slot
from kiosk.games.dice.rules import Spot
from kiosk.graphics import PLAIN, Box, Point, Stage, theme
from kiosk.graphics.stage import SHORT_SIDE

COLOUR = (10, 98, 64)

_OTHERS = (rules.FIELD, rules.DONT_PASS, rules.COME, rules.PASS, rules.ODDS)
"""The spots that are not numbers, in the order of their boxes."""
_CORNER_CHIP = 31
"""The radius of a chip in the corner of a number's box."""
_PITCH = 76
"""The distance between seats' chips on a long spot, with more than two stations."""


class Felt(NamedTuple):
    """The areas of the felt."""

    dice: Box
    total: Box
    goal: Box
    """The area for the prompt, or for each seat's result."""
    bets: Box
    """The area that holds all the `boxes`."""
    boxes: tuple[Box, ...]
    """The boxes of the six numbers, and then those of `_OTHERS`."""
    stations: int

    def box(self, spot: Spot) -> Box:
        """Return a spot's box. Place and Come bets on a number share that number's box."""
        number = rules.SPOTS[spot][1]
        return self.boxes[rules.POINTS.index(number) if number else 6 + _OTHERS.index(spot)]


@lru_cache(8)
def divide(felt: Box, stations: int) -> Felt:
    """Divide the felt into its areas. On a narrow felt the dice go above the bets."""
    inner = felt.inset(22, 18)
    if felt.w < SHORT_SIDE:
        throw, bets = inner.split_y(330, 6)
        text_area, dice = throw.columns(1, 1.3)
        total, goal = text_area.split_y(-46)[0].rows(1.6, 1)
    else:
        bets, throw = inner.split_x(-felt.w * 0.3, 10)
        dice, total, goal = throw.rows(3.3, 1.6, 0.95)
    bets = bets.split_y(26)[1]
    numbers, rest = bets.split_y(max(200, bets.h * 0.34), 10)
    field, middle, bottom = rest.rows(1, 1, 1.05, gap=10)
    boxes = (
        *numbers.columns(*[1] * 6, gap=8),
        field,
        *middle.columns(1, 1, gap=10),
        *bottom.columns(1, 1, gap=10),
    )
    return Felt(dice, total, goal, bets, boxes, stations)


def _parts(box: Box, stations: int) -> tuple[Box, list[Box]]:
    """Return the printed middle of a long spot, and a place beside it for each station's chips."""
    pitch = _PITCH if stations > 2 else min(box.h - 8, 100)
    each_side = (stations + 1) // 2
    inner = box.inset(8, 4)
    left, right = inner.split_x(pitch * each_side)[0], inner.split_x(-pitch * each_side)[1]
    places = [*left.grid(each_side, each_side), *right.grid(each_side, each_side)]
    return inner.inset(pitch * each_side, 0), places


def _corners(box: Box) -> list[Point]:
    """Return the four places for chips in a number's box."""
    inner = box.inset(_CORNER_CHIP + 6, _CORNER_CHIP + 5)
    return [inner.at(across, down) for down in (0, 1) for across in (0, 1)]


@lru_cache(256)
def slot(felt: Felt, spot: Spot, station: int) -> Slot:
    """Return where a station's chips go on a spot.

    Come bets on a number are pale or, with more than two stations, shrink to small markers.
    """
    box, (kind, number) = felt.box(spot), rules.SPOTS[spot]
    if not number:
        cell = _parts(box, felt.stations)[1][station - 1]
        return Slot(cell.centre, int(max(32, min(cell.w, cell.h - 16) / 2 - 2)))
    corners, come = _corners(box), kind == "come"
    if felt.stations <= 2:
        return Slot(corners[station - 1 + 2 * (not come)], _CORNER_CHIP, pale=come)
    if come:
        return Slot((box.x + box.w * (station - 0.5) / 4, box.bottom + 2), 14)
    return Slot(corners[station - 1], _CORNER_CHIP)


def labels() -> tuple[str, ...]:
    """Return the translated text for `markings`: the spots' names, then the Field's note."""
    return *(words.spot_name(spot).upper() for spot in _OTHERS), _("2 and 12 pay double")


def markings(stage: Stage, felt: Felt, printed: tuple[str, ...]) -> None:
    """Draw the spots' borders, numbers, odds and names. `printed` comes from `labels`."""
    for box in felt.boxes:
        table_view.outline(stage, box, COLOUR)
    for number, spot in rules.PLACE.items():
        box = felt.box(spot)
        figure = box.within(box.w - 16, 76)
        if box.w > 176:
            odds = Box.around((box.centre[0], figure.bottom + 20), 50, 36)
        else:
            figure, odds = figure.columns(1.3, 1)
        stage.text(str(number), figure, 88 if box.w > 176 else 68, theme.gold)
        stage.text("{}:{}".format(*rules.pays(spot, {}, None)), odds, 30, face=PLAIN)
    for spot, name in zip(_OTHERS, printed, strict=False):
        label = _parts(felt.box(spot), felt.stations)[0]
        if spot == rules.FIELD:
            label, beside = label.within(720, label.h).columns(1, 2.4)
            numbers, note = beside.within(beside.w, 96).rows(1.25, 1)
            stage.text("  ".join(map(str, rules.FIELD_PAYS)), numbers, 44, theme.gold)
            stage.text(printed[-1], note, 30, face=PLAIN)
        stage.text(name, label, 68 if spot == rules.PASS else 54)
