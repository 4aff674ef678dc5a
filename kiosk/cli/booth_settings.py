"""The settings for a command that reads a booth's records."""

import logging
from pathlib import Path

from kiosk.settings import choices, fallback, load
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.storage.database import Database

log = logging.getLogger(__name__)


def booth_settings(folder: Path, config: Path | None) -> Settings:
    """Return the booth's settings, with the service menu's choices from the records, if any.

    They are from the settings file, or else from the booth's last good one.
    """
    path = config or folder / fallback.NAME
    text = load.read(path, missing_ok=not config)
    try:
        file = load.parse(text, path)
    except SettingsError as error:
        log.warning("The report ignores the mistakes in the settings. %s", error)
        file = load.parse_what_works(text, path)
    return choices.apply(file, Database(folder).salvage().choices)
