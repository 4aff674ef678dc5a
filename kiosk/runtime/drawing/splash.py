"""Takes over from the title at the first frame, and keeps its ready picture for the next start."""

from contextlib import suppress
from pathlib import Path
from threading import Thread

from kiosk.animator import Animator
from kiosk.core import Screen, ScreenContext
from kiosk.flow.manager import ScreenManager
from kiosk.graphics import Stage, theme
from kiosk.graphics.display import Display
from kiosk.host.splash import FILE, Splash, cut_out
from kiosk.hud.frame import FrameBuilder, PanelStatus
from kiosk.runtime.drawing.presenter import Presenter
from kiosk.storage.atomic import write_files
from kiosk.storage.store import CLOSE_WITHIN


class LiveSplash:
    """What the live kiosk does about the title before and after it presents a frame."""

    def __init__(self, folder: Path, stamp: str, inputs: str, shown: Splash | None) -> None:
        """`inputs` is this start's plan, and `shown` any ready picture that it has shown."""
        self._file, self._stamp, self._inputs = folder / FILE, stamp, inputs
        current = shown and (shown.theme, shown.inputs) == (repr(theme), inputs)
        self._stored = shown.title if shown and current else None
        """The title of the stored picture, or None if that is out of date."""
        self._on_screen = True
        self._writer: Thread | None = None

    def present(
        self,
        presenter: Presenter,
        manager: ScreenManager,
        status: PanelStatus,
        ctx: ScreenContext,
        anim: Animator,
    ) -> None:
        """Present a frame, and then store the title if it has changed.

        A press or a coin during the start has already left the attract screen, and the next screen
        is slow to paint. So the title gives way first to just that screen's hint bar and credits.
        """
        display, title = presenter.display, ctx.settings.booth.title
        if self._on_screen and manager.wipe and display.stage:
            manager.wipe = None  # It would paint the attract screen only to remove it.
            display.show(FrameBuilder(display.stage, _blank).compose(manager, status, ctx, anim))
        self._on_screen = False
        presenter.present(manager, status, ctx, anim)
        if title != self._stored and display.stage:
            self._stored = title
            self._store(display, title, ctx.file_settings.booth.title)

    def close(self) -> None:
        """Finish storing the picture, unless the disk is slow."""
        if self._writer:
            self._writer.join(CLOSE_WITHIN)

    def _store(self, display: Display, title: str, in_file: str) -> None:
        screen = display.title_screenshot(title)
        picture = cut_out(screen, theme.ink)
        made_for = self._stamp, self._inputs, title, in_file, repr(theme), screen.size
        splash = Splash(*made_for, theme.ink, *picture)
        args = splash, self._writer
        self._writer = Thread(target=self._write, args=args, name="splash", daemon=True)
        self._writer.start()

    def _write(self, splash: Splash, earlier: Thread | None) -> None:
        if earlier:
            earlier.join()
        with suppress(OSError):  # The store reports a disk that cannot be written.
            write_files({self._file: splash.encoded()})


def _blank(stage: Stage, _screen: Screen, _ctx: ScreenContext) -> None:
    stage.fill(stage.full, theme.ink)
