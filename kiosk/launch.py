"""Starts the live kiosk. The title goes up before anything that it does not need is imported."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from hardware.board import on_a_pi
from kiosk.records.folder import default_folder
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.stage.canvas import Size
from kiosk.stage.display import Display

log = logging.getLogger(__name__)

WINDOW = (1280, 820)
"""16:9, and the keyboard's buttons below."""


class Options(NamedTuple):
    """What the command line asks for."""

    config: Path | None
    folder: Path | None
    size: Size | None
    input: str | None
    fullscreen: bool
    booth: bool
    """The machine is unattended, so faults are waited out and shown on screen."""


def launch(options: Options) -> None:
    settings, source, text = _settings(options)
    offering = settings is not None
    settings = settings or Settings()
    if options.input:
        settings = replace(settings, cabinet=replace(settings.cabinet, input=options.input))
    display = _display(settings, options)
    try:
        with suppress(Exception):  # The first real frame meets the same error, and logs it.
            display.splash()
        from kiosk import live

        if not source.mistakes or live.show_mistakes(settings, display, source, offering=offering):
            folder = (options.folder or default_folder()).absolute()
            live.play(settings, display, source, folder, booth=options.booth, text=text)
    finally:
        display.close()


def _settings(options: Options) -> tuple[Settings | None, Source, str | None]:
    """The settings, where they are from, and at a booth the text of a file that works.

    With mistakes in a booth's file they are the last that worked, or None.
    """
    if not (path := options.config):
        log.info("Settings: the defaults, as there is no kiosk.toml here")
        return Settings(), Source(), None
    from kiosk.settings.load import parse, read

    try:
        text = read(path, missing_ok=options.booth)
        settings = parse(text, path)
    except SettingsError as error:
        if not options.booth:
            raise
        from kiosk.settings.fallback import recall

        log.error("%s", error)
        return recall(options.folder or default_folder(), path), Source(path, error.mistakes), None
    found = path.absolute() if path.exists() else None
    log.info("Settings: %s", found or f"the defaults, as there is no {path}")
    return settings, Source(found), text if options.booth else None


def _display(settings: Settings, options: Options) -> Display:
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")  # It would swallow an early SIGTERM.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # Or Windows enlarges it.
    pi = on_a_pi()
    if pi and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Left to itself, SDL draws off screen or shows black, and reports no error.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")  # Naming a renderer turns it off.
        os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
    display = Display(
        settings,
        options.size or (None if pi or options.booth else WINDOW),
        deck=settings.cabinet.device(pi=pi) == "keyboard",
        fit=not options.size,
    )
    display.open()
    if options.fullscreen:
        display.toggle_fullscreen()
    return display
