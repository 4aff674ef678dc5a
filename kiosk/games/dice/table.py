"""The read-only part of a dice game: its phase, its last throw and its outcome."""

from abc import abstractmethod
from collections.abc import Hashable
from functools import cached_property
from typing import ClassVar, Literal

from msgspec import field

from kiosk.core import Context, _, cues, replace
from kiosk.core.commentary import Commentary
from kiosk.core.money import money
from kiosk.core.rng import Dice
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO
from kiosk.core.tapping import red_opens
from kiosk.games.dice import payoff, suspense, titles
from kiosk.games.dice.betting import Betting
from kiosk.games.dice.last_bets import WaitingRoll
from kiosk.games.dice.prompt import Prompt
from kiosk.games.dice.rules import Bets, Decision, Spot, profit
from kiosk.games.dice.seat import Seat
from kiosk.games.kit import lines
from kiosk.games.kit.throw import SHORT, Throw
from kiosk.games.outcome import Outcome
from kiosk.resources.assets import Lines
from kiosk.settings.schema import Settings

Phase = Literal["betting", "shaking", "flying", "landing", "paying", "again", "last-look", "over"]
"""The stage that play has reached.

A throw goes through "shaking", "flying" and "landing", in which the first die is down and the
second rocks. "paying" shows the money moving, and "again" then asks "Play again?" between rounds.
"last-look" says that chips or rounds have run out, before "over".
"""

CARD_RISES = 0.25
"""Seconds that the "Play again?" card takes to come up."""
QUICK_PAYOFF = 1.1
"""Seconds for which a quick go shows any pay-off but a jackpot, before bets open again."""


class DiceState(Betting, frozen=True, kw_only=True):
    """A dice game's state, and the queries on it. `Rounds` and `DiceGame` change it."""

    LAST_ROUND: ClassVar[Lines] = (cues.LAST_ROUND,)
    """The lines that open the last round, if there is a limit."""
    THROWS_A_ROUND: ClassVar[int] = 0
    """The throws that a paid or quick go has for each round of its limit, or 0 for any number."""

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
    throws_landed: int = 0
    throw_limit: int | None = None
    """Its `most_throws` when it started, unless an earlier version saved it."""
    quick_go: bool = False
    """Whether the throws follow one another, with no "Play again?"."""
    bets_returned: bool = False
    """Whether the throws ran out while bets were undecided."""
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
    waiting_roll: WaitingRoll | None = None
    """A press of Roll that waits for the bets to rest. They stay open meanwhile."""

    # Hooks for each game's rules.

    @abstractmethod
    def decide(self, bets: Bets, total: int, ctx: Context) -> tuple[Decision, ...]:
        """Return what a throw does to each of a seat's bets that it affects."""

    def decide_dice(self, bets: Bets, dice: Dice, ctx: Context) -> tuple[Decision, ...]:
        """Return what `decide` does for the total. Extend it for bets that depend on each die."""
        return self.decide(bets, sum(dice), ctx)

    def deciding_state(self, ctx: Context) -> Hashable:
        """Return all that `decide_dice` and `edge_after` depend on, besides their arguments.

        Their results are cached under it. By default it is new each time, so none is reused.
        """
        return object()

    def dealt_after(self, spot: Spot) -> float:
        """Return the seconds into a pay-off at which the dealers start on a spot."""
        return 0.0

    def edge_of(self, bets: Bets) -> int:
        """Return what to pay on top of these undecided bets, when the throws have run out."""
        return 0

    def edge_after(self, total: int, bets: Bets) -> int:
        """Return what `edge_of` would be, once this total had been thrown."""
        return self.edge_of(bets)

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

    def award(self, seat: Seat) -> str:
        """Return a seat's translated award for the podium, or "" if it has earned none."""
        return titles.award(seat, self.seats)

    # Current state.

    @property
    def screen(self) -> str:
        return "again" if self.phase == "again" else "play"

    @property
    def occupied(self) -> tuple[int, ...]:
        return tuple(seat.station for seat in self.seats)

    @property
    def opening(self) -> bool:
        """Whether a quick go is still to make its first throw, so that it shows the rules."""
        return self.quick_go and not self.dice

    @classmethod
    def most_throws(cls, settings: Settings) -> int:
        """Return how many throws a go has, or 0 if only its rounds are limited."""
        limited = settings.booth.quick or settings.credits.price
        return cls.THROWS_A_ROUND * settings.booth.round_limit if limited else 0

    def throws_left(self, ctx: Context) -> int | None:
        """Return how many more throws may land, or None if only the rounds are limited."""
        most = self.most_throws(ctx.settings) if self.throw_limit is None else self.throw_limit
        return max(0, most - self.throws_landed) if most else None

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
        brief = self.quick_go and self.payoff != "jackpot"
        return QUICK_PAYOFF if brief else payoff.SECONDS[self.payoff]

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

    def cash_out_opens(self, station: int, ctx: Context) -> float:
        """Return the time from which this station's red button cashes out.

        It waits for the card, for red to be left alone, and for a newcomer to stop tapping.
        """
        seat = self.seat(station)
        joined = seat.changed if seat else LONG_AGO
        return max(self.asked + CARD_RISES, red_opens(station, joined, ctx))

    def score_to_beat(self, ctx: Context) -> int:
        """Return this event's top score or, until there is one, the starting bank."""
        top = ctx.books.event.to_beat(self.NAME, self.starting_bank)
        return top.amount if top else self.starting_bank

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

    @property
    def opens(self) -> float:
        """The time until which all presses are refused after a throw."""
        return self.landed + INPUT_LOCKOUT

    def may_join(self, ctx: Context) -> bool:
        """Return whether a newcomer could still make a bet before the rounds run out."""
        if self.quick_go:
            return self.opening
        last_round = 0 < ctx.settings.booth.round_limit <= self.rounds + 1
        return not self.closing and not (last_round and not self.spots({}))
