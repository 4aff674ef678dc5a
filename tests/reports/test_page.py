"""The report's web page, and saving it with its CSV."""

import csv
import errno
import os
import re
from fractions import Fraction
from html.parser import HTMLParser
from unittest.mock import patch

import pytest

from kiosk.stall.event_time import RUNNING
from kiosk.stall.measures import Figures
from kiosk.storage.changes import Score, put_score
from kiosk.storage.errors import RecordsError
from tests.booth import FIGURES
from tests.stall.fair import pay, play_a_go, report, save_report
from tests.support.rows import played, prize

MARKUP = '<img src="x">&'


class Page(HTMLParser):
    """A saved page's tags, attributes, text and table rows."""

    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.texts, self.rows = set(), set(), [], []
        self._in_row = False
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes |= dict(attrs).keys()
        if tag == "tr":
            self._in_row = True
            self.rows.append([])

    def handle_endtag(self, tag):
        self._in_row &= tag != "tr"

    def handle_data(self, data):
        if data := data.strip():
            self.texts.append(data)
            if self._in_row:
                self.rows[-1].append(data)

    @property
    def words(self):
        """The texts that have a word in them, apart from the style sheet."""
        return [it for it in self.texts if re.search(r"[a-z]{2}", it) and "@page" not in it]


@pytest.fixture
def out(tmp_path_factory):
    return tmp_path_factory.mktemp("stick")


def saved(folder, out, figures=FIGURES, title="Fair"):
    """Save the report, and return its page and the rows of its CSV."""
    page, table = save_report(folder, out, figures, title)
    return Page(page), list(csv.reader(table.read_text(encoding="utf-8").splitlines()))


def test_takings_follow_a_price_that_changes_during_the_event(build, tmp_path, out):
    booth = build(folder=tmp_path, credits={"price": "£1"})
    play_a_go(booth, initials="ABA")
    booth.store.record(RUNNING.add(amount=2 * 3_600_000))
    booth.restart(credits={"price": "50p"})
    play_a_go(booth, 25)
    pay(booth, 3)
    booth.press("service")
    booth.choose("credits", "take-back", "add-free")
    page, rows = saved(tmp_path, out)
    for row in (
        ["1", "1", "1", "£1.00"],
        ["2", "0", "0", "–"],
        ["3", "1", "3", "£1.50"],
        ["Total", "2", "4", "£2.50"],
        ["Free", "1", "–"],
        ["Seat 1", "2"],
        ["2", "ABA", "110"],
        ["Under", "2 of 2", "100.0%", "5/12 = 41.7%", "0.8"],
    ):
        assert row in page.rows
    assert ["1", "takings", "", "£", "2.50"] in rows
    assert ["1", "takings by hour", "", "hour 3: £", "1.50"] in rows
    assert ["1", "paid credits", "", "'50p", "3"] in rows
    assert "Takings: £2.50" in report(tmp_path, FIGURES)


def test_tickets_are_counted_and_give_no_takings(build, tmp_path, out):
    pay(build(folder=tmp_path, credits={"price": "1 ticket"}), 2)
    page, rows = saved(tmp_path, out)
    assert ["Paid at 1 ticket", "2", "not an amount"] in page.rows
    assert not [row for row in rows if row[1].startswith("takings")]


def test_prizes_keep_one_total_and_names_get_rows_of_their_own(build, tmp_path, out):
    sizes = {"name": ["Toy", "Big teddy"], "stock": [7, 4], "cash_out": [150, 200]}
    booth = build(folder=tmp_path, prizes=sizes | {"consolation": "Sticker"})
    booth.store.record(prize())  # One from before sizes counts as the smallest.
    for gain in (100, 100, 100, 100, 10):
        booth.win(gain)
        booth.press("roll", "roll")
    booth.store.flush()
    page, rows = saved(tmp_path, out)
    for row in (
        ["Big teddy", "4", "0"],
        ["Toy", "0", "6"],
        ["Prize", "1", "–"],
        ["Total", "5", "6"],
    ):
        assert row in page.rows
    assert [row[1:] for row in rows if re.match("prizes|consol", row[1])] == [
        ["prizes", "", "", "5"],
        ["prizes given", "", "Big teddy", "4"],
        ["prizes left", "", "Toy", "6"],
        ["prizes left", "", "Big teddy", "0"],
        ["consolations", "", "", "1"],
    ]


def test_the_page_stands_alone_and_peoples_text_stays_text(build, tmp_path, out):
    prizes = {"name": [MARKUP, "a;=1"], "stock": [1, 1], "cash_out": [900, 901]}
    booth = build(folder=tmp_path, credits={"price": "=1+<b>"}, prizes=prizes)
    play_a_go(booth)
    booth.store.record(put_score(Score("a", "craps", 500, "<i>")))
    booth.store.flush()
    page, rows = saved(tmp_path, out, title=f"</title>{MARKUP}")
    assert not page.tags & {"script", "link", "img", "a", "b", "i"}
    assert not page.attributes & {"src", "href", "style"}
    assert not re.search(r"url\(|@import", "".join(page.texts))
    assert {f"</title>{MARKUP}", MARKUP, "<i>", "Paid at =1+<b>"} <= set(page.texts)
    assert not [cell for row in rows for cell in row if cell.startswith(("=", "<"))]
    assert '"\'a;=1"' in next(out.glob("*-1.csv")).read_text(encoding="utf-8")


def test_a_plug_in_adds_a_chart_and_one_without_any_still_works(open_store, tmp_path, out):
    open_store()
    bars = [("Heads", 3, 4, Fraction(1, 2)), ("Edge", 0, 0, None)]
    figures = [
        lambda _ledger: Figures(iter(["Longest run: 3"]), iter([("run", "toss", 1, 3)])),
        lambda _ledger: Figures().with_chart("Tosses", "A fair coin.", bars),
    ]
    page, rows = saved(tmp_path, out, figures)
    assert page.rows[-1] == ["Heads", "3 of 4", "75.0%", "1/2 = 50.0%", "2.0"]
    assert "Longest run: 3" in page.texts
    assert ["1", "run", "toss", "1", "3"] in rows


def test_a_very_long_event_has_several_hours_to_a_row(open_store, tmp_path, out):
    (store := open_store()).record(*(played(hour=hour) for hour in range(1, 99)))
    store.flush()
    rows = saved(tmp_path, out)[0].rows
    assert (rows[1], rows[20], rows[21]) == (["1–5", "5"], ["96–98", "3"], ["Total", "98"])


def test_saving_never_replaces_a_file(open_store, tmp_path, out):
    open_store()
    page, table = save_report(tmp_path, out, FIGURES)
    page.unlink()
    table.write_text("the treasurer's")
    again = save_report(tmp_path, out, FIGURES)
    assert [path.name for path in again] == [f"{page.stem}-2.html", f"{page.stem}-2.csv"]
    assert table.read_text() == "the treasurer's"


@pytest.mark.parametrize("failing", range(3 if os.name == "posix" else 2))
def test_a_stick_that_fails_is_left_with_nothing(open_store, tmp_path, out, failing):
    open_store().close()
    syncs = [None] * failing + [OSError(errno.EIO, "Input/output error")]
    with patch("os.fsync", side_effect=syncs), pytest.raises(OSError, match="Input/output"):
        save_report(tmp_path, out, FIGURES)
    assert not list(out.iterdir())


def test_without_records_nothing_is_saved(tmp_path, out):
    with pytest.raises(RecordsError, match="none yet"):
        save_report(tmp_path, out, FIGURES)
    assert not list(out.iterdir())
