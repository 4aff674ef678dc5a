"""Makes or joins one Wi-Fi network through NetworkManager. All of it needs root."""

import hashlib
import os
import re
from pathlib import Path

from msgspec import Struct

from kiosk.host.commands import run
from kiosk.host.wifi import HOTSPOT_ADDRESS, WifiRequest

PROFILE = Path("/run/NetworkManager/system-connections/red-blue-roll.nmconnection")
"""The profile is in memory, so a restart leaves only the owner's own profiles."""
UUID = "7b1d0c5e-52b6-4f0a-9d3c-726564626c75"
_TIMEOUT = 60


class Radio(Struct, frozen=True):
    """Whether Wi-Fi is switched on, and the country whose rules it follows."""

    on: bool
    country: str


def profile(request: WifiRequest, device: str) -> str:
    """Return a connection profile. The name and the key are in digits, which need no quoting."""
    name, hotspot = request.name.encode(), request.mode == "hotspot"
    key = hashlib.pbkdf2_hmac("sha1", request.key.encode(), name, 4096, 32).hex()
    radio = "mode=ap\nband=bg" if hotspot else "mode=infrastructure"
    ciphers = "pairwise=ccmp;\ngroup=ccmp;\n" if hotspot else ""
    # Sharing gives DHCP, but would also route to the cable. The rule refuses all such forwarding.
    shared = (
        f"method=shared\naddress1={HOTSPOT_ADDRESS}/24\n"
        f"routing-rule1=priority 100 from 0.0.0.0/0 iif {device} type prohibit"
    )
    return (
        f"[connection]\nid=red-blue-roll\nuuid={UUID}\ntype=wifi\ninterface-name={device}\n"
        "autoconnect=false\n\n"
        # 2 turns power saving off, which would delay the link's messages.
        f"[wifi]\nssid={''.join(f'{byte};' for byte in name)}\n{radio}\npowersave=2\n\n"
        # 1 turns protected management frames off, with which phones cannot join a Pi 4.
        f"[wifi-security]\nkey-mgmt=wpa-psk\nproto=rsn;\n{ciphers}pmf=1\npsk={key}\n\n"
        f"[ipv4]\n{shared if hotspot else 'method=auto'}\n\n"
        "[ipv6]\nmethod=disabled\n"
    )


def wifi_device() -> str | None:
    """Return the name of the first Wi-Fi interface, if there is one."""
    devices = _nmcli("--get-values", "TYPE,DEVICE", "device")
    return min(re.findall(r"^wifi:([\w.-]+)$", devices, re.MULTILINE), default=None)


def radio() -> Radio:
    """Return the radio's present state."""
    country = re.search(r"^country (\w\w):", _run("iw", "reg", "get"), re.MULTILINE)
    return Radio(_nmcli("radio", "wifi") == "enabled", country[1] if country else "00")


def set_radio(wanted: Radio) -> None:
    """Set the country, and switch Wi-Fi on or off."""
    _run("iw", "reg", "set", wanted.country)
    _nmcli("radio", "wifi", "on" if wanted.on else "off")


def add_profile(request: WifiRequest, device: str) -> None:
    """Give NetworkManager the profile, in a file that only root can read."""
    PROFILE.parent.mkdir(parents=True, exist_ok=True)
    with os.fdopen(os.open(PROFILE, os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 0o600), "w") as file:
        file.write(profile(request, device))
    _nmcli("connection", "load", str(PROFILE))


def remove_profile() -> None:
    """Leave the network. NetworkManager then returns to any that the owner has set up."""
    if PROFILE.exists():
        PROFILE.unlink()
        _nmcli("connection", "reload")


def state() -> str:
    """Return the profile's state, such as "activating" or "activated", or "" if it is idle."""
    return _nmcli("--get-values", "GENERAL.STATE", "connection", "show", "uuid", UUID)


def activate() -> None:
    """Start to use the profile, in place of any other on its interface."""
    _nmcli("--wait", "0", "connection", "up", "uuid", UUID)


def in_range(name: str) -> bool:
    """Return whether the last scan found a network with this name."""
    found = _nmcli("--get-values", "SSID-HEX", "device", "wifi", "list", "--rescan", "no")
    return name.encode().hex() in found.lower().split()


def _nmcli(*arguments: str) -> str:
    return _run("nmcli", *arguments)


def _run(*command: str) -> str:
    """Run a command, and return its output in English. No secret is ever among the arguments."""
    return run(command, timeout=_TIMEOUT, env=os.environ | {"LC_ALL": "C"}).strip()
