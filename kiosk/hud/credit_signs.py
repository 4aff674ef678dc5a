"""What guests are told about paying: the price, the credits, and what to do without one."""

from kiosk.core import ScreenContext, _
from kiosk.flow.till import Message
from kiosk.graphics import Box, Stage, cast, props, theme
from kiosk.graphics.easing import overshoot
from kiosk.graphics.stage import cached_drawing
from kiosk.hud import greeting
from kiosk.settings import bundle
from kiosk.stall import credits

_EDGE, _MIDDLE = 12, 520
"""The room that is left at each end of the awning, and for a label in its middle, in units."""


def price_and_credits(stage: Stage, ctx: ScreenContext) -> None:
    """Draw the price and any bundle on the left of the awning, and the credits on its right."""
    if ctx.settings.credits.price:
        _signs(stage, *words(ctx), bool(credits.available(ctx)))


def words(ctx: ScreenContext) -> tuple[str, str, str]:
    """Return the price of a go, that of a bundle and the credits. Each is "" if there is none."""
    if not (price := ctx.settings.credits.price):
        return "", "", ""
    offer, count = bundle.on_sale(ctx.settings.credits), credits.available(ctx)
    single = price if bundle.parse(price) else _("{price} a go").format(price=price)
    return single, offer.shown if offer else "", _("Credits: {count}").format(count=count)


@cached_drawing
def _signs(stage: Stage, single: str, several: str, waiting: str, any_waiting: bool) -> None:
    """Draw the prices side by side or, if they would reach the middle, one over the other."""
    size, room = 36 if stage.portrait else 44, stage.area.inset(_EDGE, 0)
    first, second, last = (stage.text_width(it, size) + size for it in (single, several, waiting))
    y, fill = room.y + 44, theme.mint if any_waiting else theme.cream
    props.pill(stage, waiting, (room.right - last / 2, y), size, fill)
    if several and first + 8 + second > (room.w - _MIDDLE) / 2:
        width = max(stage.text_width(it, 36) for it in (single, several)) + 44
        stage.plate(box := Box(room.x, room.y + 4, width, 94), theme.gold, radius=28)
        for text, line in zip((single, several), box.inset(14, 5).rows(1, 1), strict=True):
            stage.text(text, line, 36, theme.ink)
        return
    props.pill(stage, single, (room.x + first / 2, y), size, theme.gold)
    if several:
        props.pill(stage, several, (room.x + first + 8 + second / 2, y), size, theme.gold)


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
