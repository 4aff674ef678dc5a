"""The cache of other cabinets' messages, and what a kiosk without a web process makes of it."""

import pytest
from msgspec.structs import replace

from kiosk.operator import guests
from kiosk.protocol import link_cache
from kiosk.protocol.link import LinkState, Peer
from kiosk.protocol.link_cache import EventNotes
from kiosk.protocol.link_format import SCORES
from kiosk.protocol.paths import link_folder
from kiosk.screens.scores.screen import ScoresScreen
from kiosk.screens.service.winners.screen import WinnersScreen
from kiosk.settings.room import LinkSettings
from kiosk.storage import atomic
from kiosk.storage.changes import NEW_EVENT, Score, put_contest, put_score
from kiosk.storage.contest_rows import Forgetting
from kiosk.web.link.cache import Cache
from kiosk.web.link.replica import Replica
from tests.support.contest import go, played

LINK = {"broker": "bar.local", "event": "Gala"}
BEST = Score("theirs", "craps", 900, "TOP")


def fill(folder, rows=None, event="Gala"):
    """Return a cache that is about to write another cabinet's guest, go and high score."""
    theirs, cache = Replica(event, "B_00000000"), Cache(folder, lambda: None)
    theirs.offer_rows(played({"Boxcars": [10]}, cabinet="B") if rows is None else rows)
    theirs.offer(SCORES, scores=(BEST,))
    cache.note(theirs.key, EventNotes(event, 1))
    for name in theirs.news():
        if b'"rows"' in (payload := theirs.payload(name)) or name.endswith(SCORES):
            cache.put(name, payload)
    return cache


def known(contest):
    return [guest.name for guest in contest.guests], len(contest.goes)


def cached(folder):
    return known(link_cache.load(folder, LinkSettings(**LINK), 1).sources.contest)


def on_disk(name, folder):
    return any(name.encode() in path.read_bytes() for path in folder.rglob("*") if path.is_file())


@pytest.fixture
def linked(build, tmp_path):
    fill(tmp_path).flush()
    return build(folder=tmp_path, link=LINK)


def test_a_kiosk_starts_with_the_others_guests_and_scores(linked):
    ctx = linked.app.new_update()
    assert known(ctx.contest) == (["Boxcars"], 1)
    assert linked.app.manager.screen.score_to_beat(ctx) == BEST


def test_the_scores_and_the_winners_are_the_whole_events(build, tmp_path):
    fill(tmp_path, rows=[]).flush()
    booth = build(folder=tmp_path, link=LINK)
    booth.store.record(put_score(Score("ours", "craps", 200, "ACE")))
    ctx = booth.app.new_update()
    page = ScoresScreen(game="craps", since=0)
    assert page.state_fields(ctx)["scores"] == [["TOP", 900], ["ACE", 200]]
    assert [step.amount for step in WinnersScreen().opened(ctx).steps(ctx)] == [200, 900]
    ctx.other_scores = tuple(replace(BEST, id=str(number)) for number in range(10))
    assert replace(page, fresh=("ours",)).state_fields(ctx)["scores"] == [["ACE", 200]]


def test_a_new_event_keeps_only_their_guests_and_unlinking_keeps_nothing(linked):
    linked.store.record(NEW_EVENT)
    linked.wait(0.1)
    ctx = linked.app.new_update()
    assert (known(ctx.contest), ctx.other_scores) == ((["Boxcars"], 0), ())
    linked.change(link={"broker": ""})
    linked.wait(0.1)
    assert known(linked.app.new_update().contest) == ([], 0)


def test_a_kiosk_that_forgets_erases_the_cache_itself(build, tmp_path):
    fill(tmp_path, event="Rehearsal").flush()
    fill(tmp_path).flush()
    booth = build(folder=tmp_path, link=LINK)
    booth.app.act(guests.forget_all)
    booth.wait(0.1)
    assert not on_disk("Boxcars", link_folder(tmp_path))


def test_a_kiosk_obeys_an_order_that_came_while_it_was_not_running(build, tmp_path):
    booth = build(folder=tmp_path, link=LINK)
    booth.store.record(put_contest(*played({"Deuce": [5]}, cabinet=booth.store.cabinet)))
    cache = fill(tmp_path)
    cache.forget((Forgetting(id="f", at=go("Ace", 0).at, cabinets=(booth.store.cabinet, "B")),))
    cache.flush()
    booth.restart()
    assert [type(row) for row in booth.books.contest_rows] == [Forgetting]
    assert not on_disk("Boxcars", tmp_path)


def test_a_kiosk_shows_the_notices_that_outlast_the_web_process(build, tmp_path):
    cache = fill(tmp_path)
    state = LinkState("lost", (Peer("B", "Door", True, differs=True),), (("newer", 2),))
    cache.index = replace(cache.index, state=state)
    cache.flush()
    assert build(folder=tmp_path, link=LINK).notices == [
        "A message on the link was set aside",
        "The cabinets do not score alike",
    ]


def test_a_damaged_file_is_passed_over(tmp_path):
    fill(tmp_path).flush()
    next(link_folder(tmp_path).glob("*/*.goes-*")).write_bytes(b"\0" * 100)
    assert cached(tmp_path) == (["Boxcars"], 0)
    link_cache.index_path(tmp_path).write_bytes(b"{")
    assert cached(tmp_path) == ([], 0)


def test_a_write_that_fails_is_reported_and_tried_again(tmp_path, monkeypatch):
    def full(_path):
        raise OSError("No space left on device")

    cache = fill(tmp_path)
    with monkeypatch.context() as patched:
        patched.setattr(atomic, "sync", full)
        cache.flush()
    assert cache.failed
    cache.flush()
    assert (cache.failed, cache.pending, cached(tmp_path)) == (False, False, (["Boxcars"], 1))
