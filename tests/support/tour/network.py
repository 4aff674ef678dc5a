"""The tour's stops for connecting the room."""

from kiosk.operator.network_notices import FAULTS
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import NO_LINK, LinkState, Peer
from kiosk.protocol.network import NetworkState
from kiosk.screens.service.network.link import Join
from kiosk.settings.room import LinkSettings, WifiSettings

LONGEST = sorted(FAULTS, key=lambda fault: len(FAULTS[fault][1]))[-1]


def pages(booth, stations):
    app = booth.app
    booth.press("service")
    booth.choose("network", "name")
    yield "network-name"
    booth.press("service")
    booth.choose("web", "on")
    app.web = WebAddresses(65535, ("192.168.100.200", "10.42.0.1"))
    yield "network-board"
    booth.choose("off", "back", "wifi")
    yield "network-wifi-off"
    booth.choose("back", "link", "host")
    yield "network-host"
    booth.choose("hotspot")
    yield "network-country"
    booth.choose("other")
    yield "network-country-code"
    booth.press("service", "service")
    app.network = NetworkState(hosts=())
    booth.choose("yes")
    if "keep" in booth.state().get("rows", ()):
        yield "network-old-results"
        booth.choose("keep")
    yield "network-no-address"
    booth.press("service")
    peers = tuple(Peer(f"KXTR-BNM{n}", "W" * 20 * (n % 2), n < 5) for n in range(9))
    app.link.state = LinkState("connected", peers)
    yield "network-linked"
    link, wifi = LinkSettings("10.42.0.1:1883", "event"), WifiSettings("join", "W" * 32, "W" * 63)
    app.manager.screen = Join(parent=app.manager.screen, link=link, wifi=wifi)
    yield "network-join"
    booth.press("service")
    booth.choose("leave", "yes", "back", "wifi", "on", "other", "A", "D")
    app.network = NetworkState(wifi="up")
    booth.change(wifi={"name": "RedBlueRoll-wwww", "key": "wwww-wwww-wwww"})  # They were random.
    yield "network-hotspot"
    app.network = NetworkState(wifi=LONGEST)
    yield "network-fault"
    booth.choose("off")
    app.web, app.link.state, app.network = None, NO_LINK, NetworkState()
    booth.press("service", "service", "service")
