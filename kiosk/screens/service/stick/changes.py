"""What loading from a stick would do, as rows for the operator to read."""

from collections.abc import Iterator
from typing import NamedTuple

from kiosk.core import _
from kiosk.core.files import StickPreview
from kiosk.core.guest_list import FILE, GuestsPreview
from kiosk.core.money import number
from kiosk.operator.notices import shortened
from kiosk.screens.service.page import Row

FORGOTTEN = "forgotten-guests"
"""The id of the row for a guest list that has been forgotten."""

_MOST_PROBLEMS = 100
_LONGEST_LABEL, _LONGEST_VALUE, _LONGEST_DETAIL = 30, 12, 150
"""The most characters that fit in a row's label, in each of its values, and in a page's note."""


class Change(NamedTuple):
    """One row of the preview, and the sentence that is shown while the cursor is on it."""

    row: Row
    detail: str


def listed(preview: StickPreview) -> list[Change]:
    """Return everything that would change or be left out. Faults come first, to be seen."""
    return [
        Change(Row(name, shortened(label, _LONGEST_LABEL), value), _as_note(detail))
        for name, label, value, detail in _described(preview)
    ]


def _described(preview: StickPreview) -> Iterator[tuple[str, str, str, str]]:
    """Yield the id, label, value and detail of each row."""
    settings, pictures, guests = preview
    yield from _about_guests(guests)
    for at, mistake in enumerate(settings.mistakes, start=1):
        line = mistake.partition(":")[0] if mistake.startswith("line ") else ""
        yield f"mistake-{at}", f"kiosk.toml {line}".strip(), _("Mistake"), mistake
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


def _about_guests(guests: GuestsPreview) -> Iterator[tuple[str, str, str, str]]:
    """Yield the rows about the guest list. Its totals come first, as there may be many faults."""
    if guests.forgotten:
        detail = _(
            "These guests were forgotten, so they are left out. Choose this row to load them."
        )
        yield FORGOTTEN, FILE, _("Forgotten"), detail
        return
    total = _("Guests on the list: {count}. Nobody is removed or renamed.")
    for name, label, count in (
        ("new-guests", _("New guests"), guests.guests),
        ("new-cards", _("New cards"), guests.cards),
    ):
        if count:
            yield name, label, number(count), total.format(count=number(len(guests.found.guests)))
    if guests.moved:
        detail = _("These get a card that another guest has now: {names}")
        names = ", ".join(guests.moved[:_MOST_PROBLEMS])
        yield (
            "moved-cards",
            _("Cards passed on"),
            number(len(guests.moved)),
            detail.format(names=names),
        )
    for at, problem in enumerate(guests.found.problems[:_MOST_PROBLEMS], start=1):
        yield f"guest-problem-{at}", problem.place(), _("Check it"), problem.cause()


def _as_note(text: str) -> str:
    """Return text that fits a page's note, which can be broken only between words."""
    return _cut(" ".join(shortened(word, _LONGEST_LABEL) for word in text.split()), _LONGEST_DETAIL)


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
