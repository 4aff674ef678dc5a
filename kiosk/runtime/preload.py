"""Fills the texture cache between frames, so that no frame has to render text or read a file."""

from collections.abc import Iterator
from string import ascii_letters, ascii_uppercase, digits, punctuation

from kiosk.animator import Animator
from kiosk.core import Screen, Update, replace
from kiosk.core.buttons import red
from kiosk.core.screen import NEVER
from kiosk.games.game import JOIN, Party
from kiosk.games.registry import on_menu, plugin_named
from kiosk.graphics import PLAIN, Stage, die, poses
from kiosk.graphics.speech import Spoken
from kiosk.graphics.text import SIGN
from kiosk.resources import language
from kiosk.screens.attract.screen import RestScreen
from kiosk.screens.hud import hint_bar
from kiosk.screens.manager import LastPress
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.scores.screen import InitialsScreen, Placing
from kiosk.screens.service.checks import SoundAndPicture, WiringPage
from kiosk.screens.service.menu import ServiceMenu
from kiosk.screens.session.screen import Session
from kiosk.screens.views import draw_screen
from kiosk.storage.changes import Score

_SYMBOLS = " ,.:!?/+-%×−–’“”…•°"
_CAPITALS_ONLY = 88
"""Text from this size up is set in capitals."""
_DIGITS_ONLY = 180
"""At this size there are only amounts, initials and counts."""
_MOVES = 40
"""The most presses to make in each game, and the most ticks after each press."""
_DELAYS = (0.05, 0.3, 0.6, 1.1, 1.7)
"""Seconds into each screen's animation at which it is drawn."""


def preload(stage: Stage, update: Update) -> Iterator[None]:
    """Draw everything once off screen, yielding often. What players meet first comes first."""
    update = update.sandbox(seed=0)
    for screen in _first_screens(update):
        _draw(stage, screen, update, _DELAYS[-1])
        yield
    for step in range(poses.TIP + 3 * poses.SPIN):
        for which in (0, 1):
            die.draw_die(stage, which, 1, (0, 0), die.IVORY, step=step)
            yield
    yield from _glyphs(stage, update)
    for button in update.settings.buttons[:3]:
        for accepted in (False, True):
            stage.begin(Animator(0))
            hint_bar.draw(
                stage, {button: JOIN}, LastPress((button,), 0, accepted), "", may_leave=True
            )
    for name in on_menu(update.settings):
        if game_steps := plugin_named(name).preload:
            yield from game_steps(stage, update)
    for screen in _later_screens(update):
        for delay in _DELAYS:
            _draw(stage, screen, update, delay)
            yield


def _draw(stage: Stage, screen: Screen, update: Update, later: float) -> None:
    stage.begin(Animator(update.now + later), (Spoken("…"), Spoken("…", "house")))
    draw_screen(stage, screen, update)


def _first_screens(update: Update) -> Iterator[Screen]:
    games = on_menu(update.settings)
    yield from (MenuScreen(game=name) for name in games)
    yield from (RulesScreen(game=name, since=0, joined=tuple(update.stations)) for name in games)
    yield from (_full_game(name, update) for name in games)


def _full_game(name: str, update: Update) -> Session:
    players = plugin_named(name).game.MOST_PLAYERS
    return Session.start(name, Party(tuple(update.stations[:players])), update)


def _later_screens(update: Update) -> Iterator[Screen]:
    """Yield the screens of a demo of each game, and then the screens that follow a game."""
    for name in on_menu(update.settings):
        screen: Screen = _full_game(name, update)
        for _move in range(_MOVES):
            assert isinstance(screen, Session)
            if screen.game.outcome or not screen.controls(update):
                break
            button = screen.game.demo_press(screen.controls(update), update.rng)
            if button in screen.controls(update):
                yield (screen := screen.press(button, update))
                screen = screen.release(button, update)
            for _tick in range(_MOVES):
                update.writing = False
                if (due := screen.due(update)) == NEVER:
                    break
                update.now = due
                screen = screen.tick(update)
                yield screen
        for station in update.stations:
            if isinstance(screen, Session) and screen.may_leave(station):
                yield (screen := replace(screen, leaver=station))
                screen = screen.press(red(station), update)
        yield screen
    placing = Placing(1, Score("", on_menu(update.settings)[0], 1))
    yield InitialsScreen(placings=(placing,))
    yield PrizeScreen(game=placing.score.game, station=1, placings=(), since=update.now)
    yield from (ServiceMenu(playing=False), WiringPage(), SoundAndPicture(), RestScreen())


def _glyphs(stage: Stage, update: Update) -> Iterator[None]:
    """Render each character that may be needed, at each size of text."""
    currency = update.settings.table.currency
    text = ascii_letters + digits + _SYMBOLS
    text += "".join(language.LANGUAGES.values()) + language.characters()
    everything = set(text + text.upper()) - {"\n"}
    figures = set(digits + ascii_uppercase + "$" + ",.k \N{NO-BREAK SPACE}")
    capitals = {char for char in everything if not char.islower()} | figures
    wanted = {(PLAIN, size): everything | set(punctuation) for size in PLAIN.sizes}
    for size in reversed(SIGN.sizes):
        large = figures if size >= _DIGITS_ONLY else capitals
        wanted[SIGN, size] = large if size >= _CAPITALS_ONLY else everything
    for (face, size), characters in wanted.items():
        for count, char in enumerate(sorted(characters)):
            stage.text_renderer.prepare(face, size, char)
            stage.text_renderer.prepare(face, size, currency + char)  # Its font can be another.
            if count % (1000 // size) == 0:
                yield
