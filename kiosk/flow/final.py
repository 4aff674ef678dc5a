"""The order of the final: the call, a Party for the title, and the champion's ceremony."""

from kiosk.contest import final as finals
from kiosk.core import Screen, ScreenUpdate, replace
from kiosk.games.game import Party
from kiosk.screens.final.call import CallScreen, FinalReady
from kiosk.screens.session.screen import Session
from kiosk.stall.marks import Ladder


def call(update: ScreenUpdate) -> Screen | None:
    """Return the call, if the final is waiting for this cabinet."""
    return CallScreen.open(update) if CallScreen.is_due(update) else None


def match(ready: FinalReady, update: ScreenUpdate) -> Session:
    """Return the match, which is free, takes no newcomers, and has no prize to win."""
    guests = {each.seat: each.guest.id for each in ready.players}
    party = Party(tuple(guests), closed=True)
    session = Session.start(finals.GAME, party, update, paying=False, guests=guests, counted=False)
    return replace(session, game=replace(session.game, prize_ladder=Ladder()))
