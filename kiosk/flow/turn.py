"""What a screen may know, and what it may ask for."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol

from hardware.edges import Reading
from kiosk.flow.luck import Luck
from kiosk.host.health import Health
from kiosk.records.books import Books
from kiosk.records.changes import changes_from
from kiosk.records.entries import Entry
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source


class Gauges(Protocol):
    """Live readings, for the service menu."""

    def buttons(self) -> Mapping[str, Reading]: ...

    def health(self) -> Health: ...

    def sound_outputs(self) -> Mapping[str, str]:
        """The devices that `sound.device` can name, each with its label."""

    def frame_times(self) -> list[float]:
        """Seconds of work in each recent frame, shortest first."""

    def listen(self, on: bool) -> None:
        """Starts afresh, or stops, listening for a USB control in place of playing with it."""

    def learned(self) -> str | None:
        """The USB control pressed since listening began."""


class Order(Enum):
    """Something for the machine to do."""

    PULSE = auto()
    POWER_OFF = auto()
    PLAY_ON = auto()
    """Start the games with the last settings that worked."""


@dataclass(slots=True, kw_only=True)
class Moment:
    """The world as a screen or a view sees it."""

    now: float
    settings: Settings
    """The file with the service menu's choices applied."""
    file: Settings
    books: Books
    gauges: Gauges
    writing: bool = False
    """A record is on its way to the disk, so no result may be shown yet."""
    trouble: str | None = None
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
class Turn(Moment):
    """A moment in which something happens. It collects the effects for the loop to carry out."""

    luck: Luck
    sounds: list[str] = field(default_factory=list)
    caption: tuple[str, ...] | None = None
    entries: list[Entry] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)

    def aside(self, seed: int) -> "Turn":
        """The same moment for make-believe play, with its own luck and effects that go nowhere."""
        return replace(self, luck=Luck(seed), writing=False, sounds=[], entries=[], orders=[])

    def play(self, *effects: str) -> None:
        self.sounds += effects

    def say(self, *lines: str) -> None:
        """Speaks and captions these lines. With none, clears the caption."""
        self.sounds += lines
        self.caption = lines

    def keep(self, *entries: Entry) -> None:
        self.entries += entries
        self.books = self.books.after(changes_from(entries))
        self.writing = True
