"""The `[guests]`, `[web]`, `[link]` and `[wifi]` tables of the settings."""

from typing import Annotated, Literal

from msgspec import Struct

from kiosk.settings.broker import Address, parse_address
from kiosk.settings.fields import about

SECRETS = ("link.password", "wifi.key")
"""The settings whose values are left out of every message and preview."""
HOST_PORT = 18830
"""A host's port. It is not MQTT's usual one, which another Mosquitto on the machine may have."""


class GuestSettings(Struct, frozen=True):
    """Named players, and their standings. List them in guests.csv, beside this file."""

    enabled: Annotated[bool, about("Whether each seat can say who is playing.")] = False
    best: Annotated[int, about("How many of a guest's goes are added up.", ge=1, le=100)] = 3
    goes: Annotated[
        int, about("How many of a guest's first goes those are chosen from.", ge=1, le=100)
    ] = 5


class WebSettings(Struct, frozen=True):
    """The board for a projector, and the page for the operator's phone. They use plain HTTP."""

    enabled: Annotated[bool, about("Whether the pages are served on the local network.")] = False
    port: Annotated[int, about("Their TCP port.", ge=1024, le=65535)] = 8080


class LinkSettings(Struct, frozen=True):
    """Sharing guests and results with other cabinets, through a Mosquitto broker."""

    broker: Annotated[
        str, about('The broker, as "host:port". Empty is no link.', max_length=260)
    ] = ""
    event: Annotated[str, about("A name that all the linked cabinets share.", max_length=60)] = ""
    password: Annotated[str, about("The broker's password.", max_length=200)] = ""
    name: Annotated[
        str, about('This cabinet\'s name on the board, such as "Bar".', max_length=20)
    ] = ""
    host: Annotated[
        bool,
        about(
            "Whether this cabinet runs the broker, on the port in broker. That needs an event, a "
            f'password, and a broker such as "localhost:{HOST_PORT}".'
        ),
    ] = False

    @property
    def on(self) -> bool:
        return bool(self.broker or self.host)

    @property
    def address(self) -> Address | None:
        """The broker's address, if it is valid."""
        return parse_address(self.broker)

    @property
    def can_host(self) -> bool:
        """Whether everything that a host needs is set."""
        return bool(self.address and self.event and self.password)


class WifiSettings(Struct, frozen=True):
    """The Wi-Fi of a Pi on which the kiosk is installed. It uses WPA2."""

    mode: Annotated[
        Literal["off", "hotspot", "join"],
        about("Whether to make this network or join it. Off leaves the Pi's Wi-Fi as it was."),
    ] = "off"
    name: Annotated[str, about("The network's name.", max_length=32)] = ""
    key: Annotated[str, about("Its key, of at least 8 characters.", max_length=63)] = ""
    country: Annotated[
        str, about('Where the cabinet is, such as "GB", which decides its channels.', max_length=2)
    ] = ""
