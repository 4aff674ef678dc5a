"""What each entry adds to the books. Memory and the disk both work from these changes."""

from collections.abc import Iterable, Iterator

from msgspec import Struct, json
from msgspec.structs import replace

from kiosk.records.entries import (
    Entry,
    Noted,
    Played,
    Presses,
    Prize,
    Reveal,
    Round,
    Score,
    Throw,
    Unclaimed,
)

HIGHEST_SCORE = 2**63 - 1
"""SQLite's largest integer. Anything higher is entered as this."""


class Count(Struct, frozen=True):
    """More of one thing, such as `Count("presses", "roll", 3)`."""

    measure: str
    name: str
    amount: int = 1


Change = Count | Noted


def changes_from(entries: Iterable[Entry]) -> Iterator[Change]:
    for entry in entries:
        match entry:
            case Throw(game, dice, ends_round):
                yield Count("totals", str(sum(dice)))
                if ends_round:
                    yield Count("rounds", game)
            case Round(game):
                yield Count("rounds", game)
            case Reveal(game, splits, steals):
                yield Count("splits", game, splits)
                yield Count("steals", game, steals)
            case Played(game, seconds, ending):
                yield Count("games", game)
                yield Count("milliseconds", game, round(seconds * 1000))
                yield Count(f"endings of {game}", ending)
            case Prize(game):
                yield Count("prizes", game)
            case Unclaimed(win, change):
                yield Count("unclaimed", json.encode(win).decode(), change)
            case Presses(counts):
                yield from (Count("presses", button, count) for button, count in counts.items())
            case Score():
                yield replace(entry, amount=min(entry.amount, HIGHEST_SCORE))
            case _:
                yield entry
