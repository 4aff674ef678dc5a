"""The offer of a rematch, and who has taken it up."""

from collections import Counter
from typing import Self

from kiosk.core import N_, Button, Controls, ScreenContext, ScreenUpdate, cues, replace
from kiosk.core.buttons import is_red, labels, station_of
from kiosk.core.screen import LONG_AGO, StateFields
from kiosk.core.state import State
from kiosk.core.tapping import RED_QUIET, red_opens
from kiosk.games.game import Party
from kiosk.screens.rematch.crowns import Crowns
from kiosk.stall import credits

REMATCH = N_("Rematch!")
"""The label of a button that asks for one."""
TO_PRESS, TO_PAY = 10.0, 20.0
"""Seconds that the others get once someone has asked, and that a seat with no credit gets."""


class Rematch(State, frozen=True, kw_only=True):
    """A group's answers to the offer of a rematch.

    In free play one press answers for all. With a price each person presses, if there is a credit
    for them. No credit is spent until the game starts, so an offer that lapses owes nothing.
    """

    group: Party
    """Those who played."""
    crowns: Crowns
    asked: tuple[int, ...] = ()
    """The station of each person who has asked, in order."""
    priced: bool = False
    """Whether they asked while there was a price, and so agreed to spend a credit."""
    pressed: dict[int, float] = {}  # noqa: RUF012 - msgspec copies an empty default
    """When each station's last press was accepted, so that a double tap counts once."""
    paying: tuple[int, ...] = ()
    """The stations that have been given time to pay. Each gets that once."""
    closes: float = LONG_AGO
    """When those who have not asked drop out."""

    def coming(self, ctx: ScreenContext) -> tuple[int, ...]:
        """Return the station of each person who would play if the game started now."""
        if not ctx.settings.credits.price:
            return self._seats(ctx) if self.asked else ()
        asked = [station for station in self.asked if self.priced and station in ctx.stations]
        return tuple(asked[: credits.available(ctx)])

    def _seats(self, ctx: ScreenContext) -> tuple[int, ...]:
        """Return each person's station, leaving out any that the cabinet has lost in a restart."""
        return tuple(station for station in self.group.seats if station in ctx.stations)

    def undecided(self, ctx: ScreenContext) -> list[int]:
        """Return the stations at which someone who played is not `coming`."""
        return list(Counter(self._seats(ctx)) - Counter(self.coming(ctx)))

    def party(self, ctx: ScreenContext) -> Party | None:
        """Return those who are `coming`, or None if nobody is."""
        coming = self.coming(ctx)
        stations = tuple(station for station in self.group.stations if station in coming)
        return Party(stations, sharing=len(coming) > len(stations)) if coming else None

    def lacking(self, ctx: ScreenContext) -> int:
        """Return how many more credits the next person to ask needs."""
        return credits.lacking(len(self.coming(ctx)) + 1, ctx)

    def opens(self, since: float, ctx: ScreenContext) -> dict[int, float]:
        """Return when each undecided station may ask, on a screen that appeared at `since`."""
        return {
            station: red_opens(station, max(since, self.pressed.get(station, since)), ctx)
            for station in self.undecided(ctx)
        }

    def controls(self, since: float, ctx: ScreenContext) -> Controls:
        """Return the red buttons that ask now, on a screen that appeared at `since`."""
        opens = {} if self.lacking(ctx) else self.opens(since, ctx)
        return labels((station for station, time in opens.items() if ctx.now >= time), REMATCH)

    def credits_needed(self, button: Button, since: float, ctx: ScreenContext) -> int:
        """Return how many credits this button lacks, if it is one that would otherwise ask."""
        asks = is_red(button) and station_of(button) in self.undecided(ctx)
        return self.lacking(ctx) if asks and ctx.now >= since + RED_QUIET else 0

    def ask(self, station: int, update: ScreenUpdate) -> Self:
        """Return the offer after a press of one of its `controls`."""
        update.play(cues.JOIN)
        asked, priced = (*self.coming(update), station), bool(update.settings.credits.price)
        offer = replace(self.after_press(station, update.now), asked=asked, priced=priced)
        return offer.open_until(update.now + TO_PRESS)

    def after_press(self, station: int, now: float) -> Self:
        """Return the offer with this station's guard against tapping started again."""
        return replace(self, pressed=self.pressed | {station: now})

    def wait_for_payment(self, station: int, now: float) -> Self:
        """Return the offer after a press that had no credit."""
        if station in self.paying:
            return self
        return replace(self, paying=(*self.paying, station)).open_until(now + TO_PAY)

    def open_until(self, time: float) -> Self:
        """Return the offer, open until this time at least."""
        return replace(self, closes=max(self.closes, time))

    def delayed(self, seconds: float) -> Self:
        """Return the offer with its end put off, after it has been paused for this long."""
        return replace(self, closes=self.closes + seconds)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        """Return its field for the `state` line of `kiosk replay`."""
        party = self.party(ctx)
        return {"rematch": sorted(player.seat for player in party.players) if party else []}
