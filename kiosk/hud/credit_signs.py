"""What guests are told about paying: the price, the credits, and what to do without one."""

from kiosk.core import ScreenContext
from kiosk.flow.till import Message
from kiosk.graphics import Box, Colour, Stage, cast, props, theme
from kiosk.graphics.easing import overshoot
from kiosk.graphics.stage import cached_drawing
from kiosk.hud import greeting
from kiosk.stall import asking, credits

_EDGE, _MIDDLE = 12, 520
"""The room that is left at each end of the awning, and for a label in its middle, in units."""
_GAP = 8


def price_and_credits(stage: Stage, ctx: ScreenContext) -> None:
    """Draw the price and any bundle on the left of the awning, and the credits on its right."""
    if ctx.settings.credits.price:
        count = credits.available(ctx)
        _signs(stage, asking.prices(ctx), asking.paid(count, ctx), bool(count))


def words(ctx: ScreenContext) -> tuple[str, ...]:
    """Return the price of a go, that of any bundle, and the credits. Free play has none."""
    if not ctx.settings.credits.price:
        return ()
    return *asking.prices(ctx), " ".join(asking.paid(credits.available(ctx), ctx))


@cached_drawing
def _signs(stage: Stage, prices: tuple[str, ...], paid: tuple[str, ...], can_play: bool) -> None:
    """Draw each side's words in a row or, if that would reach the middle, on two lines."""
    size, room = 36 if stage.portrait else 44, stage.area.inset(_EDGE, 0)
    side, y, fill = (room.w - _MIDDLE) / 2, room.y + 44, theme.mint if can_play else theme.cream
    *widths, last = (stage.text_width(it, size) + size for it in (*prices, " ".join(paid)))
    if paid[1:] and last > side:
        _two_lines(stage, paid, fill, room, right=True)
    else:
        props.pill(stage, " ".join(paid), (room.right - last / 2, y), size, fill)
    if prices[1:] and sum(widths) + _GAP > side:
        _two_lines(stage, prices, theme.gold, room)
        return
    for text, width, x in zip(prices, widths, (0, widths[0] + _GAP), strict=False):
        props.pill(stage, text, (room.x + x + width / 2, y), size, theme.gold)


def _two_lines(
    stage: Stage, lines: tuple[str, ...], fill: Colour, room: Box, *, right: bool = False
) -> None:
    """Draw a sign of two lines in a top corner of the room."""
    width = max(stage.text_width(it, 36) for it in lines) + 44
    box = Box(room.right - width if right else room.x, room.y + 4, width, 94)
    stage.plate(box, fill, radius=28)
    for text, line in zip(lines, box.inset(14, 5).rows(1, 1), strict=True):
        stage.text(text, line, 36, theme.ink)


def message(stage: Stage, said: Message, ctx: ScreenContext) -> None:
    """Draw the latest message about credits, which takes the hint bar's place for a moment."""
    risen = overshoot(stage.anim.progress(said.at - 0.05, 0.25))
    bar = stage.hint_bar
    box = Box(bar.x + 8, bar.y - 6 + round(30 * (1 - risen)), bar.w - 16, bar.h + 6)
    if said.greeting:
        greeting.draw(stage, box, said, ctx)
        return
    stage.plate(box, theme.mint if said.kind in ("added", "bundle") else theme.gold)
    picture = box.x + 66, box.centre[1] - 4
    if said.kind in ("next", "left"):
        cast.token(stage, said.number, picture, 0.24)
    else:
        stage.part(props.PROPS, "coin-0", picture, 0.9)
    stage.text(said.text(ctx), box.inset(20, 8).split_x(100)[1], 54, theme.ink)
