"""The tour's stops for pairing a phone."""

from kiosk.protocol.addresses import WebAddresses


def pairing(booth, stations):
    manager = booth.app.manager
    booth.press("service")
    booth.choose("network", "pair")
    yield "pair-with-no-pages"
    for stop, hosts in (("pair-with-no-network", ()), ("pair", ("192.168.100.200", "10.42.0.1"))):
        booth.app.web = WebAddresses(48080, hosts)
        yield stop
    booth.app.act(lambda update: manager.show(manager.screen.used(), update))
    yield "paired"
    booth.app.web = None
    booth.press("roll")
    booth.choose("unpair")
    yield "unpair"
    booth.press("service", "service", "service")
