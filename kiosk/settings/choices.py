"""Choices made in the service menu.

The newer edit wins: a choice holds until that same setting is changed in the file.
"""

from collections.abc import Mapping

from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.schema import Settings
from kiosk.storage.changes import Changes, Choice, ChoiceValue, put_choice

KEYS = ("sound.volume", "sound.device", "booth.games", "booth.language", "booth.round_limit")


def choose(file: Settings, key: str, value: ChoiceValue) -> Changes:
    """The entry to keep for a choice. `file` is the settings as loaded, before `apply`."""
    choice = Choice(key, value, SETTINGS[key].get(file))
    if not _holds(choice, file):
        raise ValueError(f"the menu cannot set {key} to {value!r}")
    return put_choice(key, choice)


def apply(file: Settings, choices: Mapping[str, Choice]) -> Settings:
    """The settings in force."""
    settings = file
    for choice in choices.values():
        if _holds(choice, file):
            settings = SETTINGS[choice.key].set(settings, choice.value)
    return settings


def stale(file: Settings, choices: Mapping[str, Choice]) -> list[Changes]:
    """Entries to keep at start-up, so that changing the file back revives no overruled choice."""
    return [put_choice(key, None) for key, choice in choices.items() if not _holds(choice, file)]


def _holds(choice: Choice, file: Settings) -> bool:
    if choice.key not in KEYS:
        return False
    setting = SETTINGS[choice.key]
    return setting.get(file) == choice.in_file and setting.accepts(choice.value)
