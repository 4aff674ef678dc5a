"""What would take the lead, for the seats that do not have it in the last round or throw.

Advice is about the next throw, with every other bet as it stands. It names only totals that put a
seat ahead of everyone whichever faces make them, and only stakes that red steps through.
"""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from itertools import groupby, product
from typing import NamedTuple

from kiosk.core import Context, _, replace
from kiosk.core.caching import keeps_last
from kiosk.core.money import money
from kiosk.core.rng import Dice
from kiosk.games.dice import lead
from kiosk.games.dice.prompt import IN_FULL, Prompt
from kiosk.games.dice.rules import Purse, Spot, profit
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.suspense import FACES
from kiosk.games.dice.table import DiceState
from kiosk.stall.measures import WAYS

_THROWS: tuple[Dice, ...] = tuple(product(FACES, FACES))
_MOST_RUNS = 2
"""How many runs of totals, such as 2–4, a card has room for."""


class Chance(NamedTuple):
    """The totals on which a seat would take the lead, and any change of bet that this needs."""

    totals: tuple[int, ...]
    bet: tuple[Spot, int] | None = None


def is_on(game: DiceState, seat: Seat, ctx: Context) -> bool:
    """Return whether a seat has others to pass, and the next throw may be the go's last."""
    last = 0 < ctx.settings.booth.round_limit <= game.rounds + 1 or game.throws_left(ctx) == 1
    trailing = len(game.seats) > 1 and lead.sole_leader(game.seats) != seat.station
    return last and trailing and seat.active and game.phase in ("betting", "shaking", "flying")


def chance(game: DiceState, seat: Seat, ctx: Context) -> Chance | None:
    """Return how a seat can take the lead: with its bets, or else with the likeliest change."""
    rivals = [it for station, it in _worths(game, ctx).items() if station != seat.station]
    to_beat = list(map(max, zip(*rivals, strict=True)))

    def totals(purse: Purse) -> tuple[int, ...]:
        throws = zip(_THROWS, _after(game, purse, ctx), to_beat, strict=True)
        short = {first + second for (first, second), worth, best in throws if worth <= best}
        return tuple(total for total in range(2, 13) if total not in short)

    def changes() -> Iterator[Chance]:
        """Yield, for each spot, the smallest stake that does as well as the largest."""
        for spot in _spots(game, seat):
            moved = replace(seat, cursor=spot)
            purse, amounts = game.line_under_cursor(moved), game.amounts(moved, ctx)
            if amounts and (most := _ways(totals(purse.bet(spot, amounts[-1])))):
                tried = (Chance(totals(purse.bet(spot, it)), (spot, it)) for it in amounts)
                yield next(each for each in tried if _ways(each.totals) >= most)

    if as_it_is := totals(seat.purse):
        return Chance(as_it_is)
    return max(changes(), key=lambda it: (_ways(it.totals), it.bet and -it.bet[1]), default=None)


def prompt(game: DiceState, seat: Seat, ctx: Context) -> Prompt:
    """Return a seat's prompt, with what would take the lead if the chase `is_on`."""
    usual = game.seat_prompt(seat, ctx)
    if not is_on(game, seat, ctx):
        return usual
    if not (found := chance(game, seat, ctx)):
        gap = max(other.purse.worth for other in game.seats) - seat.purse.worth
        behind = _("{amount} behind").format(amount=money(gap, ctx.settings, IN_FULL))
        return usual._replace(need=behind) if gap else usual
    totals = _in_words(found.totals)
    leads = _("Roll {totals} to lead").format(totals=totals)
    if not found.bet:
        return usual._replace(need=leads)
    spot, stake = found.bet
    amount = money(stake, ctx.settings, IN_FULL)
    if not usual.spot:  # Its first line is not about a named bet, and so must stay.
        text = _("{amount} leads on {totals}").format(amount=amount, totals=totals)
        return usual._replace(need=text) if spot == seat.cursor else usual
    moved = replace(seat, cursor=spot)
    moved = replace(moved, purse=game.line_under_cursor(moved).bet(spot, stake))
    name = game.seat_prompt(moved, ctx).spot
    brief = f"{amount}?" if spot == seat.cursor else f"{name} {amount}?"
    return Prompt(_("Try {spot}: {amount}").format(spot=name, amount=amount), leads, brief=brief)


@keeps_last
def _worths(game: DiceState, ctx: Context) -> dict[int, list[int]]:
    """Return what each station would be worth after each of `_THROWS`, which all the cards need."""
    return {seat.station: _after(game, seat.purse, ctx) for seat in game.seats}


def _after(game: DiceState, purse: Purse, ctx: Context) -> list[int]:
    """Return a purse's worth after each of `_THROWS`, with any pay for undecided bets."""
    last, worth = game.throws_left(ctx) == 1, purse.worth
    gains = _gains(type(game), game.deciding_state(ctx), last, *purse.bets.items())
    for dice in _THROWS[len(gains) :]:
        decisions = game.decide_dice(purse.bets, dice, ctx) if purse.bets else ()
        paid = game.edge_after(sum(dice), purse.settle(decisions).bets) if last else 0
        gains.append(profit(decisions) + paid)
    return [worth + gain for gain in gains]


@lru_cache(128)
def _gains(*_key: Hashable) -> list[int]:
    """Return the list in which `_after` caches what one set of bets gains. It starts empty."""
    return []


def _spots(game: DiceState, seat: Seat) -> list[Spot]:
    """Return the spots worth suggesting: the one under the cursor and the line's, if open."""
    open_spots = game.spots(seat.purse.bets) if game.phase == "betting" and not game.closing else ()
    return [spot for spot in dict.fromkeys((seat.cursor, *game.LINE)) if spot in open_spots]


def _ways(totals: tuple[int, ...]) -> int:
    """Return how many of the 36 throws make one of these totals."""
    return sum(WAYS[total] for total in totals)


def _in_words(totals: tuple[int, ...]) -> str:
    """Return the likeliest runs of these totals, such as `2–4, 11`."""
    grouped = groupby(enumerate(totals), key=lambda pair: pair[1] - pair[0])
    runs = [tuple(total for _at, total in run) for _step, run in grouped]
    kept = sorted(sorted(runs, key=_ways)[-_MOST_RUNS:])
    return ", ".join(f"{run[0]}–{run[-1]}" if run[1:] else str(run[0]) for run in kept)
