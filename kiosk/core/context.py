"""`Context`, which a game reads, and `Update`, which collects its side effects."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kiosk.core.buttons import Button
from kiosk.core.rng import Rng
from kiosk.resources.assets import Cue, Effect, Line
from kiosk.settings.schema import Settings
from kiosk.storage.books import Books
from kiosk.storage.changes import Changes


@dataclass(kw_only=True)
class Context:
    """Everything outside its own state that a game or its views may read."""

    now: float
    """The current time in seconds, on the clock that `due` and all timestamps use.

    At the slow pace, this clock runs at half speed.
    """

    settings: Settings
    """The settings in effect: the file's, with the menu's choices and the learned wiring."""

    books: Books
    """All counts and high scores, including changes that are still being written."""

    writing: bool = False
    """Whether a change is still being written to disk. No result may be shown while this is so."""

    last_refused: Mapping[Button, float] = field(default_factory=dict)
    """When a press of each button was last refused, which tells who is still tapping."""

    @property
    def stations(self) -> range:
        """The numbers of the cabinet's stations, from 1."""
        return range(1, self.settings.cabinet.stations + 1)


@dataclass(kw_only=True)
class Update(Context):
    """The context for one step of the main loop, which also collects that step's side effects.

    A game asks for sounds, captions and changes to the records here. The loop carries them out
    afterwards.
    """

    rng: Rng
    """The random source for dice, picks and anything else left to chance."""
    sounds: list[Cue] = field(default_factory=list)
    caption: tuple[Line, ...] | None = None
    """The new caption: None keeps the current one, and an empty tuple clears it."""
    changes: list[Changes] = field(default_factory=list)
    revealed: bool = False
    """Set by a game when it shows its secret picks, so that their presses can be counted."""

    def play(self, *effects: Effect) -> None:
        """Play these sound effects."""
        self.sounds += effects

    def say(self, *lines: Line) -> None:
        """Speak and caption these lines. With no lines, clear the caption."""
        self.sounds += lines
        self.caption = lines

    def record(self, *changes: Changes) -> None:
        """Apply these changes to `books` at once, queue them for the disk, and set `writing`."""
        self.changes += changes
        self.books = self.books.after(*changes)
        self.writing = True
