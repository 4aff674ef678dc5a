"""Where the web process keeps its files."""

from pathlib import Path


def web_folder(data_folder: Path) -> Path:
    """Return the only part of the data folder that the web process writes to."""
    return data_folder / "web"


def uploads_folder(data_folder: Path) -> Path:
    """Return where a picture from a phone waits for the kiosk to read it."""
    return web_folder(data_folder) / "uploads"


def socket_path(data_folder: Path) -> Path:
    """Return where the web process listens. The kiosk connects to it, and listens on nothing."""
    return web_folder(data_folder) / "kiosk.sock"


def link_folder(data_folder: Path) -> Path:
    """Return where the web process keeps what other cabinets have sent."""
    return web_folder(data_folder) / "link"
