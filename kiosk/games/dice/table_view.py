"""The furniture of a dice table: its layout, the felt and the rail."""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from kiosk.graphics import Box, Colour, Stage, darker, scenery, shapes, theme
from kiosk.graphics.colours import lighter, mix

RAIL = 24


class Layout(NamedTuple):
    header: Box
    table: Box
    prompt: Box
    cards: tuple[Box, ...]
    """One for each station, taken or not."""

    @property
    def felt(self) -> Box:
        return self.table.inset(RAIL)


@lru_cache(16)
def lay_out(body: Box, stations: int, header_height: float) -> Layout:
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
    """The wall and the table. `markings(stage, *args)` prints the felt, once."""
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
    stage.stretch(shapes.pool_of_light, felt, darker(felt, 0.55), over=layout.felt.inset(-2))
    stage.panel(layout.table, None, theme.wood, radius=64, line=RAIL)
    stage.panel(layout.table.inset(6), None, lighter(theme.wood, 0.12), radius=58, line=7)
    stage.panel(layout.table, None, darker(theme.wood, 0.45), radius=64, line=3)
    stage.panel(layout.felt.inset(-3), None, darker(theme.gold, 0.15), radius=43, line=4)
    markings(stage, *args)


def outline(stage: Stage, box: Box, felt: Colour) -> None:
    """A spot's printed line."""
    stage.panel(box, None, mix(felt, theme.cream, 0.55), radius=18, line=3)


def highlight(stage: Stage, box: Box, colours: list[Colour]) -> None:
    """Marks a spot for the cursors on it: in a seat's colour, or in cream for several."""
    if colours:
        colour = colours[0] if len(colours) == 1 else theme.cream
        stage.glow(box, colour, radius=18)
        stage.panel(box.inset(-3), None, colour, radius=21, line=7)


def spotlight(stage: Stage, box: Box) -> None:
    """Marks the spot that matters most."""
    stage.panel(box, theme.gold, radius=18, alpha=0.17)
    highlight(stage, box, [theme.gold])
