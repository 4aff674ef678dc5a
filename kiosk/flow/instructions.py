"""What there is to read aloud on a screen: its introduction, and what its buttons do."""

from kiosk.core import ROLL, Button, Controls, Screen, ScreenContext, cues
from kiosk.core.button_labels import (
    CARRY_ON,
    CASH_OUT,
    CHOOSE,
    CLAIM_PRIZE,
    CONTINUE,
    FINISH,
    HOW_MUCH,
    LEAVE,
    PLAY,
    PLAY_AGAIN,
    PREVIOUS,
    START,
    START_FOR_ALL,
    WHERE,
)
from kiosk.core.buttons import kind_of
from kiosk.games.game import JOIN
from kiosk.games.kit.throw import HOLD_TO_SHAKE
from kiosk.games.registry import plugin_named
from kiosk.resources.assets import Line
from kiosk.screens.guests.picker import Picker
from kiosk.screens.menu.screen import RESULTS, MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rematch.offer import REMATCH
from kiosk.screens.rules import timing
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.session.screen import Session
from kiosk.stall.prizes import tickets_for

_TITLE_AFTER = 0.5
"""Seconds for which the menu's highlight must rest on a game before its title is read."""

_BY_LABEL = {
    ("red", JOIN): cues.PRESS_TO_JOIN,
    ("roll", PLAY): cues.PRESS_TO_START,
    ("roll", START): cues.PRESS_TO_START,
    ("roll", HOLD_TO_SHAKE): cues.PRESS_TO_THROW,
    ("blue", WHERE): cues.PRESS_TO_MOVE,
    ("red", HOW_MUCH): cues.PRESS_FOR_MORE,
    ("roll", PLAY_AGAIN): cues.PRESS_TO_PLAY_ON,
    ("roll", START_FOR_ALL): cues.PRESS_TO_PLAY_ON,
    ("red", CASH_OUT): cues.PRESS_TO_STOP,
    ("red", REMATCH): cues.PRESS_FOR_REMATCH,
    ("roll", CLAIM_PRIZE): cues.PRESS_FOR_PRIZE,
    ("roll", CONTINUE): cues.PRESS_TO_GO_ON,
    ("roll", FINISH): cues.PRESS_TO_GO_ON,
    ("red", LEAVE): cues.PRESS_TO_LEAVE,
    ("roll", CARRY_ON): cues.PRESS_TO_STAY,
    # The final, Party and Split or Steal write these out. A test of each listens for its line.
    ("red", "I’m here"): cues.PRESS_TO_JOIN,
    ("red", "Steal"): cues.PRESS_TO_STEAL,
    ("roll", "Show the picks and throw"): cues.PRESS_TO_THROW,
    ("roll", "Stop waiting"): cues.PRESS_TO_GO_ON,
}
"""The line for a kind of button with this label, on any screen and in any game."""
_BY_SCREEN = {
    ("menu", "red", PREVIOUS): cues.PRESS_TO_BROWSE,
    ("initials", "red", PREVIOUS): cues.PRESS_FOR_LETTER,
    ("initials", "roll", CHOOSE): cues.PRESS_TO_SIGN,
}
"""The lines for labels whose meaning depends on the screen."""


def introduction(screen: Screen, ctx: ScreenContext) -> list[tuple[float, Line]]:
    """Return the lines that introduce a screen, with their times: a game's title, or its rules."""
    if isinstance(screen, MenuScreen) and screen.game != RESULTS:
        title = plugin_named(screen.game).spoken_rules.title
        return [(screen.moved + _TITLE_AFTER, title)] if title else []
    if isinstance(screen, RulesScreen):
        return timing.reading(plugin_named(screen.game).spoken_rules, screen.since, ctx.settings)
    if isinstance(screen, OpenTable):
        spoken = plugin_named(screen.game.NAME).spoken_rules
        return timing.reading(spoken, screen.since, ctx.settings)
    return []


def what_to_press(screen: Screen, controls: Controls, ctx: ScreenContext) -> list[Line]:
    """Return the lines that explain these controls, in the order in which to say them."""
    if isinstance(screen, RulesScreen | OpenTable) and screen.credits_needed(ROLL, ctx):
        return [how_to_pay(ctx)]
    if controls.get(ROLL) not in (None, CARRY_ON) and _needs_helper(screen, ctx):
        # Once it is claimed, Roll would clear the screen before the helper has seen it.
        claimed = isinstance(screen, PrizeScreen) and screen.phase != "offered"
        return [cues.SHOW_THE_PRIZE] if claimed else [cues.SHOW_THE_PRIZE, cues.PRESS_FOR_PRIZE]
    if isinstance(screen, Picker) and not (screen.chosen or ctx.settings.access.one_switch):
        return [cues.PRESS_FOR_NAME if screen.spelt is None else cues.PRESS_TO_SPELL]
    lines = {button: _line(screen, button, label, ctx) for button, label in controls.items()}
    if ctx.settings.access.one_switch:  # While a highlight is stepping, Roll is `CHOOSE`.
        line = cues.PRESS_WHEN_LIT if controls.get(ROLL) == CHOOSE else lines.get(ROLL)
        return [line] if line else []
    # Roll comes first, as it is all that a player must know, unless it would start without someone.
    roll_last = screen.name in ("menu", "rules", "summary", "rematch", "initials")
    order = sorted(lines, key=lambda button: (button == ROLL) == roll_last)
    return list(dict.fromkeys(filter(None, map(lines.get, order))))


def how_to_pay(ctx: ScreenContext) -> Line:
    """Return the line that tells a guest where to get a credit."""
    return cues.PAY_AT_THE_SLOT if ctx.settings.credits.pin else cues.PAY_AT_THE_STALL


def _needs_helper(screen: Screen, ctx: ScreenContext) -> bool:
    """Return whether the screen shows a prize that is handed over, and not paid in tickets."""
    wins = screen.on_podium if isinstance(screen, Session) else ()
    if isinstance(screen, PrizeScreen):
        wins = (screen.win,)
    return any(not tickets_for(win, ctx) for win in wins)


def _line(screen: Screen, button: Button, label: str, ctx: ScreenContext) -> Line | None:
    """Return the line that explains one control, if there is one."""
    kind = kind_of(button)
    if label == JOIN and screen.name != "rules":
        return None  # The seat is empty, so there is nobody to tell.
    if line := _BY_SCREEN.get((screen.name, kind, label)) or _BY_LABEL.get((kind, label)):
        return line
    if isinstance(screen, RulesScreen) and kind == "roll":
        return cues.PRESS_TO_START
    if isinstance(screen, RulesScreen) and screen.ways_to_play(ctx):
        return cues.PRESS_TO_SHARE
    return cues.PRESS_TO_PICK if screen.secret and kind == "red" else None
