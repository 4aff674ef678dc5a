"""What guests are told about paying: the price, the credits, and what to do without one."""

from kiosk.core import Context, _
from kiosk.graphics import Box, Stage, props, theme
from kiosk.graphics.easing import overshoot
from kiosk.screens.till import Message
from kiosk.stall import credits


def price_and_credits(stage: Stage, ctx: Context) -> None:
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


def message(stage: Stage, said: Message, ctx: Context) -> None:
    """Draw the latest message about credits, which takes the hint bar's place for a moment."""
    risen = overshoot(stage.anim.progress(said.at - 0.05, 0.25))
    bar = stage.hint_bar
    box = Box(bar.x + 8, bar.y - 6 + round(30 * (1 - risen)), bar.w - 16, bar.h + 6)
    stage.plate(box, theme.mint if said.kind == "added" else theme.gold)
    stage.part(props.PROPS, "coin-0", (box.x + 66, box.centre[1] - 4), 0.9)
    stage.text(text_of(said, ctx), box.inset(20, 8).split_x(100)[1], 54, theme.ink)


def text_of(said: Message, ctx: Context) -> str:
    """Return a message in translated words."""
    if said.kind == "added":
        return _("Credit added. Credits: {count}").format(count=said.credits)
    text = (
        _("Insert {price} to play")
        if ctx.settings.credits.pin
        else _("Pay {price} to the attendant")
    )
    text = text.format(price=ctx.settings.credits.price)
    return _("{pay} for each player").format(pay=text) if said.credits > 1 else text
