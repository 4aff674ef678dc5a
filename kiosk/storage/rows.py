"""The rows of the books: one for each credit, go, prize and result.

Each class is a table of the store, and each field a column. Events count from 1.
"""

import os
from collections.abc import Collection
from typing import ClassVar, Literal, NamedTuple, Self

from msgspec import Struct, field
from msgspec.structs import replace

FREE = ""
"""The price of a credit that the operator gave away."""

TOWARDS_A_BUNDLE = "coins"
"""The `sale` of a credit that coins have paid for since play last started."""

CONSOLATION = -1
"""The `size` of a consolation, which has no stock."""


def new_id() -> str:
    """Return an id that no other row has."""
    return os.urandom(8).hex()


class Row(Struct, frozen=True, kw_only=True):
    """The columns that every table has."""

    TABLE: ClassVar[str]
    TOTALLED_BY: ClassVar[tuple[str, ...]]
    """The columns by which closed rows are grouped.

    Each group is read as one row with a `count`.
    """

    OPEN: ClassVar[Collection[str]]
    """The states in which a row can still change."""

    id: str = field(default_factory=new_id)
    event: int
    """The event in which it was added."""

    seat: int = 0
    """The player's station, or 0 if there is none or it is not known."""

    count: int = 1
    """The number of rows that this one stands for. It is 1, except in a total."""

    def shifted(self, events: int) -> Self:
        """Return the row with this much added to its event numbers."""
        return replace(self, event=self.event + events)


class Credit(Row, frozen=True, kw_only=True):
    """One credit, from its payment until it is used up. Its seat is the one that spent it."""

    TABLE = "credits"
    TOTALLED_BY = "state", "event", "hour", "price", "closed"
    OPEN = "waiting", "in play"

    hour: int
    """The hour of the event's running time in which it was added, from 1."""

    price: str
    """What was paid for it, `FREE`, or the `Bundle.booked` that it is part of.

    For one that has been taken back, it is what was handed back.
    """

    state: Literal["waiting", "in play", "played", "taken back", "cleared"] = "waiting"
    closed: int | None = None
    """The event in which it was played, taken back or cleared."""

    sale: str = ""
    """An id that the credits of one bundle share, or `TOWARDS_A_BUNDLE`, or else ""."""

    single: str = ""
    """For a credit of a bundle, the price of one go when it was sold."""

    def shifted(self, events: int) -> Self:
        closed = None if self.closed is None else self.closed + events
        return replace(self, event=self.event + events, closed=closed)


class Go(Row, frozen=True, kw_only=True):
    """One person's part in one game. It is "seated" until the first throw or reveal."""

    TABLE = "goes"
    TOTALLED_BY = "state", "event", "hour", "seat", "price"
    OPEN = "seated", "playing"

    hour: int
    """The hour of the event in which it started, or 0 if another row already counts this go."""

    game: str = ""
    credit: str = ""
    """The id of the credit that it spent, if it spent one."""

    price: str | None = None
    """That credit's price, or None in free play."""

    state: Literal["seated", "playing", "played", "given back"] = "seated"


class Prize(Row, frozen=True, kw_only=True):
    """A prize or a consolation that someone has won."""

    TABLE = "prizes"
    TOTALLED_BY = "state", "event", "game", "size", "name", "score"
    OPEN = ("unclaimed",)

    game: str
    size: int = 0
    """Its place in the list of sizes when it was won, or `CONSOLATION`."""

    name: str = ""
    bank: int = 0
    price: str | None = None
    """The price of the go that won it."""

    state: Literal["unclaimed", "given", "released"] = "unclaimed"
    number: int = 0
    """Its place among the event's prizes in the order of giving, from 1. Otherwise it is 0."""

    score: str = ""
    """The id of the high score that it went to, if it was left over."""


class PlayerResult(Row, frozen=True, kw_only=True):
    """Where one player came in one game. No screen needs these, so the books do not read them."""

    TABLE = "results"

    match: str
    """An id that the rows of one game share."""

    game: str
    computer: bool
    place: int
    score: int
    won: bool


class Move(Struct, frozen=True, kw_only=True):
    """What one player chose for one throw or round, and what came of it. See `moves`."""

    game: str
    round: int
    """The round of the game, from 1."""
    seat: int
    computer: bool = False
    choice: str
    """The spot that was bet on, or the pick."""
    stake: int | None = None
    opponent: int | None = None
    """The seat that the pick was made against."""
    result: str = ""
    """A word or two, such as "won"."""
    won: int = 0
    """The gain, which is negative for a loss."""
    score: int | None = None
    """The player's money or points afterwards."""
    dice: tuple[int, ...] = ()
    """The faces of one die or two, if they decided it."""


class Numbered(NamedTuple):
    """A move, and where it comes in the records."""

    event: int
    """In a `Changes`, 0 is the current event."""
    match: int
    """The number of its game among all those of the event, from 1."""
    throw: int | None
    """The number of its throw among all those of the event, from 1."""
    move: Move
