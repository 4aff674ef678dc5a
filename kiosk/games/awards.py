"""What a game offers and what its players have won, from its prize hooks and the stall's marks."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from kiosk.core import Context, Update, replace
from kiosk.core.caching import keeps_last
from kiosk.games.game import Game
from kiosk.games.outcome import Outcome
from kiosk.settings.prizes import PrizeSettings, sizes
from kiosk.stall import kept_marks, marks, prizes, size_list
from kiosk.stall.marks import Ladder, Offer
from kiosk.stall.prizes import Win
from kiosk.storage.books import Ledger


def next_ladder(game: type[Game], ctx: Context) -> Ladder:
    """Return what a go at this game could win if it started now."""
    return marks.ladder(ctx, by_marks=game.has_marks())


def keeps_marks(game: Game) -> bool:
    """Return whether this go keeps the highest mark that each bank touches."""
    quick = bool(game.prize_ladder and game.prize_ladder.quick)
    return quick and game.has_quick_table() and game.has_marks()


def with_marks_kept(game: Game, banks: Mapping[int, int], update: Update) -> Game:
    """Return the game after these banks, with their prizes reserved if it `keeps_marks`."""
    if not (game.prize_ladder and keeps_marks(game)):
        return game
    after = kept_marks.touch(game.prize_ladder, game.NAME, banks, update)
    return game if after is game.prize_ladder else replace(game, prize_ladder=after)


def ladder(game: Game, ctx: Context) -> Ladder:
    """Return what this go was offered when it started, less any size that has since run out.

    A size that one of its players has kept is still there.
    """
    fixed = game.prize_ladder or next_ladder(type(game), ctx)
    return _in_stock(fixed, ctx.settings.prizes, ctx.books.event)


def kept(game: Game, station: int) -> Win | None:
    """Return the prize that a station has kept so far, if any."""
    held = game.prize_ladder.kept if game.prize_ladder else ()
    return next((win for win in held if win.station == station), None)


def open_to(game: Game, station: int, ctx: Context) -> tuple[Offer, ...]:
    """Return a station's offers: those in stock, and the one that it has kept."""
    offers, own = ladder(game, ctx).offers, kept(game, station)
    left = _left(ctx.settings.prizes, ctx.books.event)
    return tuple(it for it in offers if left(it) or (own and own.size == it.size))


@keeps_last
def _left(table: PrizeSettings, ledger: Ledger) -> Callable[[Offer], int]:
    """Return a function that gives how many of an offer's prize can still be won."""
    return cache(lambda offer: prizes.left_of(offer.size, offer.name, sizes(table), ledger))


@keeps_last
def _in_stock(fixed: Ladder, table: PrizeSettings, ledger: Ledger) -> Ladder:
    held = {win.size for win in fixed.kept}
    offers = (it for it in fixed.offers if it.size in held or _left(table, ledger)(it))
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
    listed, ledger, offers = sizes(ctx.settings.prizes), ctx.books.event, ladder(game, ctx).offers
    left, won = Counter[int | None](dict(enumerate(prizes.left(listed, ledger)))), []
    for station in sorted(stations, key=lambda each: (-outcome.banks.get(each, 0), each)):
        bank = outcome.banks.get(station, 0)
        for offer in reversed(offers):
            place = size_list.place_in_stock(offer.size, offer.name, listed, ledger)
            if left[place] and game.earns_prize(station, bank, offer.as_only_prize(ctx.settings)):
                left[place] -= 1
                won.append(Win(game.NAME, station, bank, offer.size, offer.name))
                break
    return won
