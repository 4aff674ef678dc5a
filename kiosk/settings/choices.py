"""Settings chosen in the service menu, which override the settings file.

The newer edit wins: a choice holds until that same setting is changed in the file. A temporary
choice has its `Span` before its key, as in `day:access.slow`, and overrides the others.
"""

from collections.abc import Container, Mapping
from typing import Literal, get_args

from msgspec.structs import replace

from kiosk.settings import bundle
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.schema import CreditSettings, Settings
from kiosk.storage.changes import Changes, Choice, ChoiceValue, put_choice

PAID_ROUNDS = 5
"""The round limit of a paid or quick go, if none is set."""
Span = Literal["day", "go", "next"]
"""How long a temporary choice lasts: for the event, the go in progress, or the next go."""
_ORDER = ("", *get_args(Span))
"""The spans, each of which overrides those before it."""
_PRICE_OF_PULSES = "coins:credits.price"
"""The key of the price for which `credits.pulses` was chosen. It overrides no setting."""
_WIRING_TABLES = ("cabinet", "pins", "lamp_pins", "keys")
_READ_AT_START = ("display.rotation", "display.overscan", "display.font")
_FOR_EACH_SIZE = {
    "prizes.stock",
    "prizes.name",
    "prizes.cash_out",
    "prizes.pulses",
    "tickets.per_prize",
}


def can_choose(key: str) -> bool:
    """Return whether a setting can be changed while the kiosk runs. Wiring settings cannot."""
    table, _dot, name = key.partition(".")
    wiring = table in _WIRING_TABLES or name == "pin" or name.startswith(("pin_", "inhibit_"))
    wiring |= key.startswith(("tickets.enable_", "tickets.notch_"))
    return key in SETTINGS and not wiring and key not in _READ_AT_START


def choose(file: Settings, key: str, value: ChoiceValue) -> Changes:
    """Return the change that records a choice. `file` is the settings as loaded, before `apply`."""
    return put(file, Choice(key, value, SETTINGS[key].get(file)))


def put(file: Settings, choice: Choice) -> Changes:
    """Return the change that records a choice. Raises `ValueError` if it is not allowed."""
    if not (choice.key == _PRICE_OF_PULSES or _is_valid(choice, file)):
        raise ValueError(f"the menu cannot set {choice.key} to {choice.value!r}")
    return put_choice(choice.key, choice)


def as_choices(
    file: Settings, made: Mapping[str, Choice], values: Mapping[str, ChoiceValue]
) -> dict[str, Choice]:
    """Return the choices that give these values, by key. `made` are those made so far."""
    new = {key: Choice(key, value, SETTINGS[key].get(file)) for key, value in values.items()}
    if "credits.pulses" in values:
        new[_PRICE_OF_PULSES] = _price_of_pulses(file, made, values.get("credits.price", ""))
    return new


def _price_of_pulses(file: Settings, made: Mapping[str, Choice], stated: ChoiceValue) -> Choice:
    """Return the price that chosen pulses pay: the one stated, the one in force, or the file's."""
    price = stated or apply(file, made).credits.price or file.credits.price
    return Choice(_PRICE_OF_PULSES, price, "")


def choose_for(span: Span, file: Settings, key: str, value: ChoiceValue | None) -> Changes:
    """Return the change that records a temporary choice or, with None, deletes it."""
    name = f"{span}:{key}"
    return put_choice(name, None if value is None else Choice(name, value, SETTINGS[key].get(file)))


def made_for(span: Span, choices: Mapping[str, Choice]) -> dict[str, ChoiceValue]:
    """Return the values of the temporary choices with this span, by their setting's key."""
    return {_key(choice): choice.value for choice in choices.values() if _span(choice) == span}


def end_temporary(
    choices: Mapping[str, Choice], spans: Container[str] = get_args(Span), key: str = ""
) -> list[Changes]:
    """Return the changes that delete the choices with these spans, or only those of one setting."""
    ending = (each for each in choices.values() if _span(each) in spans and key in ("", _key(each)))
    return [put_choice(choice.key, None) for choice in ending]


def _span(choice: Choice) -> str:
    return choice.key.rpartition(":")[0]


def _key(choice: Choice) -> str:
    return choice.key.rpartition(":")[2]


def apply(file: Settings, choices: Mapping[str, Choice]) -> Settings:
    """Return the settings in force: those of the file, overridden by the choices still valid."""
    settings = file
    for choice in sorted(_valid(file, choices).values(), key=lambda it: _ORDER.index(_span(it))):
        settings = SETTINGS[_key(choice)].set(settings, choice.value)
    if file.credits.pin:
        settings = _for_the_acceptor(coin_rate(file, choices), settings)
    if (settings.credits.price or settings.booth.quick) and not settings.booth.round_limit:
        return SETTINGS["booth.round_limit"].set(settings, PAID_ROUNDS)
    return settings


def coin_rate(file: Settings, choices: Mapping[str, Choice]) -> CreditSettings:
    """Return the price and the pulses that were stated together, on a stick or else in the file."""
    if not (pulses := _valid(file, choices).get("credits.pulses")):
        return file.credits
    price = choices[_PRICE_OF_PULSES].value if _PRICE_OF_PULSES in choices else ""
    return replace(file.credits, price=CreditSettings(str(price)).price, pulses=pulses.value)


def _for_the_acceptor(rate: CreditSettings, settings: Settings) -> Settings:
    """Return the settings with the coin pulses for their price, or else with the rate's price."""
    if pulses := bundle.pulses_at(rate, settings.credits.price):
        return SETTINGS["credits.pulses"].set(settings, pulses)
    return SETTINGS["credits.price"].set(settings, rate.price)


def at_start(file: Settings, choices: Mapping[str, Choice]) -> list[Changes]:
    """Return the changes that bring the stored choices up to date.

    Those that are no longer valid are deleted, so that changing the file back does not revive them.
    Pulses that an older version stored without their price get the price in force.
    """
    kept = _valid(file, choices)
    if "credits.pulses" in kept:
        price = choices.get(_PRICE_OF_PULSES) or _price_of_pulses(file, choices, "")
        kept[_PRICE_OF_PULSES] = price
    return [put_choice(key, kept.get(key)) for key in sorted(choices.keys() ^ kept.keys())]


def _valid(file: Settings, choices: Mapping[str, Choice]) -> dict[str, Choice]:
    """Return the valid choices. Those for each size of prize may end together, to stay in step."""
    ended = {key for key, choice in choices.items() if not _is_valid(choice, file)}
    stock, in_file = choices.get("prizes.stock"), _length(file.prizes.stock)
    if stock and stock.value and _length(stock.value) != in_file:
        lists = (SETTINGS[key].get(file) for key in ended & _FOR_EACH_SIZE)
        if "prizes.stock" in ended or any(_length(each) == in_file > 1 for each in lists):
            ended |= _FOR_EACH_SIZE
    return {key: choice for key, choice in choices.items() if key not in ended}


def _length(value: ChoiceValue) -> int:
    return len(value) if isinstance(value, tuple) else 1


def _is_valid(choice: Choice, file: Settings) -> bool:
    """Return whether a choice is allowed, and the file's value is unchanged since it was made."""
    if not can_choose(_key(choice)) or _span(choice) not in _ORDER:
        return False
    setting = SETTINGS[_key(choice)]
    return setting.get(file) == choice.in_file and setting.accepts(choice.value)
