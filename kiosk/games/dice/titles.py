"""The award that each player of a dice game gets on the podium."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from kiosk.core import _
from kiosk.games.dice.seat import STREAK, Seat


def award(seat: Seat, seats: Sequence[Seat]) -> str:
    """Return the first award that is true of a seat's game among these `seats`, or ""."""
    others = [other for other in seats if other.station != seat.station]
    if right := seat.guesses.right:
        best = all(right >= other.guesses.right for other in others)
        text = _("Fortune teller: {right} of {made}") if best else _("Guessed {right} of {made}")
        return text.format(right=right, made=seat.guesses.made)
    if seat.net > 0 and 2 * min(seat.history) <= seat.history[0]:
        return _("Great comeback")
    if (run := _longest_run(seat)) >= STREAK:
        return _("{count} wins in a row").format(count=run)
    if others and all(_best_win(seat) > _best_win(other) for other in others):
        return _("Biggest win")
    return _("Daredevil") if seat.bust else ""


def _best_win(seat: Seat) -> int:
    return seat.best_win[0] if seat.best_win else 0


def _longest_run(seat: Seat) -> int:
    """Return the most wins with no loss between them, among the results that the seat keeps."""
    gains = (after > before for before, after in pairwise(seat.unbroken_history))
    return max((len(list(run)) for won, run in groupby(gains) if won), default=0)
