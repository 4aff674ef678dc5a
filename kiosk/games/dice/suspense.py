"""The wait for the second die. It is worked out from the first die and the bets alone."""

from collections.abc import Sequence
from typing import NamedTuple

from kiosk.core import _

FACES = range(1, 7)
Prospects = tuple[int, ...]
"""A seat's net result for each face that the second die could show."""

HIGH_STAKES = 0.5
"""The share of its worth that a seat must stand to win or lose, for the stakes to be high."""


class Need(NamedTuple):
    """The faces of the second die that matter to a seat, and the words that go before them."""

    words: str
    wins: tuple[int, ...] = ()
    losses: tuple[int, ...] = ()
    """The faces that lose. They are left out if every face that does not win loses."""


def need(prospects: Prospects) -> Need:
    """Return what a seat needs from the second die. If that die cannot matter, it has no faces."""
    wins = tuple(face for face, won in zip(FACES, prospects, strict=True) if won > 0)
    losses = tuple(face for face, won in zip(FACES, prospects, strict=True) if won < 0)
    if len(wins) == len(FACES):
        return Need(_("wins on anything"))
    if len(losses) == len(FACES):
        return Need(_("can’t win this one"))
    if wins:
        return Need(_("needs"), wins, losses if len(wins + losses) < len(FACES) else ())
    return Need(_("loses on"), (), losses) if losses else Need(_("is safe"))


def needs(prospects: Prospects) -> str:
    """Return a seat's `need` wholly in words, such as `needs 1 or 2`."""
    words, wins, losses = need(prospects)
    if wins and losses:
        return _("needs {faces}, not {others}").format(faces=_list(wins), others=_list(losses))
    if wins:
        return _("needs {faces}").format(faces=_list(wins))
    return _("anything but {faces}").format(faces=_list(losses)) if losses else words


def _list(faces: Sequence[int]) -> str:
    """Return faces in words: `3`, `1 or 2`, `1, 3 or 5` or `4 to 6`."""
    *others, last = faces
    if not others:
        return str(last)
    if len(others) > 1 and last - others[0] == len(others):
        return _("{first} to {last}").format(first=others[0], last=last)
    return _("{first} or {last}").format(first=", ".join(map(str, others)), last=last)
