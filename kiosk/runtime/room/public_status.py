"""Works out the `Status` that the kiosk publishes."""

from typing import cast

from kiosk.contest import final
from kiosk.core import ScreenContext
from kiosk.flow.manager import ScreenManager
from kiosk.games.game import Game
from kiosk.protocol.status import LONGEST_TEXT, Seat, Status


def public_status(manager: ScreenManager, ctx: ScreenContext) -> Status:
    """Return what the cabinet is doing."""
    name, stations = ctx.settings.link.name, len(ctx.stations)
    if not (session := manager.session):
        return Status(name, stations)
    game = session.game
    seen = ctx.for_game(session.terms)
    progress = "" if game.outcome else game.public_progress(seen)[:LONGEST_TEXT]
    guests = manager.seated_guests
    in_final = game.NAME == final.GAME and final.phase(ctx.contest) == "playing"
    stars = _stars(game) if in_final else {}
    seats = tuple(
        Seat(it.mascot, "" if it.computer else guests.get(it.seat, ""), stars.get(it.seat))
        for it in game.roster
    )
    return Status(name, stations, game.NAME, progress, seats, game.celebrating)


def _stars(party: Game) -> dict[int, int]:
    """Return each seat's stars in a Party. They change as a round's result is shown."""
    seats = cast("list[dict[str, int]]", party.state_fields()["seats"])
    return {each["seat"]: each["score"] for each in seats}
