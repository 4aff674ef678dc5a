"""`/pair`. Opening it uses no code up, as a link preview would: only pressing its button does."""

import secrets
from http import HTTPStatus

from aiohttp import web

from kiosk.protocol import pairing
from kiosk.protocol.requests import Pair, Request
from kiosk.resources.language import _
from kiosk.web import limits
from kiosk.web.limits import RateLimit
from kiosk.web.operator import answers, phones
from kiosk.web.operator.forms import read_form
from kiosk.web.operator.kiosk_client import KIOSK, NoAnswer, NoKiosk
from kiosk.web.operator.phones import PHONES
from kiosk.web.pages import HUB

_WRONG_CODES = web.AppKey("wrong codes", RateLimit)


def add_to(app: web.Application) -> None:
    app[_WRONG_CODES] = RateLimit(limits.WRONG_CODES)
    app.router.add_get("/pair", _offer)
    app.router.add_post("/pair", _pair)


def _to_the_stall() -> web.Response:
    return web.Response(status=HTTPStatus.SEE_OTHER, headers={"Location": "/operator"})


async def _offer(request: web.Request) -> web.Response:
    if request.app[PHONES].of(request):
        return _to_the_stall()
    return answers.pairing_page(request, code=request.query.get("code", "")[:64])


async def _pair(request: web.Request) -> web.Response:
    app, address = request.app, request.remote or ""
    code = pairing.tidy((await read_form(request)).get("code", ""))
    known = pairing.hashed(code) in app[PHONES].codes
    # A scanned code is too long to guess, so others' wrong codes need not hold it up.
    scanned = known and len(code) == pairing.SCANNED_LETTERS
    if not scanned and not app[_WRONG_CODES].allows(address):
        text = _("Too many wrong codes. Wait a minute, or scan the QR code.")
        return answers.pairing_page(request, HTTPStatus.TOO_MANY_REQUESTS, text)
    if app[HUB].to_kiosk and not known:
        app[_WRONG_CODES].take(address)
        text = _("That code is wrong, or has been used, or is too old.")
        return answers.pairing_page(request, HTTPStatus.FORBIDDEN, text)
    key = phones.new_key()
    asking = Request(secrets.token_hex(16), 0, pairing.hashed(key), Pair(pairing.hashed(code)))
    try:
        answer = await app[KIOSK].ask(asking)
    except (NoKiosk, NoAnswer):
        text = _(answers.NOT_ANSWERING)
        return answers.pairing_page(request, HTTPStatus.SERVICE_UNAVAILABLE, text)
    if not answer.done:
        return answers.pairing_page(request, HTTPStatus.FORBIDDEN, answer.text)
    response = _to_the_stall()
    phones.give_key(key, request, response)
    return response
