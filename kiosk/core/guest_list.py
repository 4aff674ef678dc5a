"""A `guests.csv` that has been read: its guests, and what is wrong with it."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from kiosk.contest.contest import Contest
from kiosk.resources.language import N_, _
from kiosk.storage.books import Books, Measure

FILE = "guests.csv"
LOADED = Measure("guest lists")
"""Has a count for the digest of each list that has been loaded."""

_LINE = N_("line {number}")
_UNTOLD = "…"
"""What stands for a name in the log."""
_NAMING = "other", "letter"
"""The fields of a problem that hold a guest's name, or part of one."""


class Listed(NamedTuple):
    """A guest on the list."""

    id: str
    name: str
    card: str = ""
    """The id of their card, if they have one."""


class Problem(NamedTuple):
    """Something wrong with a line or, if `line` is 0, with the file. It holds no card number."""

    reason: str
    """The cause and the cure, untranslated."""
    line: int = 0
    name: str = ""
    fields: Mapping[str, object] = {}
    """The values for the placeholders in `reason`."""

    def nameless(self) -> "Problem":
        """Return the problem with no guest's name in it, as a log cannot be made to forget."""
        return self._replace(name="", fields={**self.fields, **dict.fromkeys(_NAMING, _UNTOLD)})

    def place(self, translate: Callable[[str], str] = _) -> str:
        """Return the file's name, and any line."""
        return f"{FILE} {translate(_LINE).format(number=self.line)}" if self.line else FILE

    def cause(self, translate: Callable[[str], str] = _) -> str:
        """Return the guest's name, if there is one, and the reason."""
        return ": ".join(filter(None, (self.name, translate(self.reason).format(**self.fields))))

    def text(self, translate: Callable[[str], str] = _) -> str:
        """Return the whole message. With `str` for `translate`, it is in English."""
        return f"{self.place(translate)}: {self.cause(translate)}"


class GuestList(NamedTuple):
    """The rows that can be loaded, and the problems in the order of their lines."""

    guests: tuple[Listed, ...] = ()
    problems: tuple[Problem, ...] = ()
    digest: str = ""
    """A hash of the guests and their cards, which sorting or saving the file again leaves alone."""

    def was_loaded(self, books: Books) -> bool:
        """Return whether this cabinet has ever loaded a list with these guests and cards."""
        return self.digest in books.all_time[LOADED]

    def has_strangers(self, contest: Contest) -> bool:
        """Return whether any of its guests is not enrolled."""
        return any(not contest.guest(each.id) for each in self.guests)


class GuestsPreview(NamedTuple):
    """What loading a stick's list would do."""

    found: GuestList = GuestList()
    guests: int = 0
    """How many guests are new."""
    cards: int = 0
    """How many cards are new."""
    moved: tuple[str, ...] = ()
    """The names of those whose cards other guests now have."""
    forgotten: bool = False
    """Whether the list was loaded before, and its guests have since been forgotten."""

    @property
    def new(self) -> bool:
        """Whether loading would change anything."""
        return bool(self.guests or self.cards or self.moved)

    def nameless(self) -> "GuestsPreview":
        """Return the preview with no guest's name in its problems, or in `moved`."""
        found = self.found._replace(problems=tuple(it.nameless() for it in self.found.problems))
        return self._replace(found=found, moved=(_UNTOLD,) * len(self.moved))
