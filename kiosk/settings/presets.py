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
        return [choose(file, key, value) for key, value in self._known()]

    def in_use(self, settings: Settings) -> bool:
        """Return whether these settings have all its values."""
        return all(SETTINGS[key].get(settings) == value for key, value in self._known())

    def _known(self) -> list[tuple[str, ChoiceValue]]:
        """Return its keys and values, less any for a game that could not be loaded."""
        return [(key, value) for key, value in self.values.items() if key in SETTINGS]


_PARTY: dict[str, ChoiceValue] = {
    "credits.price": "",
    "prizes.stock": 0,
    "prizes.hours": 0,
    "prizes.cash_out": 0,
    "prizes.consolation": "",
    "booth.round_limit": 5,
    "booth.wording": "family",
    "table.starting_bank": 100,
    "table.craps": "line",
}
_SCHOOL_FAIR: dict[str, ChoiceValue] = {
    **_PARTY,
    "credits.price": "50p",
    "prizes.stock": (25, 10, 5),
    "prizes.hours": 4,
}
_CASINO_NIGHT: dict[str, ChoiceValue] = {
    **_PARTY,
    "booth.round_limit": 15,
    "booth.wording": "casino",
    "table.starting_bank": 500,
    "table.craps": "full",
}
_CLASSROOM: dict[str, ChoiceValue] = {**_PARTY, "booth.round_limit": 10, "table.craps": "standard"}

PRESETS = {
    "party": Preset(N_("Party"), _PARTY),
    "school-fair": Preset(N_("School fair"), _SCHOOL_FAIR),
    "casino-night": Preset(N_("Casino night"), _CASINO_NIGHT),
    "classroom": Preset(N_("Classroom"), _CLASSROOM),
}
