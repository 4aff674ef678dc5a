"""`kiosk doctor`'s checks of the web pages, the link and Wi-Fi. None of them uses the network."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from msgspec import json

from kiosk.cli.finding import Finding, Findings
from kiosk.host import wifi
from kiosk.host.mosquitto import find_mosquitto
from kiosk.operator.link_notices import PHASES, link_notices
from kiosk.operator.network_notices import FAULTS
from kiosk.protocol import network
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.link import LinkState
from kiosk.protocol.network import Fault, WebReport
from kiosk.settings.schema import Settings
from kiosk.web import locks

WIFI_UNIT = Path("/etc/systemd/system/kiosk-wifi.service")


def check_network(settings: Settings, folder: Path, *, service_running: bool) -> Findings:
    """Report on whatever the settings in force switch on, and on any running web process."""
    report, link = _report(folder), settings.link
    if not (report or settings.networked):
        yield Finding("ok", "The web pages, the link and Wi-Fi are off.")
        return
    yield from _wifi(settings, service_running=service_running)
    if report:
        yield from map(_failure, report.faults)
        yield from _running(report, settings)
        return
    if link.host and not link.can_host:
        yield _failure("host-incomplete")
    if link.host and not find_mosquitto():
        yield _failure("no-mosquitto")
    if settings.web.enabled or link.on:
        waiting = Finding("note", "The web process starts with the kiosk.")
        yield _failure("web-stopped") if service_running else waiting


def _report(folder: Path) -> WebReport | None:
    """Return the report of the web process, if one is running."""
    with suppress(OSError, sqlite3.Error):  # Only the service's user may try its lock.
        if not locks.is_running(folder):
            return None
    return network.read(network.report_path(folder), WebReport)


def _running(report: WebReport, settings: Settings) -> Findings:
    if not report.hosts:
        cure = "Plug in a cable, or switch Wi-Fi on under Connect the room in the service menu."
        yield Finding("FAIL", "This cabinet is on no network.", cure)
    if report.port:
        address = WebAddresses(report.port, report.hosts).url("/board")
        yield Finding("ok", f"The board is at {address}")
    if failed := next(link_notices(LinkState(report.link)), None):
        yield Finding("FAIL", f"{failed[1]}.", failed[2][0])
    elif report.link == "connected":
        yield Finding("ok", "Linked, as the host." if settings.link.host else "Linked.")
    elif settings.link.on:
        yield Finding("note", f"The link: {PHASES[report.link]}")


def _wifi(settings: Settings, *, service_running: bool) -> Findings:
    if settings.wifi.mode == "off":
        return
    if not wifi.decode_request(json.encode(settings.wifi)):
        yield _failure("invalid")
    elif not WIFI_UNIT.exists():
        yield _failure("not-installed")
    elif (phase := wifi.read_phase()) in FAULTS:
        yield _failure(phase)
    elif phase == "up":
        doing = "Making" if settings.wifi.mode == "hotspot" else "Joined to"
        yield Finding("ok", f"{doing} the Wi-Fi {settings.wifi.name}.")
    else:
        yield Finding("note", f"Wi-Fi {'is starting' if service_running else 'is not started'}.")


def _failure(fault: Fault | wifi.WifiPhase) -> Finding:
    title, cure = FAULTS[fault]
    return Finding("FAIL", f"{title}.", cure)
