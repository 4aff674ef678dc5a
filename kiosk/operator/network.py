"""The operator's actions on Wi-Fi and the link.

Most return the values to choose, by key, so that a page can ask its questions before any is made.
"""

import os
from concurrent.futures import Future

from kiosk.core import ScreenContext, replace
from kiosk.host.wifi import HOTSPOT_ADDRESS
from kiosk.settings.room import HOST_PORT, LinkSettings, WifiSettings
from kiosk.settings.schema import Settings
from kiosk.storage.changes import ChoiceValue
from kiosk.storage.contest_rows import GuestGo

Values = dict[str, ChoiceValue]

_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"
"""32 letters and digits, of which no two look alike."""


def _random(groups: int) -> str:
    """Return groups of four random letters, such as `k7mp-x2ad`. Each is 20 bits."""
    letters = "".join(_LETTERS[byte % len(_LETTERS)] for byte in os.urandom(4 * groups))
    return "-".join(letters[at : at + 4] for at in range(0, len(letters), 4))


def pages_are_on(ctx: ScreenContext) -> bool:
    return ctx.settings.web.enabled or ctx.network.always_pages


# Wi-Fi.


def hotspot(wifi: WifiSettings, country: str) -> Values:
    """Switch the hotspot on. It keeps any name and key that it had, which phones remember."""
    own = wifi if wifi.mode != "join" else WifiSettings()
    name, key = own.name or f"RedBlueRoll-{_random(1)}", own.key or _random(3)
    return {"wifi.mode": "hotspot", "wifi.name": name, "wifi.key": key, "wifi.country": country}


def new_key() -> Values:
    return {"wifi.key": _random(3)}


def wifi_off(wifi: WifiSettings) -> Values:
    """Switch the hotspot off, or leave and forget the network that was joined."""
    forgotten: Values = {"wifi.name": "", "wifi.key": ""} if wifi.mode == "join" else {}
    return {"wifi.mode": "off"} | forgotten


def wifi_code(wifi: WifiSettings) -> str:
    """Return the text of the QR code with which a phone joins."""
    escapes = {ord(letter): f"\\{letter}" for letter in '\\;,:"'}
    return f"WIFI:T:WPA;S:{wifi.name.translate(escapes)};P:{wifi.key.translate(escapes)};;"


# The link.


def host() -> Values:
    """Host a link for a new event."""
    secrets: Values = {"link.event": f"event-{_random(2)}", "link.password": _random(5)}
    return secrets | {"link.host": True, "link.broker": f"localhost:{HOST_PORT}"}


def on_hosts_hotspot(settings: Settings) -> bool:
    """Return whether this cabinet reaches its host through that host's own Wi-Fi."""
    address = settings.link.address
    return settings.wifi.mode == "join" and bool(address and address.host == HOTSPOT_ADDRESS)


def take_over(settings: Settings) -> Values:
    """Host in place of the old host, with its event, password, port and any hotspot.

    The other cabinets therefore find this one by themselves.
    """
    link = settings.link
    port = link.address.port if link.address else HOST_PORT
    values: Values = {"link.host": True, "link.broker": f"localhost:{port}"}
    values |= {"link.password": link.password or _random(5)}
    return values | ({"wifi.mode": "hotspot"} if on_hosts_hotspot(settings) else {})


def join(link: LinkSettings, wifi: WifiSettings, ctx: ScreenContext) -> Values:
    """Join with the settings from a join file."""
    values = leave(ctx.settings)
    values |= {"link.broker": link.broker, "link.event": link.event, "link.password": link.password}
    if wifi.mode != "off" and ctx.network.sets_wifi:
        values |= {"wifi.mode": "join", "wifi.name": wifi.name, "wifi.key": wifi.key}
        values |= {"wifi.country": wifi.country}
    return values


def leave(settings: Settings) -> Values:
    """Stop hosting or leave the link, and forget its password."""
    values: Values = {"link.host": False, "link.broker": "", "link.event": "", "link.password": ""}
    return values | (wifi_off(settings.wifi) if on_hosts_hotspot(settings) else {})


def has_results(ctx: ScreenContext) -> bool:
    """Return whether this cabinet's event has scores or goes, which a link would share."""
    goes = (row for row in ctx.books.contest_rows if isinstance(row, GuestGo))
    return bool(ctx.books.event.scores or next(goes, None))


def own_addresses(ctx: ScreenContext) -> tuple[str, ...] | None:
    """Return where other cabinets can reach this host, or None if that is not yet known."""
    if not ctx.settings.link.host:  # A choice comes into force only after the step that makes it.
        return None
    hotspot_on = ctx.settings.wifi.mode == "hotspot" and ctx.network.sets_wifi
    return (HOTSPOT_ADDRESS,) if hotspot_on else ctx.network.hosts


def save_join_file(address: str, ctx: ScreenContext) -> Future[list[str]]:
    """Start saving a join file on the stick, for a host at this address."""
    link, wifi = ctx.settings.link, ctx.settings.wifi
    link = replace(link, broker=f"{address}:{link.address.port if link.address else HOST_PORT}")
    wifi = WifiSettings() if wifi.mode == "off" else replace(wifi, mode="join")
    return ctx.files.save_join_file(link, wifi)


def read_join_file(ctx: ScreenContext) -> Future[tuple[LinkSettings, WifiSettings]]:
    """Start reading the stick's join file."""
    return ctx.files.read_join_file()
