"""The logic of Split or Steal: seating its matches, and passing presses and time to each."""

from typing import Self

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
)
from kiosk.games.split_or_steal import announcer, chances, counts, payoffs, rules, sounds
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.state import Matches

_NEIGHBOURS = (1, 2), (3, 4)
"""The stations that meet when there are two matches."""


class SplitOrSteal(Matches, frozen=True, kw_only=True):
    """The game: what it offers, and how presses and time move it on."""

    NAME = counts.GAME
    TITLE = N_("Split or Steal")
    BLURB = N_("Do you trust your friend?")
    MUSIC = sounds.MUSIC
    ONE_STATION = (
        WayToPlay(N_("The House"), N_("Red: play alone")),
        WayToPlay(N_("A friend"), N_("Blue: take turns")),
    )
    SCORES_TITLE = N_("Trust meter")

    holding: tuple[int, ...] = ()
    """The stations, in two matches, that still hold a press made while they could leave."""
    interrupted: bool = False
    """Whether the question of leaving has covered two matches, and they have yet to go on."""

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Hide your buttons under your hands, and pick."),
            payoffs.rule(payoffs.chosen(settings)),
            _("Reach 10 to win. Sink to −6 and you are out."),
        )

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        played = update.books.all_time[endings(cls.NAME)].total()
        guessed = party.seat_guessed and party.people == 1
        game = cls(stations=(), since=0, seat_guessed=guessed, commentary=Commentary(played))
        points = payoffs.chosen(update.settings)
        for index, (stations, house_seat) in enumerate(_seating(party.stations)):
            alone = len(stations) == 1 and not party.sharing
            match = Match(
                stations=stations,
                house=update.rng.pick(rules.characters_for(points)) if alone else None,
                house_seat=house_seat,
                sharing=party.sharing,
                payoffs=points,
                since=update.now,
            )
            game = game.with_match(index, match.move_on(update))
        return announcer.welcome(game, update)

    @classmethod
    def start_label(cls, players: int) -> str:
        if players > 2:
            return N_("Start two matches")
        return N_("Play the House") if players < 2 else N_("Start")

    @classmethod
    def has_scores(cls, books: Books) -> bool:
        return bool(books.event[ROUNDS][cls.NAME])

    @classmethod
    def has_prize_for(cls, people: int) -> bool:
        """Return whether one of them is left over, to play the House."""
        return people % 2 == 1

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        return _("Beat the House to win a prize!") if chances.BEAT_THE_HOUSE.get(settings) else ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        limit, points = settings.booth.round_limit, payoffs.chosen(settings)
        return _("{game}: {casual} picking at random, {keen} always stealing").format(
            game=_(cls.TITLE),
            casual=how_often(chances.of_winning(limit, points, stealing=False)),
            keen=how_often(chances.of_winning(limit, points, stealing=True)),
        )

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        match = self.matches[self.index_at(station)]
        return match.beat_the_house and chances.BEAT_THE_HOUSE.get(settings)

    # Presses and time.

    def controls(self, ctx: Context) -> Controls:
        picking = [match for match in self.matches if match.takes_picks(ctx)]
        stations = [station for match in picking for station in match.stations]
        guessing = self.seat_guessed and picking
        offered = labels(ctx.stations if guessing else stations, N_("Steal"), N_("Split"))
        if ctx.now >= self.stalls_at:
            return offered | {ROLL: N_("Stop waiting")}
        # With two matches Roll skips nothing, as it could be pressed by someone in the other.
        skips = not self.second and self.phase == "result" and ctx.now >= self.since + INPUT_LOCKOUT
        return offered | {ROLL: N_("Skip")} if skips else offered

    def press(self, button: Button, update: Update) -> Self:
        if button == ROLL:
            [match] = self.live
            moved = match.enter("over", update) if self.second else match.move_on(update)
            return self._moved(self.matches.index(match), moved, update)
        game, station = self, station_of(button)
        if game.seat_guessed:
            game = replace(game, stations=(station,), seat_guessed=False)
        if game.second and game.may_leave(station):
            game = replace(game, holding=tuple(sorted({*game.holding, station})))
        index = game.index_at(station)
        if game.matches[index].phase == "result":
            game = game.with_match(index, game.matches[index].move_on(update))
            game = announcer.new_round(game, index, update, asking=False)
        picked = game.matches[index].pick(station, "red" if is_red(button) else "blue", update)
        return game._moved(index, picked, update)

    def drop(self, button: Button) -> Self:
        return replace(self, holding=tuple(it for it in self.holding if it != station_of(button)))

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        return None if self.phase == "result" else super().demo_press(controls, rng)

    def due(self, ctx: Context) -> float:
        if self.interrupted:
            return ctx.now
        telling = self.speaking_until if self.untold else NEVER
        return min(telling, *(match.due(ctx) for match in self.matches))

    def tick(self, update: Update) -> Self:
        game = replace(self, interrupted=False)
        for index, match in enumerate(self.matches):
            if self.interrupted and match.phase != "over":  # Show again what the question hid.
                game = game.with_match(index, match.enter(match.phase, update))
            elif match.due(update) <= update.now:
                game = game._moved(index, match.tick(update), update)
        return announcer.tell(game, update)

    def delayed(self, seconds: float) -> Self:
        game = self
        for index, match in enumerate(self.matches if self.live else ()):
            game = game.with_match(index, replace(match, since=match.since + seconds))
        return game

    def skip_to_outcome(self, update: Update) -> Self:
        game = self
        for index, match in enumerate(self.matches):
            if match.phase == "result" and all(each.ending for each in self.live):
                game = game._moved(index, match.move_on(update), update)
        return game

    def _moved(self, index: int, match: Match, update: Update) -> Self:
        """Return the game after a move in one match, with the sounds and counts that follow."""
        game, before = self.with_match(index, match), self.matches[index].phase
        # The kiosk would count the presses at every station, and so show the other match's picks.
        update.revealed &= not any(each.hides_a_pick for each in game.matches)
        if match.phase == before:
            return game
        if (before, match.phase) == ("result", "picking"):
            return announcer.new_round(game, index, update, asking=True)
        game._count(match, update)
        return announcer.phase_began(game, index, update)

    def _count(self, match: Match, update: Update) -> None:
        """Record what goes with the phase that a match has entered."""
        if match.phase == "locked":
            update.record(ROUNDS.add(self.NAME))
        elif match.phase == "result":
            counts.record(match, update)
        elif not self.live:
            self._count_second_ending(update)

    def _count_second_ending(self, update: Update) -> None:
        """Count how any second match ended. The kiosk counts the first's, from the `outcome`."""
        if self.second:
            update.record(endings(self.NAME).add(self.second.outcome.ending))

    # Leaving.

    def may_leave(self, station: int) -> bool:
        match = self.matches[self.index_at(station)]
        seated = self.seat_guessed or station in match.stations
        # A hold can start its own countdown, and a press in the other match must not cancel it.
        held = match.phase == "countdown" and station in self.holding
        return seated and (held or match.phase in ("picking", "result")) and not match.ending

    def undo(self, station: int, before: Self) -> Self:
        index = self.index_at(station)
        game = self.with_match(index, self.matches[index].undo(station, before.matches[index]))
        return replace(game, seat_guessed=False, interrupted=bool(self.second))

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        match = self.matches[self.index_at(station)]
        side = match.side_at(station)
        text = _("You give up, and {player} wins.").format(player=match.players[1 - side].name)
        return match.numbers[side], text

    def leave(self, station: int, update: Update) -> Self:
        index = self.index_at(station)
        return self._moved(index, self.matches[index].concede(station, update), update)

    def cut_short(self, update: Update) -> Outcome:
        """Return the outcome so far. Unrevealed picks are not counted, so they stay secret."""
        self._count_second_ending(update)
        return self.standing


def _seating(stations: tuple[int, ...]) -> list[tuple[tuple[int, ...], int]]:
    """Return the stations of each match, and the seat that it leaves free for the House or 0."""
    if len(stations) <= 2:
        return [(tuple(sorted(stations)), 0)]
    taken = [tuple(each for each in pair if each in stations) for pair in _NEIGHBOURS]
    return [(it, sum(pair) - sum(it)) for it, pair in zip(taken, _NEIGHBOURS, strict=True)]
