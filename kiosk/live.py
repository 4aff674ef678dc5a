"""Puts the live kiosk together from real parts, runs it, and takes it down again."""

import logging
import signal
import time
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from threading import Thread

from msgspec.structs import replace

from hardware.backend import Backend
from hardware.board import on_a_pi
from hardware.edges import SERVICE
from hardware.encoder import Encoder
from hardware.errors import GpioError
from hardware.gpio import Gpio
from hardware.keyboard import Keyboard
from hardware.panel import Panel
from kiosk.app import App, Parts
from kiosk.clerk import Clerk
from kiosk.errors import CannotStart
from kiosk.flow.luck import Luck
from kiosk.host.health import read_health
from kiosk.host.power import power_off
from kiosk.host.systemd import Supervisor
from kiosk.instruments import Instruments
from kiosk.loop import Loop
from kiosk.records.store import Store
from kiosk.screens.notices import Mistake
from kiosk.settings.fallback import remember
from kiosk.settings.schema import Prizes, Settings
from kiosk.settings.source import Source
from kiosk.stage.display import Display
from kiosk.stage.sound import Speaker
from kiosk.views.projector import Projector

log = logging.getLogger(__name__)


def show_mistakes(settings: Settings, display: Display, source: Source, *, offering: bool) -> bool:
    """Shows what is wrong with a booth's file, and says whether someone chose to play on.

    The wiring may have changed with the file, so no output is driven. The records are left alone,
    and the buttons are read only if there is something to offer.
    """
    inputs_only = replace(
        settings,
        cabinet=replace(settings.cabinet, lamps=False),
        prizes=Prizes(),
    )
    first = Mistake(source.mistakes, offering=offering)
    return _run(inputs_only, display, source, None, booth=True, first=first)


def play(
    settings: Settings,
    display: Display,
    source: Source,
    folder: Path,
    *,
    booth: bool,
    text: str | None,
) -> None:
    """Runs the games. `text` is a settings file to keep as the last that worked."""
    _run(settings, display, source, folder, booth=booth, text=text)


def _run(
    settings: Settings,
    display: Display,
    source: Source,
    folder: Path | None,
    *,
    booth: bool,
    first: Mistake | None = None,
    text: str | None = None,
) -> bool:
    loop: Loop | None = None
    playing_on = False
    supervisor = Supervisor()
    supervisor.ready()
    with ExitStack() as cleanup:
        store = Store(folder, wake=lambda: loop.stir() if loop else None)
        cleanup.callback(store.close)
        if display.trouble and not booth:
            raise CannotStart(
                f"The display cannot be opened: {display.trouble}. `kiosk doctor` can say more."
            )
        if display.trouble:
            log.warning("Waiting for a display: %s", display.trouble)
        if folder and text is not None:
            Thread(target=remember, args=(text, folder), name="settings", daemon=True).start()

        deaf = first and not first.offering
        backends = [] if deaf else _backends(settings, store.books.controls, booth=booth)
        panel = Panel(backends)
        speaker, projector = Speaker(), Projector(display)
        cleanup.callback(speaker.close)

        def shut_down() -> None:
            if not booth and loop:
                loop.stop()
            elif not power_off():
                log.error("The system refused to shut down")

        def play_on() -> None:
            nonlocal playing_on
            playing_on = True
            if loop:
                loop.stop()

        parts = Parts(
            clock=time.perf_counter,
            luck=Luck(),
            panel=panel,
            clerk=Clerk(store, settings),
            instruments=Instruments(panel, folder, projector.frame_times, backends),
            speaker=speaker,
            draw=projector.project,
            power_off=shut_down,
            play_on=play_on,
            overlay_root=booth and read_health(folder).overlay_root,
            source=source,
        )
        app = App(parts, first)
        cleanup.callback(parts.clerk.keep_presses, app.director)
        cleanup.callback(panel.close)  # The outputs rest first, whatever else is slow to stop.
        loop = Loop(
            app, projector, speaker, supervisor, keys_played=len(backends) == 1, unattended=booth
        )
        _obey_signals(loop)
        loop.run()
    return playing_on


def _backends(settings: Settings, controls: Mapping[str, str], *, booth: bool) -> list[Backend]:
    """A keyboard always works too, if only for its service key."""
    gpio = gpio_for(settings, pi=on_a_pi())
    if gpio and not booth:  # At a booth the panel waits for the pins, and the screen says why.
        try:
            gpio.open()
        except GpioError as error:
            raise CannotStart(str(error)) from None
    in_use = {button: control for button, control in controls.items() if button in settings.buttons}
    encoder = Encoder(in_use) if settings.cabinet.input == "usb" else None
    return [each for each in (encoder, gpio, Keyboard(settings.key_names)) if each]


def gpio_for(settings: Settings, *, pi: bool) -> Gpio | None:
    """Beside a USB encoder, a Pi's pins still serve the lamps, the prize and the service button."""
    device, buttons = settings.cabinet.device(pi=pi), settings.button_pins
    if device == "usb" and pi:
        buttons = {button: pin for button, pin in buttons.items() if button == SERVICE}
    elif device != "gpio":
        return None
    return Gpio(
        buttons=buttons,
        lamps=settings.lamp_pins,
        prize=settings.prizes.pin,
        buttons_active_low=settings.cabinet.buttons_active_low,
        lamps_active_high=settings.cabinet.lamps_active_high,
        prize_active_high=settings.prizes.pin_active_high,
    )


def _obey_signals(loop: Loop) -> None:
    for stopping in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stopping, lambda *_: loop.stop())
    if hasattr(signal, "SIGHUP") and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: loop.stop())
    if hasattr(signal, "SIGUSR1"):
        signal.signal(signal.SIGUSR1, lambda *_: loop.report())
