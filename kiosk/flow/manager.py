"""The screen manager, which passes presses and time to the current screen."""

from collections.abc import Iterable

from hardware.edges import Edge, Motion
from kiosk.core import ROLL, Button, Screen, ScreenUpdate, cues
from kiosk.core.buttons import SERVICE, station_buttons, station_of
from kiosk.core.screen import NEVER, Done, Exit, Vacated
from kiosk.flow.choices import YOUR_NAME, Choice
from kiosk.flow.current_screen import COUNTDOWN, LastPress
from kiosk.flow.till import Message
from kiosk.flow.transitions import Transitions, silently
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.final.call import CallScreen
from kiosk.screens.guests.picker import Picker
from kiosk.screens.guests.screen import WhoScreen
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.service.page import ServicePage


class ScreenManager(Transitions):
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
            elif due == self.holds.list_due:
                self._open_list(self.holds.take_list(), update)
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
            silently(self.screen.abandon, update)
            if isinstance(self.screen, ServicePage):
                self.end_game(update)
            elif self.flow.session:
                silently(self.flow.session.abandon, update)
            self.show(Vacated(), update)
            self._reset_idle(update)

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
            if before and type(before) is type(self.screen):
                self._ask_for_list(station_of(edge.button), before, update)
        else:
            self.show(self.screen.drop(edge.button), update)

    def _ask_for_list(self, station: int, before: Screen, update: ScreenUpdate) -> None:
        """Take back a tap of both, if it is for a name. One that joins other players only joins."""
        if not (isinstance(before, NamedSeats) and before.open_seats(update)):
            return
        screen = self.screen.undo(station, before)
        assert isinstance(screen, NamedSeats)
        if screen.open_at(station, update) and len(screen.players) <= len(before.players):
            self.show(screen, update)
            self.holds.ask_for_list(station, update.now)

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
            self._open_list(choice.station, update)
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
            self.check_in.note_press(station, screen, update)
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
