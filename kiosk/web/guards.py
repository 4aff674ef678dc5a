"""The checks that every request passes before it reaches a page, and the headers of its answer."""

import re
import socket
from http import HTTPStatus
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

from kiosk.resources.language import N_, _
from kiosk.web import limits
from kiosk.web.limits import RateLimit
from kiosk.web.operator import answers, uploads
from kiosk.web.operator.phones import PHONES

SECURITY = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",  # With no-referrer, a form's Origin would be "null".
    "Cross-Origin-Resource-Policy": "same-origin",
    "Permissions-Policy": "camera=(), microphone=(), geolocation=()",
    "Server": "kiosk",
}
"""The headers of every answer."""

_HOST = re.compile(r"(?:\[(?P<bracketed>[^\]]+)\]|(?P<name>[^:\[\]]+?)\.?)(?::\d{1,5})?")
_PRIVATE = "/operator", "/pair"

_WRONG_HOST = N_("Open this page by the cabinet’s own address, which is in its service menu.")
_CROSS_SITE = N_("That came from another website, so it is refused.")
_TOO_FAST = N_("Too many requests. Wait a moment, and try again.")
_TOO_BIG = N_("That is too big.")
_UNREADABLE = N_("That request cannot be read.")


def add_to(app: web.Application) -> None:
    """Guard all of an application's addresses."""
    app.middlewares.append(Guards().check)
    app.on_response_prepare.append(_add_headers)


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(SECURITY)
    if request.path.startswith(_PRIVATE):
        response.headers.setdefault("Cache-Control", "no-store")
    elif request.path.startswith("/static/"):  # Or an upgrade could leave an old script in use.
        response.headers.setdefault("Cache-Control", "no-cache")


def is_own_host(header: str) -> bool:
    """Return whether a Host header is an IP address, localhost, or this machine's own name.

    Any other name could be one that another website has pointed at this machine.
    """
    if not (found := _HOST.fullmatch(header.lower())):
        return False
    try:
        ip_address(found["bracketed"] or found["name"])
    except ValueError:
        own = socket.gethostname().lower()
        short = own.partition(".")[0]
        return found["name"] in ("localhost", own, short, f"{short}.local")
    return True


def _is_cross_site(request: web.Request) -> bool:
    """Return whether another site's page has made a request that it may not. It may link here."""
    headers = request.headers
    if request.method in ("GET", "HEAD") and (
        not request.path.startswith(_PRIVATE) or headers.get("Sec-Fetch-Mode") == "navigate"
    ):
        return False
    own = f"http://{request.host}".lower()
    site, origin = headers.get("Sec-Fetch-Site", "none"), headers.get("Origin", own)
    return site not in ("same-origin", "none") or origin.lower() != own


class Guards:
    """The middleware, with its counts of requests."""

    def __init__(self) -> None:
        self._public, self._paired = RateLimit(limits.PUBLIC), RateLimit(limits.PAIRED)

    @web.middleware
    async def check(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        """Refuse a request, or have it handled."""
        if (refusal := self._refusal(request, request.app[PHONES].of(request))) is not None:
            return refusal
        try:
            return await handler(request)
        except TimeoutError:
            return answers.refusal(request, HTTPStatus.REQUEST_TIMEOUT, _(_UNREADABLE))

    def _refusal(self, request: web.Request, phone: str) -> web.Response | None:
        def refuse(status: HTTPStatus, reason: str) -> web.Response:
            return answers.refusal(request, status, _(reason))

        if not is_own_host(request.headers.get("Host", "")):
            return refuse(HTTPStatus.FORBIDDEN, _WRONG_HOST)
        if request.path.startswith("/operator") and not phone:
            return answers.unpaired(request)
        if _is_cross_site(request):
            return refuse(HTTPStatus.FORBIDDEN, _CROSS_SITE)
        if not self._within_rate(request, phone):
            return refuse(HTTPStatus.TOO_MANY_REQUESTS, _TOO_FAST)
        if "Transfer-Encoding" in request.headers:
            return refuse(HTTPStatus.LENGTH_REQUIRED, _UNREADABLE)
        if "Content-Encoding" in request.headers:
            return refuse(HTTPStatus.UNSUPPORTED_MEDIA_TYPE, _UNREADABLE)
        longest = limits.LONGEST_FORM if phone else limits.LONGEST_PUBLIC_BODY
        if (request.content_length or 0) > longest + uploads.LARGEST.get(request.path, 0):
            return refuse(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _TOO_BIG)
        return None

    def _within_rate(self, request: web.Request, phone: str) -> bool:
        """Count a request. Pairing is left out, so that a flood from its address cannot stop it."""
        if phone:
            return self._paired.take(phone)
        return request.path == "/pair" or self._public.take(request.remote or "")
