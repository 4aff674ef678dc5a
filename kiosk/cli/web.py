"""`kiosk web`: serves the board and the operator's page, and links the cabinet to others."""

import asyncio
import logging
from pathlib import Path

from kiosk.games import registry
from kiosk.settings import fallback, load
from kiosk.settings.errors import SettingsError
from kiosk.settings.schema import Settings
from kiosk.web.hub import Hub
from kiosk.web.server import serve

log = logging.getLogger(__name__)


def run(
    folder: Path, config: Path | None, *, host: str | None, port: int | None, booth: bool
) -> None:
    """Serve until stopped. A `booth` with a mistake in its settings uses the last good ones."""
    registry.installed()
    try:
        settings = load.parse(load.read(config, missing_ok=booth), config) if config else Settings()
    except SettingsError as error:
        if not (booth and config):
            raise
        log.error("%s", error)
        settings = fallback.recall(folder, config) or Settings()
    asyncio.run(serve(Hub(folder.absolute(), config), settings, host, port))
