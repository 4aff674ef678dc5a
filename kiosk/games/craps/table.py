"""The craps table: its spots, their limits, and how long the dealers take to pay them."""

from functools import cached_property
from typing import Self

from kiosk.games.api import Context, Dice, Setting, replace
from kiosk.games.craps import rules, spots
from kiosk.games.craps.hold import Hold
from kiosk.games.craps.spots import PAGES, Page, Table, page_of
from kiosk.games.dice import rules as dice_rules
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Bets, Decision, Purse, Spot
from kiosk.games.dice.seat import Seat

TABLE: Setting[Table] = Setting(
    "table.craps",
    "standard",
    "The spots in Craps: only the line, the usual ones, or all that a casino has.",
    kind=Table,
)

PAGE_SECONDS = 1.25
"""Seconds for which each page of the full table is shown, while its bets are settled."""
_IN_TURN = {"field": 0.04, "come": 0.08, "dont-come": 0.08, "place": 0.12}
"""Seconds by which the dealers reach these kinds of bet later than the line."""


class CrapsTable(DiceGame, frozen=True, kw_only=True):
    """The part of Craps that applies its rules to the shared dice table."""

    LINE = spots.LINE
    MAY_BET_NOTHING = True
    THROWS_A_ROUND = 3

    table: Table = "standard"
    """The spots that this game has. A change of the setting waits for the next game."""
    point: int | None = None
    """The point, or None on a come-out throw."""
    page: Page = "place"
    """The page that the full table has brought forward, for the cursor that moved last."""
    holds: dict[int, Hold] = {}  # noqa: RUF012 - msgspec copies an empty default
    """The hold at each station that has one."""
    taken: dict[int, Bets] = {}  # noqa: RUF012
    """The bets that each station could put back, once their spots are open."""

    def with_seat(self, seat: Seat) -> Self:
        return replace(super().with_seat(seat), page=page_of(seat.cursor) or self.page)

    def spots(self, bets: Bets) -> tuple[Spot, ...]:
        return spots.open_spots(self.table, bets, self.point)

    def unit(self, spot: Spot, bets: Bets) -> int:
        return rules.pays(spot, bets, self.point)[1]

    def most(self, spot: Spot, purse: Purse) -> int:
        return rules.most(spot, purse, self.point)

    def has_maximum(self, spot: Spot) -> bool:
        return rules.flat_bet(spot, {}) is None

    def amounts(self, seat: Seat, ctx: Context) -> list[int]:
        """Return the usual amounts or, for odds, each multiple of the bet that they are behind."""
        spot, purse = seat.cursor, seat.purse
        if not (flat := rules.flat_bet(spot, purse.bets)):
            return super().amounts(seat, ctx)
        most = self.most(spot, purse)
        multiples = range(flat, most + 1, flat)
        return dice_rules.bet_amounts(multiples, unit=self.unit(spot, purse.bets), most=most)

    def least(self, seat: Seat, ctx: Context) -> int:
        if rules.flat_bet(seat.cursor, seat.purse.bets):
            return self.unit(seat.cursor, seat.purse.bets)
        return super().least(seat, ctx)

    def left_in_play(self, bets: Bets) -> Bets:
        """Also keep each Don't Come bet that has travelled, as it is now likely to win."""
        behind = {spot: bets[spot] for spot in spots.DONT_COME_ON.values() if spot in bets}
        return super().left_in_play(bets) | behind

    def edge_of(self, bets: Bets) -> int:
        return sum(rules.edge(spot, bets, self.point) for spot in bets)

    def edge_after(self, total: int, bets: Bets) -> int:
        point = rules.next_point(total, self.point)
        return sum(rules.edge(spot, bets, point) for spot in bets)

    def committed(self, bets: Bets) -> Bets:
        return rules.committed(bets, self.point)

    def decide(self, bets: Bets, total: int, ctx: Context) -> tuple[Decision, ...]:
        return rules.decide(bets, total, self.point)

    def decide_dice(self, bets: Bets, dice: Dice, ctx: Context) -> tuple[Decision, ...]:
        return super().decide_dice(bets, dice, ctx) + rules.decide_hardways(bets, dice)

    def deciding_state(self, ctx: Context) -> int:
        return self.point or 0

    def ends_round(self, total: int) -> bool:
        return rules.pass_wins(total, self.point) is not None

    @cached_property
    def pages_to_settle(self) -> tuple[Page, ...]:
        """The full table's pages on which the last throw did something, in the dealers' order."""
        touched = {page_of(bet.then or bet.spot) for seat in self.seats for bet in seat.decisions}
        return tuple(page for page in PAGES if page in touched and self.table == "full")

    def dealt_after(self, spot: Spot) -> float:
        if self.table != "full":
            return _IN_TURN.get(spots.KINDS[spot][0], 0.0)
        # A Don't Come bet waits for the page to which it may travel.
        page = "dont-come" if spot == spots.DONT_COME else page_of(spot)
        pages = self.pages_to_settle
        return PAGE_SECONDS * pages.index(page) if page in pages else 0.0

    @property
    def paying_seconds(self) -> float:
        return max(super().paying_seconds, PAGE_SECONDS * len(self.pages_to_settle))
