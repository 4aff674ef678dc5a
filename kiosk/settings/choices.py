"""Settings chosen in the service menu, which override the settings file.

The newer edit wins: a choice holds until that same setting is changed in the file. A temporary
choice has its `Span` before its key, as in `day:access.slow`, and overrides the others.
"""

from collections.abc import Container, Mapping
from typing import Literal, get_args

from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.schema import Settings
from kiosk.storage.changes import Changes, Choice, ChoiceValue, put_choice

PAID_ROUNDS = 5
"""The round limit of a paid or quick go, if none is set."""
Span = Literal["day", "go", "next"]
"""How long a temporary choice lasts: for the event, the go in progress, or the next go."""
_ORDER = ("", *get_args(Span))
"""The spans, each of which overrides those before it."""
_WIRING_TABLES = ("cabinet", "pins", "lamp_pins", "keys")
_READ_AT_START = ("display.rotation", "display.overscan", "display.font")


def can_choose(key: str) -> bool:
    """Return whether a setting can be changed while the kiosk runs. Wiring settings cannot."""
    table, _dot, name = key.partition(".")
    wiring = table in _WIRING_TABLES or name == "pin" or name.startswith(("pin_", "inhibit_"))
    wiring |= key.startswith(("tickets.enable_", "tickets.notch_"))
    return key in SETTINGS and not wiring and key not in _READ_AT_START


def choose(file: Settings, key: str, value: ChoiceValue) -> Changes:
    """Return the change that records a choice. `file` is the settings as loaded, before `apply`."""
    choice = Choice(key, value, SETTINGS[key].get(file))
    if not _is_valid(choice, file):
        raise ValueError(f"the menu cannot set {key} to {value!r}")
    return put_choice(key, choice)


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
    valid = (choice for choice in choices.values() if _is_valid(choice, file))
    for choice in sorted(valid, key=lambda each: _ORDER.index(_span(each))):
        settings = SETTINGS[_key(choice)].set(settings, choice.value)
    if (settings.credits.price or settings.booth.quick) and not settings.booth.round_limit:
        return SETTINGS["booth.round_limit"].set(settings, PAID_ROUNDS)
    return settings


def stale(file: Settings, choices: Mapping[str, Choice]) -> list[Changes]:
    """Return the changes that delete choices that are no longer valid.

    They are recorded at start-up, so that changing the file back does not revive an old choice.
    """
    return [put_choice(key, None) for key, choice in choices.items() if not _is_valid(choice, file)]


def _is_valid(choice: Choice, file: Settings) -> bool:
    """Return whether a choice is allowed, and the file's value is unchanged since it was made."""
    if not can_choose(_key(choice)) or _span(choice) not in _ORDER:
        return False
    setting = SETTINGS[_key(choice)]
    return setting.get(file) == choice.in_file and setting.accepts(choice.value)
