"""The state of a held blue button in Craps. `shortcuts` has what it does."""

from typing import Literal

from kiosk.games.api import State
from kiosk.games.dice.rules import Spot

Action = Literal["take-down", "put-back"]


class Stop(State, frozen=True):
    """One stop of a hold: where the cursor goes, and what releasing blue there does."""

    spot: Spot
    action: Action | None = None


class Hold(State, frozen=True):
    """A held blue button."""

    stops: tuple[Stop, ...]
    due: float
    """When it goes to the next stop."""
    reached: int = 0
    """How many stops it has come to. It goes round them again and again."""

    @property
    def stop(self) -> Stop | None:
        """The stop that it is at, or None while it may still be a tap."""
        return self.stops[(self.reached - 1) % len(self.stops)] if self.reached else None
