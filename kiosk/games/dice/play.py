"""A round at a dice table: bet, shake, throw, pay, and "play again?"."""

from typing import Self

from kiosk.flow.buttons import ROLL, Controls, is_red, station_of
from kiosk.flow.luck import Dice, Luck
from kiosk.flow.screen import GUARD, NEVER, upcoming
from kiosk.flow.turn import Moment, Turn
from kiosk.games.dice.position import Phase, Position
from kiosk.games.dice.rules import Bets, Decision
from kiosk.games.dice.seat import Seat
from kiosk.games.game import JOIN, Outcome, Party
from kiosk.records.entries import Throw

RATTLE = 0.3
FLIGHT = 0.72
"""Seconds in the air. The dice come down only once the throw is on the disk."""
LANDING = 0.48
PAYING = 2.0
SECOND_THOUGHTS = 2.5
"""Seconds in which the last seat to decide can take back its cash-out before the others go on."""
PATIENCE = 5
"""Rounds after which an untouched seat sits out."""


class Table(Position, frozen=True, kw_only=True):
    # What each game's rules answer.

    def decide(self, bets: Bets, total: int, moment: Moment) -> tuple[Decision, ...]:
        raise NotImplementedError

    def ends_round(self, total: int) -> bool:
        return True

    def call(self, dice: Dice, turn: Turn) -> Self:
        """Announces the throw, and moves the table on."""
        raise NotImplementedError

    def invite(self, turn: Turn) -> None:
        """Announces a new round."""

    def reseated(self) -> Self:
        """The table after seats have come or gone."""
        return self

    # Presses.

    @classmethod
    def start(cls, party: Party, turn: Turn) -> Self:
        seats = tuple(cls.new_seat(station, turn) for station in sorted(party.stations))
        return cls(seats=seats, since=turn.now, assumed=party.assumed)._new_round(turn)

    def press(self, button: str, turn: Turn) -> Self:
        if button == ROLL:
            return self._roll(turn)
        station = station_of(button)
        if self.assumed:
            moved = self.seats[0].but(station=station)
            return self.but(seats=(moved,), assumed=False).reseated().press(button, turn)
        seat = self.seat(station)
        if not seat or seat.status == "resting":
            return self._join(seat or self.new_seat(station, turn), turn)
        seat = seat.but(untouched=-1)
        if self.phase == "betting":
            change = self.next_amount if is_red(button) else self.next_spot
            return self.with_seat(change(seat, turn))
        return self._answer(seat, cashing=is_red(button), turn=turn)

    def _roll(self, turn: Turn) -> Self:
        if self.phase == "betting":
            turn.say()
            locked = self.with_each(lambda seat: seat.but(count=None))
            return locked._enter("shaking", turn)._rattle(turn)
        turn.play("choose")
        if self.phase == "again":
            return self._move_on(turn)
        return self._enter("over", turn) if self.phase == "last-look" else self

    def _join(self, seat: Seat, turn: Turn) -> Self:
        turn.play("join")
        seat = seat.but(status="playing", untouched=-1, changed=turn.now, slid=None)
        if self.phase == "betting":
            seat = self.put_back(seat, turn.now)
        return self.with_seat(seat).but(alarm=None).reseated()

    def _answer(self, seat: Seat, *, cashing: bool, turn: Turn) -> Self:
        """Red or blue at "play again?"."""
        turn.play("cash-out" if cashing else "ready")
        if seat.status == "cashing":
            return self.with_seat(seat.but(status="playing"))._enter("again", turn)
        table = self.with_seat(seat.but(status="cashing" if cashing else "ready"))
        return table._when_all_agree(turn, pause=cashing)

    def _when_all_agree(self, turn: Turn, *, pause: bool) -> Self:
        answers = {seat.status for seat in self.seats if seat.awake}
        if "playing" in answers:
            return self
        if "ready" not in answers:
            return self._enter("over", turn)
        return self.but(alarm=turn.now + SECOND_THOUGHTS) if pause else self._move_on(turn)

    def release(self, button: str, turn: Turn) -> Self:
        if button != ROLL or self.phase != "shaking":
            return self._stop_counting(button, jammed=False)
        dice = turn.luck.throw()
        turn.play("dice-throw")
        turn.keep(Throw(self.NAME, dice, self.ends_round(sum(dice))))
        return self.but(dice=dice, assumed=False)._enter("flying", turn)

    def drop(self, button: str) -> Self:
        if button == ROLL and self.phase == "shaking":
            return self.but(phase="betting", alarm=None)
        return self._stop_counting(button, jammed=True)

    def _stop_counting(self, button: str, *, jammed: bool) -> Self:
        seat = self.seat(station_of(button))
        if not (seat and seat.count and is_red(button)):
            return self
        if jammed and seat.count.tapped:
            seat = seat.but(purse=seat.count.tapped[0], usual=seat.count.tapped[1])
        return self.with_seat(seat.but(count=None))

    def demo_press(self, controls: Controls, luck: Luck) -> str:
        if self.phase != "betting" or (ROLL in controls and luck.pick([True, False, False])):
            return ROLL
        return luck.pick([button for button in controls if controls[button] != JOIN])

    # Time.

    def due(self, moment: Moment) -> float:
        match self.phase:
            case "flying":
                return NEVER if moment.writing else self.since + FLIGHT
            case "landing":
                return self.since + LANDING
            case "last-look":
                return self.since + PAYING + 1
        shown = upcoming(moment.now, self.landed + GUARD, self.landed + PAYING)
        return min(shown, NEVER if self.alarm is None else self.alarm, *(s.due for s in self.seats))

    def tick(self, turn: Turn) -> Self:
        match self.phase:
            case "flying":
                return self._enter("landing", turn)
            case "landing":
                return self._land(turn)
            case "last-look":
                return self._enter("over", turn)
        if self.alarm is not None and turn.now >= self.alarm:
            return self._rattle(turn) if self.phase == "shaking" else self._move_on(turn)
        table = self
        for seat in self.seats:
            if seat.count and turn.now >= seat.due:
                table = table.with_seat(self.count_up(seat, seat.count, turn))
        return table

    def delayed(self, seconds: float) -> Self:
        if self.phase in ("flying", "landing", "last-look"):
            return self.but(since=self.since + seconds)
        return self if self.alarm is None else self.but(alarm=self.alarm + seconds)

    def _enter(self, phase: Phase, turn: Turn) -> Self:
        if phase == "over":
            won = bool(self._outcome().winners)
            turn.play("fanfare" if won else "game-over")
            turn.say("well-played" if won else "better-luck")
        return self.but(phase=phase, since=turn.now, alarm=None)

    def _rattle(self, turn: Turn) -> Self:
        turn.play("dice-shake")
        return self.but(alarm=turn.now + RATTLE)

    def _paid(self, moment: Moment) -> Self:
        """The seats after the dice in the air have decided their bets."""
        assert self.dice
        total = sum(self.dice)

        def pay(seat: Seat) -> Seat:
            decisions = self.decide(seat.purse.bets, total, moment) if seat.present else ()
            purse = seat.purse.settle(decisions)
            status = seat.status if purse.worth else "gone"
            seat = seat.but(purse=purse, decisions=decisions, status=status, slid=None)
            return seat.charted() if seat.won else seat

        return self.but(seats=tuple(map(pay, self.seats)))

    def _land(self, turn: Turn) -> Self:
        assert self.dice
        total = sum(self.dice)
        ended = self.ends_round(total)
        table = self._paid(turn)
        turn.play("dice-land", *table._verdict())
        table = table.call(self.dice, turn)
        table = table.but(
            landed=turn.now, totals=(*self.totals[-5:], total), rounds=self.rounds + ended
        )
        if 0 < turn.settings.booth.round_limit <= table.rounds:
            table = table.with_each(table._taken_down).but(closing=True)
        table = table.with_each(table.aimed)
        if not any(seat.purse.bets if table.closing else seat.present for seat in table.seats):
            return table._enter("last-look", turn)
        if not any(seat.awake for seat in table.seats):
            table = table.with_each(lambda seat: seat.but(status="playing"))
        return table.reseated()._enter("again" if ended and not table.closing else "betting", turn)

    def _verdict(self) -> tuple[str, ...]:
        if any(seat.won > 0 for seat in self.seats):
            return "big-win" if self.big_win else "win", "chips-pay"
        return ("lose",) if any(seat.won for seat in self.seats) else ()

    # Between rounds.

    def _taken_down(self, seat: Seat) -> Seat:
        return seat.but(purse=seat.purse.keep_only(self.committed(seat.purse.bets)))

    def _move_on(self, turn: Turn) -> Self:
        """Makes the cash-outs final, and rests the seats that nobody is playing."""
        company = sum(seat.awake for seat in self.seats) > 1

        def carry_on(seat: Seat) -> Seat:
            if seat.status == "cashing":
                return self.cashed_out(seat)
            untouched = seat.untouched + 1 if company else 0
            return seat.but(status="playing", untouched=untouched) if seat.awake else seat

        def rest(seat: Seat) -> Seat:
            idle = seat.untouched >= PATIENCE
            return self._taken_down(seat).but(status="resting") if idle else seat

        table = self.with_each(carry_on)
        if any(seat.awake and seat.untouched < PATIENCE for seat in table.seats):
            table = table.with_each(rest)
        return table._new_round(turn)

    def _new_round(self, turn: Turn) -> Self:
        table = self.with_each(lambda seat: self.put_back(seat, turn.now)).reseated()
        table.invite(turn)
        return table._enter("betting", turn)

    # Leaving.

    def undo(self, station: int, before: Self) -> Self:
        seat = before.seat(station)
        if seat and before.phase == self.phase:
            return self.with_seat(seat.but(count=None)).but(alarm=None).reseated()
        if seat and any(
            each.station != station and each.changed > self.since for each in self.seats
        ):
            # These presses began a round in which others have already bet, so the round stays.
            return self.with_seat(self.put_back(seat.but(status="playing"), self.since)).reseated()
        if before.assumed:
            return before.but(
                seats=(before.seats[0].but(station=station),), assumed=False
            ).reseated()
        return before.but(alarm=None)

    def leave(self, station: int, turn: Turn) -> Self:
        seat = self.seat(station)
        assert seat
        table = self.with_seat(self.cashed_out(seat)).but(assumed=False)
        if not any(seat.awake for seat in table.seats):
            return table.with_each(table.cashed_out)._enter("over", turn)
        table = table.reseated()
        return table._when_all_agree(turn, pause=True) if self.phase == "again" else table

    def cut_short(self, turn: Turn) -> Outcome:
        if self.phase in ("flying", "landing"):
            return self._land(turn)._outcome()
        return self._outcome()
