"""Hands presses and time to the current screen, and holds the rules that every screen shares."""

from collections import Counter, deque
from collections.abc import Collection, Iterable
from typing import NamedTuple

from hardware.edges import Edge, Motion
from kiosk.flow.buttons import ROLL, SERVICE, partners, station_of
from kiosk.flow.grips import HOLD, Grips
from kiosk.flow.screen import LONG_AGO, NEVER, Goto, Screen
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Moment, Turn
from kiosk.records.entries import Reveal
from kiosk.screens.attract import Attract
from kiosk.screens.menu import Menu
from kiosk.screens.prize import Prize
from kiosk.screens.scores import Initials
from kiosk.screens.service.menu import ServiceMenu
from kiosk.screens.service.notices import Notice, Notices, notices
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session import Session

WARNING = 10
"""Seconds of the idle time-out that are counted down on screen."""
_BLINK = 0.08

InProgress = Session | Prize | Initials


class Echo(NamedTuple):
    """The last press, which the picture and the lamps answer."""

    buttons: tuple[str, ...] = ()
    """Both of a station's buttons, where the choice is secret."""
    at: float = LONG_AGO
    taken: bool = True


class Director:
    def __init__(self, screen: Screen, now: float) -> None:
        self.screen = screen
        self.now = now
        self.caption: tuple[str, ...] = ()
        self.echo = Echo()
        self.grips = Grips()
        self.wipe: tuple[Screen, tuple[str, ...], float] | None = None
        """The last scene's screen and caption, and when they were replaced."""
        self.presses: Counter[str] = Counter()
        """Presses that are not yet in the books."""
        self.notices_read: Collection[Notice] = ()
        self._secret_presses: Counter[str] = Counter()
        """Presses that could give a pick away. They count at the reveal, or never."""
        self._paused: Screen | None = None
        self._paused_at = now
        self._touched = now
        self._warnings = 0
        self._recent: deque[str] = deque(maxlen=64)

    @property
    def in_progress(self) -> InProgress | None:
        """What would be lost if the power went now."""
        screen = self._paused or self.screen
        return screen if isinstance(screen, InProgress) else None

    @property
    def play_time(self) -> float:
        """The time for the game in progress, which stands still behind the service menu."""
        return self._paused_at if self._paused else self.now

    @property
    def secret(self) -> bool:
        return (self._paused or self.screen).secret

    def times_out(self, moment: Moment) -> float:
        return self._touched + self.screen.patience(moment)

    def play_due(self, moment: Moment) -> float:
        """When play next moves on by itself. It stands still while a ring fills."""
        filling = self.grips.filling
        return filling[0] + HOLD if filling else self.screen.due(moment)

    def due(self, moment: Moment) -> float:
        return min(self.play_due(moment), self.times_out(moment) - WARNING + self._warnings)

    def lamps(self, moment: Moment, tempo: Tempo) -> dict[str, bool]:
        """A lamp blinks to confirm its press, and all blink when the time-out is near."""
        lit = set(self.screen.lamps(moment, tempo))
        if self.echo.taken and tempo.within(self.echo.at, _BLINK):
            lit -= set(self.echo.buttons)
        warned = self.times_out(moment) - WARNING
        if moment.now >= warned and tempo.beat(0.5, warned) % 2:
            lit.clear()
        return {button: button in lit for button in moment.settings.buttons}

    def run(self, edges: Iterable[Edge], turn: Turn) -> None:
        """Brings everything up to `turn.now`, taking each edge and deadline at its own time."""
        until = turn.now
        for edge in edges:
            self._pass_time(min(edge.at, until), turn)
            self._edge(edge, turn)
        self._pass_time(until, turn)

    def show(self, screen: Screen, turn: Turn) -> None:
        """Moves on to a screen."""
        if isinstance(screen, Goto):
            screen = self._follow(screen, turn)
        if screen.scene != self.screen.scene:
            self.wipe = self.screen, self.caption, turn.now
            self.caption = ()
        if turn.caption is not None:
            self.caption, turn.caption = turn.caption, None
        self.screen = screen
        if not self.secret:
            self._secret_presses.clear()
        if isinstance(screen, Notices):
            self.notices_read = notices(turn)

    def cut_to(self, screen: Screen, turn: Turn) -> None:
        """Drops whatever was going on, without looking at it again."""
        self.screen, self.now, self.caption = screen, turn.now, ()
        self._paused = self.wipe = None
        self._secret_presses.clear()
        self.grips.spoil()
        self._touch(turn)
        self.show(screen, turn)

    def _follow(self, goto: Goto, turn: Turn) -> Screen:
        paused, self._paused = self._paused, None
        if goto.where == "menu":
            return Menu.open(turn, goto.game)
        if paused and goto.where == "back":
            screen = paused.resumed(turn.now - self._paused_at, turn)
            return self._follow(screen, turn) if isinstance(screen, Goto) else screen
        if paused:
            _abandon(paused, turn)
        return Attract.open(turn)

    def _pass_time(self, until: float, turn: Turn) -> None:
        turn.now = self.now
        while (due := self.due(turn)) <= until:
            idle, kept = due < self.play_due(turn), len(turn.entries)
            turn.now = self.now = max(self.now, due)
            if idle:
                self._count_down(turn)
            elif filling := self.grips.filling:
                self.grips.spoil()
                turn.play("choose")
                self.show(self.screen.ask_to_leave(*filling[1:], turn), turn)
            else:
                before = self.screen
                self.show(before.tick(turn), turn)
                self.grips.outlive(before, self.screen)
            if len(turn.entries) > kept:
                self.grips.spoil()
            if any(isinstance(entry, Reveal) for entry in turn.entries[kept:]):
                self.presses += self._secret_presses
                self._secret_presses.clear()
        turn.now = self.now = max(self.now, until)

    def _count_down(self, turn: Turn) -> None:
        if self._warnings < WARNING:
            turn.play("tick", *(() if self._warnings else ("still-there",)))
            self._warnings += 1
        else:
            _abandon(self.screen, turn)
            self.show(Goto("attract"), turn)
            self._touch(turn)

    def _touch(self, turn: Turn) -> None:
        self._touched, self._warnings = turn.now, 0

    def _edge(self, edge: Edge, turn: Turn) -> None:
        if edge.motion is Motion.DOWN:
            self._press(edge.button, turn)
            return
        self.grips.release(edge.button)
        if edge.motion is Motion.UP:
            self.show(self.screen.release(edge.button, turn), turn)
        else:
            self.show(self.screen.drop(edge.button), turn)

    def _press(self, button: str, turn: Turn) -> None:
        self._touch(turn)
        screen, station = self.screen, station_of(button)
        (self._secret_presses if station and screen.secret else self.presses)[button] += 1
        self._recent.append(button)
        if button == SERVICE or self._code_entered(turn):
            self._service(turn)
            return
        taken = button in screen.controls(turn)
        self.echo = Echo(partners(button) if screen.secret else (button,), turn.now, taken)
        if station:
            self.grips.press(button, screen, turn.now)
        self.show(screen.press(button, turn) if taken else screen.refuse(button, turn), turn)
        if taken:
            self.grips.spoil(unless_on=None if button == ROLL else self.screen, sparing=station)

    def _code_entered(self, turn: Turn) -> bool:
        code = turn.settings.cabinet.service_code
        if not code or isinstance(self.screen, ServicePage):
            return False
        return tuple(self._recent)[-len(code) :] == code

    def _service(self, turn: Turn) -> None:
        """The service button opens the service menu, and backs out of it page by page."""
        turn.play("choose")
        self.grips.spoil()
        self._recent.clear()
        if isinstance(self.screen, ServicePage):
            self.show(self.screen.close(turn), turn)
        elif self.screen.patience(turn) < NEVER or self.screen.controls(turn):
            self._paused = self.in_progress and let_go(self.screen, turn)
            self._paused_at = turn.now
            self.show(ServiceMenu(playing=bool(self._paused)), turn)


def let_go(screen: Screen, turn: Turn) -> Screen:
    """The screen with no button held, and no dice thrown."""
    for button in turn.settings.buttons:
        screen = screen.drop(button) if button == ROLL else screen.release(button, turn)
    return screen


def _abandon(screen: Screen, turn: Turn) -> None:
    """Silently, since the result of a game that nobody is watching is not announced."""
    sounds = len(turn.sounds)
    screen.abandon(turn)
    del turn.sounds[sounds:]
