"""Starts the live kiosk. The title goes up before anything that it does not need is imported."""

import logging
import os
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from msgspec.structs import replace

from hardware.board import on_a_pi
from kiosk.graphics.display import Display
from kiosk.graphics.render.modes import Size
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.storage.folder import default_folder

log = logging.getLogger(__name__)

WINDOW = (1280, 820)
"""The default window size: a 16:9 picture, with the on-screen keypad under it."""


class Options(NamedTuple):
    """What the command line asks for."""

    config: Path | None
    folder: Path | None
    size: Size | None
    input: Literal["auto", "gpio", "keyboard", "usb"] | None
    fullscreen: bool
    booth: bool
    """Whether the machine is unattended, so that faults are shown on screen and do not end it."""
    stick: Path | None = None
    """A folder to use in place of a USB stick."""


def run(options: Options) -> None:
    """Show the title, and only then find the games, check the settings and start to play."""
    early = Settings()
    if path := options.config:
        from kiosk.settings.load import preview, read

        with suppress(SettingsError):
            early = preview(read(path, missing_ok=True), path)
    display = _display(early, options)
    try:
        from kiosk.runtime import live

        found, source, text = _settings(options)
        settings = found or Settings()
        if _window_settings(settings) != _window_settings(early):
            display.close()
            display = _display(settings, options)
        if options.input:
            settings = replace(settings, cabinet=replace(settings.cabinet, input=options.input))
        if found:
            folder = (options.folder or default_folder()).absolute()
            live.run(
                settings,
                display,
                source,
                folder,
                booth=options.booth,
                text=text,
                stick=options.stick,
            )
        else:
            live.show_mistakes(settings, display, source, None)
    finally:
        display.close()


def _window_settings(settings: Settings) -> object:
    """Return the settings that the window is opened with."""
    return settings.booth.title, settings.display, settings.cabinet.input


def _settings(options: Options) -> tuple[Settings | None, Source, str | None]:
    """Return the settings, their `Source`, and the file's text if it is a booth's and is valid.

    If a booth's file has mistakes, the settings are the last ones that worked, or None.
    """
    from kiosk.games import registry
    from kiosk.settings.fallback import recall
    from kiosk.settings.load import absent_games, parse, read

    registry.installed()
    if not (path := options.config):
        log.info("Settings: the defaults, as there is no kiosk.toml here")
        return Settings(), Source(), None
    try:
        text = read(path, missing_ok=options.booth)
        settings = parse(text, path)
    except SettingsError as error:
        if not options.booth:
            raise
        log.error("%s", error)
        return recall(options.folder or default_folder(), path), Source(path, error.mistakes), None
    found = path.absolute() if path.exists() else None
    log.info("Settings: %s", found or f"the defaults, as there is no {path}")
    return settings, Source(found, absent_games=absent_games(text)), text if options.booth else None


def _display(settings: Settings, options: Options) -> Display:
    """Open the display, and show the title on it."""
    # Turn off SDL's signal handlers, which would swallow an early SIGTERM.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # Stop Windows from scaling the window up.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    pi, cabinet = on_a_pi(), settings.cabinet
    if pi and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Name the drivers. Left to choose, SDL draws off screen or shows black, with no error.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        # Turn batching back on: SDL turns it off when a renderer is named.
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")
        os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
    size = options.size or (None if pi or options.booth else WINDOW)
    device = replace(cabinet, input=options.input or cabinet.input).device(pi=pi)
    display = Display(settings, size, keypad=device == "keyboard", fit=not options.size)
    display.open()
    if options.fullscreen:
        display.toggle_fullscreen()
    # Ignore an error here. The first real frame meets the same one, and logs it.
    with suppress(Exception):
        display.splash()
    return display
