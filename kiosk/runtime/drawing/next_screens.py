"""Finds the screens that one press could open, so that their text is laid out in idle time."""

from collections.abc import Iterator

from kiosk.core import Screen, ScreenUpdate
from kiosk.core.screen import Exit
from kiosk.flow.order import Flow
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.scores.screen import InitialsScreen, ScoresScreen
from kiosk.screens.session.screen import Session

_TRIED = IdleScreen, MenuScreen, RulesScreen, Session, PrizeScreen, InitialsScreen, ScoresScreen
"""The screens on which a press does nothing that a sandbox would not drop."""


def _look(screen: Screen) -> object:
    """Return a value that differs between screens that have little text in common."""
    return screen.name, screen.scene, isinstance(screen, MenuScreen) and screen.game


def next_screens(screen: Screen, flow: Flow, update: ScreenUpdate) -> Iterator[Screen | None]:
    """Try each button in a sandbox, and yield the new screen that it opens, or else None."""
    seen = [_look(screen)]
    for button in screen.controls(update) if isinstance(screen, _TRIED) else ():
        sandbox = update.sandbox(seed=0)
        following = screen.press(button, sandbox)
        if isinstance(following, Exit):
            following = flow.after(following, sandbox)[1]
        yield None if _look(following) in seen else following
        seen.append(_look(following))
