"""How the learned wiring and the settings file combine.

As with the service menu's choices, a learned value holds until that setting is changed in the file.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec.structs import replace

from hardware.edges import BUTTONS, SERVICE, Button
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.schema import Settings
from kiosk.settings.tickets import ENABLE
from kiosk.storage.wiring import Learned, Wiring

_STATIONS, _LAMPS, _PRIZE = "cabinet.stations", "lamp_pins.", "prizes.pin"
INHIBIT = "credits.inhibit_pin"


class Unused(NamedTuple):
    """A wire in the settings that is not used: its setting's key, its GPIO, and the reason."""

    key: str
    pin: int
    why: Literal["taken", "button", "unconfirmed", "refusing"]
    """Why the wire is not used.

    "taken": another wire has its pin. "button": its pin has read as a button. "unconfirmed": the
    operator has not confirmed the outputs. "refusing": the same for the inhibit output, which makes
    the acceptor refuse coins.
    """

    @property
    def waiting(self) -> bool:
        """Whether confirming the outputs would put it to use."""
        return self.why in ("unconfirmed", "refusing")


class InUse(NamedTuple):
    """The settings with the wiring that is really in use, and the wires that were left out."""

    settings: Settings
    unused: tuple[Unused, ...]


def in_use(settings: Settings, wiring: Wiring) -> InUse:
    """Apply the learned wiring, and take out each wire that clashes or is not safe to drive.

    Of wires that share a pin, learned buttons come first, then other inputs, and lamps last.
    """
    learned = without_stale(settings, wiring).learned
    for key, each in learned.items():
        settings = SETTINGS[key].set(settings, each.value)
    locked = max(((BUTTONS.index(it) + 1) // 2 for it in settings.cabinet.service_lock), default=1)
    # Keep every station that the lock's code needs, or the menu could not be unlocked.
    if locked > settings.cabinet.stations:
        settings = SETTINGS[_STATIONS].set(settings, locked)
    wires, taken, unused = settings.wires, set(), []
    for key in sorted(wires, key=lambda it: (_is_output(it), _is_lamp(it), it not in learned)):
        pin, output = wires[key], _is_output(key)
        if output and pin in wiring.button_pins:
            unused.append(Unused(key, pin, "button"))
        elif pin in taken:
            unused.append(Unused(key, pin, "taken"))
        elif output and not wiring.confirmed:
            unused.append(Unused(key, pin, "refusing" if key == INHIBIT else "unconfirmed"))
        taken.add(pin)
    for wire in unused:
        settings = _unplugged(settings, wire.key)
    # With a keyboard, the pins are used only for payments.
    if settings.cabinet.input == "keyboard":
        unused = [it for it in unused if it.key == INHIBIT or not _is_output(it.key)]
    return InUse(settings, tuple(unused))


def without_stale(file: Settings, wiring: Wiring) -> Wiring:
    """Return the wiring less the values whose settings have since been changed in the file."""
    learned = {
        key: each
        for key, each in wiring.learned.items()
        if key in SETTINGS
        and SETTINGS[key].get(file) == each.in_file
        and SETTINGS[key].accepts(each.value)
    }
    return replace(wiring, learned=learned)


def with_buttons(file: Settings, wiring: Wiring, pins: Mapping[Button, int]) -> Wiring:
    """Return the wiring with these buttons and no others. If any has moved, outputs go off."""
    values: dict[str, int | None] = {_STATIONS: len(pins.keys() & BUTTONS) // 2}
    values |= {f"pins.{SERVICE}": None} | {f"pins.{it}": pin for it, pin in pins.items()}
    lamps = {key: each for key, each in wiring.learned.items() if _is_lamp(key)}
    after = _learn(file, replace(wiring, learned=lamps), values)
    same = in_use(file, after).settings.button_pins == in_use(file, wiring).settings.button_pins
    return replace(after, offer=False, confirmed=wiring.confirmed and same)


def with_lamps(file: Settings, wiring: Wiring, pins: Mapping[Button, int | None]) -> Wiring:
    """Return the wiring with these buttons' lamps moved. None is no lamp."""
    return _learn(file, wiring, {f"{_LAMPS}{button}": pin for button, pin in pins.items()})


def with_outputs_as_set(wiring: Wiring) -> Wiring:
    """Return the wiring with its outputs confirmed, and its lamps where the file puts them."""
    learned = {key: each for key, each in wiring.learned.items() if not _is_lamp(key)}
    return replace(wiring, confirmed=True, learned=learned)


def _learn(file: Settings, wiring: Wiring, values: Mapping[str, int | None]) -> Wiring:
    learned = {key: Learned(value, SETTINGS[key].get(file)) for key, value in values.items()}
    return replace(wiring, learned={**wiring.learned, **learned})


def _is_lamp(key: str) -> bool:
    return key.startswith(_LAMPS)


def _is_output(key: str) -> bool:
    return key in (_PRIZE, INHIBIT, ENABLE) or _is_lamp(key)


def _unplugged(settings: Settings, key: str) -> Settings:
    """Return the settings with no pin for this wire, even one that the file requires a pin for."""
    table, _dot, name = key.replace(_LAMPS, "lamps.").partition(".")
    emptied = replace(getattr(settings, table), **{name.replace(".", "_"): None})
    return replace(settings, **{table: emptied})
