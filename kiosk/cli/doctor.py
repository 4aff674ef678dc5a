"""`kiosk doctor`: checks each thing that the kiosk needs, and says how to fix each failure."""

import ctypes
import os
import sqlite3
import textwrap
from collections.abc import Collection
from contextlib import closing
from itertools import chain
from pathlib import Path

import msgspec
import pygame

from hardware.board import on_a_pi
from hardware.edges import BUNDLE, COIN, CREDIT
from hardware.errors import GpioError, HeldThroughLgpio
from hardware.numbering import pin_name
from kiosk.audio.mixer import open_mixer
from kiosk.cli.doctor_guests import check_guests
from kiosk.cli.doctor_network import check_network
from kiosk.cli.doctor_tickets import IN_NOTCH, check_tickets, read_books
from kiosk.cli.finding import Finding, Findings
from kiosk.core.files import Pictures
from kiosk.games import registry
from kiosk.host.connectors import connected_displays
from kiosk.host.health import read_health
from kiosk.operator.notices import why_unused
from kiosk.operator.pictures.library import check as check_pictures
from kiosk.operator.pictures.prizes import matched, names_in
from kiosk.resources import assets
from kiosk.runtime.header import gpio_for
from kiosk.settings import bundle, choices
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.errors import SettingsError
from kiosk.settings.load import absent_games, parse, read
from kiosk.settings.schema import Settings
from kiosk.settings.wiring import Unused, in_use, without_stale
from kiosk.storage import files, tables
from kiosk.storage.errors import NewerVersion, RecordsError
from kiosk.storage.wiring import AS_SET, read_wiring

BOOTH_SETTINGS = Path("/boot/firmware/kiosk.toml")
SERVICE_FOLDER = Path("/run/red-blue-roll")
"""The service's runtime directory, which exists only while the service runs."""
DEVICES = Path("/dev")
GROUPS = {
    "gpiochip*": "gpio",
    "dri/card*": "video",
    "dri/renderD*": "render",
    "snd/control*": "audio",
    "input/event*": "input",
}
"""The group that gives access to each kind of device, by its pattern under /dev."""
GRAPHICS_LIBRARIES = "libgbm.so.1", "libEGL.so.1", "libGLESv2.so.2"
LEAST_FREE_MB = 50
THROTTLES_AT = 80
"""The temperature, in °C, at which a Pi slows itself down."""


IN_USE = Finding(
    "note",
    "In use, and the kiosk service is running.",
    "To try this afresh, first run: sudo systemctl stop kiosk",
)
HELD = {
    COIN: Finding(
        "FAIL",
        "The coin acceptor's line is held active, so coins give no credit.",
        "Check its leads, and set its switch to NO. If it has only NC, set pin_active_low = false "
        "under [credits].",
    ),
    CREDIT: Finding(
        "FAIL",
        "The credit button is held down, so it gives no credit.",
        "Free it, or move its lead to the switch's NO terminal.",
    ),
    BUNDLE: Finding(
        "FAIL",
        "The bundle button is held down, so it sells nothing.",
        "Free it, or move its lead to the switch's NO terminal.",
    ),
}
"""What to say of each input for payments that is not at rest."""
SWITCHED_OFF = Finding(
    "note",
    "The coin acceptor's line is high, as it is without power.",
    "If it has power, check its leads, and that it is set to NC as pin_active_low = false says.",
)


