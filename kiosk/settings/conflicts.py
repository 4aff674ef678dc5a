"""Mistakes that a setting's type cannot catch, such as a clash with another setting."""

from collections.abc import Iterator
from itertools import pairwise

from hardware.numbering import PULLED_UP, SERIAL
from kiosk.settings import bundle
from kiosk.settings.catalogue import ways_to_win
from kiosk.settings.prizes import as_list
from kiosk.settings.schema import Settings
from kiosk.settings.tickets import ENABLE, NOTCH

SHORTEST_CODE = 6
"""The fewest presses in a service code."""
SHORTEST_LOCK = 4
"""The fewest presses in the code that unlocks the service menu."""
RESERVED_KEYS = {"escape": "closes the window", "f11": "switches to full screen"}
_MOVE_ONE = "Change one of them; a setting that is left out keeps its default."

Conflicts = Iterator[tuple[tuple[str, ...], str]]
"""For each mistake, the keys of the settings that make it, and the message."""


def conflicts(settings: Settings) -> Conflicts:
    """Yield every mistake in the settings that their types allow."""
    wiring = _pins, _inhibit, _tickets, _keys
    for check in (*wiring, _service_code, _bundle, _prize_lists, _prizes, _letters):
        yield from check(settings)


def _pins(settings: Settings) -> Conflicts:
    pins = settings.wires
    for both in _duplicates(pins):
        pin, meant = (
            pins[both[0]],
            settings.header_pin_hints.get(both[0]) or settings.header_pin_hints.get(both[1]),
        )
        hint = f" If you meant header pin {pin}, write {meant}." if meant else ""
        message = f"{both[0]} and {both[1]} both use pin {pin}. {_MOVE_ONE}{hint}"
        yield both, message


def _inhibit(settings: Settings) -> Conflicts:
    """Check that the inhibit output has a coin line to go with, and is low while a Pi boots."""
    key, pin = "credits.inhibit_pin", settings.credits.inhibit_pin
    if pin and not settings.credits.pin:
        cure = "Set pin under [credits] to the GPIO of the acceptor's pulses."
        yield (key, "credits.pin"), f"{key} is set, but no coin could be counted. {cure}"
    yield from _low_at_boot(key, pin, "coins would be taken and lost", usual=11)


def _tickets(settings: Settings) -> Conflicts:
    """Check that the dispenser has both wires, and that its motor is off while a Pi boots."""
    enable, notch = settings.tickets.enable_pin, settings.tickets.notch_pin
    if enable and not notch:
        cure = (
            "Set notch_pin under [tickets]. For a dispenser that gives one ticket for each pulse, "
            "use pin under [prizes] instead."
        )
        yield (ENABLE, NOTCH), f"{ENABLE} is set, but no ticket could be counted. {cure}"
    if notch and not enable:
        cure = "Set enable_pin under [tickets]."
        yield (NOTCH, ENABLE), f"{NOTCH} is set, but nothing could run the motor. {cure}"
    yield from _low_at_boot(ENABLE, enable, "tickets would pour out", usual=25)


def _low_at_boot(key: str, pin: int | None, harm: str, *, usual: int) -> Conflicts:
    if pin in (*PULLED_UP, *SERIAL):
        fault = f"that pin can be high while the Pi starts, so {harm}"
        cure = f"Use {usual}, or any from 9 up but 14 and 15."
        yield (key,), f"{key} cannot be {pin}: {fault}. {cure}"


def _bundle(settings: Settings) -> Conflicts:
    if settings.credits.bundle and (mistake := bundle.mistake(settings.credits)):
        yield ("credits.bundle", "credits.price", "credits.pulses"), mistake


def _keys(settings: Settings) -> Conflicts:
    if settings.keys == Settings().keys:
        return
    from hardware.keyboard import key_code  # Imported late, as it loads pygame.

    names, codes = {f"keys.{button}": name for button, name in settings.key_names.items()}, {}
    for key, name in names.items():
        if use := RESERVED_KEYS.get(name.lower()):
            yield (key,), f'{key} cannot be "{name}": that key {use}. Choose another.'
        elif code := key_code(name):
            codes[key] = code
        else:
            cure = 'Use a letter, a digit, or a name such as "space", "left" or "return".'
            yield (key,), f'{key} cannot be "{name}": no key has that name. {cure}'
    for first, second in _duplicates(codes):
        message = f'{first} and {second} both use the key "{names[first]}". {_MOVE_ONE}'
        yield (first, second), message


