"""Taking payment on any screen, and remembering what to tell the guests about it."""

from typing import Literal, NamedTuple

from kiosk.core import Button, Context, Update, cues
from kiosk.core.buttons import COIN
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.stall import credits

SHOWN = 2.5
"""Seconds for which a message about credits stays up."""


class Message(NamedTuple):
    """The last thing that happened to the credits, and when."""

    kind: Literal["added", "needed"] = "added"
    at: float = LONG_AGO
    credits: int = 0
    """How many credits there were then, or how many more were needed."""


class Till:
    """The credits that are on their way to the disk, and the latest message."""

    def __init__(self) -> None:
        self.unstored = 0
        """See `Context.unstored_credits`."""
        self.message = Message()

    def take(self, button: Button, update: Update) -> None:
        """Handle the attendant's button, or a coin's pulse. Free play ignores both."""
        if not update.settings.credits.price:
            return
        if button == COIN:
            credits.add_pulse(update)
        else:
            credits.add(update.settings.credits.price, update)

    def ask_for(self, count: int, update: Update) -> None:
        """Say that a press needs this many more credits."""
        self.message = Message("needed", update.now, count)

    def due(self, ctx: Context) -> float:
        """Return when new credits can be shown, which is as soon as they are on the disk."""
        return ctx.now if ctx.unstored_credits and not ctx.writing else NEVER

    def show(self, update: Update) -> None:
        """Let the new credits be seen, heard and spent."""
        update.unstored_credits = 0
        update.play(cues.CASH_OUT)
        self.message = Message("added", update.now, credits.available(update))
