"""A copy of the last valid settings file, for use when the file has since been mistyped."""

import logging
from pathlib import Path

from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse_what_works, read
from kiosk.settings.schema import Settings
from kiosk.storage.atomic import write_files

NAME = "last-good-settings.toml"

log = logging.getLogger(__name__)


def remember(text: str, folder: Path) -> None:
    """Save a valid settings file's text in the data folder, unless it is already there."""
    kept = folder / NAME
    try:
        if kept.exists() and kept.read_bytes() == text.encode():
            return
        write_files({kept: text.encode()})
    except OSError as error:
        log.warning("The settings could not be copied to %s: %s", folder, error)


def recall(folder: Path, path: Path) -> Settings | None:
    """Return the last valid settings of the file at `path`, or None if there is no usable copy."""
    try:
        return parse_what_works(read(folder / NAME), path)
    except SettingsError:
        return None
