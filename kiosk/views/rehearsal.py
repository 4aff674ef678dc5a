"""Paints ahead of play, a little at a time, so that no frame has to render text or read a file."""

from collections.abc import Iterator
from dataclasses import replace
from string import ascii_letters, ascii_uppercase, digits, punctuation

from kiosk import language
from kiosk.director import Echo
from kiosk.flow.buttons import red
from kiosk.flow.screen import NEVER, Screen
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Turn
from kiosk.games.game import JOIN, Party
from kiosk.records.entries import Score
from kiosk.screens.attract import Rest
from kiosk.screens.menu import Menu
from kiosk.screens.prize import Prize
from kiosk.screens.rules import Rules
from kiosk.screens.scores import Initials, Placing
from kiosk.screens.service.checks import SoundAndPicture, Wiring
from kiosk.screens.service.menu import ServiceMenu
from kiosk.screens.session import Session
from kiosk.stage import die, poses
from kiosk.stage.stage import Stage
from kiosk.stage.text import PLAIN, SIGN
from kiosk.views import strip
from kiosk.views.games import view_of
from kiosk.views.picture import draw_screen

_SIGNS = " ,.:!?/+-%×−–’“”…•°"
_CAPITALS_ONLY = 88
"""Text from this size up is set in capitals."""
_FIGURES_ONLY = 180
"""At this size there are only amounts, initials and counts."""
_MOVES = 40
_GLANCES = (0.05, 0.3, 0.6, 1.1, 1.7)


def rehearse(stage: Stage, turn: Turn) -> Iterator[None]:
    """Each step is short, and what a player meets first comes first."""
    turn = turn.aside(seed=0)
    for screen in _first_screens(turn):
        _draw(stage, screen, turn, _GLANCES[-1])
        yield
    for step in range(poses.TIP + 3 * poses.SPIN):
        for which in (0, 1):
            die.draw_die(stage, which, 1, (0, 0), die.IVORY, step=step)
            yield
    yield from _glyphs(stage, turn)
    for button in turn.settings.buttons[:3]:
        for taken in (False, True):
            stage.begin(Tempo(0))
            strip.draw(stage, {button: JOIN}, Echo((button,), 0, taken), "", may_leave=True)
    for name in turn.settings.booth.games:
        if hasattr(view := view_of(name), "rehearse"):
            yield from view.rehearse(stage, turn)
    for screen in _later_screens(turn):
        for glance in _GLANCES:
            _draw(stage, screen, turn, glance)
            yield


def _draw(stage: Stage, screen: Screen, turn: Turn, later: float) -> None:
    stage.begin(Tempo(turn.now + later), caption="…")
    draw_screen(stage, screen, turn)


def _first_screens(turn: Turn) -> Iterator[Screen]:
    games = turn.settings.booth.games
    yield from (Menu(game=name) for name in games)
    yield from (Rules(game=name, since=0, joined=tuple(turn.stations)) for name in games)
    yield from (Session.start(name, Party(tuple(turn.stations)), turn) for name in games)


def _later_screens(turn: Turn) -> Iterator[Screen]:
    """Each game plays itself for a while, and is then left."""
    for name in turn.settings.booth.games:
        screen: Screen = Session.start(name, Party(tuple(turn.stations)), turn)
        for _move in range(_MOVES):
            assert isinstance(screen, Session)
            if screen.game.outcome:
                break
            button = screen.game.demo_press(screen.controls(turn), turn.luck)
            yield (screen := screen.press(button, turn))
            screen = screen.release(button, turn)
            while (due := screen.due(replace(turn, writing=False))) < NEVER:
                turn.now = due
                screen = screen.tick(turn)
                yield screen
        for station in turn.stations:
            if screen.may_leave(station):
                yield (screen := screen.but(leaver=station))
                screen = screen.press(red(station), turn)
        yield screen
    placing = Placing(1, Score("", turn.settings.booth.games[0], 1))
    yield Initials(placings=(placing,))
    yield Prize(game=placing.score.game, station=1, placings=(), since=turn.now)
    yield from (ServiceMenu(playing=False), Wiring(), SoundAndPicture(), Rest())


def _glyphs(stage: Stage, turn: Turn) -> Iterator[None]:
    currency = turn.settings.table.currency
    text = ascii_letters + digits + _SIGNS
    text += "".join(language.LANGUAGES.values()) + language.characters()
    everything = set(text + text.upper()) - {"\n"}
    figures = set(digits + ascii_uppercase + "$" + ",.k \N{NO-BREAK SPACE}")
    capitals = {char for char in everything if not char.islower()} | figures
    wanted = {(PLAIN, size): everything | set(punctuation) for size in PLAIN.sizes}
    for size in reversed(SIGN.sizes):
        large = figures if size >= _FIGURES_ONLY else capitals
        wanted[SIGN, size] = large if size >= _CAPITALS_ONLY else everything
    for (face, size), characters in wanted.items():
        for count, char in enumerate(sorted(characters)):
            stage.type.prepare(face, size, char)
            stage.type.prepare(face, size, currency + char)  # Its font can be another.
            if count % (1000 // size) == 0:
                yield