def run_checks(
    config: Path | None, data_dir: Path, *, device: str | None = None, booth: bool = False
) -> int:
    """Run every check and print its findings. Return the exit status: 1 if any failed, or 0.

    `device` and `booth` are the options `--input` and `--booth`, which act as they do in play.
    """
    games = list(_games())
    settings, about_settings = _settings(config, missing_ok=booth or config is None)
    if settings and device:
        settings = SETTINGS["cabinet.input"].set(settings, device)
    wiring = read_wiring(data_dir) or AS_SET
    learned: Collection[str] = ()
    unused: tuple[Unused, ...] = ()
    file = settings or Settings()
    gpio = gpio_for(file, pi=on_a_pi())
    if settings and gpio:
        learned = without_stale(settings, wiring).learned
        settings, unused = in_use(settings, wiring)
    checks = {
        "Settings": about_settings,
        "Pictures": _pictures(config or BOOTH_SETTINGS, settings or Settings()),
        "Guests": check_guests(config or BOOTH_SETTINGS, file, data_dir),
        "Games": games,
        "Permissions": _permissions(),
        "GPIO": chain(_gpio(settings), _pins(settings, learned), _unused(unused)),
        "Credits": _credits(settings or Settings()),
        "Display": _booth_display() if on_a_pi() else _desktop(),
        "Sound": _sound(settings or Settings()),
        "Storage": _storage(data_dir),
        "Network": check_network(
            choices.apply(file, read_books(data_dir).choices),
            data_dir,
            service_running=SERVICE_FOLDER.exists(),
        ),
        "Health": _health(),
        "Prizes": _prizes(settings or Settings()),
        "Tickets": check_tickets(
            file, data_dir, pins_in_use=bool(gpio and file.tickets.enable_pin in gpio.pins)
        ),
    }
    failed = False
    for name, findings in checks.items():
        for verdict, fact, cure in findings:
            failed |= verdict == "FAIL"
            heading = f"{verdict:<6}{name:<13}"
            lines = [*fact.splitlines(), *textwrap.wrap(cure, 80 - len(heading))]
            print(heading + f"\n{' ' * len(heading)}".join(lines))
    return int(failed)


def _games() -> Findings:
    plugins, failures, _menu = registry.installed()
    yield Finding("ok", ", ".join(plugins))
    for name, why in failures.items():
        cure = "Fix, upgrade or remove its package. The other games play without it."
        yield Finding("FAIL", f"{name} is left off the menu. {why}", cure)
    for name, why in registry.import_views().items():  # This also declares their sprites.
        yield Finding("FAIL", f"{name} cannot be drawn. {why}", "Fix or upgrade its package.")
    sounds = [cue.file for cue in assets.EFFECTS] + [cue.file for cue in assets.MUSIC]
    for file in sounds + assets.SPRITE_FILES:
        if not file.is_file():
            cure = "Install its game again. A game's sprites are built by `python3 .run art`."
            yield Finding("FAIL", f"{file} is missing.", cure)


def _settings(config: Path | None, *, missing_ok: bool) -> tuple[Settings | None, list[Finding]]:
    """Return the settings, or None if they cannot be loaded, and the findings about them."""
    path = config or BOOTH_SETTINGS
    try:
        text = read(path, missing_ok=missing_ok)
        settings = parse(text, path)
    except SettingsError as error:
        return None, [Finding("FAIL", str(error))]
    found = [Finding("ok", str(path) if path.exists() else "No file, so the defaults.")]
    for game in absent_games(text):
        found.append(Finding("note", f"The settings of {game} are ignored: it is not installed."))
    return settings, found


def _pictures(config: Path, settings: Settings) -> Findings:
    names = names_in(settings.prizes)
    pictures = check_pictures(config.parent, names) if config.exists() else Pictures()
    logo = pictures.logo.name if pictures.logo else "none"
    shown, unmatched = matched(pictures.prizes, settings.prizes)
    prizes = f" Prizes: {len(shown)}." if shown else ""
    yield Finding("ok", f"Logo: {logo}. Slides: {len(pictures.slides)}.{prizes}")
    for name, reason in pictures.skipped + unmatched:
        yield Finding("FAIL", f"{name} is skipped.", reason)


def _permissions() -> Findings:
    if not on_a_pi():
        yield Finding("ok", "A desktop needs no special ones.")
        return
    denied = [
        Finding(
            "FAIL",
            f"This user cannot open {barred[0]}.",
            "Run the doctor with sudo, which checks the service's user. If that fails too, run "
            f"the installer again: it joins the {group} group.",
        )
        for pattern, group in GROUPS.items()
        if (barred := [path for path in sorted(DEVICES.glob(pattern)) if not _may_use(path)])
    ]
    yield from denied or [Finding("ok", "Every device is open to this user.")]


def _may_use(path: Path) -> bool:
    return os.access(path, os.R_OK | os.W_OK)


