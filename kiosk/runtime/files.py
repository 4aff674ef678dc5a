"""The slow work on the operator's files: reading the pictures and guests, and using the stick."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event, Thread
from typing import TypeVar

from kiosk.contest.contest import Contest
from kiosk.core import N_
from kiosk.core.files import GuestLists, Pictures, PicturesPreview, StickPreview
from kiosk.core.guest_list import GuestList
from kiosk.games.registry import game_figures
from kiosk.host.drives import StickError
from kiosk.operator.pictures.copies import UNSTORED, Unusable
from kiosk.operator.pictures.library import Library
from kiosk.operator.pictures.prizes import names_in
from kiosk.operator.pictures.shown import COPIES
from kiosk.operator.stick import Stick
from kiosk.settings.prize_lists import ListChange
from kiosk.settings.prizes import PrizeSettings
from kiosk.settings.room import LinkSettings, WifiSettings
from kiosk.settings.schema import BoothSettings, Settings
from kiosk.storage.books import Books
from kiosk.storage.store import Store

T = TypeVar("T")

NO_RECORDS = N_("There are no saved records to report on.")
NO_GUESTS = N_("There are no guests yet. Load guests.csv first.")
_MOVES_WITHIN = 2.0
"""The most seconds that a report waits for the latest moves to reach the disk."""
log = logging.getLogger(__name__)


class LiveFiles:
    """Works on the pictures and the stick, one job after another. It implements `Files`.

    Each job has a thread, and calls `wake` when it ends. With no `wake`, as on virtual time, each
    is done at once instead.
    """

    def __init__(
        self,
        store: Store,
        folder: Path | None,
        config: Path | None,
        stick: Stick,
        wake: Callable[[], None] | None = None,
        prizes: PrizeSettings = PrizeSettings(),  # noqa: B008 - it is frozen
    ) -> None:
        """`folder` is the data folder, and `config` the settings file that has pictures beside.

        `prizes` is that file's table of prizes.
        """
        self._store, self._folder, self._stick, self._wake = store, folder, stick, wake
        self._cleanup = ExitStack()
        kept_in = folder or Path(self._cleanup.enter_context(TemporaryDirectory()))
        self._beside = config and config.absolute().parent
        self.guest_lists: GuestLists = {}
        self._library = Library(self._beside, kept_in / COPIES)
        self._last_ended = Event()
        self._last_ended.set()
        self._in_turn(lambda: self._library.read(names_in(prizes)))

    @property
    def pictures(self) -> Pictures:
        return self._library.pictures

    @property
    def stick_folder(self) -> Path | None:
        return self._stick.folder

    def start(self, work: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()

        def run() -> None:
            try:
                future.set_result(work())
            except Exception as error:
                if not isinstance(error, StickError):
                    log.exception("Work on the pictures or the stick failed")
                future.set_exception(error)
            if self._wake:
                self._wake()

        if self._wake:  # It is a daemon, so that a stick that hangs cannot stop the kiosk ending.
            Thread(target=run, name="files", daemon=True).start()
        else:
            run()
        return future

    def _in_turn(self, work: Callable[[], T]) -> Future[T]:
        """Start work that waits for all earlier such work to end."""
        earlier, ended = self._last_ended, Event()
        self._last_ended = ended

        def wait_and_work() -> T:
            earlier.wait()
            try:
                return work()
            finally:
                ended.set()

        return self.start(wait_and_work)

    def save_report(self, settings: Settings, contest: Contest) -> Future[list[str]]:
        books = self._store.books
        return self._in_turn(lambda: self._save_report(books, settings, contest))

    def _save_report(self, books: Books, settings: Settings, contest: Contest) -> list[str]:
        from kiosk.reports import export, linked, report  # Most days never need them.

        if not self._folder:
            raise StickError(NO_RECORDS)
        self._store.flush(_MOVES_WITHIN)
        figures = report.of_running_kiosk(
            books, self._folder, game_figures(), contest=contest, settings=settings
        )
        figures = linked.with_others(figures, self._folder, settings.link, game_figures())
        with self._stick.opened(writable=True) as stick:
            paths = export.save(figures, export.unused_name(figures, stick), settings.booth)
        return [path.name for path in paths]

    def save_badges(self, booth: BoothSettings, contest: Contest) -> Future[list[str]]:
        def save() -> list[str]:
            from kiosk.reports import badges

            if not badges.wearers(contest.guests):
                raise StickError(NO_GUESTS)
            with self._stick.opened(writable=True) as stick:
                return [badges.save(contest.guests, booth, stick).name]

        return self._in_turn(save)

    def read_guest_list(self, font: str) -> Future[GuestList]:
        def read() -> GuestList:
            from kiosk.operator import guest_list

            return guest_list.find(self._beside, font) if self._beside else GuestList()

        return self.start(read)  # It need not wait for the pictures, which can take minutes.

    def preview(self, file: Settings, contest: Contest) -> Future[StickPreview]:
        from kiosk.operator import stick_settings  # Imported late, as most days never need it.

        books = self._store.books

        def read() -> StickPreview:
            from kiosk.operator import enrolling, guest_list

            with self._stick.opened(writable=False) as stick:
                settings = stick_settings.preview(stick, file, books.choices)
                loaded = stick_settings.with_values(file, books.choices, settings.choices)
                pictures = self._library.preview(stick, names_in(loaded.prizes))
                found = guest_list.find(stick, loaded.display.font, links=False)
            return StickPreview(settings, pictures, enrolling.preview(found, books, contest))

        return self._in_turn(read)

    def save_join_file(self, link: LinkSettings, wifi: WifiSettings) -> Future[list[str]]:
        from kiosk.operator import join_file

        return self._use_stick(lambda stick: join_file.save(stick, link, wifi), writable=True)

    def read_join_file(self) -> Future[tuple[LinkSettings, WifiSettings]]:
        from kiosk.operator import join_file

        return self._use_stick(join_file.read, writable=False)

    def _use_stick(self, work: Callable[[Path], T], *, writable: bool) -> Future[T]:
        def use() -> T:
            with self._stick.opened(writable=writable) as stick:
                return work(stick)

        return self._in_turn(use)

    def load_pictures(self, preview: PicturesPreview) -> Future[None]:
        return self._change_library(lambda: self._library.load(preview))

    def add_picture(self, name: str, file: Path, replaced: Sequence[str]) -> Future[None]:
        return self._change_library(lambda: self._library.add(name, file, replaced))

    def move_prize_pictures(self, change: ListChange) -> Future[None]:
        return self._change_library(lambda: self._library.move_prizes(change))

    def remove_picture(self, name: str) -> Future[None]:
        return self._change_library(lambda: self._library.remove(name))

    def remove_pictures(self) -> Future[None]:
        return self._change_library(self._library.remove_loaded)

    def _change_library(self, change: Callable[[], None]) -> Future[None]:
        def explained() -> None:
            try:
                change()
            except Unusable as reason:
                raise StickError(str(reason)) from None
            except OSError as error:
                log.warning("The loaded pictures cannot be changed: %s", error)
                raise StickError(UNSTORED) from None

        return self._in_turn(explained)

    def close(self) -> None:
        """Delete the copies of the pictures, if there is no data folder to keep them in."""
        self._cleanup.close()
