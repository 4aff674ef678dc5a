"""A dice table as it stands: what it shows, and what each button would do."""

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


class DiceTable(Betting, frozen=True, kw_only=True):
    phase: Phase = "betting"
    since: float
    """When the phase began."""
    timer: float | None = field(default=None, name="alarm")
    """The next rattle, or the end of second thoughts."""
    seat_guessed: bool = field(default=False, name="assumed")
    closing: bool = False
    """The round limit is reached, and only bets that cannot be taken down play on."""
    rounds: int = 0
    dice: Dice | None = None
    """The last throw, also while it is in the air."""
    landed: float = LONG_AGO
    totals: tuple[int, ...] = ()
    """The last few throws that have landed."""

    # What each game's rules answer.

    def may_throw(self) -> bool:
        return True

    @abstractmethod
    def prompt(self) -> str:
        """Return the headline for while bets are open."""

    # What there is to know.

    @property
    def screen(self) -> str:
        return "again" if self.phase == "again" else "play"

    @property
    def occupied(self) -> tuple[int, ...]:
        return tuple(seat.station for seat in self.seats)

    @property
    def throwing(self) -> bool:
        return self.phase in ("shaking", "flying", "landing")

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        return self.landed, tuple(seat.station for seat in self.seats if seat.won > 0)

    @property
    def big_win(self) -> bool:
        """Whether the last throw made someone half as rich again, or paid 3 to 1."""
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
        seats = self.final_seats
        banks = {seat.station: seat.purse.bank for seat in seats}
        return Outcome(
            ending="cashed-out" if any(banks.values()) else "broke",
            winners=tuple(seat.station for seat in seats if seat.net > 0),
            banks=banks,
        )

    def headline(self, ctx: Context) -> str:
        if self.phase == "over":
            return self._ending(ctx)
        if self.phase == "again":
            return _("Play again?")
        if self.phase == "last-look":
            return _("Time is up") if self.closing else _("Out of chips")
        return self.prompt()

    def _ending(self, ctx: Context) -> str:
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
        """A seat that has just gone broke is listed until play moves on."""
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

    def leaving(self, station: int, ctx: Context) -> tuple[int, str]:
        seat = self.seat(station)
        assert seat
        forfeit = self.forfeit(seat)
        text = _("You cash out with {amount}.")
        if forfeit:
            text = _("You keep {amount}, and lose the {forfeit} that cannot leave the table.")
        amount = money(seat.purse.worth - forfeit, ctx.settings)
        return station, text.format(amount=amount, forfeit=money(forfeit, ctx.settings))
