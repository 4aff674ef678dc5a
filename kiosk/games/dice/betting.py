"""The seats in a dice game, and how red and blue change their bets."""

from abc import abstractmethod
from collections.abc import Callable
from typing import ClassVar, Self

from kiosk.core import Context, Update, cues, replace
from kiosk.games.dice import rules
from kiosk.games.dice.rules import Bets, Purse, Spot
from kiosk.games.dice.seat import AutoRepeat, Seat
from kiosk.games.game import Game

HOLD = 0.45
"""Seconds for which red must be held before it starts to auto-repeat."""


class Betting(Game, frozen=True, kw_only=True):
    """The part of a dice game that manages seats and bets. Games derive from `DiceGame`."""

    LINE: ClassVar[tuple[Spot, ...]]
    """The spots for the line bet, which is the bet that is placed again after each round.

    A seat bets on only one of them at a time, and starts on the first.
    """
    MAY_BET_NOTHING: ClassVar[bool]
    """Whether the amounts that red steps through include 0, which removes the bet."""

    seats: tuple[Seat, ...]
    """Every seat that has played, including those that have gone, in order of station."""
    starting_bank: int = 0
    """What a newcomer gets. It is fixed for the game."""
    maximum: int = 0
    """The table maximum, or 0 for none. A change of the setting waits for the next game."""

    # Hooks for each game's rules.

    @abstractmethod
    def spots(self, bets: Bets) -> tuple[Spot, ...]:
        """Return the spots that a seat with these bets may change now."""

    def unit(self, spot: Spot, bets: Bets) -> int:
        """Return the amount of which a stake on this spot must be a multiple."""
        return 1

    def most(self, spot: Spot, purse: Purse) -> int:
        """Return the largest stake that this purse may have on this spot."""
        return purse.bank + purse.bets.get(spot, 0)

    def has_maximum(self, spot: Spot) -> bool:
        """Return whether the table maximum, if there is one, applies to this spot."""
        return True

    def committed(self, bets: Bets) -> Bets:
        """Return the bets that cannot be taken off the table. A seat that leaves forfeits them."""
        return {}

    def left_in_play(self, bets: Bets) -> Bets:
        """Return the bets that are played out when a seat sits out, or the rounds have run out."""
        return self.committed(bets)

    def least(self, seat: Seat, ctx: Context) -> int:
        """Return the stake from which a held red button counts up."""
        return self.amounts(seat, ctx)[0]

    # Seats.

    def seat(self, station: int) -> Seat | None:
        """Return the seat at this station, or None if nobody has played there."""
        return next((seat for seat in self.seats if seat.station == station), None)

    def with_seat(self, seat: Seat) -> Self:
        """Return the game with this seat added, or replacing the one at its station."""
        others = [other for other in self.seats if other.station != seat.station]
        return replace(self, seats=tuple(sorted([*others, seat], key=lambda each: each.station)))

    def with_each(self, change: Callable[[Seat], Seat]) -> Self:
        """Return the game with `change` applied to every seat that is still present."""
        return replace(
            self, seats=tuple(change(seat) if seat.present else seat for seat in self.seats)
        )

    @classmethod
    def new_seat(cls, station: int, bank: int) -> Seat:
        """Return a seat with this bank and no bets."""
        return Seat(
            station=station,
            purse=Purse(bank, {}),
            cursor=cls.LINE[0],
            default_bet=(cls.LINE[0], rules.FIRST_BET),
            history=(bank,),
        )

    def forfeit(self, seat: Seat) -> int:
        """Return the amount that the seat would lose by leaving now."""
        return sum(self.committed(seat.purse.bets).values())

    def cashed_out(self, seat: Seat) -> Seat:
        """Return the seat after it leaves: committed bets are lost, and the rest are banked."""
        purse = Purse(seat.purse.worth - self.forfeit(seat), {})
        gone = replace(seat, status="gone", purse=purse, auto_repeat=None, decisions=())
        return gone if purse.worth == seat.history[-1] else gone.with_history()

    # Bets.

    def line_of(self, seat: Seat) -> Spot | None:
        """Return the spot of the seat's line bet, or None if it has none."""
        return next((spot for spot in self.LINE if spot in seat.purse.bets), None)

    def rebet(self, seat: Seat, now: float) -> Seat:
        """Return the seat with its default bet placed again, or as much of it as it may bet."""
        if seat.default_bet and seat.active and not self.line_of(seat):
            spot, amount = seat.default_bet
            if spot in self.spots(seat.purse.bets) and seat.purse.bank:
                purse = seat.purse.bet(spot, min(amount, self.limit(spot, seat.purse)))
                seat = replace(seat, purse=purse, changed=now, chip_move=(None, spot))
        return self.with_open_cursor(seat)

    def with_open_cursor(self, seat: Seat) -> Seat:
        """Move the cursor off a closed spot, to the default bet's spot or the first open one."""
        spots = self.spots(seat.purse.bets)
        if seat.cursor in spots or not spots:
            return seat
        default_bet = seat.default_bet and seat.default_bet[0]
        return replace(seat, cursor=default_bet if default_bet in spots else spots[0])

    def limit(self, spot: Spot, purse: Purse) -> int:
        """Return what `most` does, or the table maximum if that applies and is lower."""
        most = self.most(spot, purse)
        return min(most, self.maximum) if self.maximum and self.has_maximum(spot) else most

    def amounts(self, seat: Seat, ctx: Context) -> list[int]:
        """Return the amounts above 0 that the seat can bet at its cursor, in ascending order."""
        purse = self.line_under_cursor(seat)
        unit, most = self.unit(seat.cursor, purse.bets), self.limit(seat.cursor, purse)
        return rules.bet_amounts(ctx.settings.table.chips, unit=unit, most=most)

    def next_spot(self, seat: Seat, update: Update) -> Seat:
        """Handle blue: move the seat's cursor to the next open spot."""
        update.play(cues.MOVE)
        spots = self.spots(seat.purse.bets)
        cursor = spots[(spots.index(seat.cursor) + 1) % len(spots)]
        return replace(seat, cursor=cursor, changed=update.now, chip_move=None, auto_repeat=None)

    def next_amount(self, seat: Seat, update: Update) -> Seat:
        """Handle red: step the stake at the cursor, and start the wait for auto-repeat.

        If the seat's line bet is on another `LINE` spot, move it to the cursor instead.
        """
        update.play(cues.CHIP)
        seat = replace(seat, auto_repeat=AutoRepeat(update.now + HOLD))
        if self.line_elsewhere(seat):
            return self.move_line_bet(seat, update)
        amounts = [0] * self.MAY_BET_NOTHING + self.amounts(seat, update)
        amount = rules.next_step(seat.purse.bets.get(seat.cursor, 0), amounts)
        return self.with_stake(seat, seat.purse.bet(seat.cursor, amount), update)

    def repeat_bet(self, seat: Seat, count: AutoRepeat, update: Update) -> Seat:
        """Raise the stake at the cursor by one auto-repeat, and schedule the next."""
        update.play(cues.CHIP)
        least, most = self.least(seat, update), self.amounts(seat, update)[-1]
        unit = self.unit(seat.cursor, seat.purse.bets)
        amount = rules.repeat_amount(count.done, least, most, unit=unit)
        due = update.now + rules.repeat_interval(count.done) if amount < most else None
        again = AutoRepeat(due, count.done + 1, count.tapped or (seat.purse, seat.default_bet))
        raised = self.with_stake(seat, seat.purse.bet(seat.cursor, amount), update)
        return replace(raised, auto_repeat=again)

    def nearest_stakes(self, seat: Seat, ctx: Context) -> dict[str, int]:
        """Return the stakes that are one unit from the one at the cursor, as "raise" and "lower".

        Each is left out if a held red button could not count to it.
        """
        stake = seat.purse.bets.get(seat.cursor)
        if not stake or seat.cursor not in self.spots(seat.purse.bets):
            return {}
        if not (amounts := self.amounts(seat, ctx)):
            return {}
        unit = self.unit(seat.cursor, seat.purse.bets)
        near = {"raise": stake - stake % unit + unit, "lower": stake + -stake % unit - unit}
        return {way: it for way, it in near.items() if self.least(seat, ctx) <= it <= amounts[-1]}

    def line_elsewhere(self, seat: Seat) -> Spot | None:
        """Return the spot of the seat's line bet if the cursor is on another `LINE` spot."""
        line = self.line_of(seat)
        return line if seat.cursor in self.LINE and line != seat.cursor else None

    def move_line_bet(self, seat: Seat, update: Update) -> Seat:
        """Return the seat with its line bet moved to the cursor."""
        moved = self.with_stake(seat, self.line_under_cursor(seat), update)
        return replace(moved, chip_move=(self.line_of(seat), seat.cursor))

    def line_under_cursor(self, seat: Seat) -> Purse:
        """Return the purse with the line bet moved to the cursor, if that is on a `LINE` spot."""
        line = self.line_elsewhere(seat)
        return seat.purse.move(line, seat.cursor) if line else seat.purse

    def with_stake(self, seat: Seat, purse: Purse, update: Update) -> Seat:
        """Return the seat with a new stake at its cursor. A line bet becomes its default bet."""
        spot, default_bet = seat.cursor, seat.default_bet
        if spot in self.LINE:
            default_bet = (spot, purse.bets[spot]) if spot in purse.bets else None
        chip_move = None if spot in seat.purse.bets else (None, spot)
        return replace(
            seat, purse=purse, default_bet=default_bet, changed=update.now, chip_move=chip_move
        )
