"""The logic of Split or Steal: secret picks, the countdown and the reveal."""

from typing import Literal, Self, TypeVar

from msgspec import field

from kiosk.games.api import (
    INPUT_LOCKOUT,
    LONG_AGO,
    N_,
    NEVER,
    ROUNDS,
    Books,
    Button,
    Context,
    Controls,
    Game,
    Measure,
    Outcome,
    Party,
    Settings,
    StateFields,
    Update,
    WayToPlay,
    _,
    cues,
    how_often,
    is_red,
    labels,
    player,
    replace,
    station_of,
    upcoming,
)
from kiosk.games.split_or_steal import chances, rules, sounds
from kiosk.games.split_or_steal.rules import Ending, Pick, Round

T = TypeVar("T")
Phase = Literal["picking", "swapping", "countdown", "locked", "result", "over"]

SWAP = 1.2
"""Seconds in which a shared station ignores presses, so that a double tap is not two picks."""
COUNTDOWN = 2.0
"""Seconds from when both sides have picked until the picks are locked."""
LOCKED = 0.3
"""The minimum seconds from locking to the reveal, which waits until the round is on disk."""
RESULT = 3.0
"""Seconds for which a round's result is shown."""

SPLITS, STEALS = Measure("splits"), Measure("steals")
"""The counts of people's picks. The House's are not counted."""


