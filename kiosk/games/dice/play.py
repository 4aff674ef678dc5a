"""`DiceGame`: what presses and time do in a dice game, and how a player leaves it."""

from abc import abstractmethod
from typing import Self

from kiosk.core import ROLL, Button, Context, Controls, Update, _, cues, replace
from kiosk.core.buttons import is_red, station_of
from kiosk.core.commentary import Commentary
from kiosk.core.money import money
from kiosk.core.rng import Rng
from kiosk.core.screen import NEVER, StateFields, upcoming
from kiosk.games.dice import (
    announcer,
    chances,
    controls,
    figures,
    reporting,
    showcase,
)
from kiosk.games.dice.chances import Wager
from kiosk.games.dice.last_bets import WaitingRoll
from kiosk.games.dice.rounds import IDLE_ROUNDS, UNDO_WINDOW, Rounds
from kiosk.games.dice.seat import Seat
from kiosk.games.game import JOIN, Party
from kiosk.games.kit.throw import FLIGHT, RATTLE
from kiosk.games.outcome import Outcome
from kiosk.settings.schema import Settings
from kiosk.stall.marks import mark_of
from kiosk.stall.measures import GAMES, ROUNDS

__all__ = ["FLIGHT", "IDLE_ROUNDS", "LAST_LOOK", "RATTLE", "UNDO_WINDOW", "DiceGame"]

LAST_LOOK = 1.4
"""Seconds for which the table says that chips or rounds have run out."""


