"""Works out the `Status` that the kiosk publishes."""

from kiosk.core import ScreenContext
from kiosk.flow.manager import ScreenManager
from kiosk.protocol.status import LONGEST_TEXT, Seat, Status


def public_status(manager: ScreenManager, ctx: ScreenContext) -> Status:
    """Return what the cabinet is doing."""
    name, stations = ctx.settings.link.name, len(ctx.stations)
    if not (session := manager.session):
        return Status(name, stations)
    game = session.game
    progress = "" if game.outcome else game.public_progress(ctx.for_game())[:LONGEST_TEXT]
    guests = manager.seated_guests
    seats = tuple(
        Seat(player.mascot, "" if player.computer else guests.get(player.seat, ""))
        for player in game.roster
    )
    return Status(name, stations, game.NAME, progress, seats, game.celebrating)
