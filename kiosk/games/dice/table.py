"""The read-only part of a dice game: its phase, outcome, headline and controls."""

from abc import abstractmethod
from typing import Literal

from msgspec import field

from kiosk.core import N_, ROLL, Context, Controls, _, replace
from kiosk.core.buttons import labels
from kiosk.core.money import money
from kiosk.core.rng import Dice
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, StateFields
from kiosk.games.dice.betting import Betting
from kiosk.games.dice.seat import Seat
from kiosk.games.game import JOIN, Outcome, player

Phase = Literal["betting", "shaking", "flying", "landing", "again", "last-look", "over"]
"""The stage that play has reached.

A throw goes through "shaking", "flying" and "landing". "again" asks "Play again?" between rounds.
"last-look" shows the final throw's result, when chips or rounds have run out, before "over".
"""


class DiceState(Betting, frozen=True, kw_only=True):
    """A dice game's state, and the queries on it. `DiceGame` adds the transitions."""

    phase: Phase = "betting"
    since: float
    """When the phase began."""
    timer: float | None = field(default=None, name="alarm")
    """The time of the next rattle while shaking, or else when a cash-out becomes final."""
    seat_guessed: bool = field(default=False, name="assumed")
    """Whether the only seat's station is a guess, so that it moves to the first one pressed."""
    closing: bool = False
    """Whether the round limit is reached, so that only `committed` bets are still in play."""
    rounds: int = 0
    """The number of finished rounds."""
    dice: Dice | None = None
    """The latest throw. It is set as soon as the dice are in the air."""
    landed: float = LONG_AGO
    """When the dice last landed."""
    totals: tuple[int, ...] = ()
    """The totals of the last six throws that have landed, oldest first."""

    # Hooks for each game's rules.

    def may_throw(self) -> bool:
        """Return whether Roll may start a throw with the current bets."""
        return True

    @abstractmethod
    def prompt(self) -> str:
        """Return the translated headline for while bets are open."""

    # Current state.

    @property
    def screen(self) -> str:
        return "again" if self.phase == "again" else "play"

    @property
    def occupied(self) -> tuple[int, ...]:
        return tuple(seat.station for seat in self.seats)

    @property
    def throwing(self) -> bool:
        """Whether the dice are being shaken or are still moving."""
        return self.phase in ("shaking", "flying", "landing")

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        return self.landed, tuple(seat.station for seat in self.seats if seat.won > 0)

    @property
    def big_win(self) -> bool:
        """Whether the last throw raised a seat's worth by at least half, or paid 3 to 1 or more."""
        winners = [seat for seat in self.seats if seat.won > 0]
        long_shot = any(bet.won >= 3 * bet.stake for seat in winners for bet in seat.decisions)
        return long_shot or any(3 * seat.won >= seat.purse.worth for seat in winners)

    @property
    def final_seats(self) -> tuple[Seat, ...]:
        """Every seat as it would be if all cashed out now."""
        return self.with_each(self.cashed_out).seats

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome() if self.phase == "over" else None

    @property
    def outcome_so_far(self) -> Outcome | None:
        staying = tuple(seat.station for seat in self.seats if seat.present)
        return (
            replace(self._outcome(), playing_on=staying) if len(staying) < len(self.seats) else None
        )

    def _outcome(self) -> Outcome:
        """Return the outcome if every seat cashed out now. Those in profit are the winners."""
        seats = self.final_seats
        banks = {seat.station: seat.purse.bank for seat in seats}
        return Outcome(
            ending="cashed-out" if any(banks.values()) else "broke",
            winners=tuple(seat.station for seat in seats if seat.net > 0),
            banks=banks,
        )

    def headline(self, ctx: Context) -> str:
        if self.phase == "over":
            return self._ending_headline(ctx)
        if self.phase == "again":
            return _("Play again?")
        if self.phase == "last-look":
            return _("Time is up") if self.closing else _("Out of chips")
        return self.prompt()

    def _ending_headline(self, ctx: Context) -> str:
        """Return the headline for a finished game."""
        banks = self._outcome().banks
        best = max(banks.values())
        leaders = [station for station, bank in banks.items() if bank == best]
        amount = money(best, ctx.settings)
        if not best:
            return _("Out of chips")
        if len(banks) == 1 or len(leaders) > 1:
            return _("Cashed out with {amount}").format(amount=amount)
        return _("{player} is top with {amount}").format(player=player(leaders[0]), amount=amount)

    def state_fields(self) -> StateFields:
        """Return the replay fields. A seat that has just gone broke stays until play moves on."""
        paid = self.phase in ("again", "last-look")
        shown = [seat for seat in self.seats if seat.present or (paid and seat.decisions)]
        seats = self.final_seats if self.phase == "over" else shown
        return {
            "phase": self.phase,
            "rounds": self.rounds,
            "dice": None if self.throwing else self.dice,
            "seats": [seat.state_fields() for seat in seats],
        }

    def controls(self, ctx: Context) -> Controls:
        if self.phase == "shaking":
            return {ROLL: N_("Let go to throw")}
        if self.throwing or ctx.now < self.landed + INPUT_LOCKOUT:
            return {}
        if self.phase == "last-look":
            return {ROLL: N_("Continue")}
        controls: Controls = {}
        for station in () if self.closing else ctx.stations:
            controls |= labels([station], *self._labels(station, ctx))
        if self.phase == "again":
            staying = any(seat.status in ("playing", "ready") for seat in self.seats)
            controls[ROLL] = N_("Play again") if staying else N_("Continue")
        elif self.phase == "betting" and self.may_throw():
            controls[ROLL] = N_("Hold to shake, let go to throw")
        return controls

    def _labels(self, station: int, ctx: Context) -> tuple[str, str]:
        """Return the labels of a station's red and blue buttons. An empty one disables it."""
        seat = self.seats[0] if self.seat_guessed else self.seat(station)
        if seat and seat.status == "cashing":
            return "", N_("Keep playing")
        if self.phase == "over" or (seat and not seat.present):
            return "", ""
        if not seat or seat.status == "resting":
            return JOIN, JOIN
        if self.phase == "again":
            return N_("Cash out"), N_("Ready") if seat.status == "playing" else ""
        return N_("How much") if self.amounts(seat, ctx) else "", N_("Where")

    def may_leave(self, station: int) -> bool:
        seat = self.seats[0] if self.seat_guessed else self.seat(station)
        return bool(seat and seat.present and self.phase in ("betting", "again"))

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        seat = self.seat(station)
        assert seat
        forfeit = self.forfeit(seat)
        text = _("You cash out with {amount}.")
        if forfeit:
            text = _("You keep {amount}, and lose the {forfeit} that cannot leave the table.")
        amount = money(seat.purse.worth - forfeit, ctx.settings)
        return station, text.format(amount=amount, forfeit=money(forfeit, ctx.settings))
