"""The card that follows a round: "Play again?" with what each button does, or the last word."""

from kiosk.core import ROLL, Context, _
from kiosk.core.buttons import ButtonKind, kind_of
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.table import CARD_RISES
from kiosk.games.game import JOIN
from kiosk.graphics import LEFT, Box, Stage, darker, props, shapes, theme
from kiosk.graphics.easing import overshoot
from kiosk.graphics.stage import cached_drawing

_Choice = tuple[ButtonKind, str, bool]
"""A kind of button, what it does, and whether it would do that now."""


def card(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw the card, rising into its box."""
    asking = game.phase == "again"
    risen = overshoot(stage.anim.progress(game.asked if asking else game.since, CARD_RISES))
    inner = props.marquee(stage, box.moved(0, round(40 * (1 - risen))), darker(theme.red, 0.5))
    _face(stage, inner, game.headline(ctx).upper(), _choices(game, ctx) if asking else ())


def _choices(game: DiceGame, ctx: Context) -> tuple[_Choice, ...]:
    controls = game.controls(ctx)
    live = {kind_of(button): label for button, label in controls.items() if label != JOIN}
    cashing = any(seat.status == "cashing" for seat in game.seats)
    return (
        ("red", _("Cash out"), "red" in live),
        ("blue", _("Keep playing") if cashing else _("Ready"), "blue" in live),
        ("roll", _(controls.get(ROLL, "")), ROLL in controls),
    )


@cached_drawing
def _face(stage: Stage, box: Box, title: str, choices: tuple[_Choice, ...]) -> None:
    if not choices:
        stage.text(title, box, 88, theme.gold)
        return

    def widths(size: int) -> list[float]:
        return [stage.text_width(label, size) + 90 for _kind, label, _live in choices]

    fitting = [size for size in (44, 36, 30) if sum(widths(size)) <= box.w - 12]
    across = bool(fitting) and box.w > 2.4 * box.h
    heading, rest = box.rows(1, 1.3 if across else 2.6)
    stage.text(title, heading, 88, theme.gold)
    if across:
        size, cells = fitting[0], rest.columns(*widths(fitting[0]), gap=6)
    else:
        size, cells = 44, rest.within(max(widths(44)), rest.h).rows(1, 1, 1)
    radius = 30 if cells[0].h > 72 else 21
    for (kind, label, live), cell in zip(choices, cells, strict=True):
        picture, words = cell.split_x(2.6 * radius, 6)
        stage.shape(shapes.button, kind, radius, live, at=picture.centre)
        colour = theme.cream if live else theme.mist
        stage.text(label, words, size, colour, align=LEFT)
