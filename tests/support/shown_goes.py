"""The guests' goes as the screen shows them, and standings that are counted from those alone.

None of the kiosk's own arithmetic is used. It only says which row it stores each go in.
"""

from collections import Counter, defaultdict
from typing import NamedTuple

_BANKS_BY_PLACE = 2, 1.5, 1, 0.5


class Shown(NamedTuple):
    """One guest's go."""

    row: str | None
    """The id of the row that the kiosk means to store it in."""
    guest: str
    points: int | None
    """None if no result has been shown, as when its players walked away."""


def goes_in(session, starting_bank):
    """Return the goes of a game that count so far, by keys that outlast a power cut."""
    game, goes = session.game, {}
    if not session.counted or game.NAME == "split-or-steal":
        return goes
    for seat, guest in session.guests.items():
        party = game.NAME == "party"
        if seat in session.begun and not (party and game.contestants[seat].late):
            points = None
            if game.outcome and seat not in (*session.prize_decided, *session.refunded):
                bank = game.outcome.banks.get(seat, 0)
                points = _party_points(game, seat, starting_bank) if party else bank
            entry = session.entries.get(seat)
            goes[f"{session.started} {seat}"] = Shown(entry and entry.id, guest, points)
    return goes


def _party_points(game, seat, starting_bank):
    if not game.decided or game.is_cat(seat):
        return int(starting_bank * _BANKS_BY_PLACE[-1] + 0.5)
    places = zip(_BANKS_BY_PLACE, sorted(game.scores.values(), reverse=True), strict=True)
    shared = [banks for banks, stars in places if stars == game.scores[seat]]
    return int(starting_bank * sum(shared) / len(shared) + 0.5)


def wrong_goes(shown, stored, may_be_missing=()):
    """Return a sentence for each go that is lost, doubled or changed.

    `shown` has each `Shown` by its key, and `stored` the rows that have points, by their ids.
    """
    faults, claims = [], Counter(go.row for go in shown.values())
    for key, go in shown.items():
        if not (row := stored.get(go.row)):
            faults += [f"The go {key} is lost: {go}."] * (key not in may_be_missing)
        elif row.guest != go.guest or go.points not in (None, row.points):
            faults.append(f"The go {key} was shown as {go}, and stored as {row}.")
    return faults + [
        f"{row} stands for {claims[row.id]} goes." for row in stored.values() if claims[row.id] != 1
    ]


def count_standings(goes, name_of, best, first):
    """Return each guest's points by their name. `goes` are rows, and a hidden guest has no name."""
    scores = defaultdict(list)
    for go in sorted(goes, key=lambda go: (go.began, go.id)):
        scores[name_of(go.guest)].append(go.points)
    return {name: sum(sorted(own[:first])[-best:]) for name, own in scores.items() if name}
