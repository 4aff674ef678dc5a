"""The logic of Split or Steal: secret picks, the countdown and the reveal."""

from typing import Self, TypeVar

from kiosk.games.api import (
    INPUT_LOCKOUT,
    N_,
    NEVER,
    ROLL,
    ROUNDS,
    Books,
    Button,
    Commentary,
    Context,
    Controls,
    Measure,
    Outcome,
    Party,
    Rng,
    Settings,
    Update,
    WayToPlay,
    _,
    endings,
    how_often,
    is_red,
    labels,
    replace,
    station_of,
    upcoming,
)
from kiosk.games.kit.picks import Picks
from kiosk.games.split_or_steal import announcer, chances, rules, sounds
from kiosk.games.split_or_steal.rules import Ending
from kiosk.games.split_or_steal.state import PICKS_BY_BUTTON, Duel, Phase

T = TypeVar("T")

SWAP = 1.2
"""Seconds in which a shared station ignores presses, so that a double tap is not two picks."""
RESULT = 3.0
"""Seconds for which a round's result is shown."""

SPLITS, STEALS = Measure("splits"), Measure("steals")
"""The counts of people's picks. The House's are not counted."""
BETWEEN_PEOPLE = Measure("outcomes between people")
AGAINST_THE_HOUSE = Measure("outcomes against the house")
"""Revealed rounds, by the first side's pick and the second's, such as "split-steal"."""


class SplitOrSteal(Duel, frozen=True, kw_only=True):
    """The game: what it offers, and how presses and time move it on."""

    NAME = "split-or-steal"
    TITLE = N_("Split or Steal")
    BLURB = N_("Do you trust your friend?")
    MUSIC = sounds.MUSIC
    MOST_PLAYERS = 2
    MOST_PLAYERS_FOR_A_PRIZE = 1
    ONE_STATION = (
        WayToPlay(N_("The House"), N_("Red: play alone")),
        WayToPlay(N_("A friend"), N_("Blue: take turns")),
    )
    SCORES_TITLE = N_("Trust meter")

    uncounted: bool = False
    """Whether the locked picks have yet to be recorded, which happens at the reveal."""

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
        played = update.books.all_time[endings(cls.NAME)].total()
        game = cls(
            stations=tuple(sorted(party.stations[:2])),
            house=update.rng.pick(rules.CHARACTERS) if alone else None,
            sharing=party.sharing,
            seat_guessed=party.seat_guessed and alone,
            since=update.now,
            commentary=Commentary(played),
        )
        return game._new_round(update)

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

    # Presses and time.

    def controls(self, ctx: Context) -> Controls:
        stations = ctx.stations if self.seat_guessed else self.stations
        picking = labels(stations, N_("Steal"), N_("Split"))
        if self.phase == "result" and ctx.now >= self.since + INPUT_LOCKOUT:
            return ({} if self.ending else picking) | {ROLL: N_("Skip")}
        may_change = self.phase == "countdown" and not self.sharing
        return picking if self.phase == "picking" or may_change else {}

    def press(self, button: Button, update: Update) -> Self:
        if button == ROLL:
            return self._move_on(update)
        game = self._new_round(update, asking=False) if self.phase == "result" else self
        if game.seat_guessed:
            game = replace(game, stations=(station_of(button),), seat_guessed=False)
        side = game.side_at(station_of(button))
        before = game.secret_picks(update)
        game = game._with_picks(before.pick(side, "red" if is_red(button) else "blue", update))
        if game.phase != before.phase:
            return announcer.countdown(game, update)
        if game.sharing:
            return announcer.say(game._enter("swapping", update), update, sounds.LOOK_AWAY)
        return game

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        return None if self.phase == "result" else super().demo_press(controls, rng)

    def due(self, ctx: Context) -> float:
        match self.phase:
            case "swapping":
                return self.since + SWAP
            case "countdown" | "locked" | "opening":
                return self.secret_picks(ctx).due(ctx)
            case "result":
                return min(upcoming(ctx.now, self.since + INPUT_LOCKOUT), self.since + RESULT)
        return NEVER

    def tick(self, update: Update) -> Self:
        match self.phase:
            case "swapping":
                return self._enter("picking", update)
            case "countdown":
                update.record(ROUNDS.add(self.NAME))
                return replace(self._tick_picks(update), uncounted=True)
            case "locked":
                return announcer.opening(self._tick_picks(update), update)
            case "opening":
                return self._tick_picks(update)._score(update)
        return self if update.now < self.since + RESULT else self._move_on(update)

    def delayed(self, seconds: float) -> Self:
        return self if self.phase == "over" else replace(self, since=self.since + seconds)

    def skip_to_outcome(self, update: Update) -> Self:
        return self._finish(update) if self.phase == "result" and self.ending else self

    def _enter(self, phase: Phase, update: Update) -> Self:
        return replace(self, phase=phase, since=update.now)

    def _tick_picks(self, update: Update) -> Self:
        return self._with_picks(self.secret_picks(update).tick(update))

    def _with_picks(self, part: Picks) -> Self:
        """Return the game with the fields of its `secret_picks` taken from this part."""
        first, second = (PICKS_BY_BUTTON[it] if it else None for it in part.choices.values())
        game = replace(self, picks=(first, second), picked=(part.picked[0], part.picked[1]))
        phase: Phase = "result" if part.phase == "shown" else part.phase
        return replace(game, phase=phase, since=part.since)

    def _move_on(self, update: Update) -> Self:
        """Leave a result, for the summary or the next round."""
        return self._finish(update) if self.ending else self._new_round(update)

    def _new_round(self, update: Update, *, asking: bool = True) -> Self:
        """Clear the picks, make the House's pick if it is playing, and start picking."""
        pick = self.house and rules.house_pick(
            self.house, self.history, update.rng.pick(rules.PICKS)
        )
        game = replace(self, picks=(None, pick))._enter("picking", update)
        return announcer.new_round(game, update, asking=asking)

    def _score(self, update: Update) -> Self:
        """Record the picks that have just been revealed, and work out whether they end the game."""
        first, second = self.picks
        assert first and second
        history = (*self.history, (first, second))
        if self.uncounted:
            people = self.picks[: 1 if self.house else 2]
            update.record(
                *((SPLITS if pick == "split" else STEALS).add(self.NAME) for pick in people)
            )
        update.record(
            (AGAINST_THE_HOUSE if self.house else BETWEEN_PEOPLE).add(f"{first}-{second}")
        )
        ending = rules.ending(history, update.settings.booth.round_limit)
        return announcer.result(replace(self, history=history, ending=ending), update)

    def _finish(self, update: Update) -> Self:
        return announcer.ending(self._enter("over", update), update)

    # Leaving.

    def may_leave(self, station: int) -> bool:
        seated = self.seat_guessed or station in self.stations
        return seated and self.phase in ("picking", "result") and not self.ending

    def undo(self, station: int, before: Self) -> Self:
        if self.house or self.sharing:
            return replace(
                before, stations=self.stations, seat_guessed=False, commentary=self.commentary
            )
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
