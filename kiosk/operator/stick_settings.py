"""What loading a stick's `kiosk.toml` would change, and which of its lines are left out."""

import stat
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from kiosk.core.files import SettingChange, SettingsPreview
from kiosk.settings import bundle, choices, load
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.conflicts import conflicts
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import CreditSettings, Settings
from kiosk.settings.wording import quoted
from kiosk.storage.changes import Choice, ChoiceValue

NAME = "kiosk.toml"


def preview(stick: Path, file: Settings, made: Mapping[str, Choice]) -> SettingsPreview:
    """Return what the stick's file would do to the settings `file`, with the choices `made`."""
    try:
        stated, mistakes = load.stated(text_of(stick, NAME))
    except SettingsError as error:
        return SettingsPreview(mistakes=error.mistakes)
    in_force = partial(with_values, file, made)
    before = in_force({})
    differing = {key for key, value in stated.items() if value != SETTINGS[key].get(before)}
    ignored = tuple(key for key in stated if key in differing and not choices.can_choose(key))
    values = {key: value for key, value in stated.items() if choices.can_choose(key)}
    refused: dict[str, str] = {}
    if coins_cannot_make(file, made, values) or needs_pulses(file, made, values):
        refused["credits.price"] = "Coins cannot make this price. Give credits.pulses beside it."
        del values["credits.price"]
    known = set(conflicts(before))
    while clash := next((it for it in conflicts(in_force(values)) if it not in known), None):
        suspects = [key for key in values if key in differing]
        for key in [key for key in suspects if key in clash[0]] or suspects or list(values):
            refused[key] = clash[1]
            del values[key]
    return SettingsPreview(values, _changes(before, in_force(values)), ignored, refused, mistakes)


def _choices_with(
    file: Settings, made: Mapping[str, Choice], values: Mapping[str, ChoiceValue]
) -> dict[str, Choice]:
    """Return the choices that would stand if these values were chosen as well."""
    return {**made, **choices.as_choices(file, made, values)}


def with_values(
    file: Settings, made: Mapping[str, Choice], values: Mapping[str, ChoiceValue]
) -> Settings:
    """Return the settings that would be in force if these values were chosen as well."""
    return choices.apply(file, _choices_with(file, made, values))


def coins_cannot_make(
    file: Settings, made: Mapping[str, Choice], values: Mapping[str, ChoiceValue]
) -> bool:
    """Return whether these values have a price that the coin acceptor cannot take exactly."""
    rate = choices.coin_rate(file, _choices_with(file, made, values))
    return not bundle.pulses_at(rate, CreditSettings(str(values.get("credits.price", ""))).price)


def needs_pulses(
    file: Settings, made: Mapping[str, Choice], values: Mapping[str, ChoiceValue]
) -> bool:
    """Return whether these values change the price while a coin pulse's worth is unknown."""
    after = _choices_with(file, made, values)
    old, new = (choices.apply(file, each).credits.price for each in (made, after))
    return new != old and bundle.pulses_are_a_guess(choices.coin_rate(file, after), new)


def text_of(stick: Path, name: str) -> str:
    """Return the text of a stick's file, whatever the case of its name, or "" if it has none."""
    names = sorted(path.name for path in stick.iterdir() if path.name.lower() == name)
    path = stick / (names[-1] if names else name)
    if names and not stat.S_ISREG(path.lstat().st_mode):
        raise SettingsError(path, "This is a link, or not an ordinary file.")
    return load.read(path, missing_ok=True)


def _changes(before: Settings, after: Settings) -> tuple[SettingChange, ...]:
    values = ((key, each.get(before), each.get(after)) for key, each in SETTINGS.items())
    return tuple(
        SettingChange(key, quoted(key, old), quoted(key, new))
        for key, old, new in values
        if old != new
    )
