"""Turns a form into a typed request, has the kiosk carry it out, and answers."""

import asyncio
from collections.abc import Mapping
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import parse_qsl

import msgspec
from aiohttp import web

from kiosk.protocol import requests
from kiosk.protocol.requests import GuestAction, LoadGuests, Request
from kiosk.resources.language import _
from kiosk.settings.prizes import MOST_SIZES
from kiosk.web import limits
from kiosk.web.operator import answers
from kiosk.web.operator.kiosk_client import ANSWER_WITHIN, KIOSK, NoAnswer, NoKiosk
from kiosk.web.operator.phones import PHONES

_FORMS: dict[str, type[msgspec.Struct]] = {
    "stall/sell": requests.Sell,
    "stall/undo": requests.UndoSale,
    "prizes/hand-over": requests.HandOver,
    "prizes/restock": requests.Restock,
    "prizes/save": requests.SetPrizes,
    "guests/switch-on": requests.UseGuests,
    "guests/add": requests.AddGuest,
    "guests/rename": requests.RenameGuest,
    "guests/hide": requests.HideGuest,
    "guests/merge": requests.MergeGuest,
    "guests/forget": requests.ForgetGuests,
    "guests/counting": requests.SetCounting,
    "guests/absent": requests.MarkAbsent,
    "guests/final": requests.RunFinal,
    "set-up/save": requests.SetUp,
    "set-up/remove-picture": requests.RemovePicture,
}
"""The action of each address under /operator. Its first part is the tab to go back to."""


def add_to(app: web.Application) -> None:
    for path, kind in _FORMS.items():
        app.router.add_post(f"/operator/{path}", partial(_post, kind))


async def read_form(request: web.Request) -> dict[str, str]:
    """Return the fields of a form that has no file."""
    body = await asyncio.wait_for(request.read(), limits.SEND_WITHIN)
    return dict(parse_qsl(body.decode(errors="replace"), keep_blank_values=True))


async def _post(kind: type[msgspec.Struct], request: web.Request) -> web.Response:
    return await submit(request, kind, await read_form(request))


def respond(request: web.Request, status: int, text: str, *details: str) -> web.Response:
    """Return the answer to a form."""
    return answers.outcome(request, status, text, details, back=request.path.rpartition("/")[0])


async def submit(
    request: web.Request,
    kind: type[msgspec.Struct],
    form: Mapping[str, Any],
    within: float = ANSWER_WITHIN,
) -> web.Response:
    """Send the kiosk an action of this kind, and wait so long for its answer."""
    if not request.app[PHONES].has_token(request, str(form.get("token", ""))):
        text = _("This page is too old, so nothing was done. Reload it.")
        return respond(request, HTTPStatus.FORBIDDEN, text)
    try:
        action = {**_fields(kind, form), "type": kind.__name__}
        whole = {**form, "phone": request.app[PHONES].of(request), "action": action}
        typed = msgspec.convert(whole | {"type": Request.__name__}, Request, strict=False)
    except (msgspec.ValidationError, ValueError):
        text = _("Something is missing, too long or out of range. Check the form.")
        return respond(request, HTTPStatus.BAD_REQUEST, text)
    try:
        answer = await request.app[KIOSK].ask(typed, within)
    except NoKiosk:
        return respond(request, HTTPStatus.SERVICE_UNAVAILABLE, _(answers.NO_KIOSK))
    except NoAnswer:
        return respond(request, HTTPStatus.GATEWAY_TIMEOUT, _(answers.NO_ANSWER))
    if answer.done and isinstance(typed.action, GuestAction | LoadGuests):
        await request.app[KIOSK].catch_up(answer)  # Their tab is made from the store.
    status = HTTPStatus.OK if answer.done else HTTPStatus.CONFLICT
    return respond(request, status, answer.text, *answer.details)


def _fields(kind: type[msgspec.Struct], form: Mapping[str, Any]) -> Mapping[str, Any]:
    """Return an action's fields, which in most forms are the form's own. Raises `ValueError`."""
    if kind is requests.SetPrizes:
        rows = ((form.get(f"name{at}", ""), form.get(f"stock{at}", "")) for at in range(MOST_SIZES))
        sizes = [(name, int(stock)) if name.strip() or stock else None for name, stock in rows]
        return {**form, "sizes": sizes}
    if kind is requests.Restock:
        return {**form, "count": int(form.get("count", "")) * (-1 if "remove" in form else 1)}
    return form
