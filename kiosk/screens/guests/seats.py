"""`NamedSeats`, the base of the screens at which each player can be a guest."""

from collections.abc import Container
from typing import Self

from kiosk.contest.contest import Contest
from kiosk.core import Screen, ScreenContext, replace
from kiosk.games.game import Game
from kiosk.stall.marks import Ladder

Guests = dict[int, str]
"""Each named player's guest id, by their number. That is their station, unless two share one."""


class NamedSeats(Screen, frozen=True, kw_only=True):
    """A screen with the players of one game: its rules page, its open table or its session."""

    guests: Guests = {}  # noqa: RUF012 - msgspec copies an empty default

    @property
    def players(self) -> tuple[int, ...]:
        """The numbers of the people who are playing, or who would if the game started now."""
        raise NotImplementedError

    @property
    def game_class(self) -> type[Game]:
        raise NotImplementedError

    @property
    def terms(self) -> Ladder | None:
        """What the game started with, once it has. Pass it to `for_game` and `run_game_move`."""
        return None

    def open_seats(self, ctx: ScreenContext) -> tuple[int, ...]:
        """Return the players whose names can still be given, changed or taken off, in order."""
        return tuple(sorted(self.players)) if ctx.settings.guests.enabled else ()

    def open_at(self, station: int, ctx: ScreenContext) -> list[int]:
        """Return those of the `open_seats` who can open the list of guests at this station now."""
        seats = [seat for seat in self.open_seats(ctx) if station_of_player(seat, ctx) == station]
        return seats if seats and self.may_leave(station) else []

    def may_be_joined(self, ctx: ScreenContext) -> bool:
        """Return whether a newcomer could take a seat, once they had a credit."""
        room = max(len(ctx.stations), 2 * bool(self.game_class.ONE_STATION))
        return len(self.players) < min(room, self.game_class.MOST_PLAYERS)

    def counts(self, seat: int) -> bool:
        """Return whether this player's go would count towards the standings."""
        return self.game_class.has_standings()

    def seat_of(self, guest_id: str, contest: Contest) -> int:
        """Return the number of the player that this guest is, or 0."""
        guest = contest.guest(guest_id)
        seats = (seat for seat, each in self.guests.items() if contest.guest(each) is guest)
        return next(seats, 0) if guest else 0

    def with_guest(self, seat: int, guest_id: str) -> Self:
        """Return the screen with this guest at a seat or, given "", with nobody named there."""
        guests = self.guests | {seat: guest_id}
        return replace(self, guests={each: guest for each, guest in guests.items() if guest})

    def keeping_names(self, before: "NamedSeats") -> Self:
        """Return the screen with the names from `before`, less those of anyone who has gone.

        A lone player's seat may have been a guess, so their name moves with it.
        """
        if not before.guests:
            return self
        if len(before.players) == len(self.players) == 1:
            return replace(self, guests=dict.fromkeys(self.players, *before.guests.values()))
        kept = {seat: guest for seat, guest in before.guests.items() if seat in self.players}
        return replace(self, guests=kept)


def staying(guests: Guests, players: Container[int], contest: Contest) -> Guests:
    """Return the guests among these players, for another game. Each keeps one seat at most."""
    kept: Guests = {}
    for seat, guest_id in guests.items():
        guest = contest.guest(guest_id)
        if guest and seat in players and guest.id not in kept.values():
            kept[seat] = guest.id
    return kept


def station_of_player(seat: int, ctx: ScreenContext) -> int:
    """Return the station at which a player presses. Two who share one are players 1 and 2."""
    return seat if seat in ctx.stations else 1
