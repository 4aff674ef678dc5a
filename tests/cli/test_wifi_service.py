"""The Wi-Fi service, with a model of NetworkManager. The virtual Pi tries the real one."""

import configparser
import json
import os

import pytest

from kiosk.cli.wifi_service import PATIENCE, WifiService
from kiosk.host import network_manager, wifi
from kiosk.host.commands import CommandFailed
from kiosk.host.wifi import WifiRequest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="the service runs only on a Pi")

HOTSPOT = WifiRequest("hotspot", "IEEE", "password", "gb")
JOIN = WifiRequest("join", "IEEE", "password", "DE")


class Machine:
    """Answers the service's commands. Wi-Fi is off, as on a new card."""

    def __init__(self):
        self.on, self.country, self.state = "disabled", "00", ""
        self.devices, self.seen, self.connects = "ethernet:eth0\nwifi:wlan0", "", True

    def run(self, *command):
        if self.devices is None:
            raise CommandFailed("nmcli: not running")
        assert "password" not in " ".join(command)
        match command:
            case ("iw", "reg", "get"):
                return f"global\ncountry {self.country}: DFS-UNSET"
            case ("iw", "reg", "set", country):
                self.country = country
            case ("nmcli", "radio", "wifi"):
                return self.on
            case ("nmcli", "radio", "wifi", way):
                self.on = "enabled" if way == "on" else "disabled"
            case (*_, "TYPE,DEVICE", "device"):
                return self.devices
            case (*_, "show", "uuid", _):
                return self.state
            case (*_, "up", "uuid", _):
                self.state = "activated" if self.connects else ""
            case (*_, "reload"):
                self.state = ""
            case (*_, "--rescan", "no"):
                return self.seen
        return ""


@pytest.fixture
def machine(monkeypatch, tmp_path):
    monkeypatch.setattr(network_manager, "_run", (machine := Machine()).run)
    monkeypatch.setattr(network_manager, "PROFILE", tmp_path / "profile")
    monkeypatch.setattr(wifi, "PHASE_FILE", tmp_path / "phase")
    return machine


@pytest.fixture
def service(machine, tmp_path):
    return WifiService(tmp_path / "before")


def follow(service, request, start, seconds):
    for now in range(start, start + seconds):
        service.follow(request, now)
    return wifi.read_phase()


def test_a_hotspot_is_wpa2_without_pmf_and_forwards_nothing(service, machine):
    assert follow(service, HOTSPOT, 0, 5) == "up"
    assert (machine.on, machine.country) == ("enabled", "GB")
    (profile := configparser.ConfigParser()).read(network_manager.PROFILE)
    security = profile["wifi-security"]
    assert (security["key-mgmt"], security["proto"], security["pmf"]) == ("wpa-psk", "rsn;", "1")
    assert security["psk"].startswith("f42c6fc52df0ebef")  # IEEE 802.11's own example.
    assert profile["ipv4"]["routing-rule1"].endswith("iif wlan0 type prohibit")
    assert network_manager.PROFILE.stat().st_mode & 0o077 == 0


def test_the_radio_is_put_back_even_after_a_power_cut(service, machine, tmp_path):
    follow(service, HOTSPOT, 0, 5)
    restarted = WifiService(tmp_path / "before")
    assert follow(restarted, JOIN, 0, 5) == "up"
    restarted.undo()
    assert (machine.on, machine.country, machine.state) == ("disabled", "00", "")
    assert [path.name for path in tmp_path.iterdir()] == ["phase"]


@pytest.mark.parametrize(
    ("request_", "faults", "phase"),
    [
        (JOIN, {"connects": False}, "not-found"),
        (JOIN, {"connects": False, "seen": b"IEEE".hex().upper()}, "refused"),
        (HOTSPOT, {"connects": False}, "no-hotspot"),
        (HOTSPOT, {"devices": "ethernet:eth0"}, "no-radio"),
        (HOTSPOT, {"devices": None}, "no-manager"),
    ],
)
def test_a_fault_is_named_after_a_while_and_retried(service, machine, request_, faults, phase):
    vars(machine).update(faults)
    assert follow(service, request_, 0, 10) == "starting"
    assert follow(service, request_, 10, int(PATIENCE)) == phase
    machine.devices, machine.connects = "wifi:wlan0", True
    assert follow(service, request_, 100, 10) == "up"


def test_a_name_cannot_add_a_line_to_the_profile():
    request = WifiRequest("join", "[ipv4] method=shared;\\n", " =;\\#[]'\"", "GB")
    assert len(network_manager.profile(request, "wlan0").splitlines()) == len(
        network_manager.profile(JOIN, "wlan0").splitlines()
    )
    assert "shared" not in network_manager.profile(request, "wlan0")


@pytest.mark.parametrize(
    "change",
    [
        {"mode": "off"},
        {"name": ""},
        {"name": "a\nb"},
        {"name": "é" * 17},
        {"key": "short"},
        {"key": "password\n"},
        {"country": "--"},
        {"country": "GB\n"},
        {"dns": "x"},
    ],
)
def test_a_request_with_any_wrong_field_is_refused(change):
    good = {"mode": "join", "name": "IEEE", "key": "password", "country": "DE"}
    assert wifi.decode_request(json.dumps(good).encode()) == JOIN
    assert wifi.decode_request(json.dumps(good | change).encode()) is None


def test_only_an_ordinary_file_is_read(tmp_path):
    (real := tmp_path / "real").write_text(
        '{"mode": "join", "name": "IEEE", "key": "password", "country": "DE"}'
    )
    (tmp_path / "link").symlink_to(real)
    os.mkfifo(tmp_path / "pipe")
    found = [wifi.read_request(tmp_path / name) for name in ("real", "link", "pipe", ".", "none")]
    assert found == [JOIN, None, None, None, None]


def test_a_request_that_is_not_valid_ends_the_hotspot(service, machine):
    follow(service, HOTSPOT, 0, 5)
    assert (follow(service, None, 5, 1), machine.state) == ("invalid", "")
