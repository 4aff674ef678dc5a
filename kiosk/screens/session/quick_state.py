"""What a quick go adds to the `state` line of `kiosk replay`."""

from collections.abc import Sequence

from kiosk.core.screen import StateFields
from kiosk.games import awards
from kiosk.games.game import Game
from kiosk.screens.session.claim import Claim
from kiosk.stall.prizes import CONSOLATION, Win, title


def added_to(
    fields: StateFields, game: Game, on_podium: Sequence[Win], claim: Claim | None
) -> StateFields:
    """Return a game's fields with each seat's kept mark and prize, and what the podium gives."""
    numbers = dict(claim.given) if claim else {}
    given = [
        {
            "seat": win.station,
            "prize": title(win.name),
            "consolation": win.size == CONSOLATION,
            "number": numbers.get(win) or None,
        }
        for win in on_podium
    ]
    if game.prize_ladder and awards.keeps_marks(game):
        marks = {offer.size: offer.mark for offer in game.prize_ladder.offers}
        seats = [(seat, awards.kept(game, seat["seat"])) for seat in fields.get("seats", ())]
        fields = fields | {
            "seats": [
                seat | {"kept": win and marks[win.size], "prize": win and title(win.name)}
                for seat, win in seats
            ]
        }
    return fields | {"prizes": given}
