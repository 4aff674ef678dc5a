"""What loading from a stick would do, as rows for the operator to read."""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.core import _
from kiosk.core.files import PicturesPreview, SettingsPreview
from kiosk.operator.notices import shortened
from kiosk.screens.service.page import Row

_LONGEST_LABEL, _LONGEST_VALUE, _LONGEST_DETAIL = 30, 12, 150
"""The most characters that fit in a row's label, in each of its values, and in a page's note."""


class Change(NamedTuple):
    """One row of the preview, and the sentence that is shown while the cursor is on it."""

    row: Row
    detail: str


def listed(settings: SettingsPreview, pictures: PicturesPreview) -> list[Change]:
    """Return everything that would change or be left out. Faults come first, to be seen."""
    return [
        Change(Row(name, shortened(label, _LONGEST_LABEL), value), _as_note(detail))
        for name, label, value, detail in _described(settings, pictures)
    ]


def _described(
    settings: SettingsPreview, pictures: PicturesPreview
) -> Iterator[tuple[str, str, str, str]]:
    """Yield the id, label, value and detail of each row."""
    for number, mistake in enumerate(settings.mistakes, start=1):
        line = mistake.partition(":")[0] if mistake.startswith("line ") else ""
        yield f"mistake-{number}", f"kiosk.toml {line}".strip(), _("Mistake"), mistake
    for key, clash in settings.refused.items():
        yield f"refused-{key}", key, _("Refused"), clash
    for name, reason in pictures.skipped:
        yield name, name, _("Skipped"), f"{shortened(name, 60)}: {_(reason)}"
    for key, old, new in settings.changes:
        value = f"{_cut(old, _LONGEST_VALUE)} → {_cut(new, _LONGEST_VALUE)}"
        yield key, key, value, f"{_cut(old, 70)} → {new}"
    for change, changed in ((_("Added"), pictures.added), (_("Replaced"), pictures.replacing)):
        yield from ((each.name, each.name, change, each.name) for each in changed)
    wiring = _("Wiring and the display’s set-up are never loaded from a stick.")
    yield from ((key, key, _("Ignored"), wiring) for key in settings.ignored)


def _as_note(text: str) -> str:
    """Return text that fits a page's note, which can be broken only between words."""
    return _cut(" ".join(shortened(word, _LONGEST_LABEL) for word in text.split()), _LONGEST_DETAIL)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
