"""What the kiosk's own screens get beyond a game's context: the machine, its files and its pins."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Protocol, TypeVar

from msgspec import structs

from hardware.edges import Gesture, Reading
from kiosk.contest.contest import NO_CONTEST, Contest
from kiosk.core.buttons import Button
from kiosk.core.context import Context, Update
from kiosk.core.files import Files
from kiosk.core.play_clock import PlayClock
from kiosk.core.rng import Rng
from kiosk.host.health import Health
from kiosk.host.performance import Performance
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import NO_LINK, LinkState
from kiosk.protocol.network import NetworkState
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.settings.wiring import Unused
from kiosk.storage.books import Ledger
from kiosk.storage.changes import Changes, Score, put_contest
from kiosk.storage.contest_rows import ContestRow
from kiosk.storage.errors import Trouble
from kiosk.storage.wiring import Wiring

T = TypeVar("T")


class Sensors(Protocol):
    """Live hardware readings for the service menu."""

    def buttons(self) -> Mapping[Button, Reading]:
        """Return the current reading of each button."""

    @property
    def cards_read(self) -> int:
        """How many cards have been read since the kiosk started."""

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
        """The wiring that the kiosk has learned."""

    @property
    def unused(self) -> tuple[Unused, ...]:
        """The wires in the settings that are not in use."""

    @property
    def unsaved(self) -> bool:
        """Whether `wiring` could not be stored."""

    @property
    def can_learn(self) -> bool:
        """Whether the wiring can be learned, which needs the guests' buttons to be on GPIO pins."""

    @property
    def gestures(self) -> list[Gesture]:
        """What has been pressed while a page `LISTENS`, oldest first, for that page to take."""

    def keep(self, wiring: Wiring) -> None:
        """Store this wiring. The pins and the settings follow it at the end of the step."""


class Terms(Protocol):
    """What a game in progress keeps, whatever the operator changes meanwhile."""

    def applied_to(self, settings: Settings) -> Settings:
        """Return the settings as that game sees them."""


class Command(Enum):
    """An action that a screen asks the main loop to carry out."""

    PULSE = auto()
    """Pulse the prize pin, once the step's changes are on the disk."""
    TEST_TICKET = auto()
    """Feed one ticket that is not owed to anyone."""
    POWER_OFF = auto()
    PLAY_ON = auto()
    """Start the games with the last settings that worked."""


@dataclass(kw_only=True)
class ScreenContext(Context):
    """Everything outside its own state that a screen may read. No game is ever given one."""

    file_settings: Settings
    """The settings as the file gives them, without the service menu's choices."""

    sensors: Sensors
    files: Files
    header: Header | None = None
    """The Pi's pins, if any are in use."""

    trouble: Trouble | None = None
    """Why records are not being saved, or None if they are."""

    recovered: bool = False
    """Whether the records were damaged, and an older copy is in use instead."""

    erasing: bool = False
    """Whether guests have been forgotten whose names may still be on the disk."""

    under_voltage: bool = False
    """Whether the power supply has been too weak at any time since the kiosk started."""

    source: Source = Source()  # noqa: RUF009 - it is frozen
    """Where the settings came from, and any mistakes in that file."""

    secret: bool = False
    """Whether a game with secret picks is in progress, even if paused for the service menu."""

    paused: bool = False
    """Whether a game, a prize or the entry of initials is waiting behind the service menu."""

    playing: bool = False
    """Whether a game is in progress and has not ended, even if it is paused."""

    keeping_prizes: Collection[int] = ()
    """The stations that have a prize reserved in the unfinished game behind the service menu."""

    unstored_credits: int = 0
    """How many of the credits in `books` are still being written to disk."""

    contest: Contest = NO_CONTEST
    """The guests and their goes, at this cabinet and any that are linked to it."""

    web: WebAddresses | None = None
    """Where the web pages are, or None if the web process is not running."""

    link: LinkState = NO_LINK
    """The link to other cabinets."""

    network: NetworkState = NetworkState()  # noqa: RUF009 - it is frozen
    """How the web process and Wi-Fi are getting on."""

    other_scores: tuple[Score, ...] = ()
    """Their high scores in this event."""

    cabinet: str = ""
    """This cabinet's id."""

    room_time: int = 1
    """The time in milliseconds that linked cabinets share. It is later than the contest's rows."""

    clock: PlayClock = PlayClock()  # noqa: RUF009 - it is frozen
    """How `now`, which the slow pace holds back, relates to real time."""

    @property
    def real_now(self) -> float:
        """The current time in real seconds, for the books and for anything outside the screen."""
        return self.clock.to_real(self.now)

    @property
    def whole_event(self) -> Ledger:
        """The event's ledger, with the linked cabinets' high scores among its own."""
        return self.books.event.with_scores(self.other_scores)

    @property
    def scores_bank(self) -> int:
        """The starting bank to which the tables of high scores are scaled."""
        return self.whole_event.bank or self.settings.table.starting_bank

    def for_game(self, terms: Terms | None = None) -> Context:
        """Return the part of it that a game may read, with the `terms` of one in progress."""
        return Context(
            now=self.now,
            settings=terms.applied_to(self.settings) if terms else self.settings,
            books=self.books,
            writing=self.writing,
            last_refused=self.last_refused,
        )


@dataclass(kw_only=True)
class ScreenUpdate(ScreenContext, Update):
    """A screen's context for one step, which also collects that step's side effects."""

    end_game: Callable[["ScreenUpdate"], None]
    """Ends whatever the guests are doing, as the operator does, even behind the service menu."""

    commands: list[Command] = field(default_factory=list)

    def record(self, *changes: Changes) -> None:
        super().record(*changes)
        self.contest = self.contest.after(row for each in changes for row in each.contest.values())

    def amend_contest(self, *rows: ContestRow) -> None:
        """Record these rows as written here and now, so that they replace any with their ids."""
        at = max(self.room_time, self.contest.latest + 1)
        self.record(put_contest(*(structs.replace(it, at=at, cabinet=self.cabinet) for it in rows)))

    def game_update(self, terms: Terms | None = None) -> Update:
        """Return a separate `Update` for a game. Effects recorded in it do not reach this one."""
        return Update(**vars(self.for_game(terms)), rng=self.rng, caption=self.caption)

    def run_game_move(self, move: Callable[[Update], T], terms: Terms | None = None) -> T:
        """Call a game's method with its own `Update`, merge its effects, and return its result."""
        result = move(own := self.game_update(terms))
        self.sounds += own.sounds
        self.changes += own.changes
        self.books, self.writing, self.caption = own.books, own.writing, own.caption
        self.revealed |= own.revealed
        return result

    def sandbox(self, seed: int) -> "ScreenUpdate":
        """Return a copy for demos and preloading, with its own dice, whose effects are dropped."""
        return replace(self, rng=Rng(seed), writing=False, sounds=[], changes=[], commands=[])
