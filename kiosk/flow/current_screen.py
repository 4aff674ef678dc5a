"""The state that the screen manager keeps, and the queries on it."""

from collections import Counter, deque
from collections.abc import Collection
from typing import NamedTuple

from kiosk.animator import Animator
from kiosk.core import Button, Controls, Screen, ScreenContext
from kiosk.core.button_labels import CARRY_ON
from kiosk.core.screen import LONG_AGO
from kiosk.flow.check_in import CheckIn
from kiosk.flow.chooser import Chooser
from kiosk.flow.leave_holds import HOLD, LeaveHolds
from kiosk.flow.order import Flow
from kiosk.flow.tap_codes import TapCodes
from kiosk.flow.till import Till
from kiosk.resources.assets import Line
from kiosk.screens.guests.seats import Guests, NamedSeats
from kiosk.screens.service.page import ServiceMemory, ServicePage
from kiosk.screens.session.screen import Session

COUNTDOWN = 10
"""Seconds of the idle time-out that are counted down on screen."""
_BLINK = 0.08
"""Seconds for which a lamp goes out to confirm its press."""


class LastPress(NamedTuple):
    """The last press, for the hint bar, the keypad and the lamps to show."""

    buttons: tuple[Button, ...] = ()
    """The button or, where the choice is secret, both of its station's buttons."""
    at: float = LONG_AGO
    accepted: bool = True
    """Whether the screen accepted it."""


class CurrentScreen:
    """The current screen and all that goes with it. `Transitions` and `ScreenManager` change it."""

    def __init__(self, screen: Screen, flow: Flow, now: float) -> None:
        self.screen = screen
        self.flow = flow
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
        self.codes = TapCodes()
        self.chooser = Chooser()
        self.till = Till()
        self.check_in = CheckIn(self.till)
        self.wipe: tuple[Screen, tuple[Line, ...], float] | None = None
        """The last scene's screen and caption, and when they were replaced."""
        self.presses: Counter[Button] = Counter()
        """Presses that are not yet in the books."""
        self.service = ServiceMemory()
        self.completed = 0
        """How many of this update's changes led to the current screen.

        An error keeps only those.
        """

        self._secret_presses: Counter[Button] = Counter()
        """Presses made during secret picks.

        They are counted only at the reveal, to keep the secret.
        """
        self._paused: Screen | None = None
        """The screen that is waiting behind the service menu, or behind the list of guests."""
        self._paused_at = now
        self._idle_since = now
        self._warnings = 0
        """How many seconds of the time-out's countdown have been sounded."""
        self._recent: deque[Button] = deque(maxlen=64)
        """The latest presses, for matching the service code."""

    @property
    def in_progress(self) -> Screen | None:
        """The current or paused screen if it is one to save against a power cut, or else None."""
        screen = self._paused or self.screen
        return screen if screen.SAVED else None

    @property
    def session(self) -> Session | None:
        """The game in progress, even if it is behind a prize or the service menu."""
        screen = self._paused or self.screen
        return screen if isinstance(screen, Session) else self.flow.session

    @property
    def table(self) -> NamedSeats | None:
        """The rules page, open table or game, even if it is behind another screen."""
        screen = self._paused or self.screen
        return screen if isinstance(screen, NamedSeats) else self.flow.session

    @property
    def seated_guests(self) -> Guests:
        """The guest id of each named player, from the rules page until the go's last screen."""
        return table.guests if (table := self.table) else self.flow.guests

    def names(self, ctx: ScreenContext) -> dict[int, str]:
        """Return the names to show for players, by number. The operator's pages show none."""
        guests = {} if isinstance(self.screen, ServicePage) else self.seated_guests
        names = {seat: ctx.contest.name_of(guest) for seat, guest in guests.items()}
        return {seat: name for seat, name in names.items() if name}

    @property
    def playing(self) -> bool:
        """Whether there is a `session` whose game has not ended."""
        return bool((session := self.session) and not session.game.outcome)

    @property
    def paused(self) -> bool:
        """Whether a screen is waiting behind the service menu."""
        return bool(self._paused)

    @property
    def button_held(self) -> bool:
        """Whether a button whose press was accepted is still down."""
        return bool(self._in_use)

    @property
    def testing_payments(self) -> bool:
        """Whether coins and the attendant's button are only counted, and pay for nothing."""
        return isinstance(self.screen, ServicePage) and self.screen.TESTS_PAYMENTS

    @property
    def play_time(self) -> float:
        """The time for the game in progress, which stands still behind the service menu."""
        return self._paused_at if self._paused else self.now

    @property
    def secret(self) -> bool:
        """Whether the screen, or the one paused behind the service menu, has secret picks."""
        return (self._paused or self.screen).secret

    @property
    def keeping_prizes(self) -> Collection[int]:
        """The stations that have a prize reserved in the game behind the service menu."""
        return self._paused.keeping_prizes if self._paused else ()

    def times_out(self, ctx: ScreenContext) -> float:
        """Return the time at which the screen is abandoned if nothing is pressed."""
        return self._idle_since + self.screen.idle_timeout(ctx) + self.chooser.patience

    def counting_down(self, ctx: ScreenContext) -> bool:
        """Return whether the time-out is so near that the screen asks for a press."""
        return ctx.now >= self.times_out(ctx) - COUNTDOWN

    def controls(self, ctx: ScreenContext) -> Controls:
        """Return the screen's controls or, during the countdown, "Carry on" for every button."""
        if self.counting_down(ctx):
            return dict.fromkeys(ctx.settings.buttons, CARRY_ON)
        return self.screen.controls(ctx) | self.chooser.controls

    def play_due(self, ctx: ScreenContext) -> float:
        """Return when play next moves on by itself. It waits while someone holds to leave."""
        if active_hold := self.holds.active_hold:
            return active_hold[0] + HOLD
        ticks = max(self.screen.due(ctx), self.chooser.earliest_tick(self.screen))
        return min(ticks, self.codes.due, self.holds.list_due)

    def due(self, ctx: ScreenContext) -> float:
        """Return when `run` next has work without a press: for play, or for the countdown."""
        return min(self.play_due(ctx), self.times_out(ctx) - COUNTDOWN + self._warnings)

    def lit(self, ctx: ScreenContext, anim: Animator) -> set[Button]:
        """Return the buttons whose lamps are on.

        A lamp blinks to confirm its press, and all blink when the time-out is near.
        """
        if self.counting_down(ctx):
            dark = anim.beat(0.5, self.times_out(ctx) - COUNTDOWN) % 2
            return set() if dark else set(self.controls(ctx))
        lit = {*self.screen.lamps(ctx, anim), *self.chooser.controls}
        if self.last_press.accepted and anim.within(self.last_press.at, _BLINK):
            lit -= set(self.last_press.buttons)
        return lit
