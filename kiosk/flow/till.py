"""Taking payment on any screen, and remembering what to tell the guests about it."""

from typing import Literal, NamedTuple

from kiosk.core import Button, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.buttons import COIN, CREDIT
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.games.game import player
from kiosk.stall import credits

SHOWN = 2.5
"""Seconds for which a message about credits stays up."""


class Message(NamedTuple):
    """The last thing that guests were told about paying or joining, and when."""

    kind: Literal["added", "needed", "next", "left"] = "added"
    at: float = LONG_AGO
    number: int = 0
    """By `kind`: the credits available, the credits lacking, or else the seat that is told."""

    def text(self, ctx: ScreenContext) -> str:
        """Return it in translated words."""
        if self.kind == "added":
            return _("Credit added. Credits: {count}").format(count=self.number)
        if self.kind == "next":
            return _("{player}, you play next!").format(player=player(self.number))
        if self.kind == "left":
            return _("{player}, your game has ended.").format(player=player(self.number))
        table = ctx.settings.credits
        text = _("Insert {price} to play") if table.pin else _("Pay {price} to the attendant")
        text = text.format(price=table.price)
        return _("{pay} for each player").format(pay=text) if self.number > 1 else text


class Till:
    """Takes payments, and holds the latest message about them."""

    def __init__(self) -> None:
        self.unstored = 0
        """How many credits are still being written to disk."""
        self.message = Message()

    def take(self, button: Button, update: ScreenUpdate) -> None:
        """Add a coin's pulse, or a credit from the attendant's button.

        Free play ignores the button.
        """
        if button == COIN:
            credits.add_pulse(update)
        elif button == CREDIT and (price := update.settings.credits.price):
            credits.add(price, update)

    def told(self, ctx: ScreenContext) -> str:
        """Return the message that is on show, or ""."""
        return self.message.text(ctx) if ctx.now < self.message.at + SHOWN else ""

    def due(self, ctx: ScreenContext) -> float:
        """Return when new credits can be shown, which is as soon as they are on the disk."""
        return ctx.now if ctx.unstored_credits and not ctx.writing else NEVER

    def show(self, update: ScreenUpdate) -> None:
        """Make the new credits spendable, and announce them with a sound and a message."""
        update.unstored_credits = 0
        update.play(cues.CASH_OUT)
        self.message = Message("added", update.now, credits.available(update))
