"""The devices round a virtual Pi. Each is a network namespace inside the guest."""

import json
import shlex

from tests.virtual_pi.booth import CURRENT, Booth
from tests.virtual_pi.machine import until

OUR_PROGRAMS = "kiosk", "python", "mosquitto", "dnsmasq"
ON_THE_CABLE = "10.99.0.2"
"""The address of the computer at the other end of the cable."""
_LOG_IN = """
import sys
from paho.mqtt.publish import single
single("check", hostname=sys.argv[1], port=18830, qos=1, auth=dict(
    username="kiosk", password=sys.argv[2]) if sys.argv[2] else None)
"""


def listeners(booth: Booth) -> list[str]:
    """Return the sockets on which any of the kiosk's programs is listening to the network."""
    sockets = booth.run("ss -Hlntup").splitlines()
    return [line for line in sockets if any(f'(("{name}' in line for name in OUR_PROGRAMS)]


def hurry_the_web_process(booth: Booth) -> None:
    """Raise its share of the one emulated processor, all of which the kiosk would take."""
    folder = "/usr/lib/systemd/system/kiosk-web.service.d"
    booth.run(f"mkdir {folder} && printf '[Service]\\nCPUWeight=300\\n' >{folder}/slow.conf")
    booth.run("sync && systemctl daemon-reload")


def is_active(booth: Booth, unit: str) -> bool:
    return booth.attempt(f"systemctl -q is-active {unit}")[0] == 0


def board(booth: Booth, host: str = "127.0.0.1", inside: str = "") -> dict:
    """Wait for /board.json, and return it. `inside` is a command that enters a namespace."""
    get = f"{inside} busybox wget -qO- http://{host}:8080/board.json"
    return json.loads(until(lambda: (it := booth.attempt(get))[0] == 0 and it[1], "it", pause=3))


def doctor_once_hosting(booth: Booth) -> str:
    """Return the doctor's report of a linked host. The emulator's stalls can cut the link."""
    wanted = "Linked, as the host."
    return until(lambda: wanted in (it := booth.attempt("kiosk doctor")[1]) and it, wanted, pause=9)


def broker_accepts(booth: Booth, password: str) -> bool:
    program = shlex.quote(_LOG_IN)
    status, output = booth.attempt(f"{CURRENT}/bin/python -c {program} 127.0.0.1 '{password}'")
    assert status == 0 or "ot authori" in output, output
    return status == 0


def add_radios(booth: Booth) -> None:
    """Give the Pi a simulated radio that lasts across boots, and a second for another device."""
    booth.run("echo mac80211_hwsim >/etc/modules-load.d/radios.conf && modprobe mac80211_hwsim")


def plug_in_cable(booth: Booth) -> None:
    """Connect the Pi to a computer that sends everything back through the Pi."""
    booth.run(
        "ip netns add cable && ip link add cable0 type veth peer name end0 netns cable"
        " && ip address add 10.99.0.1/24 dev cable0 && ip link set cable0 up"
        f" && ip -n cable address add {ON_THE_CABLE}/24 dev end0 && ip -n cable link set end0 up"
        " && ip -n cable route add default via 10.99.0.1"
    )


class OtherRadio:
    """A phone, or another cabinet, that has the second radio."""

    inside = "ip netns exec other"

    def __init__(self, booth: Booth) -> None:
        self._booth = booth
        if booth.attempt(f"{self.inside} true")[0]:
            booth.run("ip netns add other && iw phy phy1 set netns name other")
            booth.run("ip -n other link set lo up")

    def run(self, command: str) -> str:
        return self._booth.run(f"{self.inside} {command}")

    def start(self, unit: str, command: str) -> None:
        """Run a command in the background, in place of any earlier one with that unit's name."""
        self._booth.attempt(f"systemctl stop {unit}")
        self._booth.run(f"systemd-run -q --collect --unit {unit} {self.inside} {command}")

    def reaches(self, address: str) -> bool:
        return self._booth.attempt(f"{self.inside} busybox ping -c2 -W5 {address}")[0] == 0

    def join(self, name: str, key: str) -> str:
        """Join a network as a phone does, and return the address that DHCP gives."""
        self._supplicant(name, key, "")
        until(lambda: "Connected" in self.run("iw wlan1 link"), "the phone to join", pause=3)
        lease = self.run("busybox udhcpc -i wlan1 -nq -t 20 -s /bin/true")
        address = lease.partition("lease of ")[2].split()[0]
        self.run(f"ip address add {address}/24 dev wlan1")
        self.run("ip route add default via 10.42.0.1")
        return address

    def make_network(self, name: str, key: str, address: str) -> None:
        """Be a router at an address that ends in .1, with DHCP."""
        self._supplicant(name, key, "mode=2\nfrequency=2437\nproto=RSN\npairwise=CCMP")
        self.run(f"ip address add {address}/24 dev wlan1")
        leases = f"--dhcp-range={address}00,{address}50 --leasefile-ro"
        self.start("other-dhcp", f"dnsmasq --no-daemon --port=0 --interface=wlan1 {leases}")

    def _supplicant(self, name: str, key: str, more: str) -> None:
        config = f'network={{\nssid="{name}"\npsk="{key}"\nkey_mgmt=WPA-PSK\n{more}\n}}\n'
        self._booth.run(f"umask 077; printf %s {shlex.quote(config)} >/run/other.conf")
        self.run("ip address flush dev wlan1")
        self.start("other-radio", "wpa_supplicant -i wlan1 -c /run/other.conf")
