"""The game's views. They only read the state, and use layout units: 1080 to the short side."""

from kiosk.games.api import Context
from kiosk.graphics import Box, Point, Stage, scenery, shapes, theme
from kiosk.graphics.easing import arc
from red_or_blue.play import ASSETS, SIDES, SPIN, RedOrBlue, Side

COIN = ASSETS.sprite("coin")


def draw(stage: Stage, game: RedOrBlue, ctx: Context) -> None:
    """Draw the game in play: the question, the coin, and a mark for each flip."""
    headline = game.headline(ctx)
    title, middle, marks = scenery.page(stage, headline=headline).rows(1, 4, 1)
    stage.text(headline.upper(), title, 120, theme.gold)
    x, y = middle.at(0.5, 0.6)
    if game.thrown is None:
        _coin(stage, game.coin, (x, y))
    else:
        height = 150 * arc(stage.anim.progress(game.thrown, SPIN))
        _coin(stage, SIDES[stage.anim.beat(SPIN / 3, game.thrown) % 2], (x, y - height))
    _marks(stage, game, marks)


def icon(stage: Stage, box: Box) -> None:
    """Draw the picture on the menu."""
    _coin(stage, "blue", box.centre)


def diagram(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw the picture on the rules page."""
    for side, half in zip(SIDES, box.columns(1, 1), strict=True):
        _coin(stage, side, half.centre)


def summary(stage: Stage, game: RedOrBlue, box: Box, ctx: Context) -> None:
    """Draw what goes under the final score."""
    coin, marks = box.rows(3, 1)
    _coin(stage, game.coin, coin.centre)
    _marks(stage, game, marks)


def _coin(stage: Stage, side: Side, at: Point) -> None:
    stage.sprite(COIN, at=at)
    stage.shape(shapes.button, side, 80, at=at)


def _marks(stage: Stage, game: RedOrBlue, box: Box) -> None:
    """Draw a star for each right call, a dot for each wrong one, and a ring for each to come."""
    cells = box.within(120 * game.flips, 100).grid(game.flips, game.flips)
    for flip, cell in enumerate(cells):
        if flip >= len(game.results):
            stage.shape(shapes.disc, theme.ink, 24, theme.mist, at=cell.centre)
        elif game.results[flip]:
            stage.shape(shapes.star, theme.gold, 40, at=cell.centre)
        else:
            stage.shape(shapes.disc, theme.rim, 16, at=cell.centre)
