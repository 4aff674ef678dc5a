"""Recording the moves that the second CSV lists."""

from kiosk.core import Update
from kiosk.stall.measures import DICE_TOTALS, GAMES
from kiosk.storage.changes import Changes
from kiosk.storage.rows import Move, Numbered


def record_moves(update: Update, *moves: Move) -> None:
    """Record a row of the second CSV for each move. Call it once the players can see the result."""
    if moves:
        event = update.books.event
        match, throw = event[GAMES].total() + 1, event[DICE_TOTALS].total()
        rows = (Numbered(0, match, throw if len(it.dice) == 2 else None, it) for it in moves)
        update.record(Changes(moves=tuple(rows)))
