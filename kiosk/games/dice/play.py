"""A round at a dice table: bet, shake, throw, pay, and "play again?"."""

from abc import abstractmethod
from typing import Self

from kiosk.core import ROLL, Button, Context, Controls, Update, _, cues, replace
from kiosk.core.buttons import is_red, station_of
from kiosk.core.money import money
from kiosk.core.rng import Dice, Rng
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, upcoming
from kiosk.games.dice import chances
from kiosk.games.dice.chances import Wager
from kiosk.games.dice.rules import Bets, Decision
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table import DiceTable, Phase
from kiosk.games.game import JOIN, Outcome, Party
from kiosk.resources.assets import Effect
from kiosk.settings.schema import Settings
from kiosk.stall.measures import DICE_TOTALS, ROUNDS

RATTLE = 0.3
FLIGHT = 0.72
"""Seconds in the air. The dice come down only once the throw is on the disk."""
LANDING = 0.48
PAYING = 2.0
UNDO_WINDOW = 2.5
"""Seconds in which the last seat to decide can take back its cash-out before the others go on."""
IDLE_ROUNDS = 5
"""Rounds after which an untouched seat sits out."""


class DiceGame(DiceTable, frozen=True, kw_only=True):
    # What each game's rules answer.

    @classmethod
    @abstractmethod
    def wagers(cls, settings: Settings) -> tuple[Wager, ...]:
        """Return the bets from which a prize's chances are worked out, the usual one first."""

    @abstractmethod
    def decide(self, bets: Bets, total: int, ctx: Context) -> tuple[Decision, ...]:
        """Return what a throw does to each of a seat's bets that it affects."""

    def ends_round(self, total: int) -> bool:
        return True

    def announce_throw(self, dice: Dice, update: Update) -> Self:
        """Announce the throw, and update whatever the game keeps between throws."""
        return self

    def announce_round(self, update: Update) -> None:
        """Announces a new round."""

    def after_seat_change(self) -> Self:
        """The table after seats have come or gone."""
        return self

    # Prizes.

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        mark, text = settings.prizes.cash_out, _("Cash out with {amount} to win a prize!")
        return text.format(amount=money(mark, settings)) if mark else ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        return chances.describe(_(cls.TITLE), cls.wagers(settings), settings)

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        return 0 < settings.prizes.cash_out <= bank

    # Presses.

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        seats = tuple(cls.new_seat(station, update) for station in sorted(party.stations))
        return cls(seats=seats, since=update.now, seat_guessed=party.seat_guessed)._new_round(
            update
        )

    def press(self, button: Button, update: Update) -> Self:
        if button == ROLL:
            return self._roll(update)
        station = station_of(button)
        if self.seat_guessed:
            return self._moved_to(station).press(button, update)
        seat = self.seat(station)
        if not seat or seat.status == "resting":
            return self._join(seat or self.new_seat(station, update), update)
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
        if self.phase == "betting":
            update.say()
            locked = self.with_each(lambda seat: replace(seat, auto_repeat=None))
            return locked._enter("shaking", update)._rattle(update)
        update.play(cues.CHOOSE)
        if self.phase == "again":
            return self._move_on(update)
        return self._enter("over", update) if self.phase == "last-look" else self

    def _join(self, seat: Seat, update: Update) -> Self:
        update.play(cues.JOIN)
        seat = replace(seat, status="playing", idle_rounds=-1, changed=update.now, chip_move=None)
        if self.phase == "betting":
            seat = self.rebet(seat, update.now)
        return replace(self.with_seat(seat), timer=None).after_seat_change()

    def _answer(self, seat: Seat, *, cashing: bool, update: Update) -> Self:
        """Red or blue at "play again?"."""
        update.play(cues.CASH_OUT if cashing else cues.READY)
        if seat.status == "cashing":
            return self.with_seat(replace(seat, status="playing"))._enter("again", update)
        table = self.with_seat(replace(seat, status="cashing" if cashing else "ready"))
        return table._when_all_agree(update, pause=cashing)

    def _when_all_agree(self, update: Update, *, pause: bool) -> Self:
        answers = {seat.status for seat in self.seats if seat.active}
        if "playing" in answers:
            return self
        if "ready" not in answers:
            return self._enter("over", update)
        return replace(self, timer=update.now + UNDO_WINDOW) if pause else self._move_on(update)

    def release(self, button: Button, update: Update) -> Self:
        if button != ROLL or self.phase != "shaking":
            return self._stop_counting(button, jammed=False)
        dice = update.rng.roll_dice()
        update.play(cues.DICE_THROW)
        update.record(
            DICE_TOTALS.add(str(sum(dice))), ROUNDS.add(self.NAME, self.ends_round(sum(dice)))
        )
        return replace(self, dice=dice, seat_guessed=False)._enter("flying", update)

    def drop(self, button: Button) -> Self:
        if button == ROLL and self.phase == "shaking":
            return replace(self, phase="betting", timer=None)
        return self._stop_counting(button, jammed=True)

    def _stop_counting(self, button: Button, *, jammed: bool) -> Self:
        seat = self.seat(station_of(button))
        if not (seat and seat.auto_repeat and is_red(button)):
            return self
        if jammed and seat.auto_repeat.tapped:
            seat = replace(
                seat, purse=seat.auto_repeat.tapped[0], default_bet=seat.auto_repeat.tapped[1]
            )
        return self.with_seat(replace(seat, auto_repeat=None))

    def demo_press(self, controls: Controls, rng: Rng) -> Button:
        if self.phase != "betting" or (ROLL in controls and rng.pick([True, False, False])):
            return ROLL
        return rng.pick([button for button in controls if controls[button] != JOIN])

    # Time.

    def due(self, ctx: Context) -> float:
        match self.phase:
            case "flying":
                return NEVER if ctx.writing else self.since + FLIGHT
            case "landing":
                return self.since + LANDING
            case "last-look":
                return self.since + PAYING + 1
        shown = upcoming(ctx.now, self.landed + INPUT_LOCKOUT, self.landed + PAYING)
        return min(shown, NEVER if self.timer is None else self.timer, *(s.due for s in self.seats))

    def tick(self, update: Update) -> Self:
        match self.phase:
            case "flying":
                return self._enter("landing", update)
            case "landing":
                return self._land(update)
            case "last-look":
                return self._enter("over", update)
        if self.timer is not None and update.now >= self.timer:
            return self._rattle(update) if self.phase == "shaking" else self._move_on(update)
        table = self
        for seat in self.seats:
            if seat.auto_repeat and update.now >= seat.due:
                table = table.with_seat(self.count_up(seat, seat.auto_repeat, update))
        return table

    def delayed(self, seconds: float) -> Self:
        if self.phase in ("flying", "landing", "last-look"):
            return replace(self, since=self.since + seconds)
        return self if self.timer is None else replace(self, timer=self.timer + seconds)

    def _enter(self, phase: Phase, update: Update) -> Self:
        if phase == "over":
            won = bool(self._outcome().winners)
            update.play(cues.FANFARE if won else cues.GAME_OVER)
            update.say(cues.WELL_PLAYED if won else cues.BETTER_LUCK)
        return replace(self, phase=phase, since=update.now, timer=None)

    def _rattle(self, update: Update) -> Self:
        update.play(cues.DICE_SHAKE)
        return replace(self, timer=update.now + RATTLE)

    def _paid(self, ctx: Context) -> Self:
        """The seats after the dice in the air have decided their bets."""
        assert self.dice
        total = sum(self.dice)

        def pay(seat: Seat) -> Seat:
            decisions = self.decide(seat.purse.bets, total, ctx) if seat.present else ()
            purse = seat.purse.settle(decisions)
            status = seat.status if purse.worth else "gone"
            seat = replace(seat, purse=purse, decisions=decisions, status=status, chip_move=None)
            return seat.with_history() if seat.won else seat

        return replace(self, seats=tuple(map(pay, self.seats)))

    def _land(self, update: Update) -> Self:
        assert self.dice
        total = sum(self.dice)
        ended = self.ends_round(total)
        table = self._paid(update)
        update.play(cues.DICE_LAND, *table._verdict())
        table = table.announce_throw(self.dice, update)
        table = replace(
            table, landed=update.now, totals=(*self.totals[-5:], total), rounds=self.rounds + ended
        )
        if 0 < update.settings.booth.round_limit <= table.rounds:
            table = replace(table.with_each(table._taken_down), closing=True)
        table = table.with_each(table.with_open_cursor)
        if not any(seat.purse.bets if table.closing else seat.present for seat in table.seats):
            return table._enter("last-look", update)
        if not any(seat.active for seat in table.seats):
            table = table.with_each(lambda seat: replace(seat, status="playing"))
        return table.after_seat_change()._enter(
            "again" if ended and not table.closing else "betting", update
        )

    def _verdict(self) -> tuple[Effect, ...]:
        if any(seat.won > 0 for seat in self.seats):
            return cues.BIG_WIN if self.big_win else cues.WIN, cues.CHIPS_PAY
        return (cues.LOSE,) if any(seat.won for seat in self.seats) else ()

    # Between rounds.

    def _taken_down(self, seat: Seat) -> Seat:
        return replace(seat, purse=seat.purse.keep_only(self.committed(seat.purse.bets)))

    def _move_on(self, update: Update) -> Self:
        """Makes the cash-outs final, and rests the seats that nobody is playing."""
        company = sum(seat.active for seat in self.seats) > 1

        def carry_on(seat: Seat) -> Seat:
            if seat.status == "cashing":
                return self.cashed_out(seat)
            idle_rounds = seat.idle_rounds + 1 if company else 0
            return replace(seat, status="playing", idle_rounds=idle_rounds) if seat.active else seat

        def rest(seat: Seat) -> Seat:
            idle = seat.idle_rounds >= IDLE_ROUNDS
            return replace(self._taken_down(seat), status="resting") if idle else seat

        table = self.with_each(carry_on)
        if any(seat.active and seat.idle_rounds < IDLE_ROUNDS for seat in table.seats):
            table = table.with_each(rest)
        return table._new_round(update)

    def _new_round(self, update: Update) -> Self:
        table = self.with_each(lambda seat: self.rebet(seat, update.now)).after_seat_change()
        table.announce_round(update)
        return table._enter("betting", update)

    # Leaving.

    def undo(self, station: int, before: Self) -> Self:
        seat = before.seat(station)
        if seat and before.phase == self.phase:
            return replace(
                self.with_seat(replace(seat, auto_repeat=None)), timer=None
            ).after_seat_change()
        if seat and any(
            each.station != station and each.changed > self.since for each in self.seats
        ):
            # These presses began a round in which others have already bet, so the round stays.
            return self.with_seat(
                self.rebet(replace(seat, status="playing"), self.since)
            ).after_seat_change()
        return before._moved_to(station) if before.seat_guessed else replace(before, timer=None)

    def leave(self, station: int, update: Update) -> Self:
        seat = self.seat(station)
        assert seat
        table = replace(self.with_seat(self.cashed_out(seat)), seat_guessed=False)
        if not any(seat.active for seat in table.seats):
            return table.with_each(table.cashed_out)._enter("over", update)
        table = table.after_seat_change()
        return table._when_all_agree(update, pause=True) if self.phase == "again" else table

    def cut_short(self, update: Update) -> Outcome:
        if self.phase in ("flying", "landing"):
            return self._land(update)._outcome()
        return self._outcome()
