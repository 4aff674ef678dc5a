"""The four tabs, and the page of one guest. A page stays live by fetching itself again."""

import secrets
from collections.abc import Sequence
from functools import partial
from http import HTTPStatus
from typing import Any

from aiohttp import web

from kiosk.contest import final, ids
from kiosk.core.players import MASCOTS, Player
from kiosk.games.registry import title_of
from kiosk.operator.pictures import copies
from kiosk.operator.pictures.shown import COPIES
from kiosk.protocol.status import Seat
from kiosk.resources.language import N_, _
from kiosk.settings.prizes import MOST_SIZES
from kiosk.storage.contest_rows import LONGEST_NAME, Guest
from kiosk.web.hub import Hub
from kiosk.web.operator import answers, uploads
from kiosk.web.operator.kiosk_client import KIOSK, NoAnswer, NoKiosk
from kiosk.web.operator.phones import PHONES
from kiosk.web.pages import HUB, page

TABS = {
    "stall": N_("Stall"),
    "prizes": N_("Prizes"),
    "guests": N_("Guests"),
    "set-up": N_("Set-up"),
}
MOST_LISTED = 30
"""The most guests on the tab. Searching finds the others."""


def add_to(app: web.Application) -> None:
    for path in ("/operator", "/operator/", "/operator/stall"):
        app.router.add_get(path, _stall)
    app.router.add_get("/operator/prizes", partial(_show, "prizes", most_sizes=MOST_SIZES))
    app.router.add_get("/operator/guests", _guests)
    app.router.add_get("/operator/guest", _guest)
    app.router.add_get("/operator/set-up", partial(_show, "set-up"))
    app.router.add_get("/operator/pictures/{name:[0-9a-f]{32}}.png", _picture)


async def _show(tab: str, request: web.Request, template: str = "", **values: Any) -> web.Response:
    """Return a page. When the script fetches it again its forms have no ids, so they stay equal."""
    hub, stall, trouble = request.app[HUB], None, ""
    try:
        stall = await request.app[KIOSK].overview()
    except NoKiosk:
        trouble = _(answers.NO_KIOSK)
    except NoAnswer:
        trouble = _(answers.NOT_ANSWERING)
    again = "again" in request.query
    return page(
        f"operator/{template or tab}.html",
        booth=hub.settings.booth,
        link=hub.link,
        tab=tab,
        tabs=TABS,
        stall=stall,
        trouble=trouble,
        again=again,
        token=request.app[PHONES].token(request),
        new_id=lambda: "" if again else secrets.token_hex(16),
        no_answer=_(answers.NO_ANSWER),
        largest=uploads.LARGEST,
        enormous=_(copies.ENORMOUS),
        longest_name=LONGEST_NAME,
        **values,
    )


async def _stall(request: web.Request) -> web.Response:
    hub, game, players = request.app[HUB], "", ""
    if (status := hub.status) and status.game:
        players = ", ".join(_player(seat, hub) for seat in status.seats)
        game = " · ".join(filter(None, (title_of(status.game), status.progress)))
    return await _show("stall", request, game=game, players=players)


def _player(seat: Seat, hub: Hub) -> str:
    people = (Player(number) for number, mascot in MASCOTS.items() if mascot == seat.mascot)
    return hub.contest.name_of(seat.guest) or next(people, Player(1, computer=True)).name


def _by_name(guests: Sequence[Guest]) -> list[Guest]:
    return sorted(guests, key=lambda guest: guest.name.casefold())


async def _guests(request: web.Request) -> web.Response:
    hub, search = request.app[HUB], request.query.get("search", "")[:LONGEST_NAME]
    contest, settings, key = hub.contest, hub.settings, ids.name_key(search)
    standings = {row.guest.id: row for row in contest.standings(settings)}
    others = _by_name([guest for guest in contest.guests if guest.id not in standings])
    ordered = [*(row.guest for row in standings.values()), *others]
    found = [guest for guest in ordered if not key or key in ids.name_key(guest.name)]
    return await _show(
        "guests",
        request,
        search=search,
        total=len(ordered),
        listed=found[:MOST_LISTED],
        unlisted=len(found[MOST_LISTED:]),
        standings=standings,
        counting=contest.counting(settings),
        phase=final.phase(contest),
        elsewhere=bool(contest.final and hub.identity and contest.final.host != hub.identity.id),
        finalists=final.finalists(contest, settings),
        reserves=final.reserves(contest, settings)[:1] if contest.final else [],
        still_playing=final.still_playing(contest),
        champion=final.champion(contest, settings),
    )


async def _guest(request: web.Request) -> web.Response:
    hub = request.app[HUB]
    if not (guest := hub.contest.guest(request.query.get("id", ""))):
        text = _("That guest is no longer on the list.")
        return answers.outcome(request, HTTPStatus.NOT_FOUND, text, back="/operator/guests")
    standings = hub.contest.standings(hub.settings)
    return await _show(
        "guests",
        request,
        "guest",
        guest=guest,
        standing=next((row for row in standings if row.guest.id == guest.id), None),
        others=[each for each in _by_name(hub.contest.guests) if each.id != guest.id],
    )


async def _picture(request: web.Request) -> web.FileResponse:
    path = request.app[HUB].folder / COPIES / f"{request.match_info['name']}.png"
    return web.FileResponse(path, headers={"Cache-Control": "private, max-age=3600"})
