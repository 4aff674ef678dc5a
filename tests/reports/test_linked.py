"""The report of a cabinet that has other cabinets' figures in its cache."""

import pytest

from kiosk.protocol.link_cache import EventNotes
from kiosk.protocol.link_format import EXPORT, About
from kiosk.reports import linked, page, plain_text
from kiosk.storage.books import Books
from kiosk.storage.cabinet import Identity
from kiosk.storage.changes import Score, put_score
from kiosk.web.link.cache import Cache
from kiosk.web.link.replica import Replica
from tests.booth import FIGURES

THEIRS = "KXTR-BNMW"


@pytest.mark.parametrize(("name", "shown"), [("Door", "Door"), ("", THEIRS), ("Bar", THEIRS)])
def test_a_cabinet_goes_by_its_name_if_that_tells_it_apart(build, tmp_path, name, shown):
    theirs, cache = Replica("Gala", f"{THEIRS}_00000000"), Cache(tmp_path, lambda: None)
    books = Books().after(put_score(Score("theirs", "craps", 900, "TOP")))
    theirs.offer(EXPORT, export=linked.export(books, Identity(THEIRS), FIGURES))
    theirs.offer_about(About(name))
    cache.note(theirs.key, EventNotes("Gala", 1))
    for part in theirs.news():
        cache.put(part, theirs.payload(part))
    cache.flush()
    booth = build(folder=tmp_path, link={"broker": "bar.local", "event": "Gala", "name": "Bar"})
    booth.store.flush(5)

    report = linked.read(tmp_path, FIGURES, exporting=True, settings=booth.settings)
    text, html = plain_text.text(report), page.html(report, booth.settings.booth)
    assert f"Cabinet {shown}, event 1" in text
    assert f"900  {shown}" in text
    assert html.count(f">{shown}<") == 2
    assert ("Cabinet Bar, event 1" in text) == (name != "Bar")
