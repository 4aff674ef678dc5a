"""Taking payment on any screen, and remembering what to tell the guests about it."""

from typing import Literal, NamedTuple

from kiosk.core import Button, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.buttons import BUNDLE, COIN, CREDIT
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.games.game import player
from kiosk.screens.guests.words import Greeting
from kiosk.settings import bundle
from kiosk.stall import asking, credits

SHOWN = 2.5
"""Seconds for which a message about credits stays up."""
GREETING_SHOWN = 5.0


class Message(NamedTuple):
    """The last thing that guests were told about paying or joining, and when."""

    kind: Literal["added", "bundle", "no bundle", "needed", "next", "left", "guest"] = "added"
    at: float = LONG_AGO
    number: int = 0
    """By `kind`: the credits available, the credits lacking, or else the seat that is told."""
    greeting: Greeting | None = None
    """What a "guest" is told."""

    @property
    def seconds(self) -> float:
        """How long it stays up, unless a button is pressed."""
        return GREETING_SHOWN if self.greeting else SHOWN

    def text(self, ctx: ScreenContext) -> str:
        """Return it in translated words."""
        if self.greeting:
            return " ".join(self.greeting.lines(ctx)).rstrip()
        if self.kind == "added":
            added = _("Credit added. Credits: {count}").format(count=self.number)
            return asking.nudge(self.number, ctx) or added
        if self.kind == "bundle":
            return _("Bundle added. Credits: {count}").format(count=self.number)
        if self.kind == "no bundle":
            return _("No bundle is on sale")
        if self.kind == "next":
            return _("{player}, you play next!").format(player=player(self.number))
        if self.kind == "left":
            return _("{player}, your game has ended.").format(player=player(self.number))
        return asking.to_play(self.number, ctx)


class Till:
    """Takes payments, and holds the latest message about them."""

    def __init__(self) -> None:
        self.unstored = 0
        """How many credits are still being written to disk."""
        self.message = Message()
        self._sold_a_bundle = False
        """Whether the credits that are being written include a bundle's."""

    def take(self, button: Button, update: ScreenUpdate) -> None:
        """Add a coin's pulse, or a credit or a bundle from one of the attendant's buttons.

        Free play ignores those buttons.
        """
        table = update.settings.credits
        if button == COIN:
            self._sold_a_bundle |= bool(credits.add_pulse(update))
        elif button == CREDIT and table.price:
            credits.add(table.price, update)
        elif button == BUNDLE and (offer := bundle.on_sale(table)):
            credits.add_bundle(offer, update)
            self._sold_a_bundle = True
        elif table.price:
            update.play(cues.REFUSE)
            self.message = Message("no bundle", update.now)
        if update.unstored_credits and self.message.kind == "needed":
            self.message = Message()  # Fewer credits are lacking than it says.

    def told(self, ctx: ScreenContext) -> str:
        """Return the message that is on show, or ""."""
        return self.message.text(ctx) if ctx.now < self.message.at + self.message.seconds else ""

    def due(self, ctx: ScreenContext) -> float:
        """Return when new credits can be shown, which is as soon as they are on the disk."""
        return ctx.now if ctx.unstored_credits and not ctx.writing else NEVER

    def show(self, update: ScreenUpdate) -> None:
        """Make the new credits spendable, and announce them with a sound and a message."""
        update.unstored_credits = 0
        update.play(cues.CASH_OUT)
        sold, self._sold_a_bundle = self._sold_a_bundle, False
        self.message = Message("bundle" if sold else "added", update.now, credits.available(update))
