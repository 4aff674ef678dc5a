"""Who plays: a person at a station, or the computer."""

from kiosk.core.state import State
from kiosk.resources.language import _

MASCOTS = {1: "bear", 2: "rabbit", 3: "frog", 4: "pig"}
"""The animal that stands for each seat."""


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
        """The translated name, such as `Player 2` or `The House`."""
        return _("The House") if self.computer else _("Player {number}").format(number=self.seat)

    @property
    def short_name(self) -> str:
        """The name for where there is little room, such as `P2`."""
        return self.name if self.computer else _("P{number}").format(number=self.seat)
