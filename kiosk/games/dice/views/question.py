"""The card that follows a round: "Play again?" with what each button does, or the last word."""

from kiosk.core import ROLL, Context, _
from kiosk.core.buttons import ButtonKind
from kiosk.games.dice import controls
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.table import CARD_RISES
from kiosk.graphics import LEFT, Box, Stage, darker, props, shapes, theme
from kiosk.graphics.easing import overshoot
from kiosk.graphics.stage import cached_drawing

_Choice = tuple[tuple[ButtonKind, ...], str, bool]
"""Some kinds of button, what they do, and whether they would do that now."""


def card(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw the card, rising into its box."""
    asking = game.phase == "again"
    risen = overshoot(stage.anim.progress(game.asked if asking else game.since, CARD_RISES))
    inner = props.marquee(stage, box.moved(0, round(40 * (1 - risen))), darker(theme.red, 0.5))
    _face(stage, inner, game.headline(ctx).upper(), _choices(game, ctx) if asking else ())


def _choices(game: DiceGame, ctx: Context) -> tuple[_Choice, ...]:
    """Return the answers. Blue and Roll share one if they do the same."""
    offered = game.controls(ctx)
    live, (blue, roll) = set(offered.values()), controls.answers(game)
    if any(seat.status == "cashing" for seat in game.seats):
        blue = controls.KEEP_PLAYING
    cash_out: _Choice = ("red",), _(controls.CASH_OUT), controls.CASH_OUT in live
    if blue == roll:
        return cash_out, (("blue", "roll"), _(roll), ROLL in offered)
    return cash_out, (("blue",), _(blue), blue in live), (("roll",), _(roll), ROLL in offered)


@cached_drawing
def _face(stage: Stage, box: Box, title: str, choices: tuple[_Choice, ...]) -> None:
    if not choices:
        stage.text(title, box, 88, theme.gold)
        return

    def widths(size: int) -> list[float]:
        return [stage.text_width(text, size) + 12 + 78 * len(kinds) for kinds, text, _ in choices]

    fitting = [size for size in (44, 36, 30) if sum(widths(size)) <= box.w - 12]
    across = bool(fitting) and box.w > 2.4 * box.h
    heading, rest = box.rows(1, 1.3 if across else 2.6)
    stage.text(title, heading, 88, theme.gold)
    if across:
        size, cells = fitting[0], rest.columns(*widths(fitting[0]), gap=6)
    else:
        size, cells = 44, rest.within(max(widths(44)), rest.h).rows(*[1] * len(choices))
    radius = 30 if cells[0].h > 72 else 21
    for (kinds, label, live), cell in zip(choices, cells, strict=True):
        picture, words = cell.split_x(2.6 * radius * len(kinds), 6)
        for kind, place in zip(kinds, picture.grid(len(kinds), 2), strict=True):
            stage.shape(shapes.button, kind, radius, live, at=place.centre)
        colour = theme.cream if live else theme.mist
        stage.text(label, words, size, colour, align=LEFT)
