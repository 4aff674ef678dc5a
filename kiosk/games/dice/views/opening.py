"""What the table shows before a quick go's first throw: the rules, the buttons and the price."""

from kiosk.core import ROLL, Context, Controls, _
from kiosk.core.buttons import ButtonKind, blue, red
from kiosk.games.dice.play import DiceGame
from kiosk.games.game import JOIN
from kiosk.graphics import LEFT, Box, Stage, shapes, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.stall import asking

_SECONDS_EACH = 3.2
_ROW = 84
"""The greatest height of a button's row."""


def is_unpaid(game: DiceGame, ctx: Context) -> bool:
    """Return whether the players' credits are still to be spent."""
    return game.opening and bool(ctx.settings.credits.price) and not game.prize_ladder


def rules(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw the game's three rules on the banner, in turn."""
    lines = game.rules(ctx.settings)
    current = stage.anim.count(_SECONDS_EACH, game.since) % len(lines)
    stage.plate(box, theme.panel, theme.gold, radius=44)
    words, row = box.inset(24, 10).split_y(-18)
    stage.text(lines[current], words, 44)
    for number, dot in enumerate(row.within(84, row.h).grid(len(lines), len(lines))):
        colour = theme.gold if number == current else theme.rim
        stage.shape(shapes.disc, colour, 7, at=dot.moved(0, -4).centre)


def instructions(game: DiceGame, ctx: Context) -> Controls:
    """Return the controls to print on the felt. With one switch, Roll takes a choice instead."""
    return {} if ctx.settings.access.one_switch else game.controls(ctx)


def buttons(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw what each button does. Roll's row asks for any money that is owed."""
    offered, station = instructions(game, ctx), game.seats[0].station
    labels: dict[ButtonKind, str] = {
        "blue": offered.get(blue(station), ""),
        "red": offered.get(red(station), ""),
        "roll": offered.get(ROLL, ""),
    }
    rows = [(kind, _(label), True) for kind, label in labels.items() if label not in ("", JOIN)]
    if is_unpaid(game, ctx) and (lacking := len(game.seats) - len(ctx.books.waiting)) > 0:
        rows[-1:] = [("roll", asking.to_play(lacking, ctx), False)]
    if rows:
        _rows(stage, box, tuple(rows[-max(1, int(box.h // 70)) :]))


@cached_drawing
def _rows(stage: Stage, box: Box, rows: tuple[tuple[ButtonKind, str, bool], ...]) -> None:
    places = box.within(560, _ROW * len(rows)).grid(len(rows), 1)
    for (kind, label, live), place in zip(rows, places, strict=True):
        picture, words = place.split_x(78, 6)
        stage.shape(shapes.button, kind, 30, live, at=picture.centre)
        stage.text(label, words, 44, theme.gold if kind == "roll" else theme.cream, align=LEFT)


def prices(stage: Stage, width: float, ctx: Context) -> tuple[str, str, str]:
    """Return the status plate's lines for this width: the price, any bundle, and what is paid."""

    def fitting(text: str, shorter: str) -> str:
        return text if stage.text_width(text, 30) <= width else shorter

    single, *offer = asking.prices(ctx)
    paid = asking.paid(len(ctx.books.waiting), ctx)
    price = ctx.settings.credits.price
    return fitting(single, price), "".join(offer), fitting(" ".join(paid), paid[0])
