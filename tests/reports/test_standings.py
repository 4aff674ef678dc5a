"""The guests' standings and champion in the CSV, the text and the page, and merging them."""

import csv
import io
from itertools import count

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.cli import main
from kiosk.contest.contest import NO_CONTEST
from kiosk.contest.ids import card_id, guest_id
from kiosk.reports import csv_file, guest_figures, page, plain_text, report
from kiosk.reports.guest_figures import GuestFigures
from kiosk.reports.merge import merge
from kiosk.settings.schema import BoothSettings, Settings
from kiosk.storage.changes import NEW_EVENT, put_contest
from kiosk.storage.contest_rows import Card, Final, Scoring
from kiosk.storage.errors import RecordsError
from kiosk.storage.store import Store
from tests.support.contest import go, guest, played

LATE = 10**9


@pytest.fixture
def cabinet(tmp_path):
    """Return a function that stores changes in a new folder, and returns the report of that."""
    numbers = count()

    def make(*changes, **options):
        store = Store(folder := tmp_path / str(next(numbers)))
        store.record(*changes)
        store.flush(30)
        store.close()
        return report.read(folder, [], exporting=True, **options)

    return make


@pytest.fixture
def merged(tmp_path):
    def add_up(*reports, edit=str):
        paths = [tmp_path / f"{at}.csv" for at in range(len(reports))]
        for path, each in zip(paths, reports, strict=True):
            path.write_text(edit(csv_file.write(each)), encoding="utf-8")
        return merge(paths, [])

    return add_up


def rows(text, measure="standing"):
    found = csv.DictReader(io.StringIO(text if isinstance(text, str) else csv_file.write(text)))
    return [(it["event"], it["item"], int(it["value"])) for it in found if it["measure"] == measure]


def final_of(*names, closed=LATE):
    """Return a final that the second of two guests has won."""
    players = tuple(map(guest_id, names))
    played = {"started": True, "stars": (2, 5), "ranking": (2, 1)}
    return Final(at=closed, closed=closed, seats=2, players=players, **played)


def test_each_event_has_its_standings_as_safe_text(cabinet):
    first = put_contest(*played({"Ace": [10, 50, 40, 30, 20, 999], "=1+1": [200]}))
    found = cabinet(first, NEW_EVENT, put_contest(go("Ace", 7)))
    assert rows(found) == [("1", "'=1+1", 200), ("1", "Ace", 120), ("2", "Ace", 7)]


def test_a_name_has_an_apostrophe_only_if_it_might_not_stay_text(cabinet):
    plain = ["Guest 7", "O'Neil, Jr.", "Mary-Jane", "4 Aces", "G001", "May", "Zoe 🎲", "Table 12"]
    values = ["007", "March 7", "1-Dez", "1E5", "7 pm", "£5", "TRUE", "#N/A", "@Ann", "-Ann", "'T"]
    found = cabinet(put_contest(*played(dict.fromkeys(plain + values, (1,)))))
    assert {name for _, name, _ in rows(found)} == {*plain, *(f"'{each}" for each in values)}


def test_every_form_has_the_champion_and_none_has_a_hidden_guest_or_a_card(cabinet):
    scores = played({"Ace": [300], "<Top Hat>": [200], "Boxcars": [900]})
    card = Card(id=card_id("55501111"), guest=guest_id("Ace"))
    hidden = guest("Boxcars", hidden=True), guest("Boxcar", same_as=guest_id("Boxcars"))
    found = cabinet(put_contest(*scores, card, *hidden, final_of("Ace", "<Top Hat>")))
    table, text = csv_file.write(found), plain_text.text(found)
    html = page.html(found, BoothSettings())
    assert rows(table, "champion") == [("1", "<Top Hat>", 1)]
    assert "Champion: <Top Hat>\n" in text
    assert "   1.         300  Ace\n   2.         200  <Top Hat>" in text
    assert "<dt>Champion</dt><dd><bdi>&lt;Top Hat&gt;</bdi>" in html
    assert not any(it in table + text + html for it in ("Boxcar", "55501111", card.id, ":900"))


