"""Keeps the file that tells the kiosk and `kiosk doctor` how the web process is getting on."""

import asyncio
from contextlib import suppress

from msgspec import json

from kiosk.protocol.network import WebReport, report_path
from kiosk.storage.atomic import write_files
from kiosk.web.addresses import own_addresses
from kiosk.web.hub import Hub

POLL = 1.0


async def keep_report(hub: Hub) -> None:
    """Write the report whenever it changes, and delete it at the end."""
    path, written = report_path(hub.folder), None
    try:
        while True:
            hosts = await asyncio.to_thread(own_addresses)
            port = hub.addresses.port if hub.addresses else 0
            report = WebReport(hosts, port, tuple(hub.faults.values()), hub.link.phase)
            if report != written:
                with suppress(OSError):
                    await asyncio.to_thread(write_files, {path: json.encode(report)})
                    written = report
            await asyncio.sleep(POLL)
    finally:
        with suppress(OSError):
            path.unlink()
