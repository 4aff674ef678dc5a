"""Correction of what an operator typed into what TOML and the schema expect.

Only unambiguous input is corrected. Anything else is returned unchanged, for the caller to reject.
"""

import json
import re
from decimal import Decimal

from msgspec import inspect as types

from kiosk.settings.catalogue import NOT_WIRED

_ASSIGNMENT = re.compile(r"\s*([A-Za-z][\w .-]*?)\s*[=:]\s*(.*?)\s*", re.DOTALL)
_CURLY_QUOTES = (
    re.compile(r'(^|[\[,])(\s*)["“”„«»]\s*([^"“”„«»\n]*?)\s*["“”«»]'),
    re.compile(r"(^|[\[,])(\s*)[\u2018\u201a’]([^\"\n]*?)[\u2018’](?=\s*(?:[,\]#]|$))"),
)
_YES = dict.fromkeys(("true", "yes", "on", "1"), True)
_NO = dict.fromkeys(("false", "no", "off", "0"), False)


def normalise(name: str) -> str:
    """Return a name in lower case without separators, so `Round Limit` matches `round_limit`."""
    return re.sub(r"[\s_./-]", "", name).lower()


def statement(text: str) -> str:
    """Return a statement that is not TOML with its quotes straightened, or its value quoted."""
    text = re.sub(r"[^\S\n]", " ", text).replace("\u200b", "").replace("\ufeff", "")
    if not (found := _ASSIGNMENT.fullmatch(text)):
        return text
    name, value = found.groups()
    for quotes in _CURLY_QUOTES:
        value = quotes.sub(r'\1\2"\3"', value)
    bare = re.sub(r"\s+#(\s.*)?$", "", value)
    if bare and not re.search(r"""["#\n={]|(^|[\[,])\s*['“”„«»\u2018]""", bare):
        value = json.dumps(bare, ensure_ascii=False)
    return f'"{name}" = {value}'


def tidy_value(typed: object, wanted: types.Type) -> object:
    """Return a value converted to its setting's type, such as `5` for `"5"`, or else unchanged."""
    text = str(typed).strip() if isinstance(typed, str | int | Decimal) else None
    match wanted:
        case types.Metadata(type=inner):
            return tidy_value(typed, inner)
        case types.UnionType(types=(one, types.VarTupleType() as several)):
            return tidy_value(typed, several if not text or re.search(r"[\[,]", text) else one)
        case types.UnionType(types=(inner, _none)):
            return NOT_WIRED if text and text.lower() == NOT_WIRED else tidy_value(typed, inner)
        case types.VarTupleType(item_type=item):
            items = _items(text) if text else typed
            return [tidy_value(each, item) for each in items] if isinstance(items, list) else typed
        case _ if text is None:
            return typed
        case types.BoolType():
            return (_YES | _NO).get(text.lower(), typed)
        case types.LiteralType(values=values):
            return next((each for each in values if _same(str(each), text)), typed)
        case types.IntType() if re.fullmatch(r"[-+−][0-9]{1,18}", text):
            return int(text.replace("−", "-"))
        case types.IntType() if number := re.fullmatch(r"(?i:GPIO ?)?([0-9]{1,18})", text):
            return int(number[1])
        case types.FloatType() if re.fullmatch(r"[0-9]*(\.[0-9]+|,[0-9]{1,2})|[0-9]+", text):
            return float(text.replace(",", "."))
        case types.StrType() if type(typed) in (int, Decimal):
            return text
    return typed


def _same(name: str, text: str) -> bool:
    return name == text if name.isdigit() else normalise(name) == normalise(text)


def _items(text: str) -> list[str] | None:
    """Split a list at its commas. Return None for text like `1,500`: one number or two."""
    if re.search(r"\d,\d{3}\b", text):
        return None
    return [item for item in text.removeprefix("[").removesuffix("]").split(",") if item.strip()]
