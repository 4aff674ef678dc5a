"""One match of Split or Steal: its state, what can be read from it, and its moves."""

from functools import cached_property
from typing import Literal, Self, TypeVar

from kiosk.games.api import (
    INPUT_LOCKOUT,
    LONG_AGO,
    N_,
    NEVER,
    Context,
    Outcome,
    Player,
    State,
    Update,
    rank,
    replace,
    upcoming,
)
from kiosk.games.kit import picks as kit
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.rules import SIDES, Ending, Payoffs, Pick, Round

T = TypeVar("T")


Phase = Literal["picking", "swapping", "countdown", "locked", "opening", "result", "over"]
"""In "opening" one ball is open and the other is still shut."""

BUTTONS: dict[Pick, kit.Choice] = {"steal": "red", "split": "blue"}
PICKS_BY_BUTTON = {button: pick for pick, button in BUTTONS.items()}
SWAP = 1.2
"""Seconds in which a shared station ignores presses, so that a double tap is not two picks."""
OPENING_IN_SUSPENSE = 1.9
"""Seconds from when the first ball opens until the second does, if the ending depends on it."""
RESULT = 3.0
"""Seconds for which a round's result is shown."""

_PICKS_PHASES: dict[Phase, kit.Phase] = {
    "picking": "picking",
    "swapping": "picking",
    "countdown": "countdown",
    "locked": "locked",
    "opening": "opening",
}


