"""What guests are told about paying: the price, the credits, and what to do without one."""

from kiosk.core import ScreenContext, _
from kiosk.flow.till import Message
from kiosk.graphics import Box, Stage, cast, props, theme
from kiosk.graphics.easing import overshoot
from kiosk.stall import credits


def price_and_credits(stage: Stage, ctx: ScreenContext) -> None:
    """Draw the price on the left of the awning, and the count of credits on its right."""
    if not (price := ctx.settings.credits.price):
        return
    count, size = credits.available(ctx), 36 if stage.portrait else 44
    for text, fill, side in (
        (_("{price} a go").format(price=price), theme.gold, 0),
        (_("Credits: {count}").format(count=count), theme.mint if count else theme.cream, 1),
    ):
        margin = (stage.text_width(text, size) + size) / 2 + 12
        at = stage.area.inset(margin, 0).at(side, 0)[0], stage.area.y + 44
        props.pill(stage, text, at, size, fill)


def message(stage: Stage, said: Message, ctx: ScreenContext) -> None:
    """Draw the latest message about credits, which takes the hint bar's place for a moment."""
    risen = overshoot(stage.anim.progress(said.at - 0.05, 0.25))
    bar = stage.hint_bar
    box = Box(bar.x + 8, bar.y - 6 + round(30 * (1 - risen)), bar.w - 16, bar.h + 6)
    stage.plate(box, theme.mint if said.kind == "added" else theme.gold)
    picture = box.x + 66, box.centre[1] - 4
    if said.kind in ("next", "left"):
        cast.token(stage, said.number, picture, 0.24)
    else:
        stage.part(props.PROPS, "coin-0", picture, 0.9)
    stage.text(said.text(ctx), box.inset(20, 8).split_x(100)[1], 54, theme.ink)
