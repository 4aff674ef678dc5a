"""The state of a Party, and what can be read from it."""

from typing import Literal

from kiosk.games.api import (
    LONG_AGO,
    N_,
    NEVER,
    Commentary,
    Game,
    Outcome,
    Player,
    State,
    StateFields,
    _,
    rank,
)
from kiosk.games.kit import house
from kiosk.games.kit.picks import Picks
from kiosk.games.kit.throw import Throw
from kiosk.games.party import rules
from kiosk.games.party.rules import CRAPS, FINALE, OVER_UNDER, SEATS, Choice, Pair, Round

Phase = Literal[
    "lesson", "talk", "picking", "locked", "called", "throwing", "point", "result", "standings",
    "over",
]  # fmt: skip
"""In "called" the picks are held up. In "point" a round of craps waits for its next throw.

The finale's balls open in "locked".
"""

WORDS: dict[int, dict[Choice, str]] = {
    OVER_UNDER: {"red": N_("Under"), "blue": N_("Over")},
    CRAPS: {"red": N_("Against"), "blue": N_("With")},
    FINALE: {"red": N_("Steal"), "blue": N_("Split")},
}
"""What each button picks in each act."""

PICK_WITHIN = 10.0
"""Seconds that a person has to pick, once another has."""
LONGER_WAIT = 20.0
"""The seconds from when picks open, in the finale or while only the shooter is waiting."""
_LAST_CALL = 5.0
"""The fewest seconds that a person has in the finale, once another has picked."""


class Contestant(State, frozen=True):
    """Who has one of the four seats."""

    character: rules.Character
    """The cat that has the seat whenever no person does."""
    status: Literal["cat", "person", "away"] = "cat"
    """A person who has left is "away", and can take the seat back."""
    misses: int = 0
    """How many pots the person has sat out."""
    late: bool = False
    """Whether the person joined after act 1, and so earns no prize."""
    since: float = LONG_AGO
    """When the seat last changed hands."""


