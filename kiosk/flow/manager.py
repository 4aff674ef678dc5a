"""The screen manager, which passes presses and time to the current screen."""

from collections import Counter, deque
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from hardware.edges import Edge, Motion
from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, cues
from kiosk.core.buttons import SERVICE, station_buttons, station_of
from kiosk.core.screen import LONG_AGO, NEVER, Goto
from kiosk.flow.leave_holds import HOLD, LeaveHolds
from kiosk.flow.till import Message, Till
from kiosk.resources.assets import Line
from kiosk.screens.attract.screen import AttractScreen, IdleScreen
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.scores.screen import InitialsScreen
from kiosk.screens.service.checks import WiringPage
from kiosk.screens.service.lock import Lock
from kiosk.screens.service.menu import ServiceMenu
from kiosk.screens.service.notices import Notice, NoticesPage, notices
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session

COUNTDOWN = 10
"""Seconds of the idle time-out that are counted down on screen."""
_BLINK = 0.08
"""Seconds for which a lamp goes out to confirm its press."""

InProgress = Session | PrizeScreen | InitialsScreen
"""The screens that are saved, and that the service menu pauses."""


class LastPress(NamedTuple):
    """The last press, for the hint bar, the keypad and the lamps to show."""

    buttons: tuple[Button, ...] = ()
    """The button or, where the choice is secret, both of its station's buttons."""
    at: float = LONG_AGO
    accepted: bool = True
    """Whether the screen accepted it."""


