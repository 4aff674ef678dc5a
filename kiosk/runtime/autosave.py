"""Saves each step's changes with the game in progress, and resumes that game at the next start."""

import math

from kiosk.core import Screen, ScreenUpdate, replace
from kiosk.flow.manager import ScreenManager
from kiosk.flow.order import Flow
from kiosk.resources import language
from kiosk.runtime import saved_game
from kiosk.runtime.header import LiveHeader
from kiosk.runtime.saved_game import SavedGame
from kiosk.screens.guests.screen import CardNameScreen
from kiosk.screens.session.screen import Session
from kiosk.settings import choices
from kiosk.settings.schema import Settings
from kiosk.settings.wiring import in_use
from kiosk.stall.measures import PRESSES
from kiosk.storage.changes import Changes, put_checkpoint
from kiosk.storage.contest_rows import forgettings
from kiosk.storage.errors import Trouble
from kiosk.storage.store import Store

DISK_TIMEOUT = 5.0
"""Seconds after which play stops waiting for a disk that neither writes nor fails."""
SAFE_AFTER = 5.0
"""Seconds of running after which a resumed game is known not to be what stopped the kiosk."""


class Autosave:
    """Passes changes to the store, and applies the menu's choices and the learned wiring."""

    def __init__(self, store: Store, file: Settings, header: LiveHeader | None = None) -> None:
        self.store, self.header = store, header
        self.file_settings = file
        self.settings = file
        self._saved: object = None
        self._unsafe_until: float | None = None
        self._saved_at = 0.0
        self._timed_out = False
        store.record(*choices.at_start(file, store.books.choices))
        self._apply_choices()

    def resume(self) -> SavedGame | None:
        """Return the game that was in progress, if any."""
        if saved := saved_game.restore(self.store.books.checkpoint):
            tried = replace(saved, tries=saved.tries + 1)
            self.store.record(put_checkpoint(saved_game.save(tried)))
            self._timed_out = not self.store.flush(DISK_TIMEOUT)
        if saved and not self.store.trouble:
            self._saved = _saved_part(saved.screen, saved.flow)
            self._unsafe_until = saved.now + SAFE_AFTER
            return saved
        if self.store.books.checkpoint:  # If it stayed, every start would play it again.
            self.store.record(put_checkpoint(None))
        return None

    def mark_resume_safe(self) -> None:
        """Mark the resumed game as safe, so that it is not dropped as a crash loop."""
        if self._unsafe_until is not None:
            self._unsafe_until = -math.inf

    def disk(self, now: float) -> tuple[bool, Trouble | None]:
        """Return whether a result must wait for a write, and why records are not being kept."""
        pending = self.store.pending
        self._timed_out = pending and (self._timed_out or now > self._saved_at + DISK_TIMEOUT)
        return pending and not self._timed_out, "failed" if self._timed_out else self.store.trouble

    def save(self, update: ScreenUpdate, manager: ScreenManager) -> None:
        """Store an update's changes and the game that they led to, in one transaction."""
        changes, screen = list(update.changes), manager.in_progress
        safe = self._unsafe_until is not None and update.now >= self._unsafe_until
        forgetting = any(forgettings(each.contest) for each in changes)  # The game has guests' ids.
        if safe or forgetting or _saved_part(screen, manager.flow) != self._saved:
            lag = update.real_now - update.now
            unshown = bool(manager.session and not manager.session.at_rest(update))
            saved = screen and SavedGame(screen, manager.flow, manager.play_time, 0, lag, unshown)
            changes.append(put_checkpoint(saved_game.save(saved) if saved else None))
            self._saved, self._unsafe_until = _saved_part(screen, manager.flow), None
        # In a game, counts of presses wait for the next write, so that mashing cannot hold one up.
        # Elsewhere they wait for the release, so that they do not delay the press's frame.
        if manager.presses and (changes or not (screen or manager.button_held)):
            changes += _presses(manager)
        if changes:
            self.store.record(*changes)
            self._saved_at = update.real_now
        rewired = self.header and self.header.wiring is not self._wiring
        if rewired or self.store.books.choices != self._choices:
            self._apply_choices()

    def save_presses(self, manager: ScreenManager) -> None:
        """Store the counts of presses that are still waiting for a write."""
        self.store.record(*_presses(manager))

    def _apply_choices(self) -> None:
        self._choices = self.store.books.choices
        self.settings = choices.apply(self.file_settings, self._choices)
        if self.settings.link.password or self.settings.wifi.key:
            self.store.keep_private()
        if self.header:
            self._wiring = self.header.wiring
            self.settings = in_use(self.settings, self._wiring).settings
        language.set_language(self.settings.booth.language, self.settings.booth.wording)


def _saved_part(screen: Screen | None, flow: Flow) -> object:
    """Return the part of the game in progress whose changes are worth a write."""
    if isinstance(screen, Session):
        return screen.game, screen.rewards, screen.rematch, screen.claim, screen.guests
    if isinstance(screen, CardNameScreen):
        return screen.blank, flow
    return screen and (screen, flow)


def _presses(manager: ScreenManager) -> list[Changes]:
    """Take the manager's counts of presses, as changes."""
    counts = [PRESSES.add(button, count) for button, count in manager.presses.items()]
    manager.presses.clear()
    return counts
