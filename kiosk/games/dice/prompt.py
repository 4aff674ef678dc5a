"""What one seat is told about its bet."""

from typing import NamedTuple

from kiosk.core import _
from kiosk.core.money import money
from kiosk.settings.schema import Settings

IN_FULL = 10_000
"""The amount from which a prompt abbreviates money, so that it fits a seat's card."""


class Prompt(NamedTuple):
    """The translated words for a seat's card. Each part must fit about 300 units at size 30."""

    offer: str
    """What it can win."""
    need: str = ""
    """What it needs from the dice."""
    spot: str = ""
    """The name of the bet, which goes before `offer` where there is room."""
    brief: str = ""
    """The first line for a card that is too narrow for it. By default it is `offer`."""

    @property
    def lines(self) -> tuple[str, ...]:
        """The prompt in full, as one or two lines."""
        named = _("{spot}: {offer}").format(spot=self.spot, offer=self.offer)
        return tuple(filter(None, (named if self.spot else self.offer, self.need)))


def offer(stake: int, winnings: int, settings: Settings, *, placed: bool = True) -> str:
    """Return what a stake becomes if it wins, or what it could if it has not been `placed`."""
    text = _("{stake} becomes {total}") if placed else _("{stake} could be {total}")
    return text.format(
        stake=money(stake, settings, IN_FULL), total=money(stake + winnings, settings, IN_FULL)
    )
