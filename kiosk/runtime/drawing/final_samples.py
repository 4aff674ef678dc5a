"""The screens of the standings and the final, with made-up guests, for preloading."""

import dataclasses
from collections.abc import Iterator

from kiosk.contest.contest import NO_CONTEST
from kiosk.core import Screen, ScreenUpdate, replace
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.final.call import WAIT, CallScreen
from kiosk.screens.final.champion import CROWNED_AT, DRUMS_AT, ChampionScreen
from kiosk.screens.final.news import FinalNews
from kiosk.screens.service.winners.screen import STANDINGS, WinnersScreen
from kiosk.screens.standings.screen import ROWS, StandingsScreen
from kiosk.storage.contest_rows import ContestRow, Final, Guest, GuestGo

_IDS = tuple(map(str, range(ROWS)))
_SEATS = 1, 2, 3, 4


def screens(update: ScreenUpdate) -> Iterator[tuple[Screen, ScreenUpdate]]:
    """Yield each screen with an update to draw it with. Any cabinet may show a final of four."""
    rows: list[ContestRow] = [Guest(id=each, name="A") for each in _IDS]
    rows += [GuestGo(id=f"go {it}", guest=it, game="", began=0, points=int(it)) for it in _IDS]

    def with_final(final: Final) -> ScreenUpdate:
        return dataclasses.replace(update, contest=NO_CONTEST.after([*rows, final]))

    now, calling = update.now, Final(closed=1, seats=len(_SEATS))
    seated = replace(calling, players=_IDS[::-1][: len(_SEATS)])
    attract = AttractScreen(entered=now, since=now, showing=FinalNews(since=now))
    yield replace(attract, showing=StandingsScreen(since=now)), with_final(calling)
    yield WinnersScreen(game=STANDINGS, shown=3, since=now), with_final(calling)
    for final in (calling, seated):
        yield attract, with_final(final)
        changed = dict.fromkeys(_SEATS, now)
        yield CallScreen(since=now, changed=changed, deadline=now + WAIT), with_final(final)
    for first in range(len(_SEATS)):
        ranking = _SEATS[first:] + _SEATS[:first]
        decided = with_final(replace(seated, started=True, stars=_SEATS, ranking=ranking))
        yield ChampionScreen(since=now - CROWNED_AT, cues_played=2), decided
        yield attract, decided
    yield ChampionScreen(since=now - DRUMS_AT / 2), decided
