"""Finding whose a card is, and enrolling the holder of one that is unknown."""

from itertools import count

from kiosk.contest import ids
from kiosk.core import ScreenUpdate, _
from kiosk.storage.contest_rows import Card, Guest


def holder(card: str, update: ScreenUpdate) -> str:
    """Return the id of a card's guest, enrolled under a stand-in name if the card is unknown."""
    contest = update.contest
    if guest := contest.holder(card):
        return guest.id
    guest_id = ids.holder_id(card, update.settings.link.password)
    if not contest.guest(guest_id):
        taken = {ids.name_key(each.name) for each in contest.guests}
        names = (_("Guest {number}").format(number=each) for each in count(len(taken) + 1))
        name = next(each for each in names if ids.name_key(each) not in taken)
        update.amend_contest(Guest(id=guest_id, name=name, to_ask=True))
    update.amend_contest(Card(id=card, guest=guest_id))
    return guest_id
