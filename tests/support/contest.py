"""Rows of the contest, for tests."""

from itertools import count

from kiosk.contest.ids import card_id, guest_id
from kiosk.storage.contest_rows import Guest, GuestGo
from kiosk.storage.rows import new_id

_times = count(1)


def guest(name, **fields):
    """Return the row that enrols a guest by name."""
    return Guest(**{"id": guest_id(name), "name": name, "at": next(_times)} | fields)


def go(name, points, **fields):
    """Return a go of the guest with this name, which is later than any made before."""
    at = next(_times)
    usual = {"id": new_id(), "guest": guest_id(name), "game": "craps", "began": at, "at": at}
    return GuestGo(points=points, **usual | fields)


def played(scores, **fields):
    """Return the rows of guests and their goes, from a dictionary such as `{"Ace": [100, 85]}`."""
    return [
        row
        for name, own in scores.items()
        for row in (guest(name, **fields), *(go(name, points, **fields) for points in own))
    ]


def traces(folder, names, cards=()):
    """Return the files in a folder that hold any of these names, or the id of a name or a card."""
    secrets = [*names, *map(guest_id, names), *map(card_id, cards)]
    contents = {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}
    return [
        path.name for path, data in contents.items() if any(it.encode() in data for it in secrets)
    ]
