"""The sign that offers prizes, which attract and the rules page show."""

from kiosk.games import prize_picture
from kiosk.graphics import Box, Stage, darker, theme
from kiosk.graphics.stage import cached_drawing
from kiosk.screens.prize.wording import Sign
from kiosk.stall.prizes import CONSOLATION

HEIGHT = 100
"""The height of a sign, in units."""
_ALL_SECONDS, _LEAST_SECONDS = 7.0, 2.3
"""Seconds for the sign to cycle through all its offers, and the minimum for each page."""
_GAP, _PICTURE = 20, 102
"""The room between two marks, and for a picture, in units."""

_Offer = tuple[str, int]
"""An offer's words, and the size of its prize."""


def prize_sign(stage: Stage, sign: Sign, box: Box, since: float) -> None:
    """Draw a sign with the prizes' offers. Those that do not fit take turns from time `since`."""
    box = box.within(box.w, HEIGHT)
    if sign.refusal:
        _refusal(stage, sign, box)
        return
    inside = box.inset(22, 6)
    pictured = any(prize_picture.exists(stage, size) for size in sign.offers.values())
    offers = [*sign.offers.items(), *[(sign.consolation, CONSOLATION)] * bool(sign.consolation)]
    pages = _pages(stage, offers, inside.w, pictured)
    seconds = max(_LEAST_SECONDS, _ALL_SECONDS / len(pages))
    page = pages[stage.anim.count(seconds, since) % len(pages) if len(pages) > 1 else 0]
    stage.plate(box, theme.mint, radius=HEIGHT // 2)
    _page(stage, page, inside, pictured)


@cached_drawing
def _page(stage: Stage, page: tuple[_Offer, ...], box: Box, pictured: bool) -> None:
    """Draw a sentence, or marks side by side. If `pictured`, each has a picture of its own."""
    text, size = page[0]
    if not _fits(stage, page, box.w, pictured):
        stage.text(text.replace("\n", " "), _picture(stage, size, box).inset(0, 2), 44, theme.ink)
        return
    widths = [_width(stage, text) + _PICTURE * pictured for text, _size in page]
    columns = (box if pictured else _picture(stage, size, box)).columns(*widths)
    for (text, size), column, width in zip(page, columns, widths, strict=True):
        words = _picture(stage, size, column.within(width, column.h)) if pictured else column
        for line, place, height in zip(text.split("\n"), words.split_y(38), (30, 44), strict=True):
            stage.text(line, place, height, theme.ink)
    for column in columns[1:]:
        stage.fill(Box(column.x - 2, column.y + 12, 4, column.h - 24), darker(theme.mint, 0.35))


def _picture(stage: Stage, size: int, box: Box) -> Box:
    """Draw a prize at the left of a box, and return the rest of it."""
    picture, rest = box.split_x(_PICTURE)
    prize_picture.draw(
        stage, size, picture.moved(0, -2 if prize_picture.exists(stage, size) else -7)
    )
    return rest


def _refusal(stage: Stage, sign: Sign, box: Box) -> None:
    """Draw why no prize can be won. It stays up all the time, so that nobody can miss it."""
    stage.plate(box, theme.panel, theme.rim, radius=HEIGHT // 2, line=4)
    words = box.inset(40, 6)
    if sign.consolation:
        if prize_picture.exists(stage, CONSOLATION):
            words = _picture(stage, CONSOLATION, words.moved(-18, 0))
        words, lower = words.split_y(50)
        stage.text(sign.consolation, lower, 30)
    stage.text(sign.refusal, words, 44, theme.gold)


def _width(stage: Stage, offer: str) -> float:
    name, mark = offer.split("\n")
    return max(stage.text_width(name, 30), stage.text_width(mark, 44)) + _GAP


def _fits(stage: Stage, page: tuple[_Offer, ...], width: float, pictured: bool) -> bool:
    """Return whether these offers are all marks, and fit side by side."""
    room = width - _PICTURE * (len(page) if pictured else 1)
    texts = [text for text, _size in page]
    return all("\n" in it for it in texts) and sum(_width(stage, it) for it in texts) <= room


def _pages(
    stage: Stage, offers: list[_Offer], width: float, pictured: bool
) -> list[tuple[_Offer, ...]]:
    """Split the offers into pages: one sentence, or as many marks as fit side by side."""
    pages: list[tuple[_Offer, ...]] = []
    for offer in offers:
        if pages and _fits(stage, (*pages[-1], offer), width, pictured):
            pages[-1] += (offer,)
        else:
            pages.append((offer,))
    return pages
