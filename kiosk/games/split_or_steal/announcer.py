"""What is heard in Split or Steal. Nothing here depends on a pick until both balls are open."""

from typing import Self

from kiosk.games.api import Commentary, Lines, Update, cues, replace
from kiosk.games.split_or_steal import sounds
from kiosk.games.split_or_steal.state import Duel


class Announcer(Duel, frozen=True, kw_only=True):
    """The part of the game that plays sounds and speaks, as each phase begins."""

    commentary: Commentary = Commentary()

    def _say(self, update: Update, *pools: Lines) -> Self:
        """Speak an unheard line, if these pools have one. Any earlier step's caption is cleared."""
        update.caption = update.caption or ()
        return replace(self, commentary=self.commentary.say(update, *pools))

    def _announce_round(self, update: Update, *, asking: bool) -> Self:
        """Open a round. The host is not `asking` for picks if a pick is what opened it.

        Against the House he asks only in the first round, or once the House has run out of lines.
        """
        question = sounds.QUESTION if asking else ()
        if self.is_last_round(update):
            update.play(cues.BELL)
            game = self._say(update, (cues.LAST_ROUND,))
        else:
            game = self._say(update, () if self.house and self.history else question)
        return game._say(update, sounds.HOUSE_LINES[self.house], question) if self.house else game

    def _announce_countdown(self, update: Update) -> Self:
        """Start the drum roll. The House is left to finish its line, however quick the player."""
        update.play(cues.DRUM_ROLL)
        return self if self.house else self._say(update)

    def _announce_opening(self, update: Update) -> Self:
        update.play(sounds.BALL_OPENS)
        if not self.is_match_point(update):
            return self
        update.play(sounds.HEARTBEAT)
        return self._say(update, sounds.MATCH_POINT)

    def _announce_result(self, update: Update) -> Self:
        """Give the verdict. It sounds like a win only if a person did well."""
        won = self.last_win[1]
        update.play(cues.REVEAL)
        update.play(*(cues.WIN, cues.CHIPS_PAY) if won else (cues.LOSE, cues.CHIPS_RAKE))
        return self._say(update, sounds.VERDICTS[self.history[-1].count("steal")])

    def _announce_ending(self, update: Update) -> Self:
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
        return self._say(update, (line,))
