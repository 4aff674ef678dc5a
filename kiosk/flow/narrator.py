"""Reading aloud: deciding when the host reads the rules, and says what to press."""

from kiosk.core import ScreenUpdate
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.flow import instructions
from kiosk.flow.manager import ScreenManager
from kiosk.resources.assets import Line
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.rules.timing import BREATH
from kiosk.screens.service.page import ServicePage

HESITATION = 3.0
"""Seconds without a press after which guests are told something that they have not yet heard."""
STUCK = 15.0
"""Seconds without a press after which they are told again."""
_READING = 2.5
"""Seconds for which a line stays on the screen after it has been spoken."""
_PAY_AGAIN = 8.0
"""The fewest seconds between two answers to a press that lacked a credit."""
_BEFORE_A_GAME = "menu", "rules"
"""The screens at which new guests arrive, who have heard nothing yet."""
_EARLY = 1e-6
"""Seconds by which a step may come before its deadline, through rounding."""


class Narrator:
    """Speaks the `instructions` of the current screen, one line at a time, when nothing else does.

    A press cuts it off. It changes nothing in a screen, so play never waits for it.
    """

    def __init__(self, manager: ScreenManager) -> None:
        self._manager = manager
        self.due = NEVER
        """When `advance` should next be called, if nothing else has happened."""
        self._seen: object = None
        """What `advance` last looked at. It has no work until that changes or `due` comes."""
        self._play_due = NEVER
        self._screen = ""
        self._pressed = self._told_to_pay = LONG_AGO
        self._introduction: list[tuple[float, Line]] = []
        self._unread: list[tuple[float, Line]] = []
        """What is left of the introduction."""
        self._prompts: list[Line] = []
        """The lines that say what to press now."""
        self._waiting_since = LONG_AGO
        """When the prompts last changed, or a button was pressed."""
        self._said: set[Line] = set()
        """The prompts that have been spoken since then."""
        self._known: set[Line] = set()
        """The prompts that these guests have heard, or have not needed."""
        self._line: Line | None = None
        """The last line that it spoke, until that is cut off."""

    def advance(self, update: ScreenUpdate) -> None:
        """Follow what this step has done, and speak a line if one is due."""
        manager = self._manager
        more = manager.chooser.more
        seen = manager.screen, manager.last_press, manager.captioned, manager.till.message, more
        if seen == self._seen and update.now < min(self.due, self._play_due) - _EARLY:
            return
        self._seen, self.due, self._play_due = seen, NEVER, manager.due(update)
        silent = isinstance(manager.screen, IdleScreen | ServicePage) or more
        if silent or not update.settings.access.read_aloud:
            self._screen, self._prompts, self._line = manager.screen.name, [], None
            return
        self._follow(update)
        time, line = self._next(update)
        if line and time <= update.now + _EARLY:
            self._speak(line, update)
            time, line = self._next(update)
        self.due = min(time, self._expire_caption(update))

    def _expire_caption(self, update: ScreenUpdate) -> float:
        """Clear its own caption once that has been read. Return when to do so, if not yet."""
        if not (self._line and self._speaking):
            return NEVER
        expires = self._manager.captioned + self._line.seconds + _READING
        if update.now + _EARLY < expires:
            return expires
        self._caption(update)
        return NEVER

    def _follow(self, update: ScreenUpdate) -> None:
        """Note any press and any change of screen, and cut off a line that they make needless."""
        manager, screen = self._manager, self._manager.screen
        pressed, self._pressed = manager.last_press.at != self._pressed, manager.last_press.at
        prompts = instructions.what_to_press(screen, manager.controls(update), update)
        if pressed and manager.last_press.accepted and self._screen not in _BEFORE_A_GAME:
            self._known.update(self._prompts)
        if screen.name != self._screen and screen.name in _BEFORE_A_GAME:
            self._known = set()
        self._screen = screen.name
        introduction = instructions.introduction(screen, update)
        if introduction and introduction != self._introduction:
            self._unread = introduction
        elif pressed or not introduction:
            self._unread = []
        message = manager.till.message
        unpaid = pressed and message.kind == "needed" and message.at == self._pressed
        outdated = self._line in self._prompts and self._line not in prompts
        if pressed or prompts != self._prompts:
            self._waiting_since, self._said = update.now, set()
        self._introduction, self._prompts = introduction, prompts
        if unpaid and update.now >= self._told_to_pay + _PAY_AGAIN:
            self._told_to_pay = update.now
            self._speak(instructions.how_to_pay(update), update)
        elif (pressed and not unpaid) or outdated:
            if self._speaking:
                self._caption(update)
            self._line = None

    @property
    def _speaking(self) -> bool:
        """Whether the caption is its own line, and not the game's."""
        return self._manager.caption == (self._line,)

    def _next(self, update: ScreenUpdate) -> tuple[float, Line | None]:
        """Return the next line to speak, and its time."""
        manager = self._manager
        ends = manager.captioned + sum(line.seconds for line in manager.caption)
        free = ends + BREATH if manager.caption else LONG_AGO
        if self._unread:
            time, line = self._unread[0]
            return max(time, free), line
        waits = {
            line: STUCK if line in self._known else HESITATION
            for line in self._prompts
            if line not in self._said
        }
        if not waits:
            return NEVER, None
        line = min(waits, key=waits.__getitem__)
        time = max(self._waiting_since + waits[line], free, update.now)
        # Play that is about to move on by itself may have something to say.
        fits = manager.screen.awaits_press or time + line.seconds <= manager.play_due(update)
        return (time, line) if fits else (NEVER, None)

    def _speak(self, line: Line, update: ScreenUpdate) -> None:
        self._line, self._unread = line, [each for each in self._unread if each[1] != line]
        self._said.add(line)
        self._known.add(line)
        self._caption(update, line)

    def _caption(self, update: ScreenUpdate, *lines: Line) -> None:
        """Speak and caption these lines. With none, stop speaking."""
        update.say(*lines)
        self._manager.show(self._manager.screen, update)