class SplitOrSteal(Game, frozen=True, kw_only=True):
    """A game between sides 0 and 1, which index every pair. The House is always side 1."""

    NAME = "split-or-steal"
    TITLE = N_("Split or Steal")
    BLURB = N_("Do you trust your friend?")
    MUSIC = sounds.MUSIC
    MOST_PLAYERS = 2
    ONE_STATION = (
        WayToPlay(N_("The House"), N_("Red: play alone")),
        WayToPlay(N_("A friend"), N_("Blue: take turns")),
    )
    SCORES_TITLE = N_("Trust meter")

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
    uncounted: bool = False
    """Whether the picks are to be recorded at the reveal.

    It is False in a game saved by version 1.0.0, which records the picks when they are locked.
    """

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Hide your buttons under your hands, and pick."),
            _("Share the points, or steal them. If you both steal, you both lose 2."),
            _("Reach 10 to win. Sink to −6 and you are out."),
        )

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        alone = len(party.stations) == 1 and not party.sharing
        update.say(sounds.QUESTION[0])
        return cls(
            stations=tuple(sorted(party.stations[:2])),
            house=update.rng.pick(rules.CHARACTERS) if alone else None,
            sharing=party.sharing,
            seat_guessed=party.seat_guessed and alone,
            since=update.now,
        )._new_round(update)

    @classmethod
    def start_label(cls, players: int) -> str:
        return N_("Play the House") if players < 2 else N_("Start")

    @classmethod
    def has_scores(cls, books: Books) -> bool:
        return bool(books.event[ROUNDS][cls.NAME])

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        return _("Beat the House to win a prize!") if chances.BEAT_THE_HOUSE.get(settings) else ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        return _("{game}: {casual} picking at random, {keen} always stealing").format(
            game=_(cls.TITLE),
            casual=how_often(chances.of_winning(settings.booth.round_limit, stealing=False)),
            keen=how_often(chances.of_winning(settings.booth.round_limit, stealing=True)),
        )

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        return bool(self.house and self.ending == "first" and chances.BEAT_THE_HOUSE.get(settings))

    # Current state.

    @property
    def occupied(self) -> tuple[int, ...]:
        return self.stations

    @property
    def numbers(self) -> tuple[int, int]:
        """Each side's player number, which also chooses its colour."""
        first = self.stations[0]
        return first, self.stations[1] if len(self.stations) > 1 else 1 if first == 2 else 2

    def side_name(self, side: int) -> str:
        """Return a side's translated name: the player's, or `The House`."""
        return _("The House") if side and self.house else player(self.numbers[side])

    def side_at(self, station: int) -> int:
        """Return the side for which a press at this station picks."""
        if self.sharing:
            return int(self.picks[0] is not None and self.phase != "result")
        return 0 if self.house else self.stations.index(station)

    def _people(self, sides: tuple[int, ...]) -> tuple[int, ...]:
        """Return the player numbers of these sides, leaving out the House."""
        return tuple(self.numbers[side] for side in sides if not (side and self.house))

    @property
    def secret(self) -> bool:
        return self.phase != "over"

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        if self.phase != "result":
            return super().last_win
        points = rules.points(self.history[-1])
        return self.since, self._people(tuple(side for side in (0, 1) if points[side] > 0))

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
        return Outcome(ending=ending, winners=winners)

    def headline(self, ctx: Context) -> str:
        match self.phase:
            case "over":
                return self._ending_headline()
            case "result":
                return _(sounds.VERDICTS[self.history[-1].count("steal")][0].text)
            case "countdown" if not self.sharing:
                return _("Last chance to change!")
            case "countdown" | "locked":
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
            "seats": [{"seat": self.numbers[side], "score": scores[side]} for side in (0, 1)],
        }

    def controls(self, ctx: Context) -> Controls:
        match self.phase:
            case "picking":
                open_now = True
            case "countdown":
                open_now = not self.sharing
            case "result":
                open_now = not self.ending and ctx.now >= self.since + INPUT_LOCKOUT
            case _:
                open_now = False
        stations = ctx.stations if self.seat_guessed else self.stations
        return labels(stations, N_("Steal"), N_("Split")) if open_now else {}

    # Presses and time.

    def press(self, button: Button, update: Update) -> Self:
        game = self._new_round(update) if self.phase == "result" else self
        if game.seat_guessed:
            game = replace(game, stations=(station_of(button),), seat_guessed=False)
        side = game.side_at(station_of(button))
        picks = _with(game.picks, side, "steal" if is_red(button) else "split")
        game = replace(game, picks=picks, picked=_with(game.picked, side, update.now))
        update.play(cues.PICK)
        if game.phase == "picking" and all(picks):
            update.play(cues.DRUM_ROLL)
            update.say()
            return game._enter("countdown", update)
        if game.sharing:
            update.say(sounds.LOOK_AWAY[0])
            return game._enter("swapping", update)
        return game

    def due(self, ctx: Context) -> float:
        match self.phase:
            case "swapping":
                return self.since + SWAP
            case "countdown":
                return self.since + COUNTDOWN
            case "locked" if not ctx.writing:
                return self.since + LOCKED
            case "result":
                return min(upcoming(ctx.now, self.since + INPUT_LOCKOUT), self.since + RESULT)
        return NEVER

    def tick(self, update: Update) -> Self:
        match self.phase:
            case "swapping":
                return self._enter("picking", update)
            case "countdown":
                update.record(ROUNDS.add(self.NAME))
                return replace(self, uncounted=True)._enter("locked", update)
            case "locked":
                return self._reveal(update)
        if update.now < self.since + RESULT:
            return self
        return self._finish(update) if self.ending else self._new_round(update)

    def delayed(self, seconds: float) -> Self:
        return self if self.phase == "over" else replace(self, since=self.since + seconds)

    def _enter(self, phase: Phase, update: Update) -> Self:
        return replace(self, phase=phase, since=update.now)

    def _new_round(self, update: Update) -> Self:
        """Clear the picks, make the House's pick if it is playing, and start picking."""
        if self.history:
            update.say()
        pick = self.house and rules.house_pick(
            self.house, self.history, update.rng.pick(rules.PICKS)
        )
        return replace(self, picks=(None, pick))._enter("picking", update)

    def _reveal(self, update: Update) -> Self:
        """Record and announce the picks, and work out whether they end the game."""
        first, second = self.picks
        assert first and second
        history = (*self.history, (first, second))
        if self.uncounted:
            people = self.picks[: 1 if self.house else 2]
            update.record(
                *((SPLITS if pick == "split" else STEALS).add(self.NAME) for pick in people)
            )
        update.revealed = True
        steals = self.picks.count("steal")
        update.play(cues.REVEAL, cues.LOSE if steals == 2 else cues.WIN)
        update.say(sounds.VERDICTS[steals][0])
        ending = rules.ending(history, update.settings.booth.round_limit)
        return replace(self, history=history, ending=ending)._enter("result", update)

    def _finish(self, update: Update) -> Self:
        """Announce the ending, and go to the summary."""
        effect, line = {
            "big-winners": (sounds.BIG_WINNERS, sounds.BOTH_WIN),
            "scumbags": (sounds.SCUMBAGS, sounds.BOTH_LOSE),
            "draw": (cues.GAME_OVER, sounds.A_DRAW),
        }.get(self.ending or "") or (
            (cues.FANFARE, sounds.A_WINNER)
            if self._outcome().winners
            else (cues.GAME_OVER, sounds.HOUSE_WINS)
        )
        update.play(effect)
        update.say(line)
        return self._enter("over", update)

    # Leaving.

    def may_leave(self, station: int) -> bool:
        seated = self.seat_guessed or station in self.stations
        return seated and self.phase in ("picking", "result") and not self.ending

    def undo(self, station: int, before: Self) -> Self:
        if self.house or self.sharing:
            return replace(before, stations=self.stations, seat_guessed=False)
        if self.phase == "result":  # Both presses were refused, and the picks are the last round's.
            return self
        side = self.side_at(station)
        pick = before.picks[side] if before.phase == "picking" else None
        return replace(self, picks=_with(self.picks, side, pick), phase="picking")

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        side = self.side_at(station)
        text = _("You give up, and {player} wins.").format(player=self.side_name(1 - side))
        return self.numbers[side], text

    def leave(self, station: int, update: Update) -> Self:
        ending: Ending = "first" if self.side_at(station) else "second"
        return replace(self, ending=ending, conceded=True)._finish(update)

    def cut_short(self, update: Update) -> Outcome:
        """Return the outcome so far. Unrevealed picks are not counted, so they stay secret."""
        return self._outcome()


def _with(pair: tuple[T, T], side: int, value: T) -> tuple[T, T]:
    """Return the pair with one side's value replaced."""
    return (pair[0], value) if side else (value, pair[1])
