"""What guests are told about the prizes that they can win, or why they cannot."""

from collections.abc import Iterable
from typing import NamedTuple

from kiosk.core import ScreenContext, _
from kiosk.core.money import money
from kiosk.games import awards
from kiosk.games.game import Game
from kiosk.games.registry import game_named, gives_prizes, on_menu
from kiosk.stall import prizes

_LONGEST_SENTENCE = 44
"""The most characters that fit on the narrowest sign."""


class Sign(NamedTuple):
    """The words on the prize sign. It is false if there are none."""

    offers: dict[str, int]
    """The size of prize that each offer is of.

    An offer is a sentence, or a prize's name with its mark on a second line.
    """

    refusal: str
    """Why no prize can be won, if the stall has prizes."""

    consolation: str

    def __bool__(self) -> bool:
        return any(self)


def sign(games: Iterable[str], ctx: ScreenContext, people: int = 1) -> Sign:
    """Return what the sign says for a go by this many people at any of these games."""
    classes = [game_named(name) for name in games]
    winnable = [game for game in classes if game.has_prize_for(people)]
    offers = {text: size for game in winnable for text, size in _offers(game, ctx).items()}
    name = ctx.settings.prizes.consolation
    consolation = name and _("Every go wins: {prize}").format(prize=name)
    return Sign(offers, "" if offers else _refusal(classes, winnable, ctx), consolation)


def _refusal(games: list[type[Game]], winnable: list[type[Game]], ctx: ScreenContext) -> str:
    def any_prize(among: Iterable[type[Game]]) -> bool:
        return any(gives_prizes(game, ctx.settings) for game in among)

    if prizes.run_out(ctx.settings, ctx.books):
        return _("The prizes have run out")
    if any_prize(winnable):
        return _("No prize to win here just now")
    if any_prize(games):
        return _("No prize when friends play each other")
    return _("No prize in this game") if any_prize(map(game_named, on_menu(ctx.settings))) else ""


def _offers(game: type[Game], ctx: ScreenContext) -> dict[str, int]:
    ladder = awards.next_ladder(game, ctx)
    texts = {}
    for offer, sentence in awards.promised(game, ladder.offers, ctx).items():
        name = prizes.title(offer.name)
        if game.has_marks() and ladder.sizes > 1:
            texts[f"{name}\n{money(offer.mark, ctx.settings, 10**6)}"] = offer.size
        elif offer.name and len(name + sentence) <= _LONGEST_SENTENCE:
            texts[f"{name} • {sentence}"] = offer.size
        else:
            texts[sentence] = offer.size
    return texts
