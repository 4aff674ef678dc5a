"""What a screen may know, and what it may ask for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol

from hardware.edges import Reading
from kiosk.core.buttons import Button
from kiosk.core.rng import Rng
from kiosk.host.health import Health
from kiosk.resources.assets import Cue, Effect, Line
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.storage.books import Books
from kiosk.storage.changes import Changes
from kiosk.storage.errors import Trouble


class Sensors(Protocol):
    """Live readings, for the service menu."""

    def buttons(self) -> Mapping[Button, Reading]: ...

    def health(self) -> Health: ...

    def sound_outputs(self) -> Mapping[str, str]:
        """The devices that `sound.device` can name, each with its label."""

    def frame_times(self) -> list[float]:
        """Seconds of work in each recent frame, shortest first."""

    def listen(self, on: bool) -> None:
        """Starts afresh, or stops, listening for a USB control in place of playing with it."""

    def learned(self) -> str | None:
        """The USB control pressed since listening began."""


class Command(Enum):
    """Something for the machine to do."""

    PULSE = auto()
    POWER_OFF = auto()
    PLAY_ON = auto()
    """Start the games with the last settings that worked."""


@dataclass(slots=True, kw_only=True)
class Context:
    """The world as a screen or a view sees it."""

    now: float
    settings: Settings
    """The file with the service menu's choices applied."""
    file: Settings
    books: Books
    sensors: Sensors
    writing: bool = False
    """A record is on its way to the disk, so no result may be shown yet."""
    trouble: Trouble | None = None
    """Why records are not being kept."""
    recovered: bool = False
    """The records were damaged, and an older copy has taken over."""
    under_voltage: bool = False
    """The power supply has been too weak at some time since the start."""
    source: Source = Source()  # noqa: RUF009 - it is frozen
    secret: bool = False
    """A game with secret picks is on, perhaps behind the service menu."""

    @property
    def stations(self) -> range:
        return range(1, self.settings.cabinet.stations + 1)


@dataclass(slots=True, kw_only=True)
class Update(Context):
    """A moment in which something happens. It collects the effects for the loop to carry out."""

    rng: Rng
    sounds: list[Cue] = field(default_factory=list)
    caption: tuple[Line, ...] | None = None
    changes: list[Changes] = field(default_factory=list)
    revealed: bool = False
    """A game sets this when it shows its secret picks, so that their presses can be counted."""
    commands: list[Command] = field(default_factory=list)

    def sandbox(self, seed: int) -> "Update":
        """The same moment for make-believe play, with its own luck and effects that go nowhere."""
        return replace(self, rng=Rng(seed), writing=False, sounds=[], changes=[], commands=[])

    def play(self, *effects: Effect) -> None:
        self.sounds += effects

    def say(self, *lines: Line) -> None:
        """Speaks and captions these lines. With none, clears the caption."""
        self.sounds += lines
        self.caption = lines

    def record(self, *changes: Changes) -> None:
        self.changes += changes
        self.books = self.books.after(*changes)
        self.writing = True
