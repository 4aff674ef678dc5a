"""The part of a session that concerns guests: when names are fixed, and what their goes score."""

from typing import Self

from kiosk.core import ScreenContext, ScreenUpdate, replace
from kiosk.screens.guests.entries import Entries, Entry, recorded
from kiosk.screens.guests.seats import Guests
from kiosk.screens.session.seating import Seating
from kiosk.stall import goes


class GuestSeating(Seating, frozen=True, kw_only=True):
    """A seated game, with its guests' entries in the standings."""

    counted: bool = True
    """Whether it is an ordinary game. If not, its names are fixed and it scores no points."""
    begun: tuple[int, ...] = ()
    """The players who have been in a throw or a reveal, and whose names are therefore fixed."""
    entries: Entries = {}  # noqa: RUF012 - msgspec copies an empty default

    @property
    def open_entries(self) -> Entries:
        """The entries whose points can still change, as their players have not left for good."""
        return {seat: it for seat, it in self.entries.items() if seat not in self.prize_decided}

    @property
    def finished_guests(self) -> Guests:
        """The guests whose goes have ended with points, in the order of any podium."""
        guests = {seat: it.guest for seat, it in self.entries.items() if it.points is not None}
        return {seat: guests[seat] for seat in sorted(guests, key=self.podium_order)}

    def podium_order(self, seat: int) -> int:
        """Return a player's index on the podium, from the left. Anyone who is not on it is last."""
        ranking = self.game.outcome.ranking(self.game.roster) if self.game.outcome else ()
        return [*(result.player.seat for result in ranking), seat].index(seat)

    def open_seats(self, ctx: ScreenContext) -> tuple[int, ...]:
        if not (seats := super().open_seats(ctx)) or self.game.outcome or not self.counted:
            return ()
        unbegun = {seat for seat, go in goes.by_player(ctx.books).items() if go.state == "seated"}
        return tuple(seat for seat in seats if seat in unbegun and seat not in self.begun)

    def counts(self, seat: int) -> bool:
        return self.counted and self.game.counts_in_standings(seat)

    def may_be_joined(self, ctx: ScreenContext) -> bool:
        offered = self.game.controls(ctx.for_game(self.terms)).items()
        joining = (self._seats_a_newcomer(button, label) for button, label in offered)
        return self.counted and any(joining) and not self.closed_to_newcomers(ctx)

    def with_goes_begun(self, update: ScreenUpdate) -> Self:
        """Return the session with every player's name fixed, and an entry for each that counts."""
        new = [seat for seat in self.players if seat not in (*self.begun, *self.prize_decided)]
        entries = {
            seat: Entry.begin(self.guests[seat], update)
            for seat in new
            if seat in self.guests and self.counts(seat)
        }
        return replace(self, begun=(*self.begun, *new), entries=self.entries | entries)

    def with_points_recorded(self, update: ScreenUpdate) -> Self:
        """Record the points of each guest whose go has ended, or withdraw them if it goes on."""
        if not self.entries:
            return self
        outcome = self.game.outcome or self.game.outcome_so_far
        playing_on = outcome.playing_on if outcome and not self.game.outcome else ()
        ended = {*self.players} - {*playing_on}
        changed = recorded(self.open_entries, self.game, outcome, ended, update)
        return replace(self, entries=self.entries | changed)
