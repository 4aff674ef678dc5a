"""The state of a game of Split or Steal, and what can be read from it."""

from typing import Literal

from msgspec import field

from kiosk.games.api import (
    LONG_AGO,
    N_,
    Commentary,
    Context,
    Game,
    Outcome,
    Player,
    StateFields,
    _,
    rank,
)
from kiosk.games.kit import picks as kit
from kiosk.games.split_or_steal import rules, sounds
from kiosk.games.split_or_steal.rules import SIDES, Ending, Pick, Round

Phase = Literal["picking", "swapping", "countdown", "locked", "opening", "result", "over"]
"""In "opening" one ball is open and the other is still shut."""

BUTTONS: dict[Pick, kit.Choice] = {"steal": "red", "split": "blue"}
WORDS: dict[Pick, str] = {"steal": N_("Steal"), "split": N_("Split")}
PICKS_BY_BUTTON = {button: pick for pick, button in BUTTONS.items()}
OPENING_AT_MATCH_POINT = 1.9
"""Seconds from when the first ball opens until the second does, if that could end the game."""
_PICKS_PHASES: dict[Phase, kit.Phase] = {
    "picking": "picking",
    "swapping": "picking",
    "countdown": "countdown",
    "locked": "locked",
    "opening": "opening",
}


class Duel(Game, frozen=True, kw_only=True):
    """A game between sides 0 and 1, which index every pair. The House is always side 1."""

    stations: tuple[int, ...]
    house: rules.Character | None = None
    """The House's character, or None if two people are playing."""
    sharing: bool = False
    """Whether two people take turns at one station."""
    seat_guessed: bool = field(default=False, name="assumed")
    phase: Phase = "picking"
    since: float
    """When the phase began."""
    picks: tuple[Pick | None, Pick | None] = (None, None)
    picked: tuple[float, float] = (LONG_AGO, LONG_AGO)
    """When each side last pressed."""
    history: tuple[Round, ...] = field(default=(), name="story")
    """The picks of every round that has been revealed."""
    ending: Ending | None = None
    conceded: bool = False
    commentary: Commentary = Commentary()

    @property
    def occupied(self) -> tuple[int, ...]:
        return self.stations

    @property
    def numbers(self) -> tuple[int, int]:
        """Each side's player number, which also chooses its colour."""
        first = self.stations[0]
        return first, self.stations[1] if len(self.stations) > 1 else 1 if first == 2 else 2

    @property
    def roster(self) -> tuple[Player, Player]:
        return Player(self.numbers[0]), Player(self.numbers[1], computer=bool(self.house))

    def side_name(self, side: int) -> str:
        """Return a side's translated name: the player's, or `The House`."""
        return self.roster[side].name

    def side_at(self, station: int) -> int:
        """Return the side for which a press at this station picks."""
        if self.sharing:
            return int(self.picks[0] is not None and self.phase != "result")
        return 0 if self.house else self.stations.index(station)

    def _people(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        """Return the player numbers of these sides, leaving out the House."""
        return tuple(self.numbers[side] for side in sides if not (side and self.house))

    @property
    def round_number(self) -> int:
        """The number, from 1, of the round that is being played or whose result is shown."""
        return len(self.history) + (self.phase != "result")

    def is_last_round(self, ctx: Context) -> bool:
        """Return whether this round is the last that the round limit allows."""
        return self.round_number == ctx.settings.booth.round_limit

    def is_match_point(self, ctx: Context) -> bool:
        """Return whether this round is still to be decided, and could end the game."""
        limit = ctx.settings.booth.round_limit
        return self.phase != "result" and rules.could_end(self.history, limit)

    @property
    def opens_first(self) -> int:
        """The side whose ball opens first. Two people take turns, and the House is always last."""
        return 0 if self.house else (self.round_number - 1) % 2

    def secret_picks(self, ctx: Context) -> kit.Picks:
        """Return the round as the kit's part, in which the seats are the two sides.

        A saved game stores that part's fields among the game's own.
        """
        picks = self.history[-1] if self.phase == "result" else self.picks
        return kit.Picks(
            red=WORDS["steal"],
            blue=WORDS["split"],
            first=(self.opens_first,),
            opening=OPENING_AT_MATCH_POINT if self.is_match_point(ctx) else kit.OPENING,
            phase=_PICKS_PHASES.get(self.phase, "shown"),
            since=self.since,
            choices={side: BUTTONS[pick] if pick else None for side, pick in enumerate(picks)},
            picked=dict(enumerate(self.picked)),
        )

    @property
    def secret(self) -> bool:
        return self.phase != "over"

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        if self.phase != "result":
            return super().last_win
        return self.since, self._people(tuple(filter(self.did_well, SIDES)))

    @property
    def celebrating(self) -> bool:
        return self.phase == "result" and self.ending == "big-winners"

    def did_well(self, side: int) -> bool:
        """Return whether a side scored in the last round, and did not lose the game by it."""
        beaten = self.winning_sides == (1 - side,)
        return rules.points(self.history[-1])[side] > 0 and not beaten

    @property
    def winning_sides(self) -> tuple[int, ...]:
        """The sides that have won: none, one or both."""
        return {"first": (0,), "second": (1,), "big-winners": (0, 1)}.get(self.ending or "", ())

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome() if self.phase == "over" else None

    def _outcome(self) -> Outcome:
        winners = self._people(self.winning_sides)
        ending: str = self.ending or "abandoned"
        if ending in ("first", "second"):
            ending = "conceded" if self.conceded else "winner" if winners else "house"
        scores = dict(zip(self.roster, rules.scores(self.history), strict=True))
        results = rank(scores, [self.roster[side] for side in self.winning_sides])
        return Outcome(ending=ending, winners=winners, results=results)

    def headline(self, ctx: Context) -> str:
        match self.phase:
            case "over":
                return self._ending_headline()
            case "result":
                return _(sounds.VERDICTS[self.history[-1].count("steal")][0].text)
            case "countdown" if not self.sharing:
                return _("Last chance to change!")
            case "countdown" | "locked" | "opening":
                return _("Here it comes…")
        if self.sharing:
            return _("{player}, look away!").format(player=self.side_name(1 - self.side_at(1)))
        return _(sounds.QUESTION[0].text)

    def _ending_headline(self) -> str:
        """Return the headline for a finished game."""
        match self.ending:
            case "big-winners":
                return _("Big Winners")
            case "scumbags":
                return _("Scumbags")
            case "draw":
                return _("A draw")
        return _("{player} wins").format(player=self.side_name(self.winning_sides[0]))

    def state_fields(self) -> StateFields:
        scores = rules.scores(self.history)
        return {
            "phase": self.phase,
            "rounds": len(self.history),
            "story": self.history,
            "house": self.house if self.phase == "over" else self.house and "masked",
            "seats": [{"seat": self.numbers[side], "score": scores[side]} for side in SIDES],
        }
