"""A round of Split or Steal: secret picks, the countdown and the reveal."""

from typing import Literal, Self

from kiosk.cues import LINES
from kiosk.flow.buttons import Controls, is_red, labels, station_of
from kiosk.flow.screen import GUARD, LONG_AGO, NEVER, Facts, upcoming
from kiosk.flow.turn import Moment, Turn
from kiosk.games.game import Game, Outcome, Party, player
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.rules import Ending, Pick, Round
from kiosk.language import N_, _
from kiosk.records import entries
from kiosk.settings.schema import Settings

Phase = Literal["picking", "swapping", "countdown", "locked", "result", "over"]

SWAP = 1.2
"""Seconds in which a shared station ignores presses, so that a double tap is not two picks."""
COUNTDOWN = 2.0
LOCKED = 0.3
RESULT = 3.0

_VERDICTS = ("both-split", "one-steals", "both-steal")
"""By the number of steals."""


class Duel(Game, frozen=True, kw_only=True):
    """Each pair holds the first side's value, then the second's. The House is the second side."""

    NAME = "split-or-steal"
    TITLE = N_("Split or Steal")
    BLURB = N_("Do you trust your friend?")
    DUEL = True

    stations: tuple[int, ...]
    house: str | None = None
    sharing: bool = False
    assumed: bool = False
    phase: Phase = "picking"
    since: float
    picks: tuple[Pick | None, Pick | None] = (None, None)
    picked: tuple[float, float] = (LONG_AGO, LONG_AGO)
    """When each side last pressed."""
    story: tuple[Round, ...] = ()
    ending: Ending | None = None
    conceded: bool = False
    uncounted: bool = False
    """The locked picks are not in the books yet. Version 1.0.0 entered them on locking."""

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Hide your buttons under your hands, and pick."),
            _("Share the points, or steal them. If you both steal, you both lose 2."),
            _("Reach 10 to win. Sink to −6 and you are out."),
        )

    @classmethod
    def start(cls, party: Party, turn: Turn) -> Self:
        alone = len(party.stations) == 1 and not party.sharing
        turn.say("split-or-steal")
        return cls(
            stations=tuple(sorted(party.stations[:2])),
            house=turn.luck.pick(rules.CHARACTERS) if alone else None,
            sharing=party.sharing,
            assumed=party.assumed and alone,
            since=turn.now,
        )._new_round(turn)

    # What there is to know.

    @property
    def occupied(self) -> tuple[int, ...]:
        return self.stations

    @property
    def numbers(self) -> tuple[int, int]:
        """Each side's seat number."""
        first = self.stations[0]
        return first, self.stations[1] if len(self.stations) > 1 else 1 if first == 2 else 2

    def side_name(self, side: int) -> str:
        return _("The House") if side and self.house else player(self.numbers[side])

    def side_at(self, station: int) -> int:
        """Whose pick a press at this station is."""
        if self.sharing:
            return int(self.picks[0] is not None and self.phase != "result")
        return 0 if self.house else self.stations.index(station)

    def _people(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(self.numbers[side] for side in sides if not (side and self.house))

    @property
    def secret(self) -> bool:
        return self.phase != "over"

    @property
    def cheer(self) -> tuple[float, tuple[int, ...]]:
        if self.phase != "result":
            return super().cheer
        points = rules.points(self.story[-1])
        return self.since, self._people(tuple(side for side in (0, 1) if points[side] > 0))

    @property
    def winning_sides(self) -> tuple[int, ...]:
        return {"first": (0,), "second": (1,), "big-winners": (0, 1)}.get(self.ending or "", ())

    @property
    def outcome(self) -> Outcome | None:
        return self._outcome() if self.phase == "over" else None

    def _outcome(self) -> Outcome:
        winners = self._people(self.winning_sides)
        ending: str = self.ending or "abandoned"
        if ending in ("first", "second"):
            ending = "conceded" if self.conceded else "winner" if winners else "house"
        return Outcome(
            ending=ending, winners=winners, beat_the_house=bool(self.house) and ending == "winner"
        )

    def headline(self, moment: Moment) -> str:
        match self.phase:
            case "over":
                return self._ending()
            case "result":
                return _(LINES[_VERDICTS[self.story[-1].count("steal")]])
            case "countdown" if not self.sharing:
                return _("Last chance to change!")
            case "countdown" | "locked":
                return _("Here it comes…")
        if self.sharing:
            return _("{player}, look away!").format(player=self.side_name(1 - self.side_at(1)))
        return _(LINES["split-or-steal"])

    def _ending(self) -> str:
        match self.ending:
            case "big-winners":
                return _("Big Winners")
            case "scumbags":
                return _("Scumbags")
            case "draw":
                return _("A draw")
        return _("{player} wins").format(player=self.side_name(self.winning_sides[0]))

    def facts(self) -> Facts:
        scores = rules.scores(self.story)
        return {
            "phase": self.phase,
            "rounds": len(self.story),
            "story": self.story,
            "house": self.house if self.phase == "over" else self.house and "masked",
            "seats": [{"seat": self.numbers[side], "score": scores[side]} for side in (0, 1)],
        }

    def controls(self, moment: Moment) -> Controls:
        match self.phase:
            case "picking":
                open_now = True
            case "countdown":
                open_now = not self.sharing
            case "result":
                open_now = not self.ending and moment.now >= self.since + GUARD
            case _:
                open_now = False
        stations = moment.stations if self.assumed else self.stations
        return labels(stations, N_("Steal"), N_("Split")) if open_now else {}

    # Presses and time.

    def press(self, button: str, turn: Turn) -> Self:
        duel = self._new_round(turn) if self.phase == "result" else self
        if duel.assumed:
            duel = duel.but(stations=(station_of(button),), assumed=False)
        side = duel.side_at(station_of(button))
        picks, picked = list(duel.picks), list(duel.picked)
        picks[side], picked[side] = "steal" if is_red(button) else "split", turn.now
        duel = duel.but(picks=tuple(picks), picked=tuple(picked))
        turn.play("pick")
        if duel.phase == "picking" and all(picks):
            turn.play("drum-roll")
            turn.say()
            return duel._enter("countdown", turn)
        if duel.sharing:
            turn.say("look-away")
            return duel._enter("swapping", turn)
        return duel

    def due(self, moment: Moment) -> float:
        match self.phase:
            case "swapping":
                return self.since + SWAP
            case "countdown":
                return self.since + COUNTDOWN
            case "locked" if not moment.writing:
                return self.since + LOCKED
            case "result":
                return min(upcoming(moment.now, self.since + GUARD), self.since + RESULT)
        return NEVER

    def tick(self, turn: Turn) -> Self:
        match self.phase:
            case "swapping":
                return self._enter("picking", turn)
            case "countdown":
                turn.keep(entries.Round(self.NAME))
                return self.but(uncounted=True)._enter("locked", turn)
            case "locked":
                return self._reveal(turn)
        if turn.now < self.since + RESULT:
            return self
        return self._finish(turn) if self.ending else self._new_round(turn)

    def delayed(self, seconds: float) -> Self:
        return self if self.phase == "over" else self.but(since=self.since + seconds)

    def _enter(self, phase: Phase, turn: Turn) -> Self:
        return self.but(phase=phase, since=turn.now)

    def _new_round(self, turn: Turn) -> Self:
        if self.story:
            turn.say()
        pick = self.house and rules.house_pick(self.house, self.story, turn.luck.pick(rules.PICKS))
        return self.but(picks=(None, pick))._enter("picking", turn)

    def _reveal(self, turn: Turn) -> Self:
        first, second = self.picks
        assert first and second
        story = (*self.story, (first, second))
        if self.uncounted:
            people = self.picks[: 1 if self.house else 2]
            turn.keep(entries.Reveal(self.NAME, people.count("split"), people.count("steal")))
        steals = self.picks.count("steal")
        turn.play("reveal", "lose" if steals == 2 else "win")
        turn.say(_VERDICTS[steals])
        ending = rules.ending(story, turn.settings.booth.round_limit)
        return self.but(story=story, ending=ending)._enter("result", turn)

    def _finish(self, turn: Turn) -> Self:
        effect, line = {
            "big-winners": ("big-winners", "both-win"),
            "scumbags": ("scumbags", "both-lose"),
            "draw": ("game-over", "a-draw"),
        }.get(self.ending or "") or (
            ("fanfare", "we-have-a-winner")
            if self._outcome().winners
            else ("game-over", "house-wins")
        )
        turn.play(effect)
        turn.say(line)
        return self._enter("over", turn)

    # Leaving.

    def may_leave(self, station: int) -> bool:
        seated = self.assumed or station in self.stations
        return seated and self.phase in ("picking", "result") and not self.ending

    def undo(self, station: int, before: Self) -> Self:
        if self.house or self.sharing:
            return before.but(stations=self.stations, assumed=False)
        if self.phase == "result":  # It refused both presses, and its picks are the last round's.
            return self
        picks = list(self.picks)
        side = self.side_at(station)
        picks[side] = before.picks[side] if before.phase == "picking" else None
        return self.but(picks=tuple(picks), phase="picking")

    def leaving(self, station: int, moment: Moment) -> tuple[int, str]:
        side = self.side_at(station)
        text = _("You give up, and {player} wins.").format(player=self.side_name(1 - side))
        return self.numbers[side], text

    def leave(self, station: int, turn: Turn) -> Self:
        ending = "first" if self.side_at(station) else "second"
        return self.but(ending=ending, conceded=True)._finish(turn)

    def cut_short(self, turn: Turn) -> Outcome:
        """Picks that have not been shown count for nothing, and so stay secret."""
        return self._outcome()


GAME = Duel
