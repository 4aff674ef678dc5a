"""The read-only part of a dice game: its phase, outcome, headline and controls."""

from abc import abstractmethod
from functools import cached_property
from typing import ClassVar, Literal

from msgspec import field

from kiosk.core import N_, ROLL, Context, Controls, _, cues, replace
from kiosk.core.buttons import labels, red
from kiosk.core.commentary import Commentary
from kiosk.core.money import money, won_or_lost
from kiosk.core.rng import Dice
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, StateFields
from kiosk.games.dice import payoff, suspense
from kiosk.games.dice.betting import Betting
from kiosk.games.dice.prompt import Prompt
from kiosk.games.dice.rules import Bets, Decision, Spot, profit
from kiosk.games.dice.seat import Seat
from kiosk.games.game import JOIN, player, short_name
from kiosk.games.kit import lines
from kiosk.games.kit.throw import SHORT, Throw
from kiosk.games.outcome import Outcome
from kiosk.resources.assets import Lines

Phase = Literal["betting", "shaking", "flying", "landing", "paying", "again", "last-look", "over"]
"""The stage that play has reached.

A throw goes through "shaking", "flying" and "landing", in which the first die is down and the
second rocks. "paying" shows the money moving, and "again" then asks "Play again?" between rounds.
"last-look" says that chips or rounds have run out, before "over".
"""

CARD_RISES = 0.25
"""Seconds that the "Play again?" card takes to come up."""
RED_QUIET = 0.85
"""Seconds for which red must be left alone before it cashes out, so that tapping on is harmless."""


