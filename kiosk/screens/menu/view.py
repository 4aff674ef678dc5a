"""The view of the menu."""

from kiosk.core import Context, _
from kiosk.games.registry import on_menu, plugin_named
from kiosk.graphics import PLAIN, Box, Stage, darker, scenery, theme
from kiosk.graphics.colours import lighter
from kiosk.graphics.easing import ease_out
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.views import draws

_SHOWN = 3
"""The most cards that are on screen at once."""


@draws(MenuScreen)
def draw(stage: Stage, menu: MenuScreen, ctx: Context) -> None:
    """Draw the logo and the games' cards, with the highlighted one lit and enlarged."""
    title, row = scenery.page(stage, chase_from=menu.moved).split_y(
        230 if stage.portrait else 190, 10
    )
    scenery.logo(stage, ctx.settings.booth.title, title)
    games = on_menu(ctx.settings)
    first = max(0, min(games.index(menu.game) - 1, len(games) - _SHOWN))
    games = games[first : first + _SHOWN]
    if stage.portrait:
        cells = row.within(row.w, 440 * len(games)).grid(len(games), 1, gap=8)
    else:
        cells = row.within(640 * len(games), row.h).grid(len(games), _SHOWN)
    grown = ease_out(stage.anim.progress(menu.moved, 0.2))
    for name, cell in zip(games, cells, strict=True):
        shrunk = 1 - grown if name == menu.game else grown if name == menu.last else 1
        _card(stage, name, cell, shrunk, chosen=name == menu.game)


def _card(stage: Stage, name: str, cell: Box, shrunk: float, *, chosen: bool) -> None:
    """Draw a game's card. `shrunk` runs from 0, for the highlighted size, to 1."""
    plugin = plugin_named(name)
    game = plugin.game
    box = cell.inset(4 + 18 * shrunk, 4 + (18 if stage.portrait else 40) * shrunk)
    if chosen:
        stage.glow(box, theme.gold, radius=40)
        stage.panel(box, plugin.colour, theme.gold, radius=40, line=8)
    else:
        stage.panel(box, darker(plugin.colour, 0.35), lighter(plugin.colour, 0.12), radius=40)
    if stage.portrait:
        picture, words = cell.inset(40, 60).columns(1.05, 1, gap=10)
    else:
        picture, words = cell.inset(40, 60).split_y(-200)
    plugin.icon(stage, picture)
    title, blurb = words.rows(1.7 if stage.portrait else 1.1, 1)
    stage.text(
        _(game.TITLE).upper(), title, 88 if chosen else 68, theme.gold if chosen else theme.cream
    )
    stage.text(_(game.BLURB), blurb, 36, face=PLAIN)
