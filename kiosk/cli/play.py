"""Starts the live kiosk: first the title, then the inputs, and then the rest.

Importing is most of a start. So the top of this module imports only what a ready picture of the
title needs, and each later stage has its own imports. `tests/runtime/test_start.py` holds to that.
"""

from __future__ import annotations

import logging
import os
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from hardware.board import on_a_pi
from kiosk.host import splash
from kiosk.host.memory import leave_out_openssl
from kiosk.host.modes import Size
from kiosk.host.window import Window
from kiosk.settings.errors import SettingsError
from kiosk.storage.folder import NEW_CARD_MARKER, WIRING_FILE, default_folder

if TYPE_CHECKING:
    from kiosk.graphics.display import Display
    from kiosk.settings.schema import Settings
    from kiosk.settings.source import Source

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
    web: bool = False
    """Whether to serve the web pages, whatever the settings say."""


def run(options: Options) -> None:
    """Show the title and open the inputs, and only then load the games and play."""
    folder = (options.folder or default_folder()).absolute()
    window, kept = _window(options), splash.read(folder)
    stamp = _stamp(options, folder)
    current = kept if kept and kept.stamp == stamp else None
    shown = current if window and current and current.show(window) else None
    leave_out_openssl()
    painted = None if shown else _display_with_title(_preview(options), options, window, kept)

    from kiosk.runtime.early_inputs import EarlyInputs

    with ExitStack() as cleanup:
        inputs = cleanup.enter_context(closing(EarlyInputs(current.inputs if current else "")))

        from kiosk.runtime import live
        from kiosk.runtime.drawing.splash import LiveSplash
        from kiosk.runtime.header import input_plan

        if painted:
            cleanup.callback(painted.close)
        found, source, text = _checked_settings(options, folder)
        settings = _with_input(found, options)
        plan = "" if source.mistakes else input_plan(settings, folder, pi=on_a_pi())
        gpio = inputs.gpio_if_right(plan)
        display = painted or cleanup.enter_context(closing(_display(settings, options, window)))
        display.configure(settings, keypad=_needs_keypad(settings))
        if found:
            live.run(
                settings,
                display,
                source,
                folder,
                booth=options.booth,
                text=text,
                stick=options.stick,
                web=options.web,
                gpio=gpio,
                splash=LiveSplash(folder, stamp, plan, shown),
            )
        else:
            live.show_mistakes(settings, display, source, None)


def _stamp(options: Options, folder: Path) -> str:
    """Return the stamp of all that decides the title and the inputs."""
    wiring = folder / WIRING_FILE, folder / NEW_CARD_MARKER
    return splash.stamp(options.input, options.config, *wiring)


def _size(options: Options) -> Size | None:
    """Return the window's size, or None for full screen."""
    return options.size or (None if on_a_pi() or options.booth else WINDOW)


def _window(options: Options) -> Window | None:
    """Open the window, or return None. The display then tries again, and keeps the reason."""
    # Turn off SDL's signal handlers, which would swallow an early SIGTERM.
    os.environ.setdefault("SDL_NO_SIGNAL_HANDLERS", "1")
    # Stop Windows from scaling the window up.
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
    if on_a_pi() and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
        # Name the drivers. Left to choose, SDL draws off screen or shows black, with no error.
        os.environ.setdefault("SDL_VIDEODRIVER", "kmsdrm")
        os.environ.setdefault("SDL_RENDER_DRIVER", "opengles2")
        # Turn batching back on: SDL turns it off when a renderer is named.
        os.environ.setdefault("SDL_RENDER_BATCHING", "1")
        os.environ.setdefault("SDL_VIDEO_DOUBLE_BUFFER", "1")
    try:
        window = Window(_size(options), fit=not options.size)
    except RuntimeError:
        return None
    if options.fullscreen:
        window.toggle_fullscreen()
    return window


def _preview(options: Options) -> Settings:
    """Return the settings that can be read before the games are loaded."""
    from kiosk.settings.load import parse_what_works, read

    if path := options.config:
        with suppress(SettingsError):  # The full check reports it.
            text = read(path, missing_ok=options.booth)
            return _with_input(parse_what_works(text, path), options)
    return _with_input(None, options)


def _with_input(settings: Settings | None, options: Options) -> Settings:
    """Return the settings, or else the defaults, with `--input` applied."""
    from kiosk.settings.catalogue import SETTINGS
    from kiosk.settings.schema import Settings

    settings = settings or Settings()
    return SETTINGS["cabinet.input"].set(settings, options.input) if options.input else settings


def _needs_keypad(settings: Settings) -> bool:
    return settings.cabinet.device(pi=on_a_pi()) == "keyboard"


def _display(settings: Settings, options: Options, window: Window | None) -> Display:
    from kiosk.graphics.display import Display

    keypad = _needs_keypad(settings)
    display = Display(settings, _size(options), keypad=keypad, fit=not options.size)
    display.open(window)
    return display


def _display_with_title(
    settings: Settings, options: Options, window: Window | None, stale: splash.Splash | None
) -> Display:
    """Return the display with the title painted on it, for a start that has no ready picture."""
    display, title = _display(settings, options, window), settings.booth.title
    # Ignore an error here. The first real frame meets the same one, and logs it.
    with suppress(Exception):
        display.splash(stale.title if stale and stale.title_in_file == title else title)
    return display


def _checked_settings(options: Options, folder: Path) -> tuple[Settings | None, Source, str | None]:
    """Return the settings, their `Source`, and the file's text if it is a booth's and is valid.

    If a booth's file has mistakes, the settings are the last ones that worked, or None.
    """
    from kiosk.games import registry
    from kiosk.settings.fallback import recall
    from kiosk.settings.load import absent_games, parse, read
    from kiosk.settings.schema import Settings
    from kiosk.settings.source import Source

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
        return recall(folder, path), Source(path, error.mistakes), None
    found = path.absolute() if path.exists() else None
    log.info("Settings: %s", found or f"the defaults, as there is no {path}")
    return settings, Source(found, absent_games=absent_games(text)), text if options.booth else None