def _duplicates(uses: dict[str, int]) -> Iterator[tuple[str, str]]:
    """Yield each key that repeats a value, as a pair after the first key with that value."""
    first_user: dict[int, str] = {}
    for user, used in uses.items():
        if (first := first_user.setdefault(used, user)) != user:
            yield first, user


def _service_code(settings: Settings) -> Conflicts:
    for key, code, shortest in (
        ("cabinet.service_code", settings.cabinet.service_code, SHORTEST_CODE),
        ("cabinet.service_lock", settings.cabinet.service_lock, SHORTEST_LOCK),
    ):
        if 0 < len(code) < shortest:
            yield (key,), f"{key} is too easy to hit. Give it {shortest} presses or more."
        if absent := [button for button in code if button not in settings.buttons]:
            cure = "Use another button, or raise cabinet.stations."
            message = f"{key} uses {absent[0]}, which this cabinet lacks. {cure}"
            yield (key, "cabinet.stations"), message


def _prize_lists(settings: Settings) -> Conflicts:
    """Check that each list has a value for every size, unless one value can serve them all."""
    prizes = settings.prizes
    names, floors, stocks = as_list(prizes.name), as_list(prizes.cash_out), as_list(prizes.stock)
    for key, values, may_be_single in (
        ("prizes.name", names, not any(names)),
        ("prizes.cash_out", floors, prizes.hours or not any(floors)),
        ("prizes.pulses", as_list(prizes.pulses), True),
        ("tickets.per_prize", as_list(settings.tickets.per_prize), True),
    ):
        if any(stocks) and len(values) != len(stocks) and not (len(values) == 1 and may_be_single):
            message = (
                f"{key} has {len(values)} value{'s' * (len(values) > 1)}, but prizes.stock has "
                f"{len(stocks)}. Give each a list in [ ], with one value for each size of prize."
            )
            yield (key, "prizes.stock"), message
    for name in {name for name in names if name and names.count(name) > 1}:
        yield ("prizes.name",), f'prizes.name has "{name}" twice. Give each size its own name.'


def _prizes(settings: Settings) -> Conflicts:
    prizes, bank = settings.prizes, settings.table.starting_bank
    floors = [floor for floor in as_list(prizes.cash_out) if floor]
    if any(floor <= bank for floor in floors):
        message = f"prizes.cash_out must be more than table.starting_bank, which is {bank}."
        yield ("prizes.cash_out", "table.starting_bank"), message
    if any(low > high or (low == high and not prizes.hours) for low, high in pairwise(floors)):
        message = "prizes.cash_out must rise from each size to the next. Put the smallest first."
        yield ("prizes.cash_out",), message
    if not any(as_list(prizes.stock)) and (ways := ways_to_win(settings)):
        message = "Prizes are on, but prizes.stock is 0. Set it to the number of prizes you have."
        yield (ways[0], "prizes.stock"), message


def _letters(settings: Settings) -> Conflicts:
    """Check that the chosen font loads, and that the operator's texts can be drawn."""
    texts = {"booth.title": settings.booth.title, "table.currency": settings.table.currency}
    texts["credits.price"] = settings.credits.price
    texts["credits.bundle"] = settings.credits.bundle
    texts["prizes.name"] = " ".join(as_list(settings.prizes.name))
    texts["prizes.consolation"] = settings.prizes.consolation
    texts |= {f"keys.{button}": name for button, name in settings.key_names.items()}
    font = settings.display.font
    if not font and all(text.isascii() and text.isprintable() for text in texts.values()):
        return
    from kiosk.resources import fonts  # Imported late, as it loads pygame.

    if font and not fonts.is_a_font(font):
        cure = "Put a .ttf or .otf file beside the settings, and give its name."
        yield ("display.font",), f"display.font: {font[-80:]} is missing, or is not a font. {cure}"
        return
    for key, text in texts.items():
        if missing := fonts.missing(text, font):
            cure = "Leave it out, or name a font file that has it in font, under [display]."
            letters = ", ".join(map(fonts.describe, missing[:2])) + " and more" * (len(missing) > 2)
            yield (key,), f"{key} has a letter that cannot be drawn: {letters}. {cure}"
