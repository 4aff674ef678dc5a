"""The game of Party: what it offers, and which move each press and deadline makes."""

from typing import Self

from kiosk.games.api import (
    INPUT_LOCKOUT,
    JOIN,
    N_,
    NEVER,
    ROLL,
    Button,
    Commentary,
    Context,
    Controls,
    Music,
    Outcome,
    Part,
    Party,
    Rng,
    Settings,
    Update,
    _,
    blue,
    cues,
    endings,
    how_often,
    labels,
    number,
    red,
    replace,
    station_of,
    upcoming,
)
from kiosk.games.kit.picks import Picks
from kiosk.games.party import chances, rounds, rules, seats, sounds, words
from kiosk.games.party.rules import CRAPS, FINALE, OVER_UNDER, SEATS, Round
from kiosk.games.party.state import WORDS, Contestant, Match, Phase

SECONDS: dict[Phase, float] = {
    "lesson": 7.0,
    "talk": 6.0,
    "called": 2.4,
    "result": 3.6,
    "standings": 5.0,
}
"""How long each phase lasts that ends by itself."""
_SKIPPED_BY_ROLL = ("lesson", "talk", "result", "standings")
_CAT_WAITS, _CAT_HURRIES = 1.6, 0.7
"""Seconds from one of a cat's throws landing until its next: at first, and once they quicken."""
COME_BACK = N_("Come back")
"""The label of the buttons at a seat that a cat is keeping."""


