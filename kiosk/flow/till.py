"""Taking payment on any screen, and remembering what to tell the guests about it."""

from typing import Literal, NamedTuple

from kiosk.core import Button, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.buttons import COIN
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.games.game import player
from kiosk.stall import credits

SHOWN = 2.5
"""Seconds for which a message about credits stays up."""


class Message(NamedTuple):
    """The last thing that guests were told about paying, and when."""

    kind: Literal["added", "needed", "next"] = "added"
    at: float = LONG_AGO
    number: int = 0
    """The credits that there were then, those that were lacking, or the seat that plays next."""

    def text(self, ctx: ScreenContext) -> str:
        """Return it in translated words."""
        if self.kind == "added":
            return _("Credit added. Credits: {count}").format(count=self.number)
        if self.kind == "next":
            return _("{player}, you play next!").format(player=player(self.number))
        table = ctx.settings.credits
        text = _("Insert {price} to play") if table.pin else _("Pay {price} to the attendant")
        text = text.format(price=table.price)
        return _("{pay} for each player").format(pay=text) if self.number > 1 else text


class Till:
    """The credits that are on their way to the disk, and the latest message."""

    def __init__(self) -> None:
        self.unstored = 0
        """See `Context.unstored_credits`."""
        self.message = Message()

    def take(self, button: Button, update: ScreenUpdate) -> None:
        """Handle a coin's pulse, or the attendant's button, which free play ignores."""
        if button == COIN:
            credits.add_pulse(update)
        elif price := update.settings.credits.price:
            credits.add(price, update)

    def told(self, ctx: ScreenContext) -> str:
        """Return the message that is on show, or ""."""
        return self.message.text(ctx) if ctx.now < self.message.at + SHOWN else ""

    def due(self, ctx: ScreenContext) -> float:
        """Return when new credits can be shown, which is as soon as they are on the disk."""
        return ctx.now if ctx.unstored_credits and not ctx.writing else NEVER

    def show(self, update: ScreenUpdate) -> None:
        """Let the new credits be seen, heard and spent."""
        update.unstored_credits = 0
        update.play(cues.CASH_OUT)
        self.message = Message("added", update.now, credits.available(update))
