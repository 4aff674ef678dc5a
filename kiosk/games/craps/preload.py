"""Draws all that Craps can show, so that no frame has to paint a sprite."""

from collections.abc import Iterator
from itertools import cycle

from kiosk.games.api import Party, Update, replace
from kiosk.games.craps import view
from kiosk.games.craps.play import HOT, Craps
from kiosk.games.craps.spots import COME_ON, FIELD, PAGES
from kiosk.games.dice.preload import preloader
from kiosk.games.dice.rules import Purse
from kiosk.graphics import Stage
from kiosk.graphics.offscreen import frames


def preload(stage: Stage, update: Update) -> Iterator[None]:
    """Draw what every dice game shows, and then each page, with a hot shooter and seats in turn."""
    yield from preloader(Craps, view.draw)(stage, update)
    game = Craps.start(Party(tuple(update.stations)), update)
    yield from _draw(stage, replace(game, table="full", opened=update.now - 1), update)
    travelled = replace(game.seats[0], purse=Purse(0, {COME_ON[4]: 1}))
    game = game.with_seat(travelled)
    for page, seat in zip(PAGES, cycle(game.seats)):
        choosing = game.with_seat(replace(seat, cursor=FIELD, changed=update.now + 0.001))
        hot = replace(choosing, opened=update.now - 1, page=page, point=4, points_made=HOT)
        yield from _draw(stage, hot, update)
    lost = replace(game, phase="paying", dice=(3, 4), totals=(7,), last_point=4)
    yield from _draw(stage, lost, update)


def _draw(stage: Stage, game: Craps, update: Update) -> Iterator[None]:
    for _frame in frames(stage, update.now, 0, 1):
        view.draw(stage, game, update)
        yield
