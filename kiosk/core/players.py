"""Who plays: a person at a station, or the computer."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from kiosk.core.state import State
from kiosk.resources.assets import MASCOTS as MASCOTS
from kiosk.resources.language import N_, _

NAMES = {1: N_("Bear"), 2: N_("Rabbit"), 3: N_("Frog"), 4: N_("Pig")}
"""The untranslated name of each seat's player, which is its mascot's."""

_guests: Mapping[int, str] = {}


@contextmanager
def named(guests: Mapping[int, str]) -> Iterator[None]:
    """Give the players with these numbers their guests' names, within the block.

    It is used only while a screen is drawn or described. A game's moves see the mascots' names, so
    no guest's name can end up in a saved game.
    """
    global _guests
    before, _guests = _guests, guests
    try:
        yield
    finally:
        _guests = before


class Player(State, frozen=True):
    """One player of a game, as in `Player(2)`, or `Player(2, computer=True)` for the House."""

    seat: int
    """The player's number, from 1, which is their station unless two people share one."""

    computer: bool = False

    @property
    def mascot(self) -> str:
        """The animal that stands for this player. The computer is the cat."""
        return "cat" if self.computer else MASCOTS[self.seat]

    @property
    def is_guest(self) -> bool:
        """Whether `name` is a guest's."""
        return not self.computer and self.seat in _guests

    @property
    def name(self) -> str:
        """The guest's name, or else a translated one, such as `Rabbit` or `The House`."""
        return _("The House") if self.computer else _guests.get(self.seat) or _(NAMES[self.seat])