class Match(State, frozen=True, kw_only=True):
    """A match between sides 0 and 1, which index every pair. The House is always side 1."""

    stations: tuple[int, ...]
    house: rules.Character | None = None
    """The House's character, or None if two people are playing."""
    house_seat: int = 0
    """The House's player number beside another match. With 0 it is 2, or 1 if that is taken."""
    sharing: bool = False
    """Whether two people take turns at one station."""
    payoffs: Payoffs = rules.CLASSIC
    phase: Phase = "picking"
    since: float
    """When the phase began."""
    picks: tuple[Pick | None, Pick | None] = (None, None)
    picked: tuple[float, float] = (LONG_AGO, LONG_AGO)
    """When each side last pressed."""
    uncounted: bool = False
    """Whether the locked picks have yet to be recorded, which happens at the reveal."""
    history: tuple[Round, ...] = ()
    """The picks of every round that has been revealed."""
    ending: Ending | None = None
    """It stays None in a match that is over because its players went away."""
    conceded: bool = False

    # Who plays.

    @cached_property
    def numbers(self) -> tuple[int, int]:
        """Each side's player number, which also chooses its colour."""
        first, *others = self.stations
        return first, others[0] if others else self.house_seat or (1 if first == 2 else 2)

    @cached_property
    def players(self) -> tuple[Player, Player]:
        return Player(self.numbers[0]), Player(self.numbers[1], computer=bool(self.house))

    @cached_property
    def seats(self) -> tuple[int, int]:
        """Each side's key to its mascot and to the lines about it, which is 0 for the House."""
        return self.numbers[0], 0 if self.house else self.numbers[1]

    def people(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        """Return the player numbers of these sides, leaving out the House."""
        return tuple(filter(None, (self.seats[side] for side in sides)))

    def side_at(self, station: int) -> int:
        """Return the side for which a press at this station picks."""
        if self.sharing:
            return int(self.picks[0] is not None and self.phase != "result")
        return 0 if self.house else self.stations.index(station)

    # The round.

    @property
    def round_number(self) -> int:
        """The number, from 1, of the round that is being played or whose result is shown."""
        return len(self.history) + (self.phase not in ("result", "over"))

    @cached_property
    def scores(self) -> rules.Scores:
        return rules.scores(self.history, self.payoffs)

    @property
    def gains(self) -> rules.Scores:
        """Each side's points from the last round."""
        return rules.points(self.history[-1], self.payoffs)

    @cached_property
    def scores_before(self) -> rules.Scores:
        """The scores before the result that is being shown, or else the `scores`."""
        return rules.scores(self.history[: -1 if self.phase == "result" else None], self.payoffs)

    @property
    def opens_first(self) -> int:
        """The side whose ball opens first. Two people take turns, and the House is always last."""
        return 0 if self.house else (self.round_number - 1) % 2

    @property
    def hides_a_pick(self) -> bool:
        """Whether a person has made a pick that has not been revealed."""
        played_out = self.phase == "result" or (self.ending and not self.conceded)
        return not played_out and any(self.picks[: 1 if self.house else 2])

    def endings_left(self, ctx: Context) -> dict[Round, Ending | None]:
        """Return the ending, if any, of each way that this round can go as far as players know."""
        side, limit = self.opens_first, ctx.settings.booth.round_limit
        seen = self.picks[side] if self.phase == "opening" else None
        possible = (picks for picks in rules.ROUNDS if seen in (None, picks[side]))
        return {it: rules.ending((*self.history, it), limit, self.payoffs) for it in possible}

    def in_suspense(self, ctx: Context) -> bool:
        """Return whether the ending depends on a pick of this round that is still hidden."""
        return self.phase not in ("result", "over") and len({*self.endings_left(ctx).values()}) > 1

    def secret_picks(self, ctx: Context) -> kit.Picks:
        """Return the round as the kit's part, in which the seats are the two sides."""
        picks = self.history[-1] if self.phase == "result" else self.picks
        slow = self.phase == "opening" and self.in_suspense(ctx)
        return kit.Picks(
            red=N_("Steal"),
            blue=N_("Split"),
            first=(self.opens_first,),
            opening=OPENING_IN_SUSPENSE if slow else kit.OPENING,
            phase=_PICKS_PHASES.get(self.phase, "shown"),
            since=self.since,
            choices={side: BUTTONS[pick] if pick else None for side, pick in enumerate(picks)},
            picked=dict(enumerate(self.picked)),
        )

    def did_well(self, side: int) -> bool:
        """Return whether a side scored in the last round, and did not lose the match by it."""
        beaten = self.winning_sides == (1 - side,)
        return self.gains[side] > 0 and not beaten

    @property
    def round_winners(self) -> tuple[int, ...]:
        """The people who did well in the last round."""
        return self.people(tuple(filter(self.did_well, SIDES)))

    # The ending.

    @property
    def winning_sides(self) -> tuple[int, ...]:
        """The sides that have won: none, one or both."""
        return rules.winners(self.ending)

    @property
    def outcome(self) -> Outcome:
        """How it has ended, or would if it were stopped now."""
        winners = self.people(self.winning_sides)
        ending: str = self.ending or "abandoned"
        if ending in ("first", "second"):
            ending = "conceded" if self.conceded else "winner" if winners else "house"
        scores = dict(zip(self.players, self.scores, strict=True))
        results = rank(scores, [self.players[side] for side in self.winning_sides])
        return Outcome(ending=ending, winners=winners, results=results)

    @property
    def beat_the_house(self) -> bool:
        return bool(self.house) and self.ending == "first"

    # Moves.

    def takes_picks(self, ctx: Context) -> bool:
        """Return whether red and blue work now. After a result they start the next round."""
        if self.phase == "result":
            return not self.ending and ctx.now >= self.since + INPUT_LOCKOUT
        return self.phase == "picking" or (self.phase == "countdown" and not self.sharing)

    def pick(self, station: int, choice: kit.Choice, update: Update) -> Self:
        """Make or change the pick of whoever is at this station."""
        match = self._with(self.secret_picks(update).pick(self.side_at(station), choice, update))
        swap = match.sharing and match.phase == "picking"
        return match.enter("swapping", update) if swap else match

    def due(self, ctx: Context) -> float:
        """Return the time at which `tick` should next be called."""
        match self.phase:
            case "swapping":
                return self.since + SWAP
            case "countdown" | "locked" | "opening":
                return self.secret_picks(ctx).due(ctx)
            case "result":
                return min(upcoming(ctx.now, self.since + INPUT_LOCKOUT), self.since + RESULT)
        return NEVER

    def tick(self, update: Update) -> Self:
        """Handle the time that was `due`."""
        if self.phase == "swapping":
            return self.enter("picking", update)
        if self.phase == "result":
            return self if update.now < self.since + RESULT else self.move_on(update)
        match = self._with(self.secret_picks(update).tick(update))
        if match.phase != "result":
            return replace(match, uncounted=match.uncounted or match.phase == "locked")
        first, second = match.picks
        assert first and second
        history = (*match.history, (first, second))
        ending = rules.ending(history, update.settings.booth.round_limit, self.payoffs)
        return replace(match, history=history, ending=ending)

    def move_on(self, update: Update) -> Self:
        """End the match if it is decided. If not, start a round, in which the House picks first."""
        if self.ending:
            return self.enter("over", update)
        pick = self.house and rules.house_pick(
            self.house, self.history, update.rng.pick(rules.PICKS), self.payoffs
        )
        return replace(self, picks=(None, pick)).enter("picking", update)

    def enter(self, phase: Phase, update: Update) -> Self:
        """Start a phase now."""
        return replace(self, phase=phase, since=update.now)

    def undo(self, station: int, before: Self) -> Self:
        """Take back a station's presses since `before`."""
        if self.house or self.sharing:
            return replace(before, stations=self.stations)
        if self.phase == "result":  # Both presses were refused, and the picks are the last round's.
            return self
        side = self.side_at(station)
        pick = before.picks[side] if before.phase == "picking" else None
        return replace(self, picks=_with_side(self.picks, side, pick), phase="picking")

    def concede(self, station: int, update: Update) -> Self:
        """End the match with a win for the opponent of whoever is at this station."""
        ending: Ending = "first" if self.side_at(station) else "second"
        return replace(self, ending=ending, conceded=True).enter("over", update)

    def _with(self, part: kit.Picks) -> Self:
        """Return the match with the fields of its `secret_picks` taken from this part."""
        first, second = (PICKS_BY_BUTTON[it] if it else None for it in part.choices.values())
        match = replace(self, picks=(first, second), picked=(part.picked[0], part.picked[1]))
        phase: Phase = "result" if part.phase == "shown" else part.phase
        return replace(match, phase=phase, since=part.since)


def _with_side(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    """Return the pair with one side's value replaced."""
    return (pair[0], value) if side else (value, pair[1])
