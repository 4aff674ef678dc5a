"""Puts the operator's addresses together. `guards.py` keeps unpaired devices from all but /pair."""

from aiohttp import web

from kiosk.web.operator import downloads, forms, pairing, tabs, uploads
from kiosk.web.operator.kiosk_client import KIOSK, KioskClient
from kiosk.web.operator.phones import PHONES, Phones
from kiosk.web.pages import HUB


def add_to(app: web.Application) -> None:
    """Serve the operator's page."""
    app[PHONES], app[KIOSK] = Phones(app[HUB]), KioskClient(app[HUB])
    for part in (pairing, tabs, forms, uploads, downloads):
        part.add_to(app)