def _gpio(settings: Settings | None) -> Findings:
    if settings is None:
        yield Finding("note", "No pin is touched until the settings are right.")
        return
    gpio = gpio_for(settings, pi=on_a_pi())
    if not gpio:
        source = "a USB encoder" if settings.cabinet.input == "usb" else "the keyboard"
        yield Finding("ok", f"Not needed: presses come from {source}.")
        return
    try:
        with closing(gpio):
            gpio.open()
            held = [button for button, reading in gpio.readings().items() if reading.down]
            in_notch = gpio.feed.in_notch
    except GpioError as error:
        ours = SERVICE_FOLDER.exists() and isinstance(error, HeldThroughLgpio)
        yield IN_USE if ours else Finding("FAIL", str(error))
    else:
        yield Finding("ok", "Every pin is free. Try the wires with the service menu's wiring test.")
        about = HELD if settings.credits.pin_active_low else HELD | {COIN: SWITCHED_OFF}
        yield from (about[button] for button in held if button in about)
        yield from [IN_NOTCH] * in_notch


def _pins(settings: Settings | None, learned: Collection[str]) -> Findings:
    """List both numbers of each pin in use, and flag numbers that may be header positions."""
    if not settings:
        return
    wires = settings.wires
    if gpio := gpio_for(settings, pi=on_a_pi()):
        used = {key: pin for key, pin in wires.items() if pin in gpio.pins}
        lines = (
            f"{it}: {pin_name(pin)}{' (learned)' * (it in learned)}" for it, pin in used.items()
        )
        yield Finding("note", "\n".join(lines))
    for key, meant in settings.header_pin_hints.items():
        cure = f"If its wire is on header pin {wires[key]}, write {meant} instead."
        if key not in learned:
            yield Finding("note", f"{key} = {wires[key]} means {pin_name(wires[key])}.", cure)


def _unused(unused: Collection[Unused]) -> Findings:
    """Report each wire in the settings that is not in use."""
    if waiting := [wire.key for wire in unused if wire.why == "unconfirmed"]:
        cure = (
            f"This holds back {', '.join(waiting)}. In the service menu, choose Learn the wiring."
        )
        yield Finding("note", "No output is driven until the lamps are confirmed.", cure)
    for wire in unused:
        if wire.why == "refusing":
            yield Finding("FAIL", "The inhibit output is off.", why_unused(wire))
        elif wire.why != "unconfirmed":
            lamp = wire.key.startswith("lamp_pins.")
            yield Finding("note" if lamp else "FAIL", "A wire is switched off.", why_unused(wire))


def _credits(settings: Settings) -> Findings:
    """Report a wire for payments that would give no credits, and a price that is a bundle."""
    if bundle.parse(price := settings.credits.price):
        fact = f'credits.price is "{price}", so a payment gives one go and counts no money.'
        cure = f'Under [credits], write bundle = "{price}", and set price to that of one go.'
        yield Finding("FAIL", fact, cure)
    wired = [key for key in ("credits.pin", "pins.credit", "pins.bundle") if key in settings.wires]
    if wired and not gpio_for(settings, pi=on_a_pi()):
        yield Finding("note", f"No pins are in use here, so nothing reads {' or '.join(wired)}.")
    elif wired and not settings.credits.price:
        result = "coins are refused" if settings.credits.inhibit_pin else "payments buy nothing"
        cure = f"Set price under [credits], or in the service menu. In free play, {result}."
        yield Finding("note", f"{wired[0]} is set, but the settings file has no price.", cure)
    elif settings.pins.bundle and not settings.credits.bundle:
        cure = "Set bundle under [credits], or in the service menu."
        yield Finding("note", "pins.bundle is set, but the settings file has no bundle.", cure)


def _booth_display() -> Findings:
    displays = connected_displays()
    if displays is None:
        cure = "Put dtoverlay=vc4-kms-v3d in /boot/firmware/config.txt, and restart."
        yield Finding("FAIL", "The graphics driver is not loaded.", cure)
    elif not displays:
        cure = "Switch the screen on, and push its cable home at both ends."
        yield Finding("FAIL", "No display is connected.", cure)
    else:
        yield Finding("ok", ", ".join(sorted(displays)))
    for library in GRAPHICS_LIBRARIES:
        try:
            ctypes.CDLL(library)
        except OSError:
            yield Finding("FAIL", f"{library} is missing.", "Run the installer again.")


