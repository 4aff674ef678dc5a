"""What screens know of the operator's files: the pictures, the guest list and a USB stick."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path
from typing import Literal, NamedTuple, Protocol, TypeVar

from kiosk.contest.contest import Contest
from kiosk.core.guest_list import GuestList, GuestsPreview
from kiosk.settings.prize_lists import ListChange
from kiosk.settings.room import LinkSettings, WifiSettings
from kiosk.settings.schema import BoothSettings, Settings
from kiosk.storage.changes import ChoiceValue

T = TypeVar("T")


class Tie(NamedTuple):
    """The name of the prize that a picture is of, for as long as the sizes have these names."""

    prize: str
    listed: tuple[str, ...]


class Picture(NamedTuple):
    """A logo, a slide or a picture of a prize that can be shown."""

    name: str
    """The original's path from its folder, such as `logo.png` or `slides/bakery.jpg`."""
    copy: Path
    """The reduced, upright copy. Its name depends on the original's contents."""
    aspect: float
    """Its width over its height."""
    tie: Tie | None = None
    """Set on a picture beside the settings file, which cannot be renamed when the list changes."""


class Skipped(NamedTuple):
    """A picture that cannot be shown: its name, and the untranslated reason."""

    name: str
    reason: str


class Pictures(NamedTuple):
    """The pictures in use, and those that are skipped."""

    logo: Picture | None = None
    slides: tuple[Picture, ...] = ()
    skipped: tuple[Skipped, ...] = ()
    loaded: int = 0
    """How many of them were loaded from a stick."""
    prizes: tuple[Picture, ...] = ()
    """The pictures of prizes, with those from a stick last."""
    loaded_names: tuple[str, ...] = ()
    """The names of those in use that were loaded, from a stick or a phone."""


class SettingChange(NamedTuple):
    """A setting's key, and its old and new value as they are written in the file."""

    key: str
    old: str
    new: str


class SettingsPreview(NamedTuple):
    """What loading a stick's settings file would do."""

    choices: Mapping[str, ChoiceValue] = {}
    """The values to choose, by key."""
    changes: tuple[SettingChange, ...] = ()
    ignored: tuple[str, ...] = ()
    """The keys that differ from the kiosk's but are never loaded, such as pins."""
    refused: Mapping[str, str] = {}
    """The clash that each of these keys would make."""
    mistakes: tuple[str, ...] = ()
    """What is wrong with the lines that are left out, each with its number."""


class PicturesPreview(NamedTuple):
    """What loading a stick's pictures would do."""

    added: tuple[Picture, ...] = ()
    replacing: tuple[Picture, ...] = ()
    skipped: tuple[Skipped, ...] = ()


class StickPreview(NamedTuple):
    """What loading everything on a stick would do."""

    settings: SettingsPreview = SettingsPreview()
    pictures: PicturesPreview = PicturesPreview()
    guests: GuestsPreview = GuestsPreview()


GuestLists = dict[Literal["beside", "stick"], GuestList]


class Files(Protocol):
    """The pictures and the stick. Slow work returns a future, and wakes the loop when it ends.

    A future that needs the stick may fail with `StickError`.
    """

    @property
    def pictures(self) -> Pictures:
        """The pictures in use. There are none until they have been read, soon after start-up."""

    @property
    def stick_folder(self) -> Path | None:
        """The folder that is used in place of a USB stick, if there is one."""

    @property
    def guest_lists(self) -> GuestLists:
        """The list beside the settings and the last one loaded from a stick, for the notices."""

    def start(self, work: Callable[[], T]) -> Future[T]:
        """Run a function in the background, and return its future."""

    def save_report(self, settings: Settings, contest: Contest) -> Future[list[str]]:
        """Start saving the report on the stick. The future's result is the names of its files."""

    def save_badges(self, booth: BoothSettings, contest: Contest) -> Future[list[str]]:
        """Start saving the guests' badges on the stick. The future's result has the file's name."""

    def read_guest_list(self, font: str) -> Future[GuestList]:
        """Start reading the list beside the settings. `font` is the setting `display.font`."""

    def preview(self, file: Settings, contest: Contest) -> Future[StickPreview]:
        """Read the stick and change nothing. `file` is the kiosk's settings, before any choice."""

    def save_join_file(self, link: LinkSettings, wifi: WifiSettings) -> Future[list[str]]:
        """Start saving the file with which others join. The future's result is its name."""

    def read_join_file(self) -> Future[tuple[LinkSettings, WifiSettings]]:
        """Start reading such a file from the stick."""

    def load_pictures(self, preview: PicturesPreview) -> Future[None]:
        """Put a preview's pictures into use. The stick is no longer needed for that."""

    def add_picture(self, name: str, file: Path, replaced: Sequence[str]) -> Future[None]:
        """Put a file into use under a picture's name, in place of the loaded ones in `replaced`."""

    def move_prize_pictures(self, change: ListChange) -> Future[None]:
        """Keep each picture with its prize. A loaded one is forgotten if its prize is removed."""

    def remove_picture(self, name: str) -> Future[None]:
        """Forget one loaded picture."""

    def remove_pictures(self) -> Future[None]:
        """Forget the pictures that were loaded from a stick."""
