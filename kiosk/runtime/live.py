"""Puts the live kiosk together from real parts, runs it, and takes it down again."""

import logging
import signal
import time
from collections.abc import Mapping
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from threading import Thread

from hardware.backend import Backend
from hardware.board import on_a_pi
from hardware.encoder import Encoder
from hardware.errors import GpioError
from hardware.gpio import Gpio
from hardware.keyboard import Keyboard
from hardware.panel import Panel
from kiosk.audio.player import AudioPlayer
from kiosk.core import replace
from kiosk.core.rng import Rng
from kiosk.core.screen_context import Command
from kiosk.errors import CommandError
from kiosk.graphics.display import Display
from kiosk.host.health import read_health
from kiosk.host.memory import share_one_heap
from kiosk.host.power import power_off
from kiosk.host.systemd import Watchdog
from kiosk.operator.stick import Stick
from kiosk.runtime.app import App
from kiosk.runtime.autosave import Autosave
from kiosk.runtime.drawing.presenter import Presenter
from kiosk.runtime.drawing.splash import LiveSplash
from kiosk.runtime.files import LiveFiles
from kiosk.runtime.header import LiveHeader, gpio_for
from kiosk.runtime.loop import Loop
from kiosk.runtime.payments import MistakesApp, take_last_payments
from kiosk.runtime.room.network import Network
from kiosk.runtime.sensors import LiveSensors
from kiosk.runtime.services import Services
from kiosk.screens.errors.screen import SettingsErrorScreen
from kiosk.settings.fallback import remember
from kiosk.settings.prizes import PrizeSettings
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.settings.tickets import TicketSettings
from kiosk.storage.store import Store

log = logging.getLogger(__name__)


def show_mistakes(
    settings: Settings, display: Display, source: Source, records: Store | None
) -> bool:
    """Show the mistakes in a booth's settings, and return whether someone chose to play on.

    The wiring may have changed with the file, so no output is driven, and an acceptor that can be
    inhibited refuses coins. `records` is given if there are settings to play on with. Only then are
    the inputs read, and only payments are recorded.
    """
    no_lamps = replace(settings.cabinet, lamps=False)
    no_inhibit = replace(settings.credits, inhibit_pin=None)
    no_prizes = replace(settings, prizes=PrizeSettings(), tickets=TicketSettings())
    inputs_only = replace(no_prizes, cabinet=no_lamps, credits=no_inhibit)
    first = SettingsErrorScreen(source.mistakes, offering=bool(records))
    endings = run(inputs_only, display, source, None, booth=True, first=first, records=records)
    return Command.PLAY_ON in endings


def run(
    settings: Settings,
    display: Display,
    source: Source,
    folder: Path | None,
    *,
    booth: bool,
    first: SettingsErrorScreen | None = None,
    records: Store | None = None,
    text: str | None = None,
    stick: Path | None = None,
    web: bool = False,
    gpio: Gpio | None = None,
    splash: LiveSplash | None = None,
) -> list[Command]:
    """Run the kiosk until it is stopped, and return the commands that asked for that.

    Any mistakes in the settings are shown first. `first` and `records` are for `show_mistakes`.
    `text` is a settings file to keep as the last that worked. `stick` is a folder to use in place
    of a USB stick. `gpio` is the back end for these settings, if its inputs are open already.
    `web` switches the web pages on, whatever the settings say.
    """
    loop: Loop | None = None
    endings: list[Command] = []
    watchdog = Watchdog()

    def wake() -> None:
        if loop:
            loop.wake()

    share_one_heap()
    with ExitStack() as cleanup:
        store = Store(folder, wake=wake)
        cleanup.callback(store.close)
        no_input = first and not first.offering
        gpio = None if no_input else gpio or gpio_for(settings, pi=on_a_pi())
        header = LiveHeader(gpio, settings, folder, wake) if gpio and not first else None
        if header:
            cleanup.callback(header.close)
        wired = header.settings if header else settings
        if source.mistakes and not first and not show_mistakes(wired, display, source, store):
            return endings
        if display.trouble and not booth:
            raise CommandError(
                f"The display cannot be opened: {display.trouble}. `kiosk doctor` can say more."
            )
        if display.trouble:
            log.warning("Waiting for a display: %s", display.trouble)
        if folder and text is not None:
            Thread(target=remember, args=(text, folder), name="settings", daemon=True).start()

        backends = [] if no_input else _backends(wired, gpio, store.books.controls, booth=booth)
        panel = Panel(backends)
        audio, presenter = AudioPlayer(), Presenter(display)
        cleanup.callback(audio.close)
        if splash:
            cleanup.callback(splash.close)
        config = None if first else source.path
        drive = Stick.choose(stick, usb=booth or on_a_pi())
        files = LiveFiles(store, folder, config, drive, wake, settings.prizes)
        cleanup.callback(files.close)

        def end_run(command: Command) -> None:
            endings.append(command)
            if booth and command is Command.POWER_OFF:
                power_off()
            elif loop:
                loop.stop()

        services = Services(
            clock=time.perf_counter,
            rng=Rng(),
            panel=panel,
            autosave=Autosave(store, settings, header),
            sensors=LiveSensors(panel, folder, presenter.pace, backends),
            files=files,
            audio=audio,
            draw=partial(splash.present, presenter) if splash else presenter.present,
            end_run=end_run,
            overlay_root=booth and read_health(folder).overlay_root,
            source=source,
        )
        app = MistakesApp(services, first, records) if first and records else App(services, first)
        cleanup.callback(services.autosave.save_presses, app.manager)
        network = Network(folder, source.path, always_pages=web) if folder else None
        if network:
            cleanup.callback(network.close)
        cleanup.callback(panel.close)  # Runs first, so lamps go off even if the rest is slow.
        loop = Loop(
            app,
            presenter,
            audio,
            watchdog,
            keys_played=len(backends) == 1,
            unattended=booth,
            folder=folder,
            network=network,
        )
        _handle_signals(loop)
        loop.run()
        take_last_payments(app)
    return endings


def _backends(
    settings: Settings, gpio: Gpio | None, controls: Mapping[str, str], *, booth: bool
) -> list[Backend]:
    """Return the input devices. A keyboard is always among them, if only for its service key."""
    if gpio and not booth:  # At a booth the panel waits for the pins, and the screen says why.
        try:
            gpio.open()
        except GpioError as error:
            raise CommandError(str(error)) from None
    in_use = {button: controls[button] for button in settings.buttons if button in controls}
    encoder = Encoder(in_use) if settings.cabinet.input == "usb" else None
    return [each for each in (encoder, gpio, Keyboard(settings.key_names)) if each]


def _handle_signals(loop: Loop) -> None:
    """Stop on SIGINT, SIGTERM and SIGHUP (unless under nohup), and log the state on SIGUSR1."""
    for stopping in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stopping, lambda *_: loop.request("stop"))
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: loop.request("stop"))
    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, lambda *_: loop.request("report"))
