"""Settings and their values in the operator's words, for error messages and documents."""

import json
import re
from collections.abc import Iterable
from decimal import Decimal
from difflib import get_close_matches
from typing import Any

from msgspec import inspect as types

from hardware.numbering import GPIO_AT
from kiosk.settings.catalogue import NOT_WIRED, SETTINGS, TABLES, Setting
from kiosk.settings.room import SECRETS
from kiosk.settings.statements import LONGEST_LINE, too_long
from kiosk.settings.tidy import normalise, tidy_value

_LONGEST_QUOTE = 60
HIDDEN = "..."
"""What is shown in place of a password or a key."""
_SECRET_VALUE = re.compile(rf"\b({'|'.join(key.partition('.')[2] for key in SECRETS)})\b.+", re.I)

_A_SLIP = 0.75
"""How alike two names must be, from 0 to 1, for one to count as a mistyping of the other."""
_EXAMPLES = {"credits.price": "50p", "credits.bundle": "3 for £1"}
"""Examples for settings whose default does not show how to write a value."""


def to_toml(value: object) -> str:
    """Return a value as it is written in the file. For values of settings, JSON is also TOML."""
    return json.dumps(NOT_WIRED if value is None else value, ensure_ascii=False, default=_plain)


def quoted(key: str, value: object) -> str:
    """Return a setting's value for a message or a preview, unless it is a secret."""
    return HIDDEN if key in SECRETS and value != "" else to_toml(value)


def _plain(value: object) -> object:
    return float(value) if isinstance(value, Decimal) else str(value)


def excerpt(text: str) -> str:
    """Return the operator's text shortened to one line, with `?` for unprintable characters."""
    shown = "".join(c if c.isprintable() else "?" for c in text.strip()[:_LONGEST_QUOTE])
    return f"{shown}..." if len(text.strip()) > _LONGEST_QUOTE else shown


def description(setting: Setting[Any]) -> str:
    """Return a setting's description, or "" if it has none."""
    info = types.type_info(setting.annotation)
    schema = info.extra_json_schema if isinstance(info, types.Metadata) else None
    return str(schema["description"]) if schema else ""


def allowed(setting: Setting[Any]) -> str:
    """Return the values that a setting allows, in words that complete "It must be ..."."""
    return setting.rule[1] if setting.rule else _allowed(types.type_info(setting.annotation))


def bad_value(setting: Setting[Any], value: object) -> str:
    """Return the message for a value that a setting does not allow."""
    is_pin = setting.table.endswith("pins") or setting.name.rpartition("_")[2] == "pin"
    meant = GPIO_AT.get(value) if is_pin and isinstance(value, int) else None
    cure = f"If you meant header pin {value}, write {meant}" if meant else ""
    if setting.key == "credits.price" and isinstance(value, str):
        cure = 'Several goes for less have their own line, as in bundle = "3 for £1"'
    try:
        shown = excerpt(quoted(setting.key, value))
    except RecursionError:
        shown = "nested so deeply"
    example = to_toml(_EXAMPLES.get(setting.key, setting.default))
    return (
        f"{setting.key} cannot be {shown}. It must be {allowed(setting)}, "
        f"as in {setting.name} = {example}{cure and '. '}{cure}"
    )


def setting_named(key: str) -> Setting[Any] | None:
    """Return the setting with this key, ignoring case and separators, or None."""
    return next((it for it in SETTINGS.values() if normalise(it.key) == normalise(key)), None)


def tidied(setting: Setting[Any], value: object) -> object:
    """Return a value converted to a setting's type, if that is unambiguous."""
    return tidy_value(value, types.type_info(setting.annotation))


def could_be_a_game(name: str, known: Iterable[str]) -> bool:
    """Return whether an unknown name is a valid game name, and not a typo of a known name."""
    slips = get_close_matches(normalise(name), map(normalise, known), n=1, cutoff=_A_SLIP)
    return not slips and bool(re.fullmatch(r"[a-z][a-z0-9_-]{0,59}", name))


