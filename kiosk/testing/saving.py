"""Checks that a state comes back unchanged from the JSON in which the kiosk saves it."""

from reprlib import repr as short_repr
from typing import Any

import msgspec

from kiosk.core.state import State


def save_problem(state: State) -> str:
    """Return why a state would be lost or changed by a restart, or "" if it would not be."""
    if not (problem := _problem(state, type(state))):
        return ""
    for field in msgspec.structs.fields(state):
        value = getattr(state, field.name)
        if value is not msgspec.UNSET and (why := _problem(value, field.type)):
            return f"its field `{field.name}` holds {short_repr(value)}, which {why}"
    return f"it {problem}"


def _problem(value: object, annotation: Any) -> str:
    try:
        restored = msgspec.json.decode(msgspec.json.encode(value), type=annotation)
    except msgspec.ValidationError as error:
        return f"does not match its annotation ({error})"
    except (TypeError, ValueError) as error:
        return f"cannot be stored as JSON ({error})"
    return "" if restored == value else f"comes back as {short_repr(restored)}"
