"""`kiosk web`: serves the board and the operator's page, and links the cabinet to others."""

import logging
from pathlib import Path

from kiosk.games import registry
from kiosk.settings import fallback, load
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.web import locks

log = logging.getLogger(__name__)


def run(
    folder: Path,
    config: Path | None,
    *,
    host: str | None,
    port: int | None,
    booth: bool,
    managed: bool,
) -> None:
    """Serve until stopped. A `managed` process does only what the kiosk asks of it."""
    folder = folder.absolute()
    settings = None if managed else _settings(folder, config, booth=booth)
    with locks.managed(folder) if managed else locks.by_hand(folder) as held:
        if held:
            import asyncio  # A process that waits for the folder stays small without these.

            from kiosk.web.hub import Hub
            from kiosk.web.server import serve

            settings = settings or _settings(folder, config, booth=booth)
            asyncio.run(serve(Hub(folder, config), settings, host, port, managed=managed))


def _settings(folder: Path, config: Path | None, *, booth: bool) -> Settings:
    """Return the file's settings. A `booth` with a mistake in them uses the last good ones."""
    registry.installed()
    try:
        return load.parse(load.read(config, missing_ok=booth), config) if config else Settings()
    except SettingsError as error:
        if not (booth and config):
            raise
        log.error("%s", error)
        return fallback.recall(folder, config) or Settings()
