"""The changes from one screen to another, and pausing one behind a menu or a list."""

from collections.abc import Callable

from kiosk.core import ROLL, Screen, ScreenUpdate, cues, replace
from kiosk.core.screen import NEVER, Done, Exit, Vacated
from kiosk.flow.chooser import Chooser
from kiosk.flow.current_screen import CurrentScreen
from kiosk.flow.order import Flow
from kiosk.screens.guests.screen import CardNameScreen, SeatNamed, WhoScreen
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session


class Transitions(CurrentScreen):
    """Replaces, pauses and resumes screens. `ScreenManager` adds the presses and the time."""

    def show(self, screen: Screen, update: ScreenUpdate) -> None:
        """Make a screen current, or whatever follows an `Exit`. A new scene starts a wipe."""
        if isinstance(screen, Exit) and isinstance(self.screen, ServicePage):
            screen = self._unpaused(update)
        elif isinstance(screen, Exit) and isinstance(self.screen, WhoScreen):
            screen = self._after_list(screen, update)
        elif isinstance(screen, SeatNamed) and isinstance(self.screen, CardNameScreen):
            self.check_in.greet(screen.guest, "over", update)
        if isinstance(screen, Exit):
            self.flow, screen = self.flow.after(screen, update)
        screen = self.check_in.follow(self.screen, screen, update)
        if screen.scene != self.screen.scene:
            self.wipe = self.screen, self.caption, update.now
            self.caption = ()
        if update.caption is not None:
            self.caption, self.captioned, update.caption = update.caption, update.now, None
        self.screen, self.completed, update.paused = screen, len(update.changes), self.paused
        if update.revealed:
            self.presses += self._secret_presses
        if update.revealed or not self.secret:
            self._secret_presses.clear()
            update.revealed = False
        if isinstance(screen, ServicePage):
            screen.remember(self.service, update)
        self.chooser.follow(screen, update)

    def end_game(self, update: ScreenUpdate) -> None:
        """Call off any game, and drop whatever was to follow it. The service menu stays open."""
        if session := self.session:
            silently(session.call_off, update)
        self.flow, self._paused, update.paused = Flow(), None, False
        if not isinstance(self.screen, ServicePage):
            self.show(Vacated(), update)

    def amend_screens(self, change: Callable[[Screen], Screen]) -> None:
        """Apply a change to the current screen and to any behind it, with no call to them."""
        self.screen, self._paused = change(self.screen), self._paused and change(self._paused)
        if self.flow.session and isinstance(session := change(self.flow.session), Session):
            self.flow = replace(self.flow, session=session)

    def resume(self, update: ScreenUpdate) -> None:
        """Go on from a screen that has been read back after a restart."""
        self.show(_release_all(self.screen, update).resumed(0, update), update)
        self.wipe = None

    def jump_to(self, screen: Screen, update: ScreenUpdate) -> None:
        """Replace the current and paused screens at once, with no wipe and no call to either."""
        self.forget(screen)
        self.now = update.now
        self._reset_idle(update)
        self.show(screen, update)

    def forget(self, screen: Screen) -> None:
        """Make this screen current, and discard the others with their flow, holds and caption."""
        self.screen, self.flow, self.caption = screen, Flow(), ()
        self._paused = self.wipe = None
        self._secret_presses.clear()
        self.check_in.clear()
        self._cancel_runs()
        self.chooser = Chooser()

    def _service(self, update: ScreenUpdate) -> None:
        """Open the service menu or, if it is open, go back one page."""
        update.play(cues.CHOOSE)
        self._cancel_runs()
        self._recent.clear()
        if isinstance(self.screen, WhoScreen):
            self.show(Done(), update)
        if isinstance(self.screen, ServicePage):
            self.show(self.screen.close(update), update)
        elif self.screen.idle_timeout(update) < NEVER or self.screen.controls(update):
            from kiosk.screens.service.menu import first_page  # Start-up does not wait for it.

            self._paused = self.in_progress and _release_all(self.screen, update).paused(update)
            self._paused_at, update.paused = update.now, self.paused
            self.show(first_page(self.service, update), update)

    def _open_list(self, station: int, update: ScreenUpdate) -> None:
        """Pause the screen behind the list of guests, if a player at this station may be named."""
        screen = self.screen
        if isinstance(screen, NamedSeats) and (seat := self.check_in.ask(screen, station, update)):
            self._cancel_runs()
            self._paused, self._paused_at = _release_all(screen, update), update.now
            self.show(WhoScreen.open(seat, screen.guests, update), update)

    def _after_list(self, ending: Exit, update: ScreenUpdate) -> Screen:
        """Return the screen that the list of guests paused, with any name that was chosen."""
        update.say()
        self._reset_idle(update)
        screen = self._unpaused(update)
        if isinstance(ending, SeatNamed) and isinstance(screen, NamedSeats):
            return self.check_in.seat(screen, ending.seat, ending.guest, update)
        return screen

    def _unpaused(self, update: ScreenUpdate) -> Screen:
        """Return the screen that was paused, as it goes on."""
        paused = self._paused
        screen = paused.resumed(update.now - self._paused_at, update) if paused else Vacated()
        self._paused = None
        return screen

    def _cancel_runs(self) -> None:
        """Cancel every hold and run of taps in progress, as their presses cannot be taken back."""
        self.holds.cancel()
        self.codes.cancel()

    def _reset_idle(self, update: ScreenUpdate) -> None:
        self._idle_since, self._warnings = update.now, 0
        self.chooser.reset_patience()


def _release_all(screen: Screen, update: ScreenUpdate) -> Screen:
    """Return the screen with no button held. Roll is dropped, so that no dice are thrown."""
    for button in update.settings.buttons:
        screen = screen.drop(button) if button == ROLL else screen.release(button, update)
    return screen


def silently(end: Callable[[ScreenUpdate], None], update: ScreenUpdate) -> None:
    """End a screen without its sounds, since its players are not there to hear the result."""
    sounds = len(update.sounds)
    end(update)
    del update.sounds[sounds:]
