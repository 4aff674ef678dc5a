"""`Context`, which screens and games read, and `Update`, which collects their side effects."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol

from hardware.edges import Gesture, Reading
from kiosk.core.buttons import Button
from kiosk.core.files import Files
from kiosk.core.rng import Rng
from kiosk.host.health import Health
from kiosk.host.performance import Performance
from kiosk.resources.assets import Cue, Effect, Line
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.settings.wiring import Unused
from kiosk.storage.books import Books
from kiosk.storage.changes import Changes
from kiosk.storage.errors import Trouble
from kiosk.storage.wiring import Wiring


class Sensors(Protocol):
    """Live hardware readings for the service menu, and the operator's files."""

    @property
    def files(self) -> Files:
        """The pictures and the USB stick."""

    def buttons(self) -> Mapping[Button, Reading]:
        """Return the current reading of each button."""

    def health(self) -> Health:
        """Return the machine's current health readings."""

    def sound_outputs(self) -> Mapping[str, str]:
        """Return the devices that `sound.device` can name, each with its label."""

    def performance(self) -> Performance:
        """Return the timings of recent frames and presses."""

    def set_learning(self, on: bool) -> None:
        """Restart or stop listening for a USB control to learn, instead of playing with it."""

    def learned(self) -> str | None:
        """Return the USB control that has been pressed since listening began, if any."""


class Header(Protocol):
    """The Pi's pins, and what the kiosk has learned about their wiring."""

    @property
    def wiring(self) -> Wiring:
        """What has been learned."""

    @property
    def unused(self) -> tuple[Unused, ...]:
        """The wires in the settings that are not in use."""

    @property
    def unsaved(self) -> bool:
        """Whether `wiring` could not be stored."""

    @property
    def can_learn(self) -> bool:
        """Whether the guests' buttons are on the pins."""

    @property
    def gestures(self) -> list[Gesture]:
        """What has been pressed while a page `LISTENS`, oldest first, for that page to take."""

    def keep(self, wiring: Wiring) -> None:
        """Store this wiring. The pins and the settings follow it at the end of the step."""


class Command(Enum):
    """An action that a screen asks the main loop to carry out."""

    PULSE = auto()
    """Pulse the prize pin."""
    POWER_OFF = auto()
    PLAY_ON = auto()
    """Start the games with the last settings that worked."""


@dataclass(slots=True, kw_only=True)
class Context:
    """Everything outside its own state that a screen, a game or a view may read."""

    now: float
    """The current time in seconds, on the clock that `due` and all timestamps use."""
    settings: Settings
    """The settings in effect: the file's, with the menu's choices and the learned wiring."""
    file_settings: Settings
    """The settings as the file gives them, without the service menu's choices."""
    books: Books
    """All counts and high scores, including changes that are still being written."""
    sensors: Sensors
    header: Header | None = None
    """The Pi's pins, if any are in use."""
    writing: bool = False
    """Whether a change is still being written to disk. No result may be shown while this is so."""
    trouble: Trouble | None = None
    """Why records are not being saved, or None if they are."""
    recovered: bool = False
    """Whether the records were damaged, and an older copy is in use instead."""
    under_voltage: bool = False
    """Whether the power supply has been too weak at any time since the kiosk started."""
    source: Source = Source()  # noqa: RUF009 - it is frozen
    """Where the settings came from, and any mistakes in that file."""
    secret: bool = False
    """Whether a game with secret picks is in progress, even if paused for the service menu."""
    paused: bool = False
    """Whether a game, a prize or the entry of initials is waiting behind the service menu."""

    last_refused: Mapping[Button, float] = field(default_factory=dict)
    """When a press of each button was last refused, which tells who is still tapping."""
    unstored_credits: int = 0
    """How many of the credits in `books` are still being written to disk."""

    @property
    def stations(self) -> range:
        """The numbers of the cabinet's stations, from 1."""
        return range(1, self.settings.cabinet.stations + 1)


@dataclass(slots=True, kw_only=True)
class Update(Context):
    """The context for one step of the main loop, which also collects that step's side effects.

    Screens and games ask for sounds, captions, changes to the records and commands here. The loop
    carries them out afterwards.
    """

    rng: Rng
    """The random source for dice, picks and anything else left to chance."""
    sounds: list[Cue] = field(default_factory=list)
    caption: tuple[Line, ...] | None = None
    """The new caption: None keeps the current one, and an empty tuple clears it."""
    changes: list[Changes] = field(default_factory=list)
    revealed: bool = False
    """Set by a game when it shows its secret picks, so that their presses can be counted."""
    commands: list[Command] = field(default_factory=list)

    def sandbox(self, seed: int) -> "Update":
        """Return a copy for demos and preloading, whose side effects are discarded.

        It has its own random source, with this seed.
        """
        return replace(self, rng=Rng(seed), writing=False, sounds=[], changes=[], commands=[])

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
