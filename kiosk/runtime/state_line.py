"""The `state` line of `kiosk replay`, which a running kiosk also logs on SIGUSR1."""

import dataclasses

from msgspec.structs import asdict, replace

from kiosk.contest.contest import NO_CONTEST
from kiosk.core import ScreenContext, players
from kiosk.core.screen import StateFields
from kiosk.flow import guest_notes
from kiosk.flow.manager import ScreenManager
from kiosk.games import awards
from kiosk.games.registry import game_named, on_menu
from kiosk.hud.frame import PanelStatus
from kiosk.operator import access
from kiosk.operator.notices import notices
from kiosk.resources import language
from kiosk.screens.rematch.crowns import Crowns
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.service.page import ServicePage
from kiosk.stall import credits, tickets
from kiosk.storage.contest_rows import Guest

_UNTOLD = "…"
"""What stands for a name in the log."""


def state_line(manager: ScreenManager, status: PanelStatus, ctx: ScreenContext) -> StateFields:
    """Return the line's fields. `docs/reference/replay.md` describes them."""
    names = manager.names(ctx)
    with players.named(names):
        fields = _fields(manager, status, ctx)
    if not ctx.settings.guests.enabled:
        return fields
    seats = fields["seats"]
    if not seats and (table := manager.table) and not isinstance(manager.screen, ServicePage):
        unjoined = isinstance(table, RulesScreen) and not table.guests
        seats = [] if unjoined else [{"seat": seat} for seat in sorted(table.players)]
    return fields | {
        "seats": [_with_name(seat, names) for seat in seats] if isinstance(seats, list) else seats,
        "guest_notes": guest_notes.of(manager, ctx),
    }


def nameless_line(manager: ScreenManager, status: PanelStatus, ctx: ScreenContext) -> StateFields:
    """Return the line's fields with no guest's name in them, even one that is being spelt."""
    rows = ctx.contest.rows()
    masked = (replace(row, name=_UNTOLD) if isinstance(row, Guest) else row for row in rows)
    fields = state_line(manager, status, dataclasses.replace(ctx, contest=NO_CONTEST.after(masked)))
    return fields | ({"spelt": _UNTOLD} if fields.get("spelt") else {})


def _with_name(seat: object, names: dict[int, str]) -> object:
    """Return one of the `seats` with its guest's name. A plug-in's may have any form."""
    if not isinstance(seat, dict):
        return seat
    name = None if seat.get("computer") else names.get(seat.get("seat", 0))
    return seat | {"name": name or seat.get("name")}


def _fields(manager: ScreenManager, status: PanelStatus, ctx: ScreenContext) -> StateFields:
    screen, row = manager.screen, manager.chooser.highlight
    lit = None if manager.counting_down(ctx) else row.at(ctx.now)
    return {
        "screen": screen.name,
        "clock": round(ctx.real_now, 3),
        "credits": credits.available(ctx),
        "told": manager.till.told(ctx),
        "tickets_owed": tickets.owed(ctx.books),
        "marks": _marks(manager, ctx),
        "game": None,
        "headline": screen.headline(ctx),
        "dice": None,
        "point": None,
        "shooter": None,
        "seats": [],
        "prompts": {},
        "crowns": _crowns(manager),
        "rematch": [],
        **(manager.flow.rematch.state_fields(ctx) if manager.flow.rematch else {}),
        **screen.state_fields(ctx),
        "lamps": status.lamps,
        "controls": {each: _english(label, ctx) for each, label in manager.controls(ctx).items()},
        "choices": [_english(choice.label, ctx) for choice in row.choices],
        "highlight": _english(lit.label, ctx) if lit else None,
        "access": asdict(ctx.settings.access) | {"span": access.span_in_force(ctx)},
        "caption": tuple(line.name for line in manager.caption),
        "set_aside": sorted(status.faulty),
        "trouble": ctx.trouble or status.fault,
        "notices": [notice.title for notice in notices(ctx)],
    }


def _english(label: str, ctx: ScreenContext) -> str:
    return language.translate(label, "en", ctx.settings.booth.wording)


def _crowns(manager: ScreenManager) -> Crowns:
    """Return the crowns of the game in progress, or of a group that is waiting for its rematch."""
    if session := manager.session:
        return session.crowns()
    return manager.flow.rematch.crowns if manager.flow.rematch else {}


def _marks(manager: ScreenManager, ctx: ScreenContext) -> list[int | None]:
    """Return each size's mark, or None if it is not on offer.

    They are those of the go in progress, of the game on the rules page, or else of the whole menu.
    """
    screen, session = manager.screen, manager.session
    if session:
        ladders = {type(session.game): awards.ladder(session.game, ctx)}
    else:
        names = (screen.game,) if isinstance(screen, RulesScreen) else on_menu(ctx.settings)
        names = (screen.game.NAME,) if isinstance(screen, OpenTable) else names
        ladders = {game: awards.next_ladder(game, ctx) for game in map(game_named, names)}
    marks = {
        offer.size: offer.mark
        for game, ladder in ladders.items()
        for offer in awards.promised(game, ladder.offers, ctx)
    }
    return [marks.get(size) for size in range(max(ladder.sizes for ladder in ladders.values()))]
