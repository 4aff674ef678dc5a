"""What a game offers and what its players have won, from its prize hooks and the stall's marks."""

from collections.abc import Iterable

from kiosk.core import Context, replace
from kiosk.core.caching import keeps_last
from kiosk.games.game import Game
from kiosk.games.outcome import Outcome
from kiosk.settings.prizes import PrizeSettings, sizes
from kiosk.stall import marks, prizes
from kiosk.stall.marks import Ladder, Offer
from kiosk.stall.prizes import Win
from kiosk.storage.books import Ledger


def next_ladder(game: type[Game], ctx: Context) -> Ladder:
    """Return what a go at this game could win if it started now."""
    return marks.ladder(ctx, by_marks=game.has_marks())


def ladder(game: Game, ctx: Context) -> Ladder:
    """Return what this go was offered when it started, less any size that has since run out."""
    fixed = game.prize_ladder or next_ladder(type(game), ctx)
    return _in_stock(fixed, ctx.settings.prizes, ctx.books.event)


@keeps_last
def _in_stock(fixed: Ladder, table: PrizeSettings, ledger: Ledger) -> Ladder:
    listed = sizes(table)
    left = prizes.left(listed, ledger) if fixed.offers else []
    offers = (it for it in fixed.offers if left and left[prizes.place(it.size, it.name, listed)])
    return replace(fixed, offers=tuple(offers))


def promised(game: type[Game], offers: Iterable[Offer], ctx: Context) -> dict[Offer, str]:
    """Return those of these offers that a game has a way to win, each with its words for that."""
    return {
        offer: text
        for offer in offers
        if (text := game.prize_offer(offer.as_only_prize(ctx.settings)))
    }


def wins(game: Game, outcome: Outcome, stations: Iterable[int], ctx: Context) -> list[Win]:
    """Return the best prize that each of these winners has earned, largest bank first.

    If there are too few of a size, the larger bank has it and the other has the next size down.
    """
    listed, offers = sizes(ctx.settings.prizes), ladder(game, ctx).offers
    left, won = prizes.left(listed, ctx.books.event), []
    for station in sorted(stations, key=lambda each: (-outcome.banks.get(each, 0), each)):
        bank = outcome.banks.get(station, 0)
        for offer in reversed(offers):
            place = prizes.place(offer.size, offer.name, listed)
            if left[place] and game.earns_prize(station, bank, offer.as_only_prize(ctx.settings)):
                left[place] -= 1
                won.append(Win(game.NAME, station, bank, offer.size, offer.name))
                break
    return won
