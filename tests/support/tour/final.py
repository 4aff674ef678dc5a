"""The tour's stops for the standings, the final, and the service menu's Guests pages."""

from kiosk.core import replace
from kiosk.operator import final as actions
from kiosk.operator import guests
from kiosk.storage.contest_rows import StillPlaying
from tests.support.contest import played
from tests.support.final import act, contest, decide
from tests.support.guests import enrol, nicknames, steer

_LONG = "Wow Wow Mammoth of the Wide Wild Meadows", "W" * 40, "Snake Eyes Junior", "Lucky Duck"


def evening(booth, stations):
    booth.app.act(booth.app.manager.end_game)
    act(booth, guests.forget_all)
    booth.change(guests={"enabled": True})
    bank, at = 9 * booth.settings.table.starting_bank, booth.app.new_update().room_time
    scores = {name: [bank, bank, bank - index // 2] for index, name in enumerate(_LONG)}
    scores |= {name: [bank, bank, bank - 1] for name in nicknames(15)[6:]}
    enrol(booth, *(replace(row, at=at) for row in played(scores)))
    for part in (_standings, _service_pages, _elsewhere, _here, _forgetting):
        yield from part(booth, stations)
    booth.change(guests={"enabled": False})


def _standings(booth, _stations):
    for stop in ("standings", "standings-of-the-rest"):
        booth.wait(8 if stop == "standings" else 6.7)
        yield stop


def _service_pages(booth, _stations):
    booth.press("service")
    booth.choose("guests")
    yield "service-guests"
    for page in ("enabled", "best", "close", "add"):
        booth.choose(page)
        yield f"service-guests-{page}"
        booth.press("service")
    booth.choose("find")
    yield "service-guests-list"
    steer(booth, _LONG[1])
    yield "service-guest"
    booth.choose("merge")
    steer(booth, _LONG[0])
    yield "service-guest-merge"
    booth.press("service", "service", "service")
    booth.choose("new-event")
    yield "service-new-event-with-guests"
    booth.press("service")
    yield from _winners(booth, "standings")


def _winners(booth, name):
    booth.choose("winners")
    while booth.screen == "winners":
        booth.press("roll")
        yield f"{booth.screen}-{name}"
    booth.press("roll")


def _elsewhere(booth, _stations):
    act(booth, actions.close_standings)
    final = replace(contest(booth).final, host="other", host_name="Wide Wild Meadow Bar", seats=4)
    act(booth, lambda update: update.amend_contest(final))
    booth.wait(1.5)
    yield "final-called-elsewhere"
    booth.press("service")
    booth.choose("guests", "final")
    yield "service-final"
    for page in ("seat-1", "call-again", "open", "take-over"):
        booth.choose(page)
        yield f"service-final-{page}"
        booth.press("service") if page != "take-over" else booth.choose("yes")


def _here(booth, stations):
    ids = tuple(guest.id for guest in contest(booth).guests[:2])
    playing = StillPlaying(id="other", closed=contest(booth).final.closed, guests=ids)
    act(booth, lambda update: update.amend_contest(playing))
    booth.wait(1.5)
    yield "final-waiting-for-goes"
    act(booth, actions.stop_waiting)
    booth.press("roll")
    booth.card("99999")
    yield "final-clock"
    for station in range(1, stations + 1):
        booth.tap(f"p{station}.red")
        yield f"final-seated-{station}"
    booth.tap("roll")
    decide(booth, 30, 46, 46, 50)
    booth.wait(2.5)
    yield "champion-drum-roll"
    booth.wait(2.5)
    yield "champion"
    booth.press("roll", "roll")
    booth.app.act(booth.app.manager.end_game)
    booth.wait(1)
    yield "champion-in-attract"
    booth.press("service")
    yield from _winners(booth, "final")


def _forgetting(booth, _stations):
    booth.press("service")
    booth.choose("guests", "forget")
    yield "service-forget"
    booth.choose("yes")
    yield "service-forgotten"
    booth.press("service", "service", "service")
