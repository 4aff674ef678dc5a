"""Everything that can be entered in the records."""

from msgspec import Struct

ChoiceValue = int | str | tuple[str, ...]


class Throw(Struct, frozen=True):
    game: str
    dice: tuple[int, int]
    ends_round: bool


class Round(Struct, frozen=True):
    """A round without dice has been decided."""

    game: str


class Reveal(Struct, frozen=True):
    """Secret picks have been shown. Only people's picks are counted, not the House's."""

    game: str
    splits: int
    steals: int


class Played(Struct, frozen=True):
    """A game has ended."""

    game: str
    seconds: float
    ending: str


class Score(Struct, frozen=True):
    """A final bank. Entering the same `id` again replaces the initials."""

    id: str
    game: str
    amount: int
    initials: str = ""


class Unscore(Struct, frozen=True):
    """The operator removes a score."""

    id: str


class Prize(Struct, frozen=True):
    """A prize has been given."""

    game: str


class Win(Struct, frozen=True, order=True):
    """Who has earned a prize. `bank` is 0 in a game that is not played for money."""

    game: str
    station: int
    bank: int = 0


class Unclaimed(Struct, frozen=True):
    """A prize starts (+1) or stops (-1) being held for its winner."""

    win: Win
    change: int = 1


class Presses(Struct, frozen=True):
    """Further presses, by button."""

    counts: dict[str, int]


class NewEvent(Struct, frozen=True):
    """Starts fresh books for the next fair. The old event's are kept."""


class Choice(Struct, frozen=True):
    """A setting chosen in the service menu, and what the file said at the time."""

    key: str
    value: ChoiceValue
    in_file: ChoiceValue


class Unchoose(Struct, frozen=True):
    """Hands a setting back to the file."""

    key: str


class Mapped(Struct, frozen=True):
    """The whole mapping of a USB encoder."""

    controls: dict[str, str]


class Checkpoint(Struct, frozen=True):
    """The game in progress, or None when there is none."""

    state: bytes | None


Noted = Score | Unscore | NewEvent | Choice | Unchoose | Mapped | Checkpoint
"""Entries that are kept as they are. The others only add to counts."""
Entry = Throw | Round | Reveal | Played | Prize | Unclaimed | Presses | Noted