def unknown(names: tuple[str, ...], *, is_heading: bool) -> str | None:
    """Return the message for a key that matches no setting.

    Return None for a heading that is the start of a valid key, such as `[pins.p1]`.
    """
    table = next((each for each in TABLES if normalise(each) == normalise(names[0])), None)
    if len(names) == 1 and not is_heading:
        return unknown_key("", names[0])
    if not table:
        return unknown_table(names[0])
    start = ".".join((table, *names[1:], "")).lower()
    if is_heading and any(key.startswith(start) for key in SETTINGS):
        return None
    return unknown_key(table, ".".join(names[1:]))


def unknown_table(table: str) -> str:
    """Return the message for an unknown table, which suggests the closest name."""
    nearest = get_close_matches(table.lower(), TABLES, n=1, cutoff=0)[0]
    return f"There is no table [{excerpt(table)}]. Did you mean [{nearest}]?"


def unknown_key(table: str, name: str) -> str:
    """Return the message for an unknown key, which suggests the closest, in `table` first.

    `table` is empty for a key that comes before any heading.
    """
    names = {setting.name for setting in SETTINGS.values()}
    here = [setting.name for setting in SETTINGS.values() if setting.table == table]
    if name in names:
        return f"{name} is in the wrong place. Move it under {_tables_with(name)}."
    unknown = f"There is no setting {excerpt(f'{table}.{name}' if table else name)}."
    if near := get_close_matches(name.lower(), here, n=1):
        return f"{unknown} Did you mean {near[0]}?"
    if near := get_close_matches(name.lower(), names, n=1):
        return f"{unknown} Did you mean {near[0]}, under {_tables_with(near[0])}?"
    if here:
        return f"{unknown} [{table}] has {', '.join(here)}."
    return f"{unknown} Settings go under a heading, such as [{next(iter(TABLES))}]."


def bad_syntax(line: str) -> str:
    """Return the message for a line that cannot be parsed: the line, and how to fix it."""
    if too_long(line):
        cure = f"This line is over the limit of {LONGEST_LINE:,} characters."
    elif any(quote in line for quote in "\u201c\u201d\u201e\u2018«»"):
        cure = 'Type one straight quote (") at each end of the text.'
    elif not line.replace("\t", " ").isprintable():
        cure = "An invisible character is at the ?. Type the line again."
    else:
        cure = (
            'Write a [heading], or name = value, where a value is like 5, true, "text" or [1, 5].'
        )
    shown = _SECRET_VALUE.sub(rf"\1 {HIDDEN}", excerpt(line))
    return f"{shown}\n{cure}"


def _tables_with(name: str) -> str:
    """Return the headings of the tables that have a setting with this name."""
    return " or ".join(f"[{other.table}]" for other in SETTINGS.values() if other.name == name)


def _allowed(info: types.Type) -> str:
    match info:
        case types.Metadata(type=inner):
            return _allowed(inner)
        case types.UnionType(types=(one, types.VarTupleType(max_length=most))):
            return f"{_allowed(one)}, or a list of up to {most} of those"
        case types.UnionType(types=options):
            return ", or ".join(map(_allowed, options))
        case types.NoneType():
            return to_toml(None)
        case types.BoolType():
            return "true or false"
        case types.IntType(ge=None):
            return "a whole number"
        case types.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case types.FloatType(ge=least, le=most):
            return f"a number from {least} to {most}"
        case types.StrType(min_length=least, max_length=most):
            return f"one line of {least or 0} to {most or LONGEST_LINE} characters in quotes"
        case types.LiteralType(values=values):
            return f"one of {', '.join(map(to_toml, values))}"
        case types.VarTupleType(item_type=item, min_length=least, max_length=most):
            length = f"{least or 0} to {most}" if most else f"{least} or more"
            return f"a list of {length} items, each {_allowed(item)}"
    raise TypeError(f"no words for {info}")