class Match(Game, frozen=True, kw_only=True):
    """A match of three acts between the four `rules.SEATS`."""

    contestants: dict[int, Contestant]
    seat_guessed: bool = False
    closed: bool = False
    """Whether it is the guests' final, in which the cats keep their seats and cannot win."""
    history: tuple[Round, ...] = ()
    act: int = OVER_UNDER
    number: int = 0
    """The round of the act, from 0."""
    pot: int = rules.STAKE
    phase: Phase = "lesson"
    since: float
    """When the phase began."""
    pressed: float = LONG_AGO
    """When anyone last pressed a button."""
    picks: Picks = Picks(red=WORDS[OVER_UNDER]["red"], blue=WORDS[OVER_UNDER]["blue"])
    cat_picks: dict[int, Choice] = {}  # noqa: RUF012 - msgspec copies an empty default
    """What each seat's cat picked as the round opened, in case the seat is or becomes the cat's."""
    first_pick: float | None = None
    """When a person first picked in this round."""
    throw: Throw = Throw()
    throws: int = 0
    """How many throws have landed in this round."""
    point: int | None = None
    commentary: Commentary = Commentary()

    # Who plays.

    @property
    def occupied(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if self.contestants[seat].status != "cat")

    @property
    def playing(self) -> tuple[int, ...]:
        return tuple(seat for seat in SEATS if not self.is_cat(seat))

    @property
    def roster(self) -> tuple[Player, ...]:
        return tuple(Player(seat, self.is_cat(seat)) for seat in SEATS)

    def is_cat(self, seat: int) -> bool:
        """Return whether a cat has the seat now."""
        return self.contestants[seat].status != "person"

    def name_of(self, seat: int) -> str:
        """Return a contestant's translated name, such as `Frog` or `Copycat`."""
        character = self.contestants[seat].character
        return _(house.NAMES[character]) if self.is_cat(seat) else Player(seat).name

    # The scores and the order of play.

    @property
    def scores(self) -> dict[int, int]:
        return rules.totals(self.history)

    @property
    def contenders(self) -> tuple[int, ...]:
        """The seats that may win the match."""
        return self.playing if self.closed else SEATS

    @property
    def leaders(self) -> tuple[int, ...]:
        """The `contenders` that have the most stars."""
        return rules.leaders(self.scores, self.contenders)

    def scores_before(self, act: int) -> dict[int, int]:
        """Return each seat's stars as this act began."""
        return rules.totals([each for each in self.history if each.act < act])

    @property
    def seeds(self) -> tuple[int, ...]:
        """The seats in the order in which they go into the finale."""
        return rules.best_first(self.scores_before(FINALE))

    @property
    def shooter(self) -> int | None:
        """The seat that throws in this round of craps."""
        order = rules.fewest_first(self.scores_before(CRAPS))
        return order[self.number] if self.act == CRAPS else None

    @property
    def pairs(self) -> tuple[Pair, ...]:
        """The seats that meet in this round of the finale."""
        return rules.pairs(self.seeds, self.number) if self.act == FINALE else ()

    @property
    def is_last_round(self) -> bool:
        """Whether this is the last round of the finale."""
        return self.act == FINALE and self.number == rules.ROUNDS_IN[FINALE] - 1

    @property
    def decided(self) -> bool:
        """Whether every round has been played."""
        return len(self.history) == sum(rules.ROUNDS_IN.values())

    # The picks.

    @property
    def shown(self) -> dict[int, Choice]:
        """The picks of this round that have been revealed."""
        return {seat: choice for seat in SEATS if (choice := self.picks.shown(seat))}

    @property
    def last_to_open(self) -> int | None:
        """The seat whose ball is the only one still shut, in the finale."""
        shut = [seat for seat in SEATS if seat not in self.shown]
        return shut[0] if self.picks.phase == "opening" and len(shut) == 1 else None

    @property
    def in_doubt(self) -> bool:
        """Whether this is the last round, and the picks on show leave its winner open."""
        if not self.is_last_round or self.decided:
            return False
        return len(self.possible_winners(self.shown)) > 1

    def possible_winners(self, known: rules.Choices) -> set[tuple[int, ...]]:
        """Return each set of winners that the last round can give, once these picks are known."""
        return rules.possible_winners(self.scores, self.pairs, known, self.contenders)

    @property
    def pick_by(self) -> float:
        """The time at which those who have not picked miss the round.

        There is none unless someone else is waiting for them.
        """
        if self.phase != "picking" or not self.picks.waiting_for:
            return NEVER
        if self.first_pick is None:
            limit = self.since + LONGER_WAIT if self.shooter in self.playing else NEVER
        elif self.act == FINALE:
            limit = max(self.since + LONGER_WAIT, self.first_pick + _LAST_CALL)
        else:
            limit = self.first_pick + PICK_WITHIN
        joined = max(self.contestants[seat].since for seat in self.picks.waiting_for)
        return max(limit, joined + PICK_WITHIN)

    # What the kiosk reads.

    @property
    def secret(self) -> bool:
        return self.phase in ("talk", "picking", "locked")

    @property
    def awaits_press(self) -> bool:
        return self.phase == "picking" and self.picks.phase == "picking"

    @property
    def extra_idle_time(self) -> float:
        return max(0.0, self.since - self.pressed)

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        if self.phase != "result":
            return 0.0, ()
        return self.since, tuple(seat for seat in self.history[-1].winners if seat in self.playing)

    @property
    def celebrating(self) -> bool:
        return self.phase == "result" and bool({*self.champions} & {*self.playing})

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats that have won the match. In the final, the ceremony breaks any tie."""
        return self.leaders if self.decided else ()

    @property
    def outcome(self) -> Outcome | None:
        return self.outcome_if("left") if self.phase == "over" else None

    def outcome_if(self, unfinished: str) -> Outcome:
        """Return the outcome. Until it is `decided`, it has no winner, and this ending."""
        champions, scores = self.champions, self.scores
        people = tuple(seat for seat in champions if seat in self.playing)
        ending = "shared" if champions[1:] else "winner" if people else "house"
        results = rank(
            {player: scores[player.seat] for player in self.roster},
            [player for player in self.roster if player.seat in champions],
        )
        return Outcome(ending=ending if champions else unfinished, winners=people, results=results)

    def state_fields(self) -> StateFields:
        scores, throw = self.scores, self.throw
        return {
            "act": self.act,
            "phase": throw.phase if throw.busy else self.phase,
            "rounds": len(self.history),
            "pot": self.pot,
            "dice": None if throw.busy else throw.dice or None,
            "shooter": self.shooter,
            "point": self.point,
            "pairs": [list(pair) for pair in self.pairs] or None,
            "seats": [
                {"seat": seat, "score": scores[seat], "computer": self.is_cat(seat)}
                for seat in SEATS
            ],
        }
