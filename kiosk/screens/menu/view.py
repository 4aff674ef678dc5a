"""The view of the menu."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from kiosk.core import N_, ScreenContext, _, cues
from kiosk.games.registry import plugin_named
from kiosk.graphics import PLAIN, Box, Colour, Point, Stage, cast, props, scenery, shapes, theme
from kiosk.graphics.easing import ease_out, overshoot
from kiosk.screens.menu.screen import RESULTS, MenuScreen, items
from kiosk.screens.prize.wording import sign
from kiosk.screens.views import draws
from kiosk.stall.measures import WAYS

_SHOWN = 4
"""The most cards that are on screen at once."""
_FRAME = 36
"""How far the marquee round the chosen card reaches beyond it, in units."""
_ROW = 344
"""The height of a card in portrait, if there are few enough."""
_ICON = 450, 316
"""The least width and height that an icon is drawn for. It is scaled down to fit anything less."""
_MOVE = 0.28
"""Seconds in which the chosen card rises."""


class _Face(NamedTuple):
    """What is on a card. Its texts are untranslated."""

    title: str
    blurb: str
    colour: Colour
    icon: Callable[[Stage, Box], None]


@draws(MenuScreen)
def draw(stage: Stage, menu: MenuScreen, ctx: ScreenContext) -> None:
    """Draw the host behind the games' cards, with the highlighted one lit and lifted."""
    box = scenery.theatre(stage)
    games = items(ctx.settings)
    first = max(0, min(games.index(menu.game) - 1, len(games) - _SHOWN))
    shown = games[first : first + _SHOWN]
    cards = dict(zip(shown, _places(stage, box, len(shown)), strict=True))
    host = cards[shown[0]], cards[menu.game].centre
    stage.keep(_host, (host, stage.spoken), partial(_host, stage, *host), can_wait=True)

    progress, lift = stage.anim.progress(menu.moved, _MOVE), 10 if stage.portrait else 30
    for name, card in cards.items():
        chosen = name == menu.game
        raised = overshoot(progress) if chosen else (1 - ease_out(progress)) * (name == menu.last)
        place = card.moved(0, -lift * raised)
        drawing = partial(_card, stage, name, place, chosen=chosen)
        stage.keep((_card, name), (place, chosen), drawing, can_wait=not chosen)
        inputs = place, ctx.settings, ctx.books, stage.spoken
        drawing = partial(_contents, stage, name, place, ctx)
        stage.keep((_contents, name), inputs, drawing, can_wait=not chosen)
    for side, more in enumerate((first > 0, first + _SHOWN < len(games))):
        if more:
            at = stage.body.inset(30, 0).at(side, 0.28 if stage.portrait else 0.33)
            stage.shape(shapes.disc, theme.ink, 30, theme.gold, at=at)
            stage.shape(shapes.arrow, theme.gold, 20, 0.75 - side / 2, at=at)


def _places(stage: Stage, box: Box, count: int) -> list[Box]:
    """Return where each card is when it is not lifted."""
    if stage.portrait:
        cells = box.split_y(400 if count < 4 else 320)[1].within(box.w, 404 * count).grid(count, 1)
        return [cell.within(cell.w - 60, min(_ROW, cell.h - 48)) for cell in cells]
    cells = box.split_y(-600)[1].within(590 * count, 600).grid(count, _SHOWN)
    return [cell.within(cell.w - 50, 530) for cell in cells]


def _host(stage: Stage, card: Box, look_at: Point) -> None:
    """Draw the host, who stands behind this card, and his bubble."""
    size = cast.LARGE if card.h == _ROW else cast.MEDIUM
    at = card.x + (200 if stage.portrait else card.w / 2), card.y - 36 - 250 * size
    cast.host(stage, at, size, look_at=look_at, gesture="wave")
    x = at[0] + 330 * size + 30
    bubble = Box(
        x, at[1] - 130, min(900, stage.body.right - 40 - x), 230 if card.h == _ROW else 150
    )
    props.bubble(stage, stage.caption or _(cues.CHOOSE_GAME.text), bubble, at, 54, "left")


def _face(name: str) -> _Face:
    if name == RESULTS:
        return _Face(N_("Class results"), N_("See how we all did."), theme.panel, _chart_icon)
    plugin = plugin_named(name)
    return _Face(plugin.game.TITLE, plugin.game.BLURB, plugin.colour, plugin.icon)


def _chart_icon(stage: Stage, box: Box) -> None:
    """Draw the bars of the dice totals."""
    cells = box.within(396, 270).grid(len(WAYS), len(WAYS))
    for (total, ways), cell in zip(WAYS.items(), cells, strict=True):
        colour = theme.red if total < 7 else theme.blue if total > 7 else theme.gold
        stage.panel(cell.split_y(-cell.h * ways / 6)[1], colour, theme.ink, radius=12, line=5)


def _divide(stage: Stage, card: Box) -> tuple[Box, Box, Box]:
    """Return the places of a card's picture, title and blurb."""
    inside = card.inset(16, 14)
    height = 258 if card.w < 360 else 204 if card.w < 480 else 184  # Narrow cards have more lines.
    picture, words = inside.columns(1, 1, gap=10) if stage.portrait else inside.split_y(-height)
    title, blurb = words.rows(1.7 if card.h == _ROW else 0.85 if card.w < 360 else 1.1, 1, gap=8)
    return picture.inset(6, 8), title, blurb  # The marquee can be redrawn without the picture.


def _card(stage: Stage, name: str, box: Box, *, chosen: bool) -> None:
    """Draw a game's card with only its title, on a marquee if it is `chosen`."""
    face, title = _face(name), _divide(stage, box)[1]
    if chosen:
        props.marquee(stage, box.inset(-_FRAME), face.colour)
    else:
        stage.panel(box.inset(-7), None, theme.rim, radius=32, line=12)
        stage.plate(box, face.colour, radius=26)
    stage.text(_(face.title).upper(), title, 68, theme.gold if chosen else theme.cream)


def _contents(stage: Stage, name: str, box: Box, ctx: ScreenContext) -> None:
    """Draw a card's picture, and its blurb or any reason that it wins no prize."""
    face, refusal = _face(name), "" if name == RESULTS else sign([name], ctx).refusal
    picture, _title, blurb = _divide(stage, box)
    shrunk = min(1.0, picture.w / _ICON[0], picture.h / _ICON[1])
    with stage.transformed(picture.centre, shrunk):
        face.icon(stage, Box.around(picture.centre, picture.w / shrunk, picture.h / shrunk))
    if refusal:
        stage.plate(blurb, theme.cream, radius=24)
    colour, text = (theme.ink, refusal) if refusal else (theme.cream, _(face.blurb))
    stage.text(text, blurb.inset(10 * bool(refusal), 0), 36, colour, face=PLAIN)
