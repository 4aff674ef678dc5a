"""The part of a session that records its game, however that ends."""

from typing import Self

from kiosk.core import Screen, replace
from kiosk.core.screen import LONG_AGO
from kiosk.core.screen_context import ScreenUpdate
from kiosk.screens.session.claim import unclaimed
from kiosk.screens.session.results import Recorder
from kiosk.screens.session.state import SessionState


class Recording(SessionState, frozen=True, kw_only=True):
    """A session's ways to end. `Session` adds the play."""

    started: float
    last: float = LONG_AGO
    """When the game last took a press or a tick, which is the end of the time played.

    It and `started` are real times, as the books count real seconds.
    """
    prize_winners: tuple[int, ...] = ()
    """Those in `prize_decided` that won a prize, and so get no consolation."""

    def paused(self, update: ScreenUpdate) -> Screen:
        """Record a game that is finished or decided, so that the operator's pages count it."""
        game = self.game
        if not game.outcome:
            sounds, caption = update.sounds[:], update.caption
            game = update.run_game_move(game.skip_to_outcome, self.terms)
            update.sounds, update.caption = sounds, caption  # Its fanfare is not for the operator.
        if self.rewards or not game.outcome:
            return self
        session = replace(self, game=replace(game, prize_ladder=self.game.prize_ladder))
        return session.with_points_recorded(update)._recorded(update)

    def abandon(self, update: ScreenUpdate) -> None:
        if not self.rewards:
            self._recorder(update).walked_away()

    def call_off(self, update: ScreenUpdate) -> None:
        """Record the game as one that the operator has ended."""
        if not self.rewards:
            self._recorder(update).called_off()

    def fail(self, update: ScreenUpdate) -> None:
        """Record what the players had reached when a fault ended the game. Their goes stay open."""
        if not self.rewards:
            self._recorder(update).failed()

    def _recorded(self, update: ScreenUpdate) -> Self:
        """Record the game, which has ended, before its summary is left."""
        assert self.game.outcome
        rewards = self._recorder(update).played(self.game.outcome)
        return replace(
            self, rewards=rewards, on_podium=unclaimed(rewards.wins * self.quick, update)
        )

    def _recorder(self, update: ScreenUpdate) -> Recorder:
        seconds = max(0.0, self.last - self.started)
        left, winners = self.prize_decided, self.prize_winners
        recorder = Recorder(self.game, self.players, left, winners, self.refunded, seconds, update)
        recorder.guests, recorder.entries = self.guests, self.open_entries
        return recorder