class PartyGame(Match, frozen=True, kw_only=True):
    """The game. `rounds` moves the match on, and `seats` lets people come and go."""

    NAME = "party"
    TITLE = N_("Party")
    BLURB = N_("Three games, one crown.")
    MUSIC = sounds.MUSIC[OVER_UNDER]

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Pick red or blue in secret."),
            _("Those who are right share the stars, so dare to stand alone."),
            _("After three games, the most stars wins."),
        )

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        contestants = {
            seat: Contestant(character, "person" if seat in party.stations else "cat")
            for seat, character in rules.deal_characters(update.rng.pick).items()
        }
        game = cls(
            contestants=contestants,
            seat_guessed=party.seat_guessed,
            closed=party.closed,
            since=update.now,
            pressed=update.now,
            commentary=Commentary(update.books.all_time[endings(cls.NAME)].total()),
        )
        return rounds.start_act(game, OVER_UNDER, update)

    @classmethod
    def showcase(cls, update: Update) -> Self:
        """Return a last round in which the two leaders both steal, and let the bear through."""
        game = cls.start(Party(tuple(update.stations)), update)
        history = [Round(OVER_UNDER, {}, {1: 18, 2: 36, 3: 30, 4: 12})]
        history += [Round(CRAPS, {}, dict.fromkeys(SEATS, 0))] * 7
        history += [Round(FINALE, dict.fromkeys(SEATS, "blue"), dict.fromkeys(SEATS, 10))] * 2
        game = replace(game, history=tuple(history), act=FINALE, number=2, pot=0)
        game = rounds.start_round(game, update)
        picks = game.picks.ask((), update, {1: "blue", 2: "red", 3: "red", 4: "blue"})
        return replace(game, picks=picks, phase="picking")

    @classmethod
    def score_text(cls, score: int, settings: Settings) -> str:
        return f"{number(score)}★"

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        return _("Win outright to take a prize!")

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        return _("{game}: {alone} for one player, {full} for a group of four").format(
            game=_(cls.TITLE),
            alone=how_often(chances.of_a_prize(people=1)),
            full=how_often(chances.of_a_prize(people=4)),
        )

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        return self.champions == (station,) and not self.contestants[station].late

    @classmethod
    def has_standings(cls) -> bool:
        return True

    def counts_in_standings(self, seat: int) -> bool:
        return not self.contestants[seat].late

    def standings_points(self, seat: int, outcome: Outcome, settings: Settings) -> int:
        """Return the points for a place. Whoever did not play to the end gets the last place's."""
        finished = self.decided and not self.is_cat(seat)
        scores = self.scores if finished else {each: int(each != seat) for each in SEATS}
        return rules.points_for_place(scores, seat, settings.table.starting_bank)

    @classmethod
    def standings_points_by_place(cls, settings: Settings) -> tuple[int, ...]:
        in_order, bank = {seat: -seat for seat in SEATS}, settings.table.starting_bank
        return tuple(rules.points_for_place(in_order, seat, bank) for seat in SEATS)

    @property
    def current_music(self) -> Music:
        return sounds.MUSIC[self.act]

    def headline(self, ctx: Context) -> str:
        return words.banner(self).headline

    def public_progress(self, ctx: Context) -> str:
        return _(words.ACT_TITLES[self.act])

    # Presses.

    def controls(self, ctx: Context) -> Controls:
        if self.phase == "over":
            return {}
        return self._joining(ctx) | self._picking(ctx) | self._rolling(ctx)

    def _joining(self, ctx: Context) -> Controls:
        """Return the buttons at the seats that a person can take from a cat."""
        if self.seat_guessed or self.phase == "locked" or self.decided:
            return {}
        away = [seat for seat in self.occupied if self.is_cat(seat)]
        closed = self.closed or self.act == FINALE or self.phase in ("called", "throwing")
        free = [] if closed else [seat for seat in ctx.stations if seat not in self.occupied]
        return labels(free, JOIN, JOIN) | labels(away, COME_BACK, COME_BACK)

    def _picking(self, ctx: Context) -> Controls:
        if self.phase == "talk" or (self.phase == "picking" and self.seat_guessed):
            stations = ctx.stations if self.seat_guessed else self.playing
            return labels(stations, *WORDS[self.act].values())
        return self.picks.controls(ctx)

    def _rolling(self, ctx: Context) -> Controls:
        if self.phase in _SKIPPED_BY_ROLL and ctx.now >= self.since + INPUT_LOCKOUT:
            return {ROLL: N_("Skip")}
        if self.phase == "picking" and self.act != FINALE and not self.picks.waiting_for:
            return {ROLL: N_("Show the picks and throw")}
        shooting = self.phase in ("point", "throwing") and self.shooter in self.playing
        return self.throw.controls(ctx) if shooting else {}

    def press(self, button: Button, update: Update) -> Self:
        game, seat = replace(self, pressed=update.now), station_of(button)
        if button == ROLL:
            return game._roll(update)
        if game.seat_guessed:
            game = seats.move_only_person(game, seat)
        if game.is_cat(seat):
            return seats.take(game, seat, update)
        if game.phase == "talk":
            game = rounds.open_picks(game, update)
        first = update.now if game.first_pick is None else game.first_pick
        return replace(game, picks=game.picks.press(button, update), first_pick=first)

    def _roll(self, update: Update) -> Self:
        if self.phase in ("point", "throwing"):
            game = rounds.ready_to_throw(self, update)
            return replace(game, throw=game.throw.press(ROLL, update))
        update.play(cues.CHOOSE)
        return rounds.lock(self, update) if self.phase == "picking" else self._move_on(update)

    def drop(self, button: Button) -> Self:
        game = super().drop(button)
        unthrown = game.phase == "throwing" and not game.throw.busy
        return replace(game, phase="point") if unthrown else game

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        if self.phase == "picking" and self.picks.waiting_for:
            return rng.pick((red, blue))(self.picks.waiting_for[0])
        return None if self.phase == "result" else ROLL

    # Time.

    @property
    def phase_ends(self) -> float:
        """When the phase ends by itself."""
        if self.phase == "point" and self.shooter not in self.playing:
            return self.since + (_CAT_HURRIES if self.throws >= rules.QUICKEN_AFTER else _CAT_WAITS)
        return self.since + SECONDS.get(self.phase, NEVER)

    def due(self, ctx: Context) -> float:
        roll_lights = self.since + INPUT_LOCKOUT if self.phase in _SKIPPED_BY_ROLL else NEVER
        return min(super().due(ctx), self.phase_ends, self.pick_by, upcoming(ctx.now, roll_lights))

    def tick(self, update: Update) -> Self:
        if update.now >= self.phase_ends:
            return self._move_on(update)
        if update.now >= self.pick_by:
            return seats.miss(self, update)
        match self.picks.phase, len(self.picks.first):
            case "countdown", _:
                return rounds.lock(self, update)
            case "locked", 2:
                update.play(cues.REVEAL)
            case "opening", 2:
                return rounds.open_third_ball(self, update)
        return super().tick(update)

    def _move_on(self, update: Update) -> Self:
        """End a phase that has run its time, or has been skipped."""
        match self.phase:
            case "lesson":
                return rounds.start_round(self, update)
            case "talk":
                return rounds.open_picks(self, update)
            case "result":
                return rounds.after_result(self, update)
            case "standings":
                return rounds.start_act(self, self.act + 1, update)
        return rounds.throw_dice(self, update)

    def after_part(self, part: Part, update: Update) -> Self:
        return (rounds.reveal if isinstance(part, Picks) else rounds.land)(self, update)

    def delayed(self, seconds: float) -> Self:
        if self.phase == "over":
            return self
        return replace(
            super().delayed(seconds),
            since=self.since + seconds,
            pressed=self.pressed + seconds,
            first_pick=None if self.first_pick is None else self.first_pick + seconds,
            contestants={
                seat: replace(each, since=each.since + seconds)
                for seat, each in self.contestants.items()
            },
        )

    # Ending and leaving.

    def skip_to_outcome(self, update: Update) -> Self:
        return rounds.finish(self, update) if self.decided else self

    def cut_short(self, update: Update) -> Outcome:
        return self.outcome_if("abandoned")

    def may_leave(self, station: int) -> bool:
        seated = self.seat_guessed or station in self.playing
        return seated and self.phase not in ("locked", "called", "throwing") and not self.decided

    def undo(self, station: int, before: Self) -> Self:
        if self.phase != "picking" or station not in self.picks.choices or station == self.shooter:
            return self
        choice = None if before.is_cat(station) else before.picks.choices.get(station)
        picks = replace(self.picks, choices=self.picks.choices | {station: choice})
        if choice:
            return replace(self, picks=picks)
        return seats.without_needless_wait(replace(self, picks=replace(picks, phase="picking")))

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        if self.playing[1:]:
            return station, _("A cat takes your seat and your stars.")
        return station, _("The match ends with no winner.")

    def leave(self, station: int, update: Update) -> Self:
        if self.playing[1:]:
            return seats.give_to_cat(self, station, update)
        return rounds.finish(self, update)
