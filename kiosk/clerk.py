"""Between play and the store: what is kept when, and which settings are in force."""

import math

from kiosk import language, resume
from kiosk.director import Director, InProgress
from kiosk.flow.turn import Turn
from kiosk.records.entries import Checkpoint, Entry, Presses
from kiosk.records.store import Store
from kiosk.screens.session import Session
from kiosk.settings import choices
from kiosk.settings.schema import Settings

WEDGED_AFTER = 5.0
"""Seconds after which play stops waiting for a disk that neither writes nor fails."""
PROVEN_AFTER = 5.0
"""Seconds of running after which a resumed game is known not to be what stopped the kiosk."""


class Clerk:
    def __init__(self, store: Store, file: Settings) -> None:
        self.store = store
        self.file = file
        self.settings = file
        self._saved: object = None
        self._on_trial_until: float | None = None
        self._kept_at = 0.0
        self._wedged = False
        store.keep(*choices.stale(file, store.books.choices))
        self._apply_choices()

    def resume(self) -> tuple[InProgress | None, float]:
        """The game that was in progress, and the time on the kiosk's clock when it was stored."""
        restored = resume.restore(self.store.checkpoint)
        if not restored:
            if self.store.checkpoint:
                self.store.keep(Checkpoint(None))
            return None, 0.0
        screen, saved = restored
        tried = Checkpoint(resume.save(screen, saved.now, saved.tries + 1))
        self.store.keep(*resume.upgrade_entries(screen, saved), tried)
        self._wedged = not self.store.flush(WEDGED_AFTER)
        if self.store.trouble:
            # It could not be replaced, so every start would play it again, prize and all.
            self.store.keep(Checkpoint(None))
            return None, 0.0
        self._saved, self._on_trial_until = _essence(screen), saved.now + PROVEN_AFTER
        return screen, saved.now

    def end_trial(self) -> None:
        """This start has not been stopped by the resumed game."""
        if self._on_trial_until is not None:
            self._on_trial_until = -math.inf

    def disk(self, now: float) -> tuple[bool, str | None]:
        """Whether a result has to wait for a write, and why records are not being kept."""
        pending = self.store.pending
        self._wedged = pending and (self._wedged or now > self._kept_at + WEDGED_AFTER)
        return pending and not self._wedged, "failed" if self._wedged else self.store.trouble

    def keep(self, turn: Turn, director: Director) -> None:
        """Stores a turn's entries and the game that they led to, all or none."""
        entries, screen = list(turn.entries), director.in_progress
        proven = self._on_trial_until is not None and turn.now >= self._on_trial_until
        if proven or _essence(screen) != self._saved:
            state = resume.save(screen, director.play_time) if screen else None
            entries.append(Checkpoint(state))
            self._saved, self._on_trial_until = _essence(screen), None
        # In a game, counts of presses wait for the next write, so that mashing cannot hold one up.
        if director.presses and (entries or not screen):
            entries.append(_presses(director))
        if entries:
            self.store.keep(*entries)
            self._kept_at = turn.now
        if self.store.books.choices != self._choices:
            self._apply_choices()

    def keep_presses(self, director: Director) -> None:
        self.store.keep(_presses(director))

    def _apply_choices(self) -> None:
        self._choices = self.store.books.choices
        self.settings = choices.apply(self.file, self._choices)
        language.speak(self.settings.booth.language)


def _essence(screen: InProgress | None) -> object:
    return screen.game if isinstance(screen, Session) else screen


def _presses(director: Director) -> Entry:
    counts = dict(director.presses)
    director.presses.clear()
    return Presses(counts)
