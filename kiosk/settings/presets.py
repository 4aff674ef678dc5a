"""Presets: for each kind of event, the values of the settings that change on the day."""

from typing import NamedTuple

from kiosk.resources.language import N_
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.choices import choose
from kiosk.settings.schema import Settings
from kiosk.storage.changes import Changes, ChoiceValue


class Preset(NamedTuple):
    """An untranslated name, and a value for each of the settings that presets cover, by key."""

    title: str
    values: dict[str, ChoiceValue]

    def changes(self, file: Settings) -> list[Changes]:
        """Return the changes that choose all its values. `file` is the settings as loaded."""
        return [choose(file, key, value) for key, value in self.values.items()]

    def in_use(self, settings: Settings) -> bool:
        """Return whether these settings have all its values."""
        return all(SETTINGS[key].get(settings) == value for key, value in self.values.items())


_FREE_AND_NO_PRIZES: dict[str, ChoiceValue] = {
    "credits.price": "",
    "prizes.stock": 0,
    "prizes.cash_out": 0,
    "booth.wording": "family",
    "table.starting_bank": 100,
}

PRESETS = {
    "party": Preset(N_("Party"), _FREE_AND_NO_PRIZES | {"booth.round_limit": 5}),
    "school-fair": Preset(
        N_("School fair"), _FREE_AND_NO_PRIZES | {"credits.price": "50p", "booth.round_limit": 5}
    ),
    "casino-night": Preset(
        N_("Casino night"),
        _FREE_AND_NO_PRIZES
        | {"booth.wording": "casino", "table.starting_bank": 500, "booth.round_limit": 15},
    ),
    "classroom": Preset(N_("Classroom"), _FREE_AND_NO_PRIZES | {"booth.round_limit": 10}),
}
