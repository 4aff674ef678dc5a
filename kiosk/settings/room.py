"""The `[guests]`, `[web]` and `[link]` tables of the settings."""

from typing import Annotated

from msgspec import Struct

from kiosk.settings.fields import about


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
