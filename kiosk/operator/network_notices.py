"""The faults of the web process, a host's broker and Wi-Fi, in words."""

from collections.abc import Iterator

from kiosk.core import N_, _
from kiosk.host.wifi import WifiPhase
from kiosk.protocol.network import Fault, NetworkState

_PAGES = N_("The web pages are not running")
_HOSTING = N_("This cabinet cannot host the link")
_WIFI = N_("Wi-Fi is not working")

FAULTS: dict[Fault | WifiPhase, tuple[str, str]] = {
    "unwritable": (
        N_("The network cannot be switched on or off"),
        N_("The network’s files cannot be saved. The memory card may be full or worn out."),
    ),
    "web-stopped": (
        N_("The web pages and the link are not running"),
        N_("The web process does not start. Restart the cabinet. If that fails, install it again."),
    ),
    "pages-port": (_PAGES, N_("Another program has the pages’ port. Change port under [web].")),
    "host-incomplete": (
        _HOSTING,
        N_("A host needs a broker, an event and a password. Leave the link, and host it again."),
    ),
    "no-mosquitto": (
        _HOSTING,
        N_("Hosting needs Mosquitto. Install it from mosquitto.org, or with apt or brew."),
    ),
    "broker-port": (
        _HOSTING,
        N_("Another program has the link’s port. Change the port in broker under [link]."),
    ),
    "broker-stopped": (
        _HOSTING,
        N_("Mosquitto stops as it starts. It must be version 2 or later. The log says more."),
    ),
    "invalid": (
        _WIFI,
        N_("Under [wifi], give a name, a key of 8 to 63 plain characters, and a country."),
    ),
    "not-installed": (
        _WIFI,
        N_("Only an installed Pi sets up Wi-Fi. Connect this computer in its own settings."),
    ),
    "no-manager": (
        _WIFI,
        N_("NetworkManager does not answer. Restart the cabinet, or use a cable."),
    ),
    "no-radio": (_WIFI, N_("This Pi has no Wi-Fi, or config.txt switches it off. Use a cable.")),
    "no-hotspot": (
        _WIFI,
        N_("The hotspot does not start. Check the country, and restart the cabinet."),
    ),
    "not-found": (
        _WIFI,
        N_("The Wi-Fi network is not in range. Switch the host on, or bring it nearer."),
    ),
    "refused": (
        _WIFI,
        N_("The Wi-Fi network refuses this cabinet. It may be full, or its key may have changed."),
    ),
}
"""The untranslated title and cure of each fault."""


def faults(state: NetworkState) -> list[Fault | WifiPhase]:
    """Return every fault that there is, with that of Wi-Fi first, as the rest may depend on it."""
    found: list[Fault | WifiPhase] = [state.wifi, *state.faults]
    return [fault for fault in found if fault in FAULTS]


def network_notices(state: NetworkState) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Yield the id, the title and the details of each notice about the network."""
    for fault in faults(state):
        title, cure = FAULTS[fault]
        yield f"network-{fault}", _(title), (_(cure),)
