"""The settings that the operator can change for one go or for the day."""

from collections.abc import Mapping

from kiosk.core import N_, ScreenContext, ScreenUpdate, _
from kiosk.settings import choices
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.choices import Span
from kiosk.storage.changes import ChoiceValue

AIDS = {
    "access.one_switch": N_("One switch"),
    "access.slow": N_("Slow pace"),
    "access.large_text": N_("Large text"),
}
"""The names, by key, of the settings that guests are told about when they are on."""
SPANS: dict[Span, str] = {"next": N_("The next go"), "go": N_("This go"), "day": N_("The day")}
"""The untranslated name of each span, shortest first."""


def span_in_force(ctx: ScreenContext, key: str = "") -> Span | None:
    """Return the shortest span of any temporary choice, or of one of this setting."""
    made = {span: choices.made_for(span, ctx.books.choices) for span in SPANS}
    return next((span for span in SPANS if (key in made[span] if key else made[span])), None)


def sign(ctx: ScreenContext) -> str:
    """Return the translated line that says what is on, and whether for one go. It may be ""."""
    names = ", ".join(_(name) for key, name in AIDS.items() if SETTINGS[key].get(ctx.settings))
    span = span_in_force(ctx)
    if span in ("next", "go"):
        return f"{_(SPANS[span])}: {names or _('Special settings')}"
    return names


def set_for(span: Span, values: Mapping[str, ChoiceValue | None], update: ScreenUpdate) -> None:
    """Choose these values, by key, for a span. None deletes that span's choice."""
    for key, value in values.items():
        update.record(choices.choose_for(span, update.file_settings, key, value))


def change_span(old: Span, new: Span, update: ScreenUpdate) -> None:
    """Give another span to all the choices that have this one."""
    values = choices.made_for(old, update.books.choices)
    set_for(old, dict.fromkeys(values), update)
    set_for(new, values, update)


def back_to_usual(update: ScreenUpdate) -> None:
    """Delete every temporary choice."""
    update.record(*choices.end_temporary(update.books.choices))
