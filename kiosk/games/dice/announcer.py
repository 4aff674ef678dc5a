"""What is heard in a dice game: the host's lines, and the sounds of each beat of a round."""

from typing import ClassVar, Self

from kiosk.core import Update, cues, replace
from kiosk.core.commentary import Commentary
from kiosk.core.rng import Dice
from kiosk.games.dice import lines, suspense
from kiosk.games.dice.payoff import Size
from kiosk.games.dice.table import DiceState
from kiosk.resources.assets import Effect, Lines

_WINS: dict[Size, tuple[Effect, Lines]] = {
    "jackpot": (cues.JACKPOT, lines.JACKPOT),
    "big": (cues.BIG_WIN, lines.BIG_WIN),
    "good": (cues.GOOD_WIN, lines.GOOD_WIN),
    "small": (cues.WIN, lines.SMALL_WIN),
}
"""The sound and the lines for each size of win. A size that runs out of lines uses the next's."""


class Announcer(DiceState, frozen=True, kw_only=True):
    """The part of a dice game that plays sounds and speaks. Games derive from `DiceGame`."""

    LAST_ROUND: ClassVar[Lines] = (cues.LAST_ROUND,)
    """The lines that open the last round, if there is a limit."""

    commentary: Commentary = Commentary()

    # Hooks for each game's lines. Each returns a pool, of which one unheard line is spoken.

    def round_lines(self) -> Lines:
        """Return the lines for a new round."""
        return lines.NEXT_ROUND

    def call_lines(self, dice: Dice) -> Lines:
        """Return the lines that call a throw, whose bets have just been settled."""
        return ()

    def remark_lines(self, total: int) -> Lines:
        """Return the lines that follow the call, unless the result is out of the ordinary."""
        return ()

    def feat_lines(self, total: int) -> Lines:
        """Return the lines for a feat of the game's own, which come before any other praise."""
        return ()

    # The beats.

    @property
    def _comeback(self) -> bool:
        return any(seat.came_back for seat in self.seats)

    @property
    def _streak(self) -> bool:
        return any(seat.won > 0 < seat.streak for seat in self.seats)

    def _say(self, update: Update, *pools: Lines) -> Self:
        return replace(self, commentary=self.commentary.say(update, *pools))

    def _announce_round(self, update: Update) -> Self:
        update.say()
        if self.rounds + 1 == update.settings.booth.round_limit:
            update.play(cues.BELL)
            return self._say(update, self.LAST_ROUND)
        return self._say(update, self.round_lines(), lines.NEXT_ROUND)

    def _announce_suspense(self, update: Update) -> Self:
        if self.rocking == suspense.USUAL:
            update.play(cues.SUSPENSE)
        elif self.rocking == suspense.LONG:
            update.play(cues.LONG_SUSPENSE)
            return self._say(update, lines.HIGH_STAKES)
        return self

    def _announce_result(self, dice: Dice, update: Update) -> Self:
        update.play(cues.DICE_LAND, *self._result_sounds(sum(dice)))
        update.say()
        game = self._say(update, self.call_lines(dice))._say(update, *self._reaction(sum(dice)))
        if self.payoff == "jackpot" and not self.anyone_lost:  # It has time for a further line.
            return game._say(update, *self._run_of_luck())
        return game

    def _result_sounds(self, total: int) -> list[Effect]:
        """Return the effects for a result. Only a big win is cheered while another seat loses."""
        if self.payoff == "loss":
            return [cues.SEVEN_LOSES if total == 7 else cues.LOSE, cues.CHIPS_RAKE]
        if self.payoff not in _WINS:
            return []
        if self.anyone_lost and self.payoff in ("small", "good"):
            return [cues.CHIPS_PAY, cues.CHIPS_RAKE]
        sounds = [_WINS[self.payoff][0], cues.CHIPS_PAY] + [cues.CHIPS_RAKE] * self.anyone_lost
        if self._comeback:
            return [*sounds, cues.COMEBACK]
        return sounds + [cues.STREAK] * self._streak

    def _reaction(self, total: int) -> list[Lines]:
        """Return the pools for the host's reaction to a result, the most fitting first."""
        size, remark = self.payoff, self.remark_lines(total)
        if size == "loss":
            bust = any(seat.won and not seat.present for seat in self.seats)
            return [lines.BUST if bust else remark, lines.LOSS]
        if size not in _WINS:
            return [remark, lines.EVEN if size == "even" else ()]
        if self.anyone_lost:
            return [lines.JACKPOT if size == "jackpot" else (), lines.MIXED]
        cheers = [pool for _effect, pool in _WINS.values()][list(_WINS).index(size) :]
        if size == "jackpot":
            return cheers
        feats = self.feat_lines(total), *self._run_of_luck()
        return [*feats, remark if size == "small" else (), *cheers, remark]

    def _run_of_luck(self) -> list[Lines]:
        """Return the pools for a comeback and for a streak, if the last throw made either."""
        return [lines.COMEBACK if self._comeback else (), lines.STREAK if self._streak else ()]

    def _announce_ending(self, update: Update) -> Self:
        update.say()
        if not self._outcome().winners:
            update.play(cues.GAME_OVER)
            return self._say(update, (cues.BETTER_LUCK, *lines.LOST_GAME))
        record = self.record_breakers(update)
        update.play(cues.RECORD if record else cues.FANFARE)
        cheers = cues.WELL_PLAYED, *lines.WON_GAME
        return self._say(update, lines.RECORD if record else (), cheers)
