"""The sign that offers prizes, which attract and the rules page show."""

from collections.abc import Iterable

from kiosk.core import Context, _
from kiosk.core.money import money
from kiosk.games import awards
from kiosk.games.game import Game
from kiosk.games.registry import game_named, gives_prizes
from kiosk.graphics import Box, Stage, darker, props, theme
from kiosk.stall import prizes

HEIGHT = 100
"""The height of a sign, in units."""
_ALL_SECONDS, _LEAST_SECONDS = 7.0, 2.3
"""The seconds in which all the offers are shown, unless that leaves one less than the least."""
_LONGEST_SENTENCE = 44
"""The most characters that fit on the narrowest sign."""
_GAP = 20


def prize_offers(games: Iterable[str], ctx: Context) -> list[str]:
    """Return what the sign says for these games: each different offer, or why there is none.

    An offer is a sentence, or a prize's name with its mark on a second line.
    """
    classes = [game_named(name) for name in games]
    offers = list(dict.fromkeys(text for game in classes for text in _offers(game, ctx)))
    run_out, none_now = _refusals()
    if prizes.run_out(ctx.settings, ctx.books):
        offers = [run_out]
    elif not offers and any(gives_prizes(game, ctx.settings) for game in classes):
        offers = [none_now]
    if consolation := ctx.settings.prizes.consolation:
        offers.append(_("Every go wins: {prize}").format(prize=consolation))
    return offers


def _refusals() -> tuple[str, str]:
    return _("The prizes have run out"), _("No prize to win here just now")


def _offers(game: type[Game], ctx: Context) -> list[str]:
    ladder = awards.next_ladder(game, ctx)
    texts = []
    for offer, sentence in awards.promised(game, ladder.offers, ctx).items():
        name = prizes.title(offer.name)
        if game.has_marks() and ladder.sizes > 1:
            texts.append(f"{name}\n{money(offer.mark, ctx.settings, 10**6)}")
        elif offer.name and len(name + sentence) <= _LONGEST_SENTENCE:
            texts.append(f"{name} • {sentence}")
        else:
            texts.append(sentence)
    return texts


def prize_sign(stage: Stage, offers: list[str], box: Box, since: float) -> None:
    """Draw a sign with a gift and offers. Those that do not fit take turns from time `since`."""
    box = box.within(box.w, HEIGHT)
    picture, words = box.inset(22, 6).split_x(96, 6)
    pages = _pages(stage, offers, words.w)
    seconds = max(_LEAST_SECONDS, _ALL_SECONDS / len(pages))
    page = pages[stage.anim.count(seconds, since) % len(pages) if len(pages) > 1 else 0]
    if page[0] in _refusals():
        stage.plate(box, theme.panel, theme.rim, radius=HEIGHT // 2, line=4)
        stage.text(page[0], box.inset(40, 8), 44, theme.gold)
        return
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


def _width(stage: Stage, offer: str) -> float:
    name, mark = offer.split("\n")
    return max(stage.text_width(name, 30), stage.text_width(mark, 44)) + _GAP


def _pages(stage: Stage, offers: list[str], width: float) -> list[list[str]]:
    """Return the offers of each turn: one sentence, or as many marks as fit side by side."""
    pages: list[list[str]] = []
    for offer in offers:
        shared = [*pages[-1], offer] if pages else []
        marks = shared and all("\n" in each for each in shared)
        if marks and sum(_width(stage, each) for each in shared) <= width:
            pages[-1] = shared
        else:
            pages.append([offer])
    return pages