def test_a_merge_counts_a_guests_first_goes_at_all_cabinets(cabinet, merged):
    goes = [go("Ace", points) for points in (10, 20, 30, 40, 50, 900, 900)]
    one = cabinet(put_contest(guest("Ace"), *goes[::2], *played({"Top Hat": [130]})))
    both = merged(one, cabinet(put_contest(guest("ACE"), *goes[1::2])))
    assert rows(both) == [("1", "Top Hat", 130), ("1", "ACE", 120)]
    assert rows(merged(both, cabinet(put_contest(*played({"Boxcars": [5]})))))[:2] == rows(both)


def test_linked_cabinets_report_the_whole_event_and_merge_to_the_same(cabinet, merged):
    here, there = played({"Ace": [100]}), played({"Ace": [50], "Top Hat": [70]})
    one = cabinet(put_contest(*here), contest=NO_CONTEST.after(there))
    other = cabinet(put_contest(*there), contest=NO_CONTEST.after(here))
    assert rows(one) == rows(merged(one, other)) == [("1", "Ace", 150), ("1", "Top Hat", 70)]


def test_what_the_operator_did_at_one_cabinet_holds_in_the_merge(cabinet, merged):
    hidden = guest("Boxcars", hidden=True)
    other = played({"Boxcars": [900], "Aec": [5], "Top Hat": [1, 2], "Lucky Duck": [3]})
    one = played({"Ace": [100], "Croupier": [50]})
    changes = guest("Aec", same_as=guest_id("Ace")), guest("Duck", id=guest_id("Lucky Duck"))
    closing = final_of("Ace", "Croupier", closed=one[-1].at)
    one = cabinet(put_contest(*one, hidden, *changes, closing, go("Ace", 999)))
    both = merged(one, cabinet(put_contest(*other, go("Lucky Duck", 4))))
    expected = {"Ace": 105, "Croupier": 50, "Duck": 7, "Top Hat": 3}
    assert {name: points for _event, name, points in rows(both)} == expected
    assert rows(both, "champion") == [("1", "Croupier", 1)]


def test_a_merge_says_when_it_cannot_be_exact(cabinet, merged, caplog):
    one = cabinet(put_contest(*played({"Ace": [1, 2, 3]})))
    other = cabinet(put_contest(*played({"Top Hat": [5]}), Scoring(best=1, goes=2, at=1)))
    assert rows(merged(one, other))[1] == ("1", "Ace", 2)
    assert "best 1 of the first 2" in caplog.text
    assert rows(merged(one, edit=lambda text: text.replace(",contest,", ",other,"))) == []
    assert "its standings are left out" in caplog.text
    with pytest.raises(RecordsError, match=r"line \d+ has a contest row that has been changed"):
        merged(one, edit=lambda text: text.replace("began", "begun"))


def test_stats_counts_the_goes_that_the_kiosk_did_without_being_told(build, tmp_path, capsys):
    booth = build(folder=tmp_path, guests={"enabled": True, "best": 1, "goes": 2})
    booth.app.act(lambda update: update.record(put_contest(*played({"Ace": [1, 2, 4]}))))
    booth.close()
    (config := tmp_path / "kiosk.toml").write_text("[guests]\nbest = 2\n")
    for options, points in (([], 2), (["--config", str(config)], 6)):
        main(["stats", "--csv", "--data-dir", str(tmp_path), *options])
        assert rows(capsys.readouterr().out) == [("1", "Ace", points)]


GOES = st.tuples(
    st.sampled_from(["Ace", "Top Hat"]),
    st.none() | st.integers(0, 500),
    st.sets(st.integers(0, 2), min_size=1),
)


@settings(max_examples=30)
@given(st.lists(GOES, max_size=16))
def test_the_merged_standings_are_those_of_the_union(goes):
    guests = [guest("Ace"), guest("Top Hat")]
    made = [(go(name, points), known_at) for name, points, known_at in goes]

    def figures(*cabinets):
        own = (row for row, known_at in made if known_at & {*cabinets})
        return GuestFigures(NO_CONTEST.after([*guests, *own]), Settings())

    items = (row[2] for at in range(3) for row in figures(at).csv_rows() if row[0] == "contest")
    assert guest_figures.merged(items).standings == figures(0, 1, 2).standings
