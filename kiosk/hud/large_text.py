"""Large text: a screen's `Essentials` and the caption, on the plain ground above the hints."""

from collections.abc import Sequence
from typing import TypeVar

from kiosk.core import ScreenContext, _, cues
from kiosk.core.buttons import ROLL, station_of
from kiosk.core.players import NAMES, Player
from kiosk.flow.current_screen import COUNTDOWN
from kiosk.flow.manager import ScreenManager
from kiosk.games.kit import characters
from kiosk.graphics import LEFT, Box, Colour, Stage, theme
from kiosk.graphics.speech import Spoken
from kiosk.graphics.stage import LARGE_LINE, cached_drawing
from kiosk.graphics.text.renderer import LARGE
from kiosk.hud import credit_signs, essentials
from kiosk.hud.essentials import Scores

T = TypeVar("T")

PAGE = 3.0
"""Seconds for which each part is shown, of words that do not fit at once."""
LEAST = 68
"""The smallest size of a sentence. One that would need less is shown a part at a time."""
_READING = 1.5
"""Seconds for which a caption stays up after it has been spoken."""
_APART = 4
"""The gap between one text and the next, since tall letters can fill a line's whole height."""
_HEAD, _HEAD_WIDTH = 0.26, 116
"""The size of a player's head, and the width that it takes."""


def draw(
    stage: Stage,
    manager: ScreenManager,
    spoken: tuple[Spoken, ...],
    ctx: ScreenContext,
    *,
    priced: bool,
) -> None:
    """Draw the large text of the current screen, with the price of a go if it is `priced`."""
    prices = credit_signs.words(ctx) if priced else ()
    inputs = manager.screen, manager.last_press, manager.till.message, manager.times_out(ctx)
    stage.keep(
        "large text",
        (*inputs, spoken, prices, ctx.books, ctx.settings),
        lambda: _draw(stage, manager, spoken, prices, ctx),
    )


def preload(stage: Stage) -> None:
    """Draw every head that the row of scores can have."""
    for player in (*map(Player, NAMES), Player(1, computer=True)):
        _scores(stage, ((player, "0"),), stage.reading)


def _draw(
    stage: Stage,
    manager: ScreenManager,
    spoken: tuple[Spoken, ...],
    prices: tuple[str, ...],
    ctx: ScreenContext,
) -> None:
    anim, press, message = stage.anim, manager.last_press, manager.till.message
    station = station_of(press.buttons[0] if press.buttons else ROLL)
    headline, details, scores = essentials.of(manager.screen, station, ctx, anim)
    caption = _caption(stage, spoken)
    if anim.within(message.at, message.seconds):
        caption, details = "", (message.text(ctx),)
    if anim.reached(manager.times_out(ctx) - COUNTDOWN):
        headline, details = _(cues.STILL_THERE.text), ()
    box, last_row = stage.reading.split_y(-LARGE_LINE)
    last_row = last_row.moved(0, _APART)
    if scores:
        _scores(stage, _turn(stage, stage.remembered(_rows, scores, last_row), 0), last_row)
        details += prices
    elif prices:
        _in_turn(stage, (" • ".join(prices),), last_row, theme.mint, 0)
    else:
        box = stage.reading
    # There is room for two of the three. During play, nothing may hide a player's bet.
    first, second = (headline,), details
    if caption and caption != headline:
        first, second = ((caption,), details) if details and scores else (first, (caption,))
    rows = round(box.h / LARGE_LINE)
    upper, lower = box.split_y(rows // 2 * LARGE_LINE if second else box.h)
    _in_turn(stage, first, upper.moved(0, -_APART), theme.gold, max(press.at, manager.captioned))
    since = press.at if second == details else manager.captioned
    _in_turn(stage, second, lower, theme.cream, since)


def _caption(stage: Stage, spoken: Sequence[Spoken]) -> str:
    """Return the line that is being spoken or has just been, or ""."""
    current = (each for each in spoken if stage.anim.within(each.start, each.seconds + _READING))
    return ["", *(each.text for each in current)][-1]


def _in_turn(stage: Stage, texts: Sequence[str], box: Box, colour: Colour, since: float) -> None:
    """Draw each text in turn from time `since`, in as many parts as it takes to fit the box."""
    if pages := [page for text in texts for page in stage.remembered(_pages, text, box)]:
        stage.text(_turn(stage, pages, since), box, max(LARGE.sizes), colour, face=LARGE)


def _turn(stage: Stage, pages: Sequence[T], since: float) -> T:
    """Return the page whose turn it is, if the first was shown at time `since`."""
    return pages[stage.anim.count(PAGE, since) % len(pages) if pages[1:] else 0]


def _pages(stage: Stage, text: str, box: Box) -> list[str]:
    """Split a text into parts that each fit a box, near its middle and after a pause if it can."""
    spaces = [at for at, char in enumerate(text) if char == " "]
    if not spaces or stage.text_renderer.fits(text, stage.pixels(box), LARGE, LEAST):
        return [text] if text else []
    bonus = len(text) / 4
    at = min(spaces, key=lambda at: abs(at - len(text) / 2) - bonus * (text[at - 1] in ",.!?•"))
    return _pages(stage, text[:at].rstrip(" •"), box) + _pages(stage, text[at + 1 :], box)


def _widths(stage: Stage, scores: Scores, size: int) -> list[float]:
    return [_HEAD_WIDTH + stage.text_width(text, size, LARGE) for _player, text in scores]


def _rows(stage: Stage, scores: Scores, box: Box) -> list[Scores]:
    """Split scores into rows that each fit a box."""
    if not scores[1:] or sum(_widths(stage, scores, LEAST)) <= box.w:
        return [scores]
    half = (len(scores) + 1) // 2
    return _rows(stage, scores[:half], box) + _rows(stage, scores[half:], box)


@cached_drawing
def _scores(stage: Stage, scores: Scores, box: Box) -> None:
    """Draw each player's head and score in a row, all at the largest size that fits."""
    for size in LARGE.sizes:
        widths = _widths(stage, scores, size)
        if (spare := box.w - sum(widths)) >= 0:
            break
    gap = min(120, spare / len(scores))
    x = box.x + (spare - gap * (len(scores) - 1)) / 2
    for (player, text), width in zip(scores, widths, strict=True):
        head, words = Box(x, box.y, width, box.h).split_x(_HEAD_WIDTH)
        characters.token(stage, player, head.at(0.5, 0.56), _HEAD)
        stage.text(text, words, size, face=LARGE, align=LEFT)
        x += width + gap