class ScreenManager:
    """The current screen, and the rules that all screens share.

    These are the idle time-out, holding red and blue to leave, counting presses, and opening the
    service menu.
    """

    def __init__(self, screen: Screen, now: float) -> None:
        self.screen = screen
        self.now = now
        self.caption: tuple[Line, ...] = ()
        self.captioned = now
        """When the caption's lines began to be spoken."""
        self.last_press = LastPress()
        self.last_refused: dict[Button, float] = {}
        """When each button was last refused. A refusal lasts until the button is released."""
        self._in_use: set[Button] = set()
        """The held buttons whose presses were accepted, since Roll last moved play on."""
        self.holds = LeaveHolds()
        self.till = Till()
        self.wipe: tuple[Screen, tuple[Line, ...], float] | None = None
        """The last scene's screen and caption, and when they were replaced."""
        self.presses: Counter[Button] = Counter()
        """Presses that are not yet in the books."""
        self.notices_read: Collection[Notice] = ()
        """The notices that the operator has seen, which attract stops warning about."""
        self.completed = 0
        """How many of an update's changes led to the current screen, and so outlast an error."""

        self._secret_presses: Counter[Button] = Counter()
        """Presses that could give a pick away. They are counted at the reveal, or never."""
        self._paused: Screen | None = None
        """The screen that is waiting behind the service menu."""
        self._paused_at = now
        self._wrong_code = LONG_AGO
        """When the service menu's lock was last given a wrong code."""
        self._idle_since = now
        self._warnings = 0
        """How many seconds of the time-out's countdown have been sounded."""
        self._recent: deque[Button] = deque(maxlen=64)
        """The latest presses, for matching the service code."""

    @property
    def in_progress(self) -> InProgress | None:
        """The screen, current or paused, that would be lost in a power cut if it were not saved."""
        screen = self._paused or self.screen
        return screen if isinstance(screen, InProgress) else None

    @property
    def session(self) -> Session | None:
        """The game in progress, even if it is behind a prize or the service menu."""
        screen: Screen | None = self.in_progress
        screen = screen.behind if isinstance(screen, PrizeScreen) else screen
        return screen if isinstance(screen, Session) else None

    @property
    def paused(self) -> bool:
        """Whether a screen is waiting behind the service menu."""
        return bool(self._paused)

    @property
    def testing_payments(self) -> bool:
        """Whether coins and the attendant's button are only counted, and pay for nothing."""
        return isinstance(self.screen, WiringPage)

    @property
    def play_time(self) -> float:
        """The time for the game in progress, which stands still behind the service menu."""
        return self._paused_at if self._paused else self.now

    @property
    def secret(self) -> bool:
        """Whether the screen, or the one paused behind the service menu, has secret picks."""
        return (self._paused or self.screen).secret

    def times_out(self, ctx: Context) -> float:
        """Return the time at which the screen is abandoned if nothing is pressed."""
        return self._idle_since + self.screen.idle_timeout(ctx)

    def counting_down(self, ctx: Context) -> bool:
        """Return whether the time-out is so near that the screen asks for a press."""
        return ctx.now >= self.times_out(ctx) - COUNTDOWN

    def controls(self, ctx: Context) -> Controls:
        """Return the screen's controls or, in the countdown, every button as an answer to that."""
        if self.counting_down(ctx):
            return dict.fromkeys(ctx.settings.buttons, N_("Carry on"))
        return self.screen.controls(ctx)

    def play_due(self, ctx: Context) -> float:
        """Return when play next moves on by itself. It waits while someone holds to leave."""
        active_hold = self.holds.active_hold
        return active_hold[0] + HOLD if active_hold else self.screen.due(ctx)

    def due(self, ctx: Context) -> float:
        """Return when `run` next has work without a press: for play, or for the countdown."""
        return min(self.play_due(ctx), self.times_out(ctx) - COUNTDOWN + self._warnings)

    def lit(self, ctx: Context, anim: Animator) -> set[Button]:
        """Return the buttons whose lamps are on.

        A lamp blinks to confirm its press, and all blink when the time-out is near.
        """
        if self.counting_down(ctx):
            dark = anim.beat(0.5, self.times_out(ctx) - COUNTDOWN) % 2
            return set() if dark else set(self.controls(ctx))
        lit = set(self.screen.lamps(ctx, anim))
        if self.last_press.accepted and anim.within(self.last_press.at, _BLINK):
            lit -= set(self.last_press.buttons)
        return lit

    def run(self, edges: Iterable[Edge], update: Update) -> None:
        """Advance to `update.now`, handling each button edge and deadline at its own time."""
        until = update.now
        if self.till.due(update) <= until:
            self.till.show(update)
        for edge in edges:
            self._pass_time(min(edge.at, until), update)
            self._edge(edge, update)
        self._pass_time(until, update)

    def pay(self, buttons: Iterable[Button], update: Update) -> None:
        """Take these payments, which open the menu if nobody was playing."""
        for button in () if self.testing_payments else buttons:
            self.till.take(button, update)
        self.completed = len(update.changes)
        if update.settings.credits.price:
            self._reset_idle(update)
            if isinstance(self.screen, IdleScreen):
                self.now = update.now
                self.show(Goto("menu"), update)

    def show(self, screen: Screen, update: Update) -> None:
        """Make a screen current, following a `Goto`, and start a wipe if the scene changes."""
        if isinstance(screen, Goto):
            screen = self._follow(screen, update)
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
        if isinstance(screen, Lock):
            self._wrong_code = screen.wrong
        if isinstance(screen, NoticesPage):
            self.notices_read = notices(update)

    def jump_to(self, screen: Screen, update: Update) -> None:
        """Replace the current and paused screens with no wipe, and without calling them again."""
        self.forget(screen)
        self.now = update.now
        self._reset_idle(update)
        self.show(screen, update)

    def forget(self, screen: Screen) -> None:
        """Drop every screen and what was under way on it, and leave this one in their place."""
        self.screen, self.caption = screen, ()
        self._paused = self.wipe = None
        self._secret_presses.clear()
        self.holds.cancel()

    def _follow(self, goto: Goto, update: Update) -> Screen:
        """Return the screen that a `Goto` leads to. Any paused screen stops being paused."""
        if (paused := self._paused) and goto.where == "back":
            screen = paused.resumed(update.now - self._paused_at, update)
            self._paused = None
            return self._follow(screen, update) if isinstance(screen, Goto) else screen
        if paused:
            _silently(paused.call_off, update)
        self._paused, update.paused = None, False
        if goto.where == "menu":
            return MenuScreen.open(update, goto.game)
        return (goto.then or AttractScreen.open)(update)

    def _pass_time(self, until: float, update: Update) -> None:
        """Handle every deadline up to `until`, in order."""
        update.now = self.now
        while (due := self.due(update)) <= until:
            idle, recorded = due < self.play_due(update), len(update.changes)
            update.now = self.now = max(self.now, due)
            if idle:
                self._count_down(update)
            elif active_hold := self.holds.active_hold:
                self.holds.cancel()
                update.play(cues.CHOOSE)
                self.show(self.screen.ask_to_leave(*active_hold[1:], update), update)
            else:
                before = self.screen
                self.show(before.tick(update), update)
                self.holds.cancel_unseated(before, self.screen)
            if len(update.changes) > recorded:
                self.holds.cancel()
        update.now = self.now = max(self.now, until)

    def _count_down(self, update: Update) -> None:
        """Sound the next second of the countdown or, at its end, return to attract."""
        if self._warnings < COUNTDOWN:
            update.sounds += [cues.TICK] if self._warnings else [cues.TICK, cues.STILL_THERE]
            self._warnings += 1
        else:
            _silently(self.screen.abandon, update)
            self.show(Goto("attract"), update)
            self._reset_idle(update)

    def _reset_idle(self, update: Update) -> None:
        self._idle_since, self._warnings = update.now, 0

    def _edge(self, edge: Edge, update: Update) -> None:
        if edge.motion is Motion.DOWN:
            self._press(edge.button, update)
            return
        self.holds.release(edge.button)
        if edge.button not in self._in_use:
            self._note_refusal(edge.button, update)
        self._in_use.discard(edge.button)
        if edge.motion is Motion.UP:
            self.show(self.screen.release(edge.button, update), update)
        else:
            self.show(self.screen.drop(edge.button), update)

    def _press(self, button: Button, update: Update) -> None:
        carrying_on = self.counting_down(update)
        self._reset_idle(update)
        screen, station = self.screen, station_of(button)
        if station and screen.secret:
            self._secret_presses[button] += 1
            self._recent.clear()  # A pick that opened the service menu would give itself away.
        else:
            self.presses[button] += 1
            self._recent.append(button)
        if button == SERVICE or self._code_entered(update):
            self._service(update)
            return
        accepted = carrying_on or button in screen.controls(update)
        self.last_press = LastPress(
            station_buttons(button) if screen.secret else (button,), update.now, accepted
        )
        if carrying_on:
            update.play(cues.READY)
            self._note_refusal(button, update)  # So that tapping on cannot cash out.
            return
        if accepted:
            self.till.message = Message()  # The hint bar comes back, to show the press.
            self._in_use = {ROLL} if button == ROLL else self._in_use | {button}
        else:
            self._note_refusal(button, update)
            if screen.plays_next(button, update):
                self.till.message = Message("next", update.now, station)
            elif count := screen.credits_needed(button, update):
                self.till.message = Message("needed", update.now, count)
        if station:
            self.holds.press(button, screen, update.now)
        handle = screen.press if accepted else screen.refuse
        self.show(handle(button, update), update)
        if accepted:
            unless_on = None if button == ROLL else self.screen
            self.holds.cancel(unless_on=unless_on, except_station=station)

    def _note_refusal(self, button: Button, update: Update) -> None:
        """Note the time of a refusal, unless it could give a pick away."""
        if not self.secret:
            self.last_refused[button] = update.now

    def _code_entered(self, update: Update) -> bool:
        code = update.settings.cabinet.service_code
        if not code or isinstance(self.screen, ServicePage):
            return False
        return tuple(self._recent)[-len(code) :] == code

    def _service(self, update: Update) -> None:
        """Open the service menu or, if it is open, go back one page."""
        update.play(cues.CHOOSE)
        self.holds.cancel()
        self._recent.clear()
        if isinstance(self.screen, ServicePage):
            self.show(self.screen.close(update), update)
        elif self.screen.idle_timeout(update) < NEVER or self.screen.controls(update):
            self._paused = self.in_progress and release_all(self.screen, update).paused(update)
            self._paused_at, menu = update.now, ServiceMenu()
            lock = Lock(behind=menu, pressed=update.now, wrong=self._wrong_code)
            self.show(lock if update.settings.cabinet.service_lock else menu, update)


def release_all(screen: Screen, update: Update) -> Screen:
    """Return the screen with no button held. Roll is dropped, so that no dice are thrown."""
    for button in update.settings.buttons:
        screen = screen.drop(button) if button == ROLL else screen.release(button, update)
    return screen


def _silently(end: Callable[[Update], None], update: Update) -> None:
    """End a screen without its sounds, since its players are not there to hear the result."""
    sounds = len(update.sounds)
    end(update)
    del update.sounds[sounds:]
