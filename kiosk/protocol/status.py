"""What a cabinet is doing, as anyone in the room may see it."""

from typing import Annotated

from msgspec import Meta, Struct

from kiosk.storage.contest_rows import Id

LONGEST_TEXT = 200
Text = Annotated[str, Meta(max_length=LONGEST_TEXT)]


class Seat(Struct, frozen=True):
    """A player at a cabinet."""

    mascot: Annotated[str, Meta(pattern=r"\A(bear|rabbit|frog|pig|cat)\Z")]
    guest: Id = ""
    """The guest's id, if they have said who they are."""
    stars: int | None = None
    """In the final, their stars from the rounds whose results have been shown."""


class Status(Struct, frozen=True, tag=True):
    """A cabinet's game and players. It has no picks and no dice, so it can give nothing away."""

    name: Text = ""
    """The cabinet's name, if the operator has given it one."""
    stations: Annotated[int, Meta(ge=0, le=4)] = 0
    game: Id = ""
    """The name of the game in progress, or "" if the cabinet is free."""
    progress: Text = ""
    """A few translated words, such as `4 of 10`."""
    seats: Annotated[tuple[Seat, ...], Meta(max_length=8)] = ()
    jackpot: bool = False
    """Whether the game's top win is being shown."""
