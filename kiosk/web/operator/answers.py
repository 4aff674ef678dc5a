"""Says what came of a request: as JSON to the page's script, or else as a page of its own."""

from collections.abc import Sequence
from http import HTTPStatus

from aiohttp import web

from kiosk.resources.language import N_, _
from kiosk.web.pages import HUB, page

NO_KIOSK = N_("The kiosk is not running, so nothing can be sold or changed.")
NO_ANSWER = N_("No answer yet. Try again: it cannot be done twice.")
NOT_ANSWERING = N_("The kiosk is not answering.")


def _wants_json(request: web.Request) -> bool:
    return request.headers.get("Accept", "").startswith("application/json")


def outcome(
    request: web.Request, status: int, text: str, details: Sequence[str] = (), back: str = ""
) -> web.Response:
    """Return an answer in translated words. As a page, it has a link to any address `back`."""
    if _wants_json(request):
        return web.json_response({"text": text, "details": details}, status=status)
    booth = request.app[HUB].settings.booth
    values = {"booth": booth, "text": text, "details": details, "back": back}
    return page("operator/outcome.html", status=status, **values)


def refusal(request: web.Request, status: HTTPStatus, text: str) -> web.Response:
    """Return the answer to a request that the guards have refused."""
    response = outcome(request, status, text)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        response.headers["Retry-After"] = "5"
    return response


def unpaired(request: web.Request) -> web.Response:
    """Return the answer to a device that is not paired."""
    if _wants_json(request):
        return outcome(request, HTTPStatus.FORBIDDEN, _("This phone is not paired."))
    return pairing_page(request, HTTPStatus.FORBIDDEN, _("This phone is not paired."))


def pairing_page(
    request: web.Request, status: int = 200, problem: str = "", code: str = ""
) -> web.Response:
    """Return the page that pairs a phone, with a `code` that it has scanned or else a field."""
    booth = request.app[HUB].settings.booth
    return page("operator/pair.html", status=status, booth=booth, problem=problem, code=code)
