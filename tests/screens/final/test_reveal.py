"""Nothing else in the room names the champion before the final's own cabinet does."""

from pathlib import Path

import pytest

from kiosk.protocol.link import LinkState, Peer
from kiosk.storage.cabinet import Identity
from kiosk.web.board import contents
from kiosk.web.board.parts import Parts
from kiosk.web.hub import Hub
from tests.booth import words
from tests.support.final import contest, decide, evening, start_final


@pytest.fixture
def hall(tmp_path):
    start_final(booth := evening(folder=tmp_path))
    yield booth
    booth.close()


def on_the_board(hall, link=None):
    """Return the champion on the hall's own board or, given a link, on another cabinet's."""
    hub = Hub(Path(), None)
    hub.identity = Identity("other" if link else hall.store.cabinet)
    hub.link = link or hub.link
    hub.sources.follow(hall.books)
    final, page = contents.summary(hub)["final"], Parts(hub).current()["final"].html
    assert (final["phase"] == "decided") == ("Champion" in page) == bool(final["champion"])
    return final["champion"]


def linked_to(hall, *, present):
    return LinkState("connected", (Peer(hall.store.cabinet, present=present),))


def test_the_result_is_stored_at_once_and_is_on_the_board_as_the_crown_lands(hall):
    decide(hall, 1, 2, 3, 4)
    assert contest(hall).final.ranking == (2, 1)
    seen = []
    for _look in range(20):
        seen.append(hall.champion)
        assert on_the_board(hall) == on_the_board(hall, linked_to(hall, present=True)) == seen[-1]
        hall.wait(0.25)
    assert (seen[0], seen[-1]) == (None, "Top Hat")


def test_the_board_waits_for_a_ceremony_that_a_power_cut_or_the_menu_has_put_off(hall):
    decide(hall, 1, 2, 3, 4, shown_for=0)
    hall.press("service")
    assert (contest(hall).final.ranking, on_the_board(hall)) == ((2, 1), None)
    hall.tap("service")
    hall.restart()
    hall.wait(1)
    hall.press("service")
    hall.wait(10)
    assert on_the_board(hall) is None
    hall.press("service")
    assert hall.champion == on_the_board(hall) == "Top Hat"


def test_the_board_does_not_wait_for_a_ceremony_that_will_not_come(hall):
    decide(hall, 1, 2, 3, 4)
    assert on_the_board(hall, linked_to(hall, present=False)) == "Top Hat"
    hall.press("service")
    hall.choose("end-game", "yes")
    assert on_the_board(hall) == "Top Hat"


def test_a_linked_cabinet_waits_too(hall, build):
    bar = build(guests={"enabled": True}, access={"large_text": True})
    bar.app.link.state = linked_to(hall, present=True)

    def news():
        bar.app.sources.replace("hall", hall.books.contest_rows)
        bar.wait(1.5)
        return bar.showing, bar.champion, "with 2★" in " ".join(words(bar))

    decide(hall, 1, 2, 3, 4)
    assert news() == ("final", None, False)
    hall.settle()
    assert news() == ("final", "Top Hat", True)
