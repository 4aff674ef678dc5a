"""The sign that offers a prize, which attract and the rules page show."""

from collections.abc import Iterable

from kiosk.core import Context
from kiosk.games.registry import game_named
from kiosk.graphics import Box, Stage, props, theme
from kiosk.stall.prizes import in_stock

HEIGHT = 100
"""The height of a sign, in units."""
_OFFER_SECONDS = 3.5


def prize_offers(games: Iterable[str], ctx: Context) -> list[str]:
    """Return these games' different offers of a prize, of which there are none without stock."""
    offers = dict.fromkeys(game_named(name).prize_offer(ctx.settings) for name in games)
    return [offer for offer in offers if offer] if in_stock(ctx.settings, ctx.books) else []


def prize_sign(stage: Stage, offers: list[str], box: Box, since: float) -> None:
    """Draw a sign with a gift and an offer. Several offers take turns from the time `since`."""
    turn = stage.anim.count(_OFFER_SECONDS, since) if len(offers) > 1 else 0
    box = box.within(box.w, HEIGHT)
    stage.plate(box, theme.mint, radius=HEIGHT // 2)
    picture, words = box.inset(22, 8).split_x(96, 6)
    stage.sprite(props.GIFT, at=picture.at(0.5, 0.42), width=96)
    stage.text(offers[turn % len(offers)], words, 44, theme.ink)
