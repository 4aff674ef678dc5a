"""The base class of the kit's parts, such as a throw, which a game holds in its fields."""

from abc import abstractmethod
from typing import Self, TypeVar

from msgspec.structs import astuple

from kiosk.core import Button, Context, Controls, Update
from kiosk.core.screen import NEVER
from kiosk.core.state import State


class Part(State, frozen=True, kw_only=True):
    """A piece of a game with its own buttons and timing.

    Its methods mean what those of `Game` do. By default a game passes each call on to every part
    that it holds, and `Game.after_part` is called when one stops being `busy`.
    """

    @property
    @abstractmethod
    def busy(self) -> bool:
        """Whether the game must wait for it, as for dice in the air."""

    @property
    def secret(self) -> bool:
        """Whether the kiosk must hide which of a station's buttons is pressed."""
        return False

    @property
    def celebrating(self) -> bool:
        """Whether it is showing a jackpot."""
        return False

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]] | None:
        """The time and the winners of a result that it is showing."""
        return None

    @abstractmethod
    def controls(self, ctx: Context) -> Controls:
        """Return the buttons that it takes now, with their labels."""

    @abstractmethod
    def press(self, button: Button, update: Update) -> Self:
        """Handle one of its `controls` going down."""

    def release(self, button: Button, update: Update) -> Self:
        """Handle any button coming up."""
        return self

    def drop(self, button: Button) -> Self:
        """Handle a button that is no longer held though nobody let go."""
        return self

    def due(self, ctx: Context) -> float:
        """Return the time at which `tick` should next be called."""
        return NEVER

    def tick(self, update: Update) -> Self:
        """Handle the time that was `due`."""
        return self

    def delayed(self, seconds: float) -> Self:
        """Return the part with its deadlines put off by this long."""
        return self

    def without(self, seat: int, update: Update) -> Self:
        """Return the part after this seat has left the game."""
        return self


P = TypeVar("P", bound=Part)


def parts_of(holder: State) -> dict[str, Part]:
    """Return the parts that are in a game's fields, by the field's name."""
    fields = zip(holder.__struct_fields__, astuple(holder), strict=True)
    # This runs many times a frame, and `isinstance` is slow for an abstract class.
    return {name: value for name, value in fields if Part in type(value).__mro__}


def part_of(holder: State, kind: type[P]) -> P | None:
    """Return the first part of this kind that a game holds, or None."""
    return next((part for part in parts_of(holder).values() if isinstance(part, kind)), None)
