"""The forms that carry a file: a picture, or a list of guests. A picture goes straight to disk."""

import asyncio
import hashlib
import secrets
import shutil
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from io import BytesIO

from aiohttp import BodyPartReader, web
from aiohttp.http_exceptions import HttpProcessingError
from aiohttp.typedefs import Handler

from kiosk.operator import guest_csv
from kiosk.operator.pictures import copies
from kiosk.protocol.paths import uploads_folder
from kiosk.protocol.requests import AddPicture, LoadGuests
from kiosk.resources.language import _
from kiosk.web import limits
from kiosk.web.operator.forms import respond, submit
from kiosk.web.pages import HUB

PICTURE, LIST = "/operator/set-up/picture", "/operator/guests/load"
LARGEST = {PICTURE: copies.LARGEST_FILE, LIST: guest_csv.LARGEST_FILE}
"""The most bytes in the file that each address takes."""

_FILE_FIELDS = "file", "pasted"
_PLACES = web.AppKey("uploads", asyncio.Semaphore)
_CHUNK = 64 * limits.KIB


def add_to(app: web.Application) -> None:
    shutil.rmtree(uploads_folder(app[HUB].folder), ignore_errors=True)  # Left by a power cut.
    app[_PLACES] = asyncio.Semaphore(limits.MOST_UPLOADS)
    app.router.add_post(PICTURE, partial(_limited, _picture))
    app.router.add_post(LIST, partial(_limited, _list))


class _Unreadable(Exception):
    """The body is not a form with one file."""


async def _limited(handler: Handler, request: web.Request) -> web.StreamResponse:
    if (places := request.app[_PLACES]).locked():
        text = _("Too many requests. Wait a moment, and try again.")
        return respond(request, HTTPStatus.TOO_MANY_REQUESTS, text)
    try:
        async with places:
            return await handler(request)
    except _Unreadable:
        return respond(request, HTTPStatus.BAD_REQUEST, _("That request cannot be read."))


async def _read(request: web.Request, write: Callable[[bytes], object]) -> dict[str, str]:
    """Pass a form's file to `write`, and return its fields. The file's field has its name."""
    fields: dict[str, str] = {}
    room = limits.LONGEST_FORM
    try:
        async for part in await request.multipart():
            if not isinstance(part, BodyPartReader) or not part.name or part.name in fields:
                raise _Unreadable
            is_file, text = part.name in _FILE_FIELDS, b""
            while chunk := await asyncio.wait_for(part.read_chunk(_CHUNK), limits.STALL):
                if is_file:
                    await asyncio.to_thread(write, chunk)
                elif len(text := text + chunk) > room:
                    raise _Unreadable
            if (room := room - len(text) - len(part.name) - 100) < 0:
                raise _Unreadable
            fields[part.name] = (part.filename or "") if is_file else text.decode(errors="replace")
    except (ValueError, KeyError, AssertionError, RuntimeError, HttpProcessingError):
        raise _Unreadable from None  # aiohttp has many ways to say that a form is malformed.
    if sum(name in fields for name in _FILE_FIELDS) != 1:
        raise _Unreadable
    return fields


async def _list(request: web.Request) -> web.Response:
    data = BytesIO()
    form = await _read(request, data.write)
    listed = {"data": data.getvalue()[: LARGEST[LIST] + 1], "pasted": "pasted" in form}
    return await submit(request, LoadGuests, form | listed)


async def _picture(request: web.Request) -> web.Response:
    folder, digest = uploads_folder(request.app[HUB].folder), hashlib.sha256()
    path = folder / secrets.token_hex(16)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:

            def write(chunk: bytes) -> None:
                file.write(chunk)
                digest.update(chunk)

            form = await _read(request, write)
        path = path.rename(folder / f"{digest.hexdigest()[:32]}{path.name}")
        name = form.get("file", "").encode(errors="replace").decode()[-100:]
        form |= {"upload": path.name, "name": name}
        return await submit(request, AddPicture, form, copies.TIMEOUT + 10)
    except (ConnectionError, TimeoutError):
        raise
    except OSError:
        return respond(request, HTTPStatus.INSUFFICIENT_STORAGE, _(copies.UNSTORED))
    finally:
        with suppress(OSError):
            path.unlink()
