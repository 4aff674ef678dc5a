"""The flow of a round in a dice game: bet, shake, throw, pay, and "Play again?"."""

from abc import abstractmethod
from typing import Self

from kiosk.core import ROLL, Button, Context, Controls, Update, _, cues, replace
from kiosk.core.buttons import is_red, station_of
from kiosk.core.commentary import Commentary
from kiosk.core.money import money
from kiosk.core.rng import Dice, Rng
from kiosk.core.screen import NEVER, upcoming
from kiosk.games.dice import announcer, chances, figures, payoff, suspense
from kiosk.games.dice.chances import Wager
from kiosk.games.dice.rules import Spot, profit
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table import DiceState, Phase
from kiosk.games.game import JOIN, Party
from kiosk.games.kit.throw import FLIGHT, LONG, RATTLE, SHORT, USUAL, Throw
from kiosk.games.outcome import Outcome
from kiosk.settings.schema import Settings
from kiosk.stall.marks import mark_of
from kiosk.stall.measures import GAMES, ROUNDS

__all__ = ["FLIGHT", "IDLE_ROUNDS", "LAST_LOOK", "RATTLE", "UNDO_WINDOW", "DiceGame"]

LAST_LOOK = 1.4
"""Seconds for which the table says that chips or rounds have run out."""
UNDO_WINDOW = 2.5
"""Seconds in which the last seat to decide can take back its cash-out before the others go on."""
IDLE_ROUNDS = 5
"""Rounds without a press after which a seat sits out, if others are still playing."""


class DiceGame(DiceState, frozen=True, kw_only=True):
    """The base class of dice games, which handles presses, throws, payouts and leaving.

    A subclass sets `LINE` and `MAY_BET_NOTHING`, and defines `spots`, `decide`, `wagers` and
    `prompt`. The other hooks, here and in the base classes, have defaults.
    """

    # Hooks for each game's rules.

    @classmethod
    @abstractmethod
    def wagers(cls, settings: Settings) -> tuple[Wager, ...]:
        """Return the bets from which a prize's chances are worked out, the usual one first."""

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

    # Prizes.

    @classmethod
    def has_marks(cls) -> bool:
        """Return True, unless a subclass has its own way to earn a prize."""
        return cls.earns_prize is DiceGame.earns_prize

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        target, text = mark_of(settings), _("Cash out with {amount} to win a prize!")
        return text.format(amount=money(target, settings)) if target else ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        return chances.describe(_(cls.TITLE), cls.wagers(settings), settings)

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        return 0 < mark_of(settings) <= bank

    # Presses.

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        bank, maximum = update.settings.table.starting_bank, update.settings.table.maximum
        seats = tuple(cls.new_seat(station, bank) for station in sorted(party.stations))
        game = cls(seats=seats, since=update.now, seat_guessed=party.seat_guessed)
        played = update.books.all_time[GAMES][cls.NAME]
        game = replace(game, commentary=Commentary(played), starting_bank=bank, maximum=maximum)
        return game._new_round(update)

    @classmethod
    def showcase(cls, update: Update) -> Self:
        """Return one seat all in on the bet that pays most, with its winning dice in the air."""
        game = cls.start(Party((1,)), update)
        empty = game.seats[0].purse.keep_only({})

        def winnings(throw: tuple[Spot, Dice]) -> int:
            return profit(game.decide({throw[0]: empty.bank}, sum(throw[1]), update))

        throws = [(first, second) for first in (4, 6, 1) for second in suspense.FACES]
        spot, dice = max(((spot, dice) for spot in cls.LINE for dice in throws), key=winnings)
        stake = min(empty.bank, game.maximum or empty.bank)
        seat = replace(game.seats[0], purse=empty.bet(spot, stake), cursor=spot)
        update.say()
        return replace(game.with_seat(seat), dice=dice)._enter("flying", update)

    def press(self, button: Button, update: Update) -> Self:
        if button == ROLL:
            return self._roll(update)
        station = station_of(button)
        if self.seat_guessed:
            return self._moved_to(station).press(button, update)
        seat = self.seat(station)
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
            locked = self.with_each(lambda seat: replace(seat, auto_repeat=None))
            return locked._with_throw(self.throw.press(ROLL, update))
        update.play(cues.CHOOSE)
        if self.phase == "paying":
            return self._after_payoff(update)
        if self.phase == "again":
            return self._move_on(update)
        return self._enter("over", update) if self.phase == "last-look" else self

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

    def release(self, button: Button, update: Update) -> Self:
        if button != ROLL or self.phase != "shaking":
            return self._stop_repeat(button, jammed=False)
        throw = self.throw.thrown(update)
        update.record(ROUNDS.add(self.NAME, self.ends_round(throw.total)))
        return replace(self._with_throw(throw), seat_guessed=False)

    def drop(self, button: Button) -> Self:
        if button == ROLL and self.phase == "shaking":
            return replace(self, phase="betting", timer=None)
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

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        if self.phase == "paying":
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
        return min(shown, NEVER if self.timer is None else self.timer, *(s.due for s in self.seats))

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
        return LONG if max(shares) >= suspense.HIGH_STAKES else USUAL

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
        if 0 < update.settings.booth.round_limit <= game.rounds:
            game = replace(game.with_each(game._taken_down), closing=True)
        game = game.with_each(game.with_open_cursor)
        if game.payoff == "none":
            return game._after_payoff(update)
        return game._enter("paying", update)

    def _after_payoff(self, update: Update) -> Self:
        """Go on to "Play again?", to the round's next throw, or to the end of the game."""
        if self._nothing_left:
            return self._enter("last-look", update)
        game = self
        if not any(seat.active for seat in self.seats):
            game = self.with_each(lambda seat: replace(seat, status="playing"))
        game = game.after_seat_change()
        if self.closing or not self.round_ended:
            return game._enter("betting", update)
        update.play(cues.ASK)
        return replace(game, asked=update.now)._enter("again", update)

    # Between rounds.

    def _taken_down(self, seat: Seat) -> Seat:
        """Return the seat with all but the bets `left_in_play` back in its bank."""
        return replace(seat, purse=seat.purse.keep_only(self.left_in_play(seat.purse.bets)))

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

    # Leaving.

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
