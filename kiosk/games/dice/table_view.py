"""The layout of a dice game's screen, and the drawing of its table and spots."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from kiosk.graphics import Box, Colour, Stage, darker, scenery, shapes, theme
from kiosk.graphics.colours import lighter, mix

RAIL = 24
"""The width of the table's wooden rail, in layout units."""


class Layout(NamedTuple):
    """The areas of a dice game's screen."""

    header: Box
    table: Box
    prompt: Box
    """The area for the explanation of a bet, or for "Play again?"."""
    cards: tuple[Box, ...]
    """The area of each station's card, whether or not its seat is taken."""

    @property
    def felt(self) -> Box:
        """The table inside its rail."""
        return self.table.inset(RAIL)


@lru_cache(16)
def lay_out(body: Box, stations: int, header_height: float) -> Layout:
    """Divide the screen's body to suit its orientation and the number of stations."""
    header, rest = body.inset(24, 0).split_y(header_height)
    rest = rest.split_y(-14)[0]
    if body.h > body.w:
        rest, row = rest.split_y(-134 if stations < 3 else -292, 24)
        table, prompt = rest.split_y(-150, 6)
        cards = row.within(508 * stations, row.h).grid(stations, 2, gap=24)
    elif stations > 2:
        rest, row = rest.split_y(-122, 16)
        table, prompt = rest.split_y(-94, 2)
        cards = row.grid(stations, 4, gap=12)
    else:
        table, row = rest.split_y(-150, 8)
        left, prompt, right = row.inset(12, 0).columns(1, 2.05, 1, gap=16)
        cards = [card.split_y(16)[1] for card in (left, right)][:stations]
    return Layout(header, table, prompt, tuple(cards))


def table(
    stage: Stage, layout: Layout, felt: Colour, markings: Callable[..., None], *args: Hashable
) -> None:
    """Draw the backdrop and the table, with felt of this colour.

    `markings(stage, *args)` draws what is printed on the felt. The result is cached, so it must
    depend only on `args`.
    """
    scenery.backdrop(stage)
    stage.layer(layout.table, _table, layout, felt, markings, args)


def _table(
    stage: Stage,
    layout: Layout,
    felt: Colour,
    markings: Callable[..., None],
    args: tuple[Hashable, ...],
) -> None:
    scenery.backdrop(stage)
    stage.stretch(shapes.radial_gradient, felt, darker(felt, 0.55), over=layout.felt.inset(-2))
    stage.panel(layout.table, None, theme.wood, radius=64, line=RAIL)
    stage.panel(layout.table.inset(6), None, lighter(theme.wood, 0.12), radius=58, line=7)
    stage.panel(layout.table, None, darker(theme.wood, 0.45), radius=64, line=3)
    stage.panel(layout.felt.inset(-3), None, darker(theme.gold, 0.15), radius=43, line=4)
    markings(stage, *args)


def outline(stage: Stage, box: Box, felt: Colour) -> None:
    """Draw a spot's printed border."""
    stage.panel(box, None, mix(felt, theme.cream, 0.55), radius=18, line=3)


def highlight(stage: Stage, box: Box, colours: list[Colour]) -> None:
    """Highlight a spot for the cursors on it: in a seat's colour, or in cream for several."""
    if colours:
        colour = colours[0] if len(colours) == 1 else theme.cream
        stage.glow(box, colour, radius=18)
        stage.panel(box.inset(-3), None, colour, radius=21, line=7)


def spotlight(stage: Stage, box: Box) -> None:
    """Highlight a spot in gold, such as the winning spot or the point."""
    stage.panel(box, theme.gold, radius=18, alpha=0.17)
    highlight(stage, box, [theme.gold])
