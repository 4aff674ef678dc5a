"""Keeps the ready picture of the title up to date, for the next start."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

from kiosk.core import ScreenContext
from kiosk.graphics.colours import theme
from kiosk.graphics.display import Display
from kiosk.host.splash import FILE, Splash, cut_out
from kiosk.storage.atomic import write_files


class SplashKeeper:
    """Stores a new `Splash` if this start could show none, and whenever the title changes."""

    def __init__(self, folder: Path, stamp: str, shown: Splash | None) -> None:
        self._file, self._stamp = folder / FILE, stamp
        self._title = shown.title if shown and shown.theme == repr(theme) else None
        """The title of the stored picture, or None if that is out of date."""
        self.writer: Thread | None = None
        """The thread of the latest write."""

    def follow(self, display: Display, ctx: ScreenContext) -> None:
        """Store the picture if need be. Call it after a frame, so that it delays none."""
        title = ctx.settings.booth.title
        if title == self._title or not display.stage:
            return
        self._title = title
        screen = display.title_screenshot(title)
        titles = title, ctx.file_settings.booth.title
        picture = cut_out(screen, theme.ink)
        splash = Splash(self._stamp, *titles, repr(theme), screen.size, theme.ink, *picture)
        args = splash, self.writer
        self.writer = Thread(target=self._write, args=args, name="splash", daemon=True)
        self.writer.start()

    def _write(self, splash: Splash, earlier: Thread | None) -> None:
        if earlier:
            earlier.join()
        with suppress(OSError):  # The store reports a disk that cannot be written.
            write_files({self._file: splash.encoded()})
