"""Which prizes are on offer, and the mark that a bank must reach to win each."""

from functools import lru_cache

from kiosk.core import Context, replace
from kiosk.core.state import State
from kiosk.settings.prizes import PrizeSettings, as_list, sizes
from kiosk.settings.schema import BoothSettings, Settings, TableSettings
from kiosk.stall import pacing, prizes
from kiosk.storage.books import Books


class Offer(State, frozen=True):
    """A prize that can be won."""

    size: int
    """The prize's index in the list of sizes."""
    name: str
    mark: int
    """The bank that wins it, or 0 if no bank does."""

    def as_only_prize(self, settings: Settings) -> Settings:
        """Return the settings as if this were the only prize, and its mark were `cash_out`.

        A game's prize hooks get these settings, so they need not handle several sizes or pacing.
        """
        stock = sum(size.stock for size in sizes(settings.prizes))
        alone = replace(settings.prizes, name=self.name, stock=stock, cash_out=self.mark, hours=0)
        return replace(settings, prizes=alone)


class Ladder(State, frozen=True):
    """The prizes that a go can win, and its terms. It is stored with the game, and is fixed."""

    offers: tuple[Offer, ...] = ()
    """The prizes on offer, smallest first."""
    sizes: int = 0
    """How many sizes there are, on offer or not."""
    consolation: str = ""
    starting_bank: int = 0
    """The bank for which the marks were set."""
    quick: bool = False
    """Whether the go is a quick one."""
    peaks: tuple[tuple[int, int], ...] = ()
    """Each station with its highest bank so far, in a go that keeps marks."""
    kept: tuple[prizes.Win, ...] = ()
    """The prizes that are reserved for those banks."""
    round_limit: int | None = None
    """The go's limit, or 0 if it has none. With None, it follows the settings."""

    def applied_to(self, settings: Settings) -> Settings:
        """Return the settings with the length and the bank that the go started with."""
        booth, table = settings.booth, settings.table
        limit = booth.round_limit if self.round_limit is None else self.round_limit
        bank = self.starting_bank or table.starting_bank
        if (self.quick, limit, bank) == (booth.quick, booth.round_limit, table.starting_bank):
            return settings
        booth = replace(booth, quick=self.quick, round_limit=limit)
        return replace(settings, booth=booth, table=replace(table, starting_bank=bank))


def mark_of(settings: Settings) -> int:
    """Return the mark in the settings that `Offer.as_only_prize` gives."""
    return as_list(settings.prizes.cash_out)[0]


def unpaced(settings: Settings) -> tuple[Offer, ...]:
    """Return an offer of every size, whatever is left of it and whatever the pacing says.

    Each mark is above the starting bank and the mark before it. One that is not, as when the
    service menu has put them out of order, asks for twice the profit of the one before.
    """
    bank = settings.table.starting_bank
    offers, below = [], bank
    for at, size in enumerate(sizes(settings.prizes)):
        mark = size.floor
        if mark <= below and (mark or settings.prizes.hours):
            mark = below + max(1, below - bank or bank // 2)
        offers.append(Offer(at, size.name, mark))
        below = max(below, mark)
    return tuple(offers)


def ladder(ctx: Context, *, by_marks: bool) -> Ladder:
    """Return what a go could win if it started now.

    In a game that is not won `by_marks`, that is at most the smallest size.
    """
    settings = ctx.settings
    return _ladder(settings.prizes, settings.table, settings.booth, ctx.books, by_marks)


@lru_cache(2)
def _ladder(
    table: PrizeSettings, money: TableSettings, booth: BoothSettings, books: Books, by_marks: bool
) -> Ladder:
    settings, listed = Settings(prizes=table, table=money, booth=booth), sizes(table)
    if table.hours:
        paced = pacing.on_offer(settings, books.event, by_marks=by_marks)
        offers = [Offer(at, listed[at].name, mark) for at, mark in paced.items()]
    else:
        left = prizes.left(listed, books.event)
        offers = [offer for offer in unpaced(settings) if left[offer.size]]
    offered = tuple(offer for offer in offers if by_marks or not offer.size)
    bank, limit = money.starting_bank, booth.round_limit
    return Ladder(offered, len(listed), table.consolation, bank, booth.quick, round_limit=limit)
