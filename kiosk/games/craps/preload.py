"""Draws all that Craps can show, so that no frame has to paint a sprite."""

from collections.abc import Iterator

from kiosk.games.api import Party, Update, replace
from kiosk.games.craps import view
from kiosk.games.craps.play import HOT, Craps
from kiosk.games.craps.spots import PAGES
from kiosk.games.dice.preload import preloader
from kiosk.graphics import Stage
from kiosk.graphics.offscreen import frames


def preload(stage: Stage, update: Update) -> Iterator[None]:
    """Draw what every dice game shows, and then each page of the table with a hot shooter."""
    yield from preloader(Craps, view.draw)(stage, update)
    game = Craps.start(Party(tuple(update.stations)), update)
    for page in PAGES:
        hot = replace(game, opened=update.now - 1, page=page, point=4, points_made=HOT)
        for _frame in frames(stage, update.now, 0, 1):
            view.draw(stage, hot, update)
            yield
