"""The wait for the second die. It is worked out from the first die and the bets alone."""

from collections.abc import Sequence

from kiosk.core import _

FACES = range(1, 7)
Prospects = tuple[int, ...]
"""A seat's net result for each face that the second die could show."""

HIGH_STAKES = 0.5
"""The share of its worth that a seat must stand to win or lose, for the stakes to be high."""


def needs(prospects: Prospects) -> str:
    """Return what a seat needs from the second die, such as `needs 1 or 2`."""
    wins = [face for face, won in zip(FACES, prospects, strict=True) if won > 0]
    losses = [face for face, won in zip(FACES, prospects, strict=True) if won < 0]
    if len(wins) == len(FACES):
        return _("wins on anything")
    if len(losses) == len(FACES):
        return _("can’t win this one")
    if wins and losses and len(wins + losses) < len(FACES):
        return _("needs {faces}, not {others}").format(faces=_list(wins), others=_list(losses))
    if wins:
        return _("needs {faces}").format(faces=_list(wins))
    if losses:
        return _("anything but {faces}").format(faces=_list(losses))
    return _("is safe")


def _list(faces: Sequence[int]) -> str:
    """Return faces in words: `3`, `1 or 2`, `1, 3 or 5` or `4 to 6`."""
    *others, last = faces
    if not others:
        return str(last)
    if len(others) > 1 and last - others[0] == len(others):
        return _("{first} to {last}").format(first=others[0], last=last)
    return _("{first} or {last}").format(first=", ".join(map(str, others)), last=last)
