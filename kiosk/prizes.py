"""Who wins a prize, and roughly how often someone will."""

import math
from collections import defaultdict
from functools import lru_cache

from kiosk.flow.luck import Luck
from kiosk.games.dice.rules import FIRST_BET
from kiosk.games.game import Outcome, Wager, game_named
from kiosk.games.split_or_steal import rules as duel
from kiosk.language import _
from kiosk.money import money
from kiosk.records.books import Books
from kiosk.records.entries import Win
from kiosk.settings.schema import Settings

_LONGEST_GAME = 100
"""Rounds that anyone is expected to play."""
_TRIALS = 100


def in_stock(settings: Settings, books: Books) -> int:
    """The prizes that can still be won. One that waits for its winner is not among them."""
    gone = books.event.prizes + books.event.unclaimed.total()
    return max(0, settings.prizes.stock - gone) if settings.prizes.on else 0


def earned(game: str, outcome: Outcome, settings: Settings) -> list[Win]:
    """The seats that have earned a prize, each on its own final bank, the highest first."""
    if outcome.beat_the_house and settings.prizes.beat_the_house:
        return [Win(game, outcome.winners[0])]
    wins = [
        Win(game, station, bank)
        for station, bank in outcome.banks.items()
        if station not in outcome.playing_on and bank >= settings.prizes.cash_out > 0
    ]
    return sorted(wins, key=lambda win: (-win.bank, win.station))


def cannot_be_won(settings: Settings) -> bool:
    """Whether there is a stock of prizes that no game on the menu gives."""
    prizes = settings.prizes
    return bool(prizes.stock) and not any(
        prizes.beat_the_house if game_named(name).DUEL else prizes.cash_out
        for name in settings.booth.games
    )


def offer(settings: Settings, books: Books, *, for_duel: bool) -> str:
    """What the rules page promises."""
    prizes = settings.prizes
    if not in_stock(settings, books):
        return ""
    if for_duel:
        return _("Beat the House to win a prize!") if prizes.beat_the_house else ""
    text = _("Cash out with {amount} to win a prize!")
    return text.format(amount=money(prizes.cash_out, settings)) if prizes.cash_out else ""


def chances(settings: Settings) -> list[str]:
    """For the operator: how often each way to a prize succeeds, for a casual and a keen player."""
    lines = []
    limit = settings.booth.round_limit or _LONGEST_GAME
    start, mark = settings.table.starting_bank, settings.prizes.cash_out
    for name in settings.booth.games:
        game = game_named(name)
        if mark and (bets := game.wagers(settings)):
            text = _("{game}: {casual} with small bets, {keen} with bold ones")
            boldest = max(reach(start, mark, bet, limit, bold=True) for bet in bets)
            shares = [reach(start, mark, bets[0], limit, bold=False), boldest]
        elif game.DUEL and settings.prizes.beat_the_house:
            text = _("{game}: {casual} picking at random, {keen} always stealing")
            shares = [beat_the_house(limit, stealing) for stealing in (False, True)]
        else:
            continue
        casual, keen = map(_how_often, shares)
        lines.append(text.format(game=_(game.TITLE), casual=casual, keen=keen))
    return lines


def _how_often(share: float) -> str:
    if share < 0.005:
        return _("hardly ever")
    return _("{games} in 100 games").format(games=round(100 * share))


@lru_cache(16)
def reach(start: int, mark: int, bet: Wager, rounds: int, *, bold: bool) -> float:
    """The chance of reaching the mark on one bet, staking all that it takes or very little."""
    win, pays = bet
    banks: dict[int, float] = {start: 1.0}
    reached = 0.0
    for _round in range(min(rounds, _LONGEST_GAME)):
        after: defaultdict[int, float] = defaultdict(float)
        for bank, chance in banks.items():
            stake = min(bank, math.ceil((mark - bank) / pays) if bold else FIRST_BET)
            after[bank + stake * pays] += chance * win
            after[bank - stake] += chance * (1 - win)
        reached += sum(chance for bank, chance in after.items() if bank >= mark)
        banks = {bank: chance for bank, chance in after.items() if 0 < bank < mark}
    return reached


@lru_cache(16)
def beat_the_house(rounds: int, stealing: bool) -> float:
    """The share of seeded games against every character that the player wins outright."""
    luck = Luck(seed=0)
    wins = 0
    for character in duel.CHARACTERS * _TRIALS:
        story: list[duel.Round] = []
        while not (ending := duel.ending(story, rounds)):
            house = duel.house_pick(character, story, luck.pick(duel.PICKS))
            story.append(("steal" if stealing else luck.pick(duel.PICKS), house))
        wins += ending == "first"
    return wins / (len(duel.CHARACTERS) * _TRIALS)
