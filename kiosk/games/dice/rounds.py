"""How a dice game goes from a throw to its pay-off, "Play again?" and the next round."""

from typing import Self

from kiosk.core import Context, Update, cues, replace
from kiosk.games.dice import announcer, figures, payoff, suspense
from kiosk.games.dice.rules import Purse
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table import DiceState, Phase
from kiosk.games.kit.throw import LONG, SHORT, USUAL, Throw

UNDO_WINDOW = 2.5
"""Seconds in which the last seat to decide can take back its cash-out before the others go on."""
IDLE_ROUNDS = 5
"""Rounds without a press after which a seat sits out, if others are still playing."""


class Rounds(DiceState, frozen=True, kw_only=True):
    """The changes of phase that presses and time lead to. Games derive from `DiceGame`."""

    # Hooks for each game's rules.

    def ends_round(self, total: int) -> bool:
        """Return whether throwing this total ends the round. By default every throw does."""
        return True

    def after_throw(self, total: int) -> Self:
        """Return the game with any state that is kept between throws brought up to date.

        It is called after the bets are settled and the throw is announced.
        """
        return self

    def after_seat_change(self) -> Self:
        """Return the game adjusted for seats that may have joined, moved or left."""
        return self

    # A throw.

    @property
    def _nothing_left(self) -> bool:
        """Whether no seat has a further throw to play."""
        return not any(seat.purse.bets if self.closing else seat.present for seat in self.seats)

    def _enter(self, phase: Phase, update: Update) -> Self:
        """Return the game in a new phase. Entering "over" also announces the ending."""
        game = announcer.ending(self, update) if phase == "over" else self
        return replace(game, phase=phase, since=update.now, timer=None)

    def _with_throw(self, throw: Throw) -> Self:
        """Return the game with the fields of a throw that is under way."""
        assert throw.phase != "resting"
        dice = (throw.dice[0], throw.dice[1]) if throw.dice else None
        game = replace(self, phase=throw.phase, since=throw.since, timer=throw.rattle)
        return replace(game, dice=dice, rocking=throw.rocking)

    def _suspense(self, ctx: Context) -> float:
        """Return the seconds for which the second die rocks, given the first die and the bets."""
        shares = [
            payoff.share(max(prospects, key=abs), seat.purse.worth, seat.history[0])
            for seat in self.seats
            if len(set(prospects := self.prospects(seat, ctx))) > 1
        ]
        if not shares:
            return SHORT
        return LONG if max(shares) >= suspense.HIGH_STAKES and not self.quick_go else USUAL

    def _land(self, update: Update) -> Self:
        """Settle and announce the throw, apply the round limit, and start the pay-off."""
        assert self.dice
        dice, total = self.dice, sum(self.dice)

        def pay(seat: Seat) -> Seat:
            decisions = self.decide_dice(seat.purse.bets, dice, update) if seat.present else ()
            return seat.after_throw(decisions, total)

        landed, ended = self.throw.land(update).landed, self.ends_round(total)
        game = replace(self, seats=tuple(map(pay, self.seats)), round_ended=ended)
        figures.record_bets(self, dice, update)
        game = announcer.result(game, dice, update).after_throw(total)
        game = replace(
            game, landed=landed, totals=(*self.totals[-5:], total), rounds=self.rounds + ended
        )
        game = replace(game, throws_landed=self.throws_landed + 1)
        if game.throws_left(update) == 0:
            returned = any(game.left_in_play(seat.purse.bets) for seat in game.seats)
            game = replace(game.with_each(game._paid_back), closing=True, bets_returned=returned)
        elif 0 < update.settings.booth.round_limit <= game.rounds:
            game = replace(game.with_each(game._taken_down), closing=True)
        game = game.with_each(game.with_open_cursor)
        if game.payoff == "none":
            return game._after_payoff(update)
        return game._enter("paying", update)

    def _after_payoff(self, update: Update) -> Self:
        """Go on to "Play again?", to the round's next throw, or to the end of the game."""
        if self._nothing_left:
            at_once = self.quick_go and not self.bets_returned
            return self._enter("over" if at_once else "last-look", update)
        game = self
        if not any(seat.active for seat in self.seats):
            game = self.with_each(lambda seat: replace(seat, status="playing"))
        game = game.after_seat_change()
        if self.closing or not self.round_ended:
            return game._enter("betting", update)
        if self.quick_go:
            return game._new_round(update)
        update.play(cues.ASK)
        return replace(game, asked=update.now)._enter("again", update)

    # Between rounds.

    def _taken_down(self, seat: Seat) -> Seat:
        """Return the seat with all but the bets `left_in_play` back in its bank."""
        return replace(seat, purse=seat.purse.keep_only(self.left_in_play(seat.purse.bets)))

    def _paid_back(self, seat: Seat) -> Seat:
        """Return the seat with every bet back in its bank, and what their `edge_of` adds."""
        edge = self.edge_of(seat.purse.bets)
        paid = replace(seat, purse=Purse(seat.purse.worth + edge, {}))
        return paid.with_history() if edge else paid

    def _when_all_answered(self, update: Update, *, pause: bool) -> Self:
        """Start the next round or end the game, once every active seat has answered.

        With `pause`, the next round waits for `UNDO_WINDOW`.
        """
        answers = {seat.status for seat in self.seats if seat.active}
        if "playing" in answers:
            return self
        if "ready" not in answers:
            return self._enter("over", update)
        return replace(self, timer=update.now + UNDO_WINDOW) if pause else self._move_on(update)

    def _move_on(self, update: Update) -> Self:
        """Make the cash-outs final, sit out the idle seats, and start the next round."""
        multiplayer = sum(seat.active for seat in self.seats) > 1

        def carry_on(seat: Seat) -> Seat:
            if seat.status == "cashing":
                return self.cashed_out(seat)
            idle_rounds = seat.idle_rounds + 1 if multiplayer else 0
            return replace(seat, status="playing", idle_rounds=idle_rounds) if seat.active else seat

        def sit_out(seat: Seat) -> Seat:
            idle = seat.idle_rounds >= IDLE_ROUNDS
            return replace(self._taken_down(seat), status="resting") if idle else seat

        game = self.with_each(carry_on)
        if any(seat.active and seat.idle_rounds < IDLE_ROUNDS for seat in game.seats):
            game = game.with_each(sit_out)
        return game._new_round(update)

    def _new_round(self, update: Update) -> Self:
        """Place each seat's default bet, announce the round, and open the betting."""
        game = self.with_each(lambda seat: self.rebet(seat, update.now)).after_seat_change()
        return announcer.new_round(game, update)._enter("betting", update)
