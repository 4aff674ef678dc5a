"""Keeps the last settings file that worked, for a booth whose file has since been mistyped."""

import logging
import os
from pathlib import Path

from kiosk.settings.errors import SettingsError
from kiosk.settings.load import parse, read
from kiosk.settings.schema import Settings

NAME = "last-good-settings.toml"

log = logging.getLogger(__name__)


def remember(text: str, folder: Path) -> None:
    """Writes the copy, unless it is up to date. A power cut leaves the old one or the new."""
    kept, draft = folder / NAME, folder / f"{NAME}.draft"
    try:
        if kept.exists() and kept.read_bytes() == text.encode():
            return
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(kept)
    except OSError as error:
        log.warning("The settings could not be copied to %s: %s", folder, error)


def recall(folder: Path, path: Path) -> Settings | None:
    """The settings that the file at `path` last had, if a copy was kept and still works."""
    try:
        return parse(read(folder / NAME), path)
    except SettingsError:
        return None
