"""Who is called to the final, who plays in it, and who has won it."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple

from msgspec.structs import replace

from kiosk.contest.contest import Contest
from kiosk.contest.standings import Standing
from kiosk.settings.schema import Settings
from kiosk.storage.contest_rows import Final, Guest

GAME = "party"
"""The game that is played for the title."""

Phase = Literal["open", "calling", "playing", "decided"]
"""How far the event has got. In "open" the standings have not been closed."""


class Finalist(NamedTuple):
    """A guest who is called to a seat, or who has played in it."""

    seat: int
    standing: Standing
    seated: bool
    stars: int | None = None
    """The stars with which they ended the match, once it has been decided."""

    @property
    def guest(self) -> Guest:
        return self.standing.guest


def phase(contest: Contest) -> Phase:
    """Return how far the event has got."""
    if not (final := contest.final):
        return "open"
    return "decided" if final.ranking else "playing" if final.started else "calling"


def as_revealed(contest: Contest, running: Collection[str]) -> Contest:
    """Return the contest without any result that the final's cabinet is about to reveal.

    The room does not wait for a cabinet whose id is not in `running`, as it may never come back.
    """
    if not ((final := contest.final) and final.crowning and final.host in running):
        return contest
    return contest.after([replace(final, stars=(), ranking=())], less=[final])


def finalists(contest: Contest, settings: Settings) -> list[Finalist]:
    """Return those who are called or, once the match has started, its players, by seat.

    The call follows the standings, so a late go, a merge or a hidden guest can still change it.
    """
    if not (final := contest.final):
        return []
    standings = contest.standings(settings)
    taken = _taken_seats(final, contest)
    if final.started:
        stars = dict(enumerate(final.stars, 1))
        rows = [(taken[row.guest.id], row) for row in standings if row.guest.id in taken]
        return sorted(Finalist(seat, row, True, stars.get(seat)) for seat, row in rows)
    called = _called(final, standings, contest)
    for guest_id, seat in taken.items():  # Nobody who is sitting has to move.
        for other, row in enumerate(called):
            if row and row.guest.id == guest_id:
                called[other], called[seat - 1] = called[seat - 1], row
                break
    return [Finalist(seat, row, row.guest.id in taken) for seat, row in enumerate(called, 1) if row]


def _taken_seats(final: Final, contest: Contest) -> dict[str, int]:
    """Return the seat of each guest who has one. Two that have been merged have the better one."""
    seats = dict(enumerate(final.players[: final.seats], 1))
    taken: dict[str, int] = {}
    for seat in (*final.ranking, *seats):
        if guest := contest.guest(seats.get(seat, "")):
            taken.setdefault(guest.id, seat)
    return taken


def _called(final: Final, standings: Sequence[Standing], contest: Contest) -> list[Standing | None]:
    """Return who is called to each seat: a leader, or the next in line in place of an absentee."""
    called: list[Standing | None] = [*standings[: final.seats], *[None] * final.seats]
    waiting = iter(standings[final.seats :])
    absent: set[str] = set()
    for guest in filter(None, map(contest.guest, final.absent)):
        absent.add(guest.id)
        for seat, row in enumerate(called):
            if row and row.guest.id == guest.id:
                called[seat] = next((it for it in waiting if it.guest.id not in absent), None)
    return called[: final.seats]


def absentees(contest: Contest) -> list[Guest]:
    """Return the guests who were called and have been replaced."""
    guests = map(contest.guest, contest.final.absent if contest.final else ())
    return list(dict.fromkeys(guest for guest in guests if guest and not guest.hidden))


def reserves(contest: Contest, settings: Settings) -> list[Standing]:
    """Return those who would take an absentee's place, in order."""
    passed = {*absentees(contest), *(each.guest for each in finalists(contest, settings))}
    return [row for row in contest.standings(settings) if row.guest not in passed]


def still_playing(contest: Contest) -> list[Guest]:
    """Return the guests whose goes, begun before the closing, the call is waiting for."""
    if not (final := contest.final) or final.started or not final.waits:
        return []
    guests = (contest.guest(each) for row in contest.still_playing for each in row.guests)
    return list(dict.fromkeys(guest for guest in guests if guest and not guest.hidden))


def ranking(
    contest: Contest, settings: Settings, stars: Mapping[int, int], stayed: Collection[int]
) -> tuple[int, ...]:
    """Return the finalists' seats, best first, from the `stars` of each seat.

    The cats do not count. Those who `stayed` to the end come before any who left their seat to a
    cat. Of equal stars, the guest who is higher in the standings comes first.
    """
    order = {row.guest: index for index, row in enumerate(contest.standings(settings))}
    players = contest.final.players if contest.final else ()
    merits = [
        (seat not in stayed, -stars[seat], order.get(guest, len(order)), seat)
        for seat, guest in enumerate(map(contest.guest, players), 1)
        if guest
    ]
    return tuple(seat for *_merit, seat in sorted(merits))


def results(contest: Contest, settings: Settings) -> list[Finalist]:
    """Return the finalists of a decided final, best first, less any who are now hidden."""
    order = contest.final.ranking if contest.final else ()
    by_seat = {each.seat: each for each in finalists(contest, settings)} if order else {}
    return [by_seat[seat] for seat in dict.fromkeys(order) if seat in by_seat]


def champion(contest: Contest, settings: Settings) -> Finalist | None:
    """Return the winner of the final. If the operator hides them, the title goes to the next."""
    return next(iter(results(contest, settings)), None)