class DiceState(Betting, frozen=True, kw_only=True):
    """A dice game's state, and the queries on it. `DiceGame` adds the transitions."""

    LAST_ROUND: ClassVar[Lines] = (cues.LAST_ROUND,)
    """The lines that open the last round, if there is a limit."""

    phase: Phase = "betting"
    since: float
    """When the phase began."""
    timer: float | None = field(default=None, name="alarm")
    """The time of the next rattle while shaking, or else when a cash-out becomes final."""
    seat_guessed: bool = field(default=False, name="assumed")
    """Whether the only seat's station is a guess, so that it moves to the first one pressed."""
    closing: bool = False
    """Whether the round limit is reached, so that only the bets `left_in_play` remain."""
    rounds: int = 0
    """The number of finished rounds."""
    round_ended: bool = False
    """Whether the last throw finished a round."""
    dice: Dice | None = None
    """The latest throw. It is set as soon as the dice are in the air."""
    rocking: float = SHORT
    """Seconds for which the second die of this throw rocks."""
    asked: float = LONG_AGO
    """When "Play again?" was last asked."""
    landed: float = LONG_AGO
    """When the dice last landed."""
    totals: tuple[int, ...] = ()
    """The totals of the last six throws that have landed, oldest first."""
    commentary: Commentary = Commentary()

    # Hooks for each game's rules.

    @abstractmethod
    def decide(self, bets: Bets, total: int, ctx: Context) -> tuple[Decision, ...]:
        """Return what a throw does to each of a seat's bets that it affects."""

    def decide_dice(self, bets: Bets, dice: Dice, ctx: Context) -> tuple[Decision, ...]:
        """Return what `decide` does for the total. Extend it for bets that depend on each die."""
        return self.decide(bets, sum(dice), ctx)

    def dealt_after(self, spot: Spot) -> float:
        """Return the seconds into a pay-off at which the dealers start on a spot."""
        return 0.0

    def may_throw(self) -> bool:
        """Return whether Roll may start a throw with the current bets."""
        return True

    @abstractmethod
    def prompt(self) -> str:
        """Return the translated headline for while bets are open."""

    def seat_prompt(self, seat: Seat, ctx: Context) -> Prompt:
        """Return what a seat is told about its bet while bets are open."""
        return Prompt(_("{amount} on table").format(amount=money(seat.purse.staked, ctx.settings)))

    def round_lines(self) -> Lines:
        """Return the lines for a new round. Of each such pool, one line is spoken."""
        return lines.NEXT_ROUND

    def call_lines(self, dice: Dice) -> Lines:
        """Return the lines that call a throw, whose bets have just been settled."""
        return ()

    def remark_lines(self, total: int) -> Lines:
        """Return the lines that follow the call, unless the result is out of the ordinary."""
        return ()

    def feat_lines(self, total: int) -> Lines:
        """Return the lines for a feat of the game's own, which come before any other praise."""
        return ()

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

    @cached_property
    def throw(self) -> Throw:
        """The dice, as the kit's part. A saved game stores its fields among the game's own."""
        throw = Throw(rocking=self.rocking, dice=self.dice or (), landed=self.landed)
        match self.phase:
            case "shaking" | "flying" | "landing":
                return replace(throw, phase=self.phase, since=self.since, rattle=self.timer)
        return throw

    @property
    def scores(self) -> dict[int, int]:
        return {seat.station: seat.purse.worth for seat in self.seats}

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        paid = self.seats if self.phase == "paying" else ()
        return self.landed, tuple(seat.station for seat in paid if seat.won > 0)

    @cached_property
    def anyone_won(self) -> bool:
        """Whether the last throw made a profit for any seat."""
        return any(seat.won > 0 for seat in self.seats)

    @cached_property
    def anyone_lost(self) -> bool:
        """Whether the last throw cost any seat money, so that it must not be called lucky."""
        return any(seat.won < 0 for seat in self.seats)

    @cached_property
    def payoff(self) -> payoff.Size:
        """The size of the last throw's pay-off, which is the most notable of any seat's."""
        return payoff.largest(seat.payoff for seat in self.seats)

    @property
    def paying_seconds(self) -> float:
        """How long the last throw's pay-off lasts, unless Roll skips it."""
        return payoff.SECONDS[self.payoff]

    @property
    def celebrating(self) -> bool:
        return self.phase == "paying" and self.payoff == "jackpot"

    @property
    def showing_result(self) -> bool:
        """Whether the last throw's result is on show, as it is until bets open again."""
        return self.phase in ("paying", "again", "last-look")

    def prospects(self, seat: Seat, ctx: Context) -> suspense.Prospects:
        """Return what each face of the second die would win or lose for a seat."""
        assert self.dice
        throws = ((self.dice[0], face) for face in suspense.FACES)
        return tuple(profit(self.decide_dice(seat.purse.bets, dice, ctx)) for dice in throws)

    def prompts(self, ctx: Context) -> dict[int, tuple[str, ...]]:
        seats = [seat for seat in self.seats if seat.active]
        if self.phase == "landing":
            return {seat.station: (suspense.needs(self.prospects(seat, ctx)),) for seat in seats}
        if self.phase == "betting" or self.throwing:
            return {seat.station: self.seat_prompt(seat, ctx).lines for seat in seats}
        return {}

    def cash_out_opens(self, station: int, ctx: Context) -> float:
        """Return the time from which this station's red button cashes out.

        It waits for the card, for red to be left alone, and for a newcomer to stop tapping.
        """
        seat = self.seat(station)
        joined = seat.changed if seat else LONG_AGO
        tapped = ctx.last_refused.get(red(station), LONG_AGO)
        return max(self.asked + CARD_RISES, max(tapped, joined) + RED_QUIET)

    def score_to_beat(self, ctx: Context) -> int:
        """Return this event's top score or, until there is one, the starting bank."""
        top = ctx.books.event.top(self.NAME)
        return top[0].amount if top else ctx.settings.table.starting_bank

    def record_breakers(self, ctx: Context) -> tuple[int, ...]:
        """Return the stations that would hold a new top score if all cashed out now."""
        outcome = self._outcome()
        least = max(self.score_to_beat(ctx) + 1, *outcome.banks.values())
        return tuple(station for station in outcome.winners if outcome.banks[station] >= least)

    @cached_property
    def final_seats(self) -> tuple[Seat, ...]:
        """Every seat as it would be if all cashed out now."""
        return self.with_each(self.cashed_out).seats

    @cached_property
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
        if self.phase == "paying":
            return self._result_headline(ctx)
        if self.phase == "last-look":
            return _("Time is up") if self.closing else _("Out of chips")
        return self.prompt()

    def _result_headline(self, ctx: Context) -> str:
        """Return the headline for a pay-off: what each seat has won or lost."""
        results = {s.station: won_or_lost(s.won, ctx.settings) for s in self.seats if s.decisions}
        if len(self.seats) == 1:
            return "".join(results.values())
        return ", ".join(f"{short_name(station)}: {text}" for station, text in results.items())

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
        paid = self.showing_result
        shown = [seat for seat in self.seats if seat.present or (paid and seat.decisions)]
        seats = self.final_seats if self.phase == "over" else shown
        return {
            "phase": self.phase,
            "rounds": self.rounds,
            "dice": None if self.throwing else self.dice,
            "payoff": self.payoff if paid else None,
            "seats": [seat.state_fields() for seat in seats],
        }

    @property
    def opens(self) -> float:
        """The time until which all presses are refused after a throw."""
        return self.landed + INPUT_LOCKOUT

    def controls(self, ctx: Context) -> Controls:
        if self.throwing:
            return self.throw.controls(ctx)
        if ctx.now < self.opens:
            return {}
        if self.phase == "paying":
            return {ROLL: N_("Skip")}
        if self.phase == "last-look":
            return {ROLL: N_("Continue")}
        controls: Controls = {}
        for station in () if self.closing else ctx.stations:
            controls |= labels([station], *self._labels(station, ctx))
        if self.phase == "again":
            staying = any(seat.status in ("playing", "ready") for seat in self.seats)
            controls[ROLL] = N_("Play again") if staying else N_("Continue")
        elif self.phase == "betting" and self.may_throw():
            controls |= self.throw.controls(ctx)
        return controls

    def _labels(self, station: int, ctx: Context) -> tuple[str, str]:
        """Return the labels of a station's red and blue buttons. An empty one disables it."""
        seat = self.seats[0] if self.seat_guessed else self.seat(station)
        if seat and seat.status == "cashing":
            return "", N_("Keep playing")
        if self.phase == "over" or (seat and not seat.present):
            return "", ""
        if not seat or seat.status == "resting":
            return (JOIN, JOIN) if seat or self.may_join(ctx) else ("", "")
        if self.phase == "again":
            cash_out = N_("Cash out") if ctx.now >= self.cash_out_opens(station, ctx) else ""
            return cash_out, N_("Ready") if seat.status == "playing" else ""
        if not self.spots(seat.purse.bets):
            return "", ""
        return N_("How much") if self.amounts(seat, ctx) else "", N_("Where")

    def may_join(self, ctx: Context) -> bool:
        """Return whether a newcomer could still make a bet before the rounds run out."""
        last_round = 0 < ctx.settings.booth.round_limit <= self.rounds + 1
        return not self.closing and not (last_round and not self.spots({}))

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
