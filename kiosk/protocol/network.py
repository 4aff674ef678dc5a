"""The files through which the kiosk switches the web process and Wi-Fi on, and what comes back.

Each service runs for as long as its request exists. `operator/network_notices.py` has the words for
each fault.
"""

from pathlib import Path
from typing import Literal, TypeVar

from msgspec import DecodeError, Struct, json

from kiosk.host.wifi import WifiPhase
from kiosk.protocol.link import Phase
from kiosk.protocol.paths import web_folder

T = TypeVar("T")

Fault = Literal[
    "unwritable",
    "web-stopped",
    "pages-port",
    "host-incomplete",
    "no-mosquitto",
    "broker-port",
    "broker-stopped",
]
"""Why the pages or a host's broker are not running."""


class WebRequest(Struct, frozen=True):
    """Asks for the web process. Without `pages` it only links the cabinet."""

    pages: bool = False


class WebReport(Struct, frozen=True):
    """How the web process is getting on, for the kiosk and for `kiosk doctor`."""

    hosts: tuple[str, ...] = ()
    """The machine's addresses on its networks."""
    port: int = 0
    """The port of the pages, or 0 if they are not being served."""
    faults: tuple[Fault, ...] = ()
    link: Phase = "off"


class NetworkState(Struct, frozen=True):
    """What the service menu knows of the services. The defaults are those of `kiosk replay`."""

    hosts: tuple[str, ...] | None = ("localhost",)
    """The machine's addresses, or None until the web process has found them."""
    faults: tuple[Fault, ...] = ()
    wifi: WifiPhase = "off"
    sets_wifi: bool = True
    """Whether this is an installed Pi, which can make a network or join one."""
    always_pages: bool = False
    """Whether `--web` has switched the pages on, whatever the settings say."""


def requests_folder(data_folder: Path) -> Path:
    """Return the folder of the requests. It exists only while there is one."""
    return data_folder / "network"


def web_request_path(data_folder: Path) -> Path:
    return requests_folder(data_folder) / "web.json"


def wifi_request_path(data_folder: Path) -> Path:
    return requests_folder(data_folder) / "wifi.json"


def report_path(data_folder: Path) -> Path:
    return web_folder(data_folder) / "report.json"


def read(path: Path, kind: type[T]) -> T | None:
    """Return what is in one of these files, or None if it is missing or not valid."""
    try:
        return json.decode(path.read_bytes(), type=kind)
    except (OSError, DecodeError, UnicodeError):
        return None
