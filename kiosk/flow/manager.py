"""The screen manager, which passes presses and time to the current screen."""

from collections.abc import Callable, Iterable

from hardware.edges import Edge, Motion
from kiosk.core import ROLL, Button, Screen, ScreenUpdate, cues, replace
from kiosk.core.buttons import SERVICE, station_buttons, station_of
from kiosk.core.screen import NEVER, Done, Exit, Vacated
from kiosk.flow.choices import YOUR_NAME, Choice, naming
from kiosk.flow.chooser import Chooser
from kiosk.flow.current_screen import COUNTDOWN, CurrentScreen, LastPress
from kiosk.flow.order import Flow
from kiosk.flow.till import Message
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.final.call import CallScreen
from kiosk.screens.guests.picker import Picker
from kiosk.screens.guests.screen import CardNameScreen, SeatNamed, WhoScreen
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session


class ScreenManager(CurrentScreen):
    """The current screen, and the rules that all screens share.

    These are the idle time-out, holding red and blue to leave, choosing with a highlight, counting
    presses, guests' cards, and opening the service menu or the list of guests.
    """

    def run(self, edges: Iterable[Edge], update: ScreenUpdate) -> None:
        """Advance to `update.now`, handling each button edge and deadline at its own time."""
        until = update.now
        if self.till.due(update) <= until:
            self.till.show(update)
        for edge in edges:
            self._pass_time(min(edge.at, until), update)
            self._edge(edge, update)
        self._pass_time(until, update)

    def pay(self, buttons: Iterable[Button], update: ScreenUpdate) -> None:
        """Take these payments, which open the menu if nobody was playing."""
        for button in () if self.testing_payments else buttons:
            self.till.take(button, update)
        self.completed = len(update.changes)
        if update.settings.credits.price:
            self._reset_idle(update)
            if isinstance(self.screen, IdleScreen):
                self.now = update.now
                self.show(Done(), update)

    def card(self, number: str, update: ScreenUpdate) -> None:
        """Take a guest's card, which opens the menu if nobody was playing."""
        self._pass_time(update.now, update)
        screen = self.screen
        if isinstance(screen, WhoScreen):  # The card answers its question.
            self.show(screen.answered(number, update), update)
            return
        listening = isinstance(screen, IdleScreen) or screen.idle_timeout(update) < NEVER
        if isinstance(screen, CallScreen):
            self.show(screen.card(number, update), update)
        elif update.settings.guests.enabled and listening and not isinstance(screen, ServicePage):
            self._reset_idle(update)
            screen = self.check_in.card(number, screen, update)
            self.show(Done() if isinstance(screen, IdleScreen) else screen, update)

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

    def _open_list(self, station: int, screen: Screen, update: ScreenUpdate) -> None:
        """Pause a screen behind the list of guests, if a player at this station may give a name."""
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

    def end_game(self, update: ScreenUpdate) -> None:
        """Call off any game, and drop whatever was to follow it. The service menu stays open."""
        if session := self.session:
            _silently(session.call_off, update)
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

    def _cancel_runs(self) -> None:
        """Cancel every hold and run of taps in progress, as their presses cannot be taken back."""
        self.holds.cancel()
        self.codes.cancel()

    def _pass_time(self, until: float, update: ScreenUpdate) -> None:
        """Handle every deadline up to `until`, in order."""
        update.now = self.now
        while (due := self.due(update)) <= until:
            idle, recorded = due < self.play_due(update), len(update.changes)
            update.now = self.now = max(self.now, due)
            if idle:
                self._count_down(update)
            elif active_hold := self.holds.active_hold:
                self._cancel_runs()
                update.play(cues.CHOOSE)
                self.show(self.screen.ask_to_leave(*active_hold[1:], update), update)
            elif due == self.codes.due:
                self._open_more(update)
            elif not self.chooser.holds_back(self.screen, update):
                before = self.screen
                self.show(after := before.tick(update), update)
                if before.SAVED and isinstance(after, Exit):  # A rematch goes on with no press.
                    self._reset_idle(update)
                self.holds.cancel_unseated(before, self.screen)
            if len(update.changes) > recorded:
                self._cancel_runs()
        update.now = self.now = max(self.now, until)

    def _open_more(self, update: ScreenUpdate) -> None:
        """Take back a run of taps, and open "More" for whoever made it."""
        stations, before = self.codes.take(self.screen)
        if stations:
            update.play(cues.ASK)
            self.chooser.open_more(stations, update.now)
            self.show(self.screen.undo(stations[0], before) if before else self.screen, update)

    def _count_down(self, update: ScreenUpdate) -> None:
        """Sound the next second of the countdown or, at its end, return to attract."""
        if self._warnings < COUNTDOWN:
            update.sounds += [cues.TICK] if self._warnings else [cues.TICK, cues.STILL_THERE]
            self._warnings += 1
        else:
            _silently(self.screen.abandon, update)
            if isinstance(self.screen, ServicePage):
                self.end_game(update)
            elif self.flow.session:
                _silently(self.flow.session.abandon, update)
            self.show(Vacated(), update)
            self._reset_idle(update)

    def _reset_idle(self, update: ScreenUpdate) -> None:
        self._idle_since, self._warnings = update.now, 0
        self.chooser.reset_patience()

    def _edge(self, edge: Edge, update: ScreenUpdate) -> None:
        if edge.motion is Motion.DOWN:
            self._press(edge.button, min(edge.at, update.now), update)
            return
        before = self.holds.tap_of_both(edge.button, update.now)
        self.holds.release(edge.button)
        self.codes.release(edge.button, update.now)
        if edge.button not in self._in_use:
            self._note_refusal(edge.button, update)
        self._in_use.discard(edge.button)
        if edge.motion is Motion.UP:
            self.show(self.screen.release(edge.button, update), update)
            station = station_of(edge.button)
            if type(before) is type(self.screen) and naming(self.screen, [station], update):
                self._open_list(station, self.screen.undo(station, before), update)
        else:
            self.show(self.screen.drop(edge.button), update)

    def _press(self, button: Button, at: float, update: ScreenUpdate) -> None:
        """Handle a button that went down at time `at`, which a late step has already passed."""
        self.chooser.follow(self.screen, update)
        carrying_on = self.counting_down(update)
        self._reset_idle(update)
        screen, station = self.screen, station_of(button)
        if station and screen.secret:
            self._secret_presses[button] += 1
            # Leave secret picks out of the service code: opening the menu would reveal them.
            self._recent.clear()
        else:
            self.presses[button] += 1
            if not isinstance(screen, Picker):  # Spelling a name could enter the code by chance.
                self._recent.append(button)
        if button == SERVICE or self._code_entered(update):
            self._service(update)
        elif carrying_on:
            self._show_press(button, update, accepted=True)
            update.play(cues.READY)
            # Treat it as refused, so that further taps cannot cash out.
            self._note_refusal(button, update)
        elif button in self.chooser.controls:
            self.codes.cancel()
            self.till.message = Message()
            self._show_press(button, update, accepted=True)
            self._carry_out(self.chooser.press(button, at, update), update)
        else:
            self.codes.press(button, screen, update)
            self._pass_on(button, update)

    def _show_press(self, button: Button, update: ScreenUpdate, *, accepted: bool) -> None:
        shown = station_buttons(button) if self.screen.secret else (button,)
        self.last_press = LastPress(shown, update.now, accepted)

    def _carry_out(self, choice: Choice | None, update: ScreenUpdate) -> None:
        """Do what the highlight was on. Red or blue is tapped, and Roll stays down while it is."""
        screen = self.screen
        if not choice:
            self.chooser.follow(screen, update)
        elif choice.button:
            self._pass_on(choice.button, update)
            if choice.button != ROLL:
                self._edge(Edge(choice.button, Motion.UP, update.now), update)
        elif choice.label == YOUR_NAME and not choice.action:
            self._open_list(choice.station, screen, update)
        elif choice.action:
            self.show(screen.do_tap_action(choice.station, choice.action, update), update)
        else:
            self.holds.cancel()
            update.play(cues.CHOOSE)
            self.show(screen.ask_to_leave(choice.station, screen, update), update)

    def _pass_on(self, button: Button, update: ScreenUpdate) -> None:
        """Give a press to the screen, which takes it or refuses it."""
        screen, station = self.screen, station_of(button)
        accepted = button in screen.controls(update)
        self._show_press(button, update, accepted=accepted)
        self.till.message = Message()  # So that the hint bar shows the press.
        if accepted:
            self._in_use = {ROLL} if button == ROLL else self._in_use | {button}
        else:
            self._note_refusal(button, update)
            if screen.plays_next(button, update):
                self.till.message = Message("next", update.now, station)
            elif count := screen.credits_needed(button, update):
                self.till.message = Message("needed", update.now, count)
            elif screen.has_left(button):
                self.till.message = Message("left", update.now, station)
        if station:
            self.check_in.note_press(station)
            self.holds.press(button, screen, update.now)
        handle = screen.press if accepted else screen.refuse
        self.show(handle(button, update), update)
        if accepted:
            unless_on = None if button == ROLL else self.screen
            self.holds.cancel(unless_on=unless_on, except_station=station)

    def _note_refusal(self, button: Button, update: ScreenUpdate) -> None:
        """Note the time of a refusal, unless it could give a pick away."""
        if not self.secret:
            self.last_refused[button] = update.now

    def _code_entered(self, update: ScreenUpdate) -> bool:
        code = update.settings.cabinet.service_code
        if not code or isinstance(self.screen, ServicePage):
            return False
        return tuple(self._recent)[-len(code) :] == code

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
            self._paused_at = update.now
            self.show(first_page(self.service, update), update)


def _release_all(screen: Screen, update: ScreenUpdate) -> Screen:
    """Return the screen with no button held. Roll is dropped, so that no dice are thrown."""
    for button in update.settings.buttons:
        screen = screen.drop(button) if button == ROLL else screen.release(button, update)
    return screen


def _silently(end: Callable[[ScreenUpdate], None], update: ScreenUpdate) -> None:
    """End a screen without its sounds, since its players are not there to hear the result."""
    sounds = len(update.sounds)
    end(update)
    del update.sounds[sounds:]