def _desktop() -> Findings:
    cure = "Start the kiosk from a desktop. `kiosk replay` needs none."
    try:
        pygame.display.init()
    except pygame.error as error:
        yield Finding("FAIL", f"No window can be opened: {error}", cure)
        return
    driver = pygame.display.get_driver()
    pygame.display.quit()
    if driver == "offscreen":  # SDL's fallback when it finds no display.
        yield Finding("FAIL", "There is no desktop to open a window on.", cure)
    else:
        yield Finding("ok", f"A window, through {driver}.")


def _sound(settings: Settings) -> Findings:
    try:
        device = open_mixer(settings.sound.device)
    except pygame.error as error:
        cure = (
            "The kiosk plays silently. Connect a speaker or a screen that has one. On a Pi, "
            "the service menu's Sound output lists the others."
        )
        ours = SERVICE_FOLDER.exists() and "busy" in str(error)
        yield IN_USE if ours else Finding("FAIL", str(error), cure)
    else:
        pygame.mixer.quit()
        yield Finding("ok", f"{device or 'The default device'} opens.")


def _storage(folder: Path) -> Findings:
    upwards = folder, *folder.absolute().parents
    nearest = next(path for path in upwards if os.access(path, os.F_OK))
    health = read_health(nearest)
    free = (health.free_bytes or 0) // 10**6
    if not nearest.is_dir() or not _may_use(nearest):
        cure = (
            "On a Pi, run the doctor with sudo; if that fails too, the card may be worn out. "
            "Elsewhere, choose another --data-dir."
        )
        yield Finding("FAIL", f"Scores cannot be written in {nearest}.", cure)
    elif free < LEAST_FREE_MB:
        cure = "Delete something. On a Pi: sudo journalctl --vacuum-size=20M; sudo apt-get clean"
        yield Finding("FAIL", f"Only {free} MB is free in {folder}.", cure)
    else:
        yield Finding("ok", f"{folder}, with {free:,} MB free.")
        yield from _records(folder / files.STORE)
        yield from _data_files(folder)
    if health.overlay_root:
        yield Finding(
            "FAIL" if on_a_pi() else "note",
            "The root file system is an overlay, so scores kept on it vanish at a restart.",
            "On a Pi, turn it off: sudo raspi-config, Performance Options, Overlay File System.",
        )


def _records(store: Path) -> Findings:
    if not store.exists():
        return
    try:
        with files.read_only(store) as db:
            tables.check_every_page(db)
        if files.is_behind(store.parent):
            raise RecordsError("it lacks writes that its copy has")
    except NewerVersion:
        cure = "Upgrade the kiosk. Until then it plays, but keeps no scores."
        yield Finding("FAIL", f"{store} belongs to a newer version.", cure)
    except (RecordsError, sqlite3.Error, OSError, msgspec.DecodeError, UnicodeError) as error:
        cure = "Restart the kiosk: it sets a damaged store aside and takes up the last good copy."
        yield Finding("FAIL", f"{store} cannot be read: {error}", cure)


def _data_files(folder: Path) -> Findings:
    """Report unwritable files, and folders of damaged records."""
    for path in (folder / files.STORE, folder / files.LOCK):
        if path.exists() and not _may_use(path):
            cure = "Give it back to the user who runs the kiosk, with chown and chmod."
            yield Finding("FAIL", f"{path} cannot be written, so no scores are kept.", cure)
    if damaged := sorted(path.name for path in folder.glob("damaged-*")):
        yield Finding("note", f"Damaged records were set aside in {', '.join(damaged)}.")


def _health() -> Findings:
    health = read_health(None)
    if health.under_voltage:
        cure = "Use the official supply, and give the lamps and the screen one of their own."
        yield Finding("FAIL", "The power supply is too weak.", cure)
    if health.celsius is None or not on_a_pi():
        return
    if health.celsius >= THROTTLES_AT:
        cure = "The Pi is slowing itself down. Give it a heatsink, and the cabinet air holes."
        yield Finding("FAIL", f"{health.celsius:.0f} °C.", cure)
    else:
        yield Finding("ok", f"{health.celsius:.0f} °C.")


def _prizes(settings: Settings) -> Findings:
    if registry.prizes_cannot_be_won(settings):
        cure = "Under [prizes], set a way to win, such as cash_out, for a game on the menu."
        yield Finding("note", "There is a stock of prizes, but no way to win one.", cure)
    yield from (Finding("note", line) for line in registry.prize_chances(settings))
