"""The sign that offers prizes, which attract and the rules page show."""

from kiosk.graphics import Box, Stage, darker, props, theme
from kiosk.screens.prize.wording import Sign

HEIGHT = 100
"""The height of a sign, in units."""
_ALL_SECONDS, _LEAST_SECONDS = 7.0, 2.3
"""Seconds for the sign to cycle through all its offers, and the minimum for each page."""
_GAP = 20


def prize_sign(stage: Stage, sign: Sign, box: Box, since: float) -> None:
    """Draw a sign with a gift and offers. Those that do not fit take turns from time `since`."""
    box = box.within(box.w, HEIGHT)
    if sign.refusal:
        _refusal(stage, sign, box)
        return
    picture, words = box.inset(22, 6).split_x(96, 6)
    pages = _pages(stage, [*sign.offers, *filter(None, [sign.consolation])], words.w)
    seconds = max(_LEAST_SECONDS, _ALL_SECONDS / len(pages))
    page = pages[stage.anim.count(seconds, since) % len(pages) if len(pages) > 1 else 0]
    stage.plate(box, theme.mint, radius=HEIGHT // 2)
    stage.sprite(props.GIFT, at=picture.at(0.5, 0.42), width=96)
    if "\n" not in page[0] or _width(stage, page[0]) > words.w:
        stage.text(page[0].replace("\n", " "), words.inset(0, 2), 44, theme.ink)
        return
    columns = words.columns(*(_width(stage, offer) for offer in page))
    for offer, column in zip(page, columns, strict=True):
        name, mark = offer.split("\n")
        upper, lower = column.split_y(38)
        stage.text(name, upper, 30, theme.ink)
        stage.text(mark, lower, 44, theme.ink)
    for column in columns[1:]:
        stage.fill(Box(column.x - 2, column.y + 12, 4, column.h - 24), darker(theme.mint, 0.35))


def _refusal(stage: Stage, sign: Sign, box: Box) -> None:
    """Draw why no prize can be won. It stays up all the time, so that nobody can miss it."""
    stage.plate(box, theme.panel, theme.rim, radius=HEIGHT // 2, line=4)
    words = box.inset(40, 6)
    if sign.consolation:
        words, lower = words.split_y(50)
        stage.text(sign.consolation, lower, 30)
    stage.text(sign.refusal, words, 44, theme.gold)


def _width(stage: Stage, offer: str) -> float:
    name, mark = offer.split("\n")
    return max(stage.text_width(name, 30), stage.text_width(mark, 44)) + _GAP


def _pages(stage: Stage, offers: list[str], width: float) -> list[list[str]]:
    """Split the offers into pages: one sentence, or as many marks as fit side by side."""
    pages: list[list[str]] = []
    for offer in offers:
        shared = [*pages[-1], offer] if pages else []
        marks = shared and all("\n" in each for each in shared)
        if marks and sum(_width(stage, each) for each in shared) <= width:
            pages[-1] = shared
        else:
            pages.append([offer])
    return pages
