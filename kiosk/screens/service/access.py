"""The service page that sets accessibility for the next go, or for the day."""

from typing import Any

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, cues, replace
from kiosk.operator import access
from kiosk.screens.service.page import ListPage, Row
from kiosk.settings import choices
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.choices import Span
from kiosk.storage.changes import ChoiceValue

_SWITCH, _VOLUMES = (False, True), (100, 75, 50, 25, 0)
_SETTINGS: dict[str, tuple[str, tuple[Any, ...]]] = {
    **{key: (name, _SWITCH) for key, name in access.AIDS.items()},
    "access.read_aloud": (N_("Read aloud"), _SWITCH),
    "display.reduced_motion": (N_("Reduced motion"), _SWITCH),
    "access.highlight_seconds": (N_("Seconds on each choice"), (1.0, 1.5, 2.0, 3.0, 5.0, 8.0)),
    "sound.music_volume": (N_("Music"), _VOLUMES),
    "sound.effects_volume": (N_("Effects"), _VOLUMES),
    "sound.voice_volume": (N_("Voice"), _VOLUMES),
}
"""Each setting's label, and the values that Roll steps through, by key."""
_SAMPLES = {"sound.effects_volume": cues.WIN, "sound.voice_volume": cues.WELL_PLAYED}


class AccessPage(ListPage, frozen=True, kw_only=True):
    """A row for how long changes last, and one for each setting, which Roll steps."""

    TITLE = N_("Accessibility")
    MUSIC = cues.ATTRACT

    for_the_day: bool = False
    day_before: dict[str, ChoiceValue | None] = {}  # noqa: RUF012 - msgspec copies an empty default
    """The day's earlier choice, if any, of each setting that has been changed on this visit."""

    def summary(self, ctx: ScreenContext) -> str:
        span = access.span_in_force(ctx)
        return _(access.SPANS[span]) if span else ""

    def note(self, ctx: ScreenContext) -> str:
        if self.for_the_day:
            return _("These hold until you start a new event.")
        return _("These end when the guest has finished.")

    def _span(self, ctx: ScreenContext) -> Span:
        """Return the span of a change. The next go is the one in progress, if there is one."""
        return "day" if self.for_the_day else "go" if ctx.playing else "next"

    def options(self, ctx: ScreenContext) -> list[Row]:
        span = Row("span", _("Changes last for"), _(access.SPANS[self._span(ctx)]))
        settings = (
            Row(key.partition(".")[2], _(label), _value(key, ctx))
            for key, (label, _values) in _SETTINGS.items()
        )
        return [span, *settings, Row("usual", _("Back to the usual"))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option == "usual":
            access.back_to_usual(update)
            return replace(self, day_before={})
        if option == "span":  # What has been changed on this visit moves with it.
            page = replace(self, for_the_day=not self.for_the_day)
            for key in self.day_before:
                page._set(key, SETTINGS[key].get(update.settings), update)
            return page
        [key] = (key for key in _SETTINGS if key.endswith(f".{option}"))
        before = choices.made_for("day", update.books.choices).get(key)
        page = replace(self, day_before={key: before} | self.day_before)
        page._set(key, _next_value(key, update), update)
        update.sounds += [_SAMPLES[key]] if key in _SAMPLES else []
        return page

    def _set(self, key: str, value: ChoiceValue, update: ScreenUpdate) -> None:
        """Choose a value for this page's span. Nothing is stored if it would change nothing."""
        update.record(*choices.end_temporary(update.books.choices, key=key))
        if not self.for_the_day:
            access.set_for("day", {key: self.day_before[key]}, update)
        if value != SETTINGS[key].get(choices.apply(update.file_settings, update.books.choices)):
            access.set_for(self._span(update), {key: value}, update)


def _next_value(key: str, ctx: ScreenContext) -> Any:
    """Return the value after a setting's present one. The file's value is always among them."""
    setting, listed = SETTINGS[key], _SETTINGS[key][1]
    value = setting.get(ctx.settings)
    values = sorted({*listed, value, setting.get(ctx.file_settings)}, reverse=listed is _VOLUMES)
    return values[(values.index(value) + 1) % len(values)]


def _value(key: str, ctx: ScreenContext) -> str:
    """Return a setting's value, and how long it lasts if it is temporary."""
    value, span = SETTINGS[key].get(ctx.settings), access.span_in_force(ctx, key)
    text = (_("On") if value else _("Off")) if isinstance(value, bool) else f"{value:g}"
    return f"{text} • {_(access.SPANS[span])}" if span else text
