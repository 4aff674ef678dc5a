"""A guest's high score, which is signed for them with their initials and never with their name."""

from kiosk.core import ScreenUpdate, replace
from kiosk.screens.guests.seats import Guests
from kiosk.screens.scores.rude import is_rude
from kiosk.stall.placings import Placing
from kiosk.storage.changes import Score, put_score


def initials(name: str) -> str:
    """Return the first letters of a name's first three words, or of two if those would be rude."""
    firsts = (next(filter(str.isalnum, word), "") for word in name.replace("-", " ").split())
    letters = "".join(firsts).upper()[:3]
    return letters[:2] if is_rude(letters) else letters


def signed(score: Score, seat: int, guests: Guests, update: ScreenUpdate) -> Score:
    """Return a player's score with their initials, or with none if they have no name."""
    return replace(score, initials=initials(update.contest.name_of(guests.get(seat, ""))))


def sign_for_guests(placings: list[Placing], guests: Guests, update: ScreenUpdate) -> list[Placing]:
    """Sign guests' scores again if their names have changed. Return the other placings."""
    others = []
    for placing in placings:
        score = signed(placing.score, placing.station, guests, update)
        if not score.initials:
            others.append(placing)
        elif score != placing.score:
            update.record(put_score(score))
    return others