class DiceGame(Rounds, frozen=True, kw_only=True):
    """The base class of dice games, which handles presses, throws, payouts and leaving.

    A subclass sets `LINE` and `MAY_BET_NOTHING`, and defines `spots`, `decide`, `wagers` and
    `prompt`. The other hooks, here and in the base classes, have defaults.
    """

    # Hooks for each game's rules.

    @classmethod
    @abstractmethod
    def wagers(cls, settings: Settings) -> tuple[Wager, ...]:
        """Return the bets from which a prize's chances are worked out, the usual one first."""

    # Prizes.

    @classmethod
    def has_marks(cls) -> bool:
        """Return True, unless a subclass has its own way to earn a prize."""
        return cls.earns_prize is DiceGame.earns_prize

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        target, text = mark_of(settings), _("Cash out with {amount} to win a prize!")
        text = _("Reach {amount} to win a prize!") if settings.booth.quick else text
        return text.format(amount=money(target, settings)) if target else ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        return chances.describe(_(cls.TITLE), cls.wagers(settings), settings)

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        return 0 < mark_of(settings) <= bank

    @classmethod
    def has_standings(cls) -> bool:
        return True

    # What it shows.

    def headline(self, ctx: Context) -> str:
        return reporting.headline(self, ctx)

    def public_progress(self, ctx: Context) -> str:
        return reporting.round_text(self, ctx)

    def prompts(self, ctx: Context) -> dict[int, tuple[str, ...]]:
        return reporting.prompts(self, ctx)

    def state_fields(self) -> StateFields:
        return reporting.state_fields(self)

    def controls(self, ctx: Context) -> Controls:
        return controls.of(self, ctx)

    # Presses.

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        bank, maximum = update.settings.table.starting_bank, update.settings.table.maximum
        seats = tuple(cls.new_seat(station, bank) for station in sorted(party.stations))
        game = cls(seats=seats, since=update.now, seat_guessed=party.seat_guessed)
        played = update.books.all_time[GAMES][cls.NAME]
        game = replace(game, commentary=Commentary(played), starting_bank=bank, maximum=maximum)
        quick, throws = update.settings.booth.quick, cls.most_throws(update.settings)
        return replace(game, quick_go=quick, throw_limit=throws)._new_round(update)

    @classmethod
    def has_bank(cls) -> bool:
        return True

    @classmethod
    def has_quick_table(cls) -> bool:
        return True

    @classmethod
    def showcase(cls, update: Update) -> Self:
        """Return one seat all in on the bet that pays most, with its winning dice in the air."""
        return showcase.about_to_win(cls.start(Party((1,)), update), update)

    def press(self, button: Button, update: Update) -> Self:
        if button == ROLL:
            return self._roll(update)
        station = station_of(button)
        if self.seat_guessed:
            return self._moved_to(station).press(button, update)
        seat = self.seat(station)
        if seat and seat.bust:
            update.play(cues.PICK)
            return self.with_seat(replace(seat, guesses=seat.guesses.pressed(button, update.now)))
        if not seat or seat.status == "resting":
            return self._join(seat or self.new_seat(station, self.starting_bank), update)
        seat = replace(seat, idle_rounds=-1)
        if self.phase == "betting":
            change = self.next_amount if is_red(button) else self.next_spot
            return self.with_seat(change(seat, update))
        return self._answer(seat, cashing=is_red(button), update=update)

    def _moved_to(self, station: int) -> Self:
        """Move the only seat, whose station was a guess, to the one that has been pressed."""
        seat = replace(self.seats[0], station=station)
        return replace(self, seats=(seat,), seat_guessed=False).after_seat_change()

    def _roll(self, update: Update) -> Self:
        """Handle Roll: shake, skip a pay-off, start the next round, or go to the summary."""
        if self.phase == "betting":
            return self._shake_or_wait(update)
        update.play(cues.CHOOSE)
        if self.phase == "paying":
            return self._after_payoff(update)
        if self.phase == "again":
            return self._move_on(update)
        return self._enter("over", update) if self.phase == "last-look" else self

    def _shake_or_wait(self, update: Update) -> Self:
        """Close the betting and shake the dice, unless Roll must wait for the bets to rest."""
        roll = WaitingRoll(self.waiting_roll.pressed if self.waiting_roll else update.now)
        if update.now < roll.ends(self.seats, self.since):
            update.play(cues.TICK)
            return replace(self, waiting_roll=roll)
        locked = self.with_each(lambda seat: replace(seat, auto_repeat=None))
        return replace(locked, waiting_roll=None)._with_throw(self.throw.press(ROLL, update))

    def _after_wait(self, roll: WaitingRoll, update: Update) -> Self:
        """Make the press that has waited, and its release if that has come.

        It goes through `press`, which a game may extend. If the bets no longer allow a throw, the
        press is forgotten.
        """
        if not self.may_throw():
            update.play(cues.REFUSE)
            return replace(self, waiting_roll=None)
        game = self.press(ROLL, update)
        return game if roll.held else game.release(ROLL, update)

    def _join(self, seat: Seat, update: Update) -> Self:
        """Seat a new player, or bring back one who is sitting out."""
        update.play(cues.JOIN)
        seat = replace(seat, status="playing", idle_rounds=-1, changed=update.now, chip_move=None)
        if self.phase == "betting":
            seat = self.rebet(seat, update.now)
        return replace(self.with_seat(seat), timer=None).after_seat_change()

    def _answer(self, seat: Seat, *, cashing: bool, update: Update) -> Self:
        """Handle a seat's answer to "Play again?": red cashes out, and blue plays on."""
        update.play(cues.CASH_OUT if cashing else cues.READY)
        if seat.status == "cashing":
            return self.with_seat(replace(seat, status="playing"))._enter("again", update)
        game = self.with_seat(replace(seat, status="cashing" if cashing else "ready"))
        return game._when_all_answered(update, pause=cashing)

    def release(self, button: Button, update: Update) -> Self:
        if button == ROLL and self.waiting_roll:
            return replace(self, waiting_roll=replace(self.waiting_roll, held=False))
        if button != ROLL or self.phase != "shaking":
            return self._stop_repeat(button, jammed=False)
        throw = self.throw.thrown(update)
        update.record(ROUNDS.add(self.NAME, self.ends_round(throw.total)))
        figures.record_throw(self, (throw.dice[0], throw.dice[1]), update)
        return replace(self._with_throw(throw), seat_guessed=False)

    def drop(self, button: Button) -> Self:
        if button == ROLL and (self.phase == "shaking" or self.waiting_roll):
            return replace(self, phase="betting", timer=None, waiting_roll=None)
        return self._stop_repeat(button, jammed=True)

    def _stop_repeat(self, button: Button, *, jammed: bool) -> Self:
        """Stop a red button's auto-repeat. If the button has jammed, undo the repeats too."""
        seat = self.seat(station_of(button))
        if not (seat and seat.auto_repeat and is_red(button)):
            return self
        if jammed and seat.auto_repeat.tapped:
            purse, default_bet = seat.auto_repeat.tapped
            seat = replace(seat, purse=purse, default_bet=default_bet)
        return self.with_seat(replace(seat, auto_repeat=None))

    def bettor(self, station: int) -> Seat | None:
        """Return the seat at this station, if it may change its bets now."""
        seat, is_open = self.seat(station), self.phase == "betting" and not self.closing
        return seat if seat and seat.active and is_open else None

    def tap_actions(self, station: int, ctx: Context) -> dict[str, str]:
        seat = self.bettor(station)
        return {way: controls.NUDGES[way] for way in self.nearest_stakes(seat, ctx)} if seat else {}

    def do_tap_action(self, station: int, action: str, update: Update) -> Self:
        seat = self.bettor(station)
        assert seat
        update.play(cues.CHIP)
        purse = seat.purse.bet(seat.cursor, self.nearest_stakes(seat, update)[action])
        return self.with_seat(self.with_stake(replace(seat, idle_rounds=-1), purse, update))

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        if self.phase == "paying" or self.waiting_roll:
            return None
        if self.phase != "betting" or (ROLL in controls and rng.pick([True, False, False])):
            return ROLL
        return rng.pick([button for button in controls if controls[button] != JOIN])

    # Time.

    def due(self, ctx: Context) -> float:
        match self.phase:
            case "flying" | "landing":
                return self.throw.due(ctx)
            case "paying":
                return min(upcoming(ctx.now, self.opens), self.since + self.paying_seconds)
            case "last-look":
                return self.since + LAST_LOOK
        asked = ctx.stations if self.phase == "again" else ()
        shown = upcoming(ctx.now, self.opens, *(self.cash_out_opens(each, ctx) for each in asked))
        timer = NEVER if self.timer is None else self.timer
        waited = self.waiting_roll.ends(self.seats, self.since) if self.waiting_roll else NEVER
        return min(shown, timer, waited, *(seat.due for seat in self.seats))

    def tick(self, update: Update) -> Self:
        match self.phase:
            case "flying":
                throw = replace(self.throw, rocking=self._suspense(update)).tick(update)
                return announcer.suspense(self._with_throw(throw), update)
            case "paying" if update.now >= self.since + self.paying_seconds:
                return self._after_payoff(update)
            case "landing":
                return self._land(update)
            case "last-look":
                return self._enter("over", update)
        if (roll := self.waiting_roll) and update.now >= roll.ends(self.seats, self.since):
            return self._after_wait(roll, update)
        if self.timer is not None and update.now >= self.timer:
            if self.phase == "shaking":
                return self._with_throw(self.throw.tick(update))
            return self._move_on(update)
        game = self
        for seat in self.seats:
            if seat.auto_repeat and update.now >= seat.due:
                game = game.with_seat(self.repeat_bet(seat, seat.auto_repeat, update))
        return game

    def delayed(self, seconds: float) -> Self:
        if self.phase == "paying":
            return replace(self, since=self.since + seconds, landed=self.landed + seconds)
        if self.throwing:
            return self._with_throw(self.throw.delayed(seconds))
        if self.phase == "last-look":
            return replace(self, since=self.since + seconds)
        return self if self.timer is None else replace(self, timer=self.timer + seconds)

    def skip_to_outcome(self, update: Update) -> Self:
        decided = self.phase == "last-look" or (self.phase == "paying" and self._nothing_left)
        return self._enter("over", update) if decided else self

    # Leaving.

    def may_leave(self, station: int) -> bool:
        seat = self.seats[0] if self.seat_guessed else self.seat(station)
        between_throws = self.phase in ("betting", "again") and not self.waiting_roll
        return bool(seat and seat.present and between_throws)

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        seat = self.seat(station)
        assert seat
        forfeit = self.forfeit(seat)
        text = _("You cash out with {amount}.")
        if forfeit:
            text = _("You keep {amount}, and lose the {forfeit} that cannot leave the table.")
        amount = money(seat.purse.worth - forfeit, ctx.settings)
        return station, text.format(amount=amount, forfeit=money(forfeit, ctx.settings))

    def undo(self, station: int, before: Self) -> Self:
        """Put this station's seat back as it was. Whatever the others have done since stands."""
        if before.seat_guessed:
            before = before._moved_to(station)
        if len(self.seats) == 1:
            return replace(before, commentary=self.commentary, timer=None)
        seat = before.seat(station)
        assert seat
        game = replace(self, timer=None)
        if self.phase == "over":  # The hold's red was the last cash-out.
            game = replace(game, phase=before.phase)
        elif self.phase != before.phase:  # Its blue was the last answer, and began a round.
            seat = self.rebet(replace(seat, status="playing"), self.since)
        return game.with_seat(replace(seat, auto_repeat=None)).after_seat_change()

    def leave(self, station: int, update: Update) -> Self:
        seat = self.seat(station)
        assert seat
        game = replace(self.with_seat(self.cashed_out(seat)), seat_guessed=False)
        if not any(seat.active for seat in game.seats):
            return game.with_each(game.cashed_out)._enter("over", update)
        game = game.after_seat_change()
        return game._when_all_answered(update, pause=True) if self.phase == "again" else game

    def cut_short(self, update: Update) -> Outcome:
        return self._landed(update)._outcome()

    def call_off(self, update: Update) -> Outcome:
        """Return every undecided bet to its owner, even one that a leaver would forfeit."""
        game = self._landed(update)
        returned = game.with_each(lambda seat: replace(seat, purse=seat.purse.keep_only({})))
        return returned.cut_short(update)

    def _landed(self, update: Update) -> Self:
        """Return the game with any throw that is under way settled."""
        return self._land(update) if self.phase in ("flying", "landing") else self
