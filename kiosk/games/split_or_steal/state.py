"""The state of a game of Split or Steal, which is one match or two, and what it shows."""

from functools import cached_property
from typing import Any, Self

from msgspec import field
from msgspec.structs import asdict

from kiosk.games.api import (
    LONG_AGO,
    NEVER,
    Commentary,
    Context,
    Game,
    Outcome,
    Player,
    StateFields,
    _,
    replace,
)
from kiosk.games.split_or_steal import rules, story
from kiosk.games.split_or_steal.match import Match, Phase
from kiosk.games.split_or_steal.rules import Ending, Pick, Round

PATIENCE = 20.0
"""Seconds without a pick in the last match, after which those who have finished may end it."""


class Matches(Game, frozen=True, kw_only=True):
    """A game of one match, or of two side by side.

    The fields down to `conceded` are those of the first `Match`, which is how a saved game stores
    them. Read them from `matches`, and change them by `with_match`.
    """

    stations: tuple[int, ...]
    house: rules.Character | None = None
    house_seat: int = 0
    sharing: bool = False
    payoffs: rules.Payoffs = rules.CLASSIC
    phase: Phase = "picking"
    since: float
    picks: tuple[Pick | None, Pick | None] = (None, None)
    picked: tuple[float, float] = (LONG_AGO, LONG_AGO)
    uncounted: bool = False
    history: tuple[Round, ...] = field(default=(), name="story")
    ending: Ending | None = None
    conceded: bool = False

    second: Match | None = None
    seat_guessed: bool = field(default=False, name="assumed")
    commentary: Commentary = Commentary()
    speaking_until: float = LONG_AGO
    """When the last line about either of two matches ends."""
    untold: tuple[int, ...] = ()
    """The indexes of the matches whose result or ending is waiting for that."""

    @cached_property
    def matches(self) -> tuple[Match, ...]:
        """The matches, from left to right."""
        first = Match(**{name: getattr(self, name) for name in Match.__struct_fields__})
        return (first, self.second) if self.second else (first,)

    def with_match(self, index: int, match: Match) -> Self:
        """Return the game with one of its `matches` replaced."""
        changes: dict[str, Any] = {"second": match} if index else asdict(match)
        return replace(self, **changes)

    def index_at(self, station: int) -> int:
        """Return the index of the match that is played at this station."""
        return int(bool(self.second and station in self.second.stations))

    @property
    def live(self) -> list[Match]:
        """The matches that are not over."""
        return [match for match in self.matches if match.phase != "over"]

    @property
    def stalls_at(self) -> float:
        """When the match that the other is waiting for will have had no pick for too long."""
        if not self.second or [match.phase for match in self.live] != ["picking"]:
            return NEVER
        return PATIENCE + max(max(match.since, *match.picked) for match in self.matches)

    @property
    def occupied(self) -> tuple[int, ...]:
        return tuple(station for match in self.matches for station in match.stations)

    @property
    def roster(self) -> tuple[Player, ...]:
        return tuple(player for match in self.matches for player in match.players)

    @property
    def secret(self) -> bool:
        return bool(self.live)

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        showing = (match for match in self.matches if match.phase == "result")
        wins = [(match.since, match.round_winners) for match in showing]
        since = max(wins, default=(0.0, ()))[0]
        return since, tuple(winner for _since, winners in wins for winner in winners)

    @property
    def celebrating(self) -> bool:
        """Whether both sides have just won. It takes every lamp, so no match may need its own."""
        return {(match.phase, match.ending) for match in self.live} == {("result", "big-winners")}

    @property
    def outcome(self) -> Outcome | None:
        return None if self.live else self.standing

    @property
    def standing(self) -> Outcome:
        """The outcome if the game stopped now. Each player is placed within their own match."""
        outcomes = [match.outcome for match in self.matches]
        results = (result for each in outcomes for result in each.results)
        return Outcome(
            ending=outcomes[0].ending,
            winners=tuple(winner for each in outcomes for winner in each.winners),
            results=tuple(sorted(results, key=lambda result: result.place)),
        )

    @property
    def outcome_so_far(self) -> Outcome | None:
        """End the goes of a finished match, but for a prize, whose screen would stop the other."""
        waiting = (it for it in self.matches if it.phase != "over" or it.beat_the_house)
        stations = tuple(station for match in waiting for station in match.stations)
        return None if stations == self.occupied else replace(self.standing, playing_on=stations)

    def public_progress(self, ctx: Context) -> str:
        return _("Round {number}").format(number=max(it.round_number for it in self.matches))

    def headline(self, ctx: Context) -> str:
        if self.second and self.outcome:
            return story.winners_headline(self.outcome.winners)
        return " • ".join(story.headline(match, ctx) for match in self.matches)

    def state_fields(self) -> StateFields:
        scores = [score for match in self.matches for score in match.scores]
        seats = zip(self.roster, scores, strict=True)
        return _state_fields((self.live or self.matches)[0]) | {
            "seats": [{"seat": player.seat, "score": score} for player, score in seats],
            "payoffs": list(self.payoffs),
            "pairs": [list(match.numbers) for match in self.matches],
            "matches": [_state_fields(match) for match in self.matches],
        }


def _state_fields(match: Match) -> StateFields:
    return {
        "phase": match.phase,
        "rounds": len(match.history),
        "story": match.history,
        "house": match.house if match.phase == "over" else match.house and "masked",
    }
