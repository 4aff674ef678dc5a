"""Who plays: a person at a station, or the computer."""

from kiosk.core.state import State
from kiosk.resources.assets import MASCOTS as MASCOTS
from kiosk.resources.language import N_, _

NAMES = {1: N_("Bear"), 2: N_("Rabbit"), 3: N_("Frog"), 4: N_("Pig")}
"""The untranslated name of each seat's player, which is its mascot's."""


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
    def name(self) -> str:
        """The translated name, such as `Rabbit` or `The House`."""
        return _("The House") if self.computer else _(NAMES[self.seat])
