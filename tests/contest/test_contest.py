"""Merging the contest's rows, ranking guests, and storing the rows."""

from random import Random

from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.contest.contest import NO_CONTEST
from kiosk.contest.ids import card_id, guest_id
from kiosk.contest.sources import Sources
from kiosk.settings.schema import Settings
from kiosk.storage import files
from kiosk.storage.changes import NEW_EVENT, put_contest
from kiosk.storage.contest_rows import Card, Final, Forgetting, Scoring
from tests.support.contest import go, guest, played

LATER = 10**9


def table(contest):
    return [(row.place, row.guest.name, row.points) for row in contest.standings(Settings())]


def test_the_best_three_of_the_first_five_goes_count():
    contest = NO_CONTEST.after(played({"Ace": [10, 50, 20, 40, 30, 900], "Deuce": [200]}))
    assert table(contest) == [(1, "Deuce", 200), (2, "Ace", 120)]
    assert table(contest.after([Scoring(best=1, goes=6)]))[0] == (1, "Ace", 900)


def test_equal_points_share_a_place_and_the_earlier_guest_is_listed_first():
    contest = NO_CONTEST.after(played({"Trey": [5], "Ace": [5], "Deuce": [1]}))
    assert table(contest) == [(1, "Trey", 5), (1, "Ace", 5), (3, "Deuce", 1)]


def test_a_withdrawn_result_is_no_go():
    row = go("Ace", 70)
    contest = NO_CONTEST.after([guest("Ace"), replace(row, points=None, at=LATER), row])
    assert table(contest) == []


def test_merged_guests_share_their_goes_and_cards():
    rows = [*played({"Ace": [10], "Ays": [20]}), Card(id=card_id("007"), guest=guest_id("Ays"))]
    contest = NO_CONTEST.after([*rows, guest("Ays", same_as=guest_id("Ace"))])
    assert table(contest) == [(1, "Ace", 30)]
    assert contest.holder(card_id("7")).name == "Ace"
    both_ways = contest.after([guest("Ace", same_as=guest_id("Ays"))])
    assert [row.points for row in both_ways.standings(Settings())] == [30]


def test_a_hidden_guest_has_no_row_and_no_name():
    contest = NO_CONTEST.after([*played({"Ace": [10]}), guest("Ace", hidden=True)])
    assert (table(contest), contest.name_of(guest_id("Ace"))) == ([], "")


def test_only_goes_that_began_before_the_closing_count():
    rows = [guest("Ace"), go("Ace", 10, began=4, at=LATER), go("Ace", 20, began=6)]
    contest = NO_CONTEST.after([*rows, Final(closed=5, at=5)])
    assert table(contest) == [(1, "Ace", 10)]
    assert table(contest.after([Final(closed=0, at=LATER)])) == [(1, "Ace", 30)]


def test_forgetting_spares_later_rows_and_cabinets_that_it_does_not_name():
    old, stranger = played({"Ace": [10]}, cabinet="A"), played({"Deuce": [5]}, cabinet="B")
    order = Forgetting(id="f", at=LATER, cabinets=("A",))
    new = played({"Trey": [1]}, cabinet="A", at=LATER + 1)
    contest = NO_CONTEST.after([*old, *stranger]).after([order]).after([*old, *new])
    assert [name for _place, name, _points in table(contest)] == ["Deuce", "Trey"]


@given(st.integers())
def test_neither_the_order_of_rows_nor_repeats_matter(seed):
    random = Random(seed)
    names = ["Ace", "Deuce", "Trey"]
    rows = played({name: random.choices(range(9), k=7) for name in names}, cabinet="A")
    rows += [guest(random.choice(names), same_as=guest_id(random.choice(names)), cabinet="B")]
    rows += [Forgetting(id="f", at=random.choice(rows[:9]).at - 1, cabinets=("A",))]
    contest = NO_CONTEST
    for row in random.sample(rows * 2, 2 * len(rows)):
        contest = contest.after([row])
    assert table(contest) == table(NO_CONTEST.after(rows))


def test_a_source_can_take_its_rows_back():
    sources, rows = Sources(), played({"Ace": [10, 20]})
    sources.replace("B", rows)
    sources.replace("C", rows[:2])
    assert table(sources.contest) == [(1, "Ace", 30)]
    sources.replace("B", [])
    assert table(sources.contest) == [(1, "Ace", 10)]


def test_the_rooms_clock_runs_on_from_the_latest_row():
    sources = Sources()
    sources.replace("B", [guest("Ace", at=LATER)])
    assert [sources.room_time(seconds) for seconds in (3, 5)] == [LATER + 1, LATER + 2001]


def test_guests_outlast_an_event_and_their_goes_do_not(open_store):
    store, rows = open_store(), played({"Ace": [10]})
    store.record(put_contest(*rows), NEW_EVENT, put_contest(later := go("Ace", 20)))
    assert {*store.books.contest_rows} == {rows[0], later}
    store.close()
    assert {*open_store().books.contest_rows} == {rows[0], later}


def test_forgetting_deletes_the_rows_of_every_event(open_store, tmp_path):
    store = open_store()
    store.record(put_contest(*played({"Ace": [10]}, at=LATER)), NEW_EVENT)
    store.flush()
    store.record(put_contest(order := Forgetting(id="f", at=LATER, cabinets=("",))))
    assert store.books.contest_rows == [order]
    store.close()
    for name in (files.STORE, files.COPY):
        with files.read_only(tmp_path / name) as db:
            assert db.execute("SELECT id FROM contest").fetchall() == [("f",)]


@given(st.integers())
def test_sources_that_change_give_the_standings_of_their_latest_rows(seed):
    random = Random(seed)
    rows = played({name: random.choices(range(9), k=3) for name in ("Ace", "Deuce")})
    rows += [replace(row, points=None, at=LATER) for row in rows[1:3]]
    rows += [guest("Ace", same_as=guest_id("Deuce")), Final(closed=rows[5].at, at=LATER)]
    rows += [guest("Deuce", same_as=guest_id("Trey")), guest("Trey"), guest("Trey", hidden=True)]
    rows += [Forgetting(id="f", at=rows[2].at, cabinets=("",))] * random.randrange(2)
    sources, latest = Sources(), {}
    for source in random.choices("ABC", k=8):
        latest[source] = random.sample(rows, random.randrange(len(rows)))
        sources.replace(source, latest[source])
        afresh = NO_CONTEST.after(row for each in latest.values() for row in each)
        assert {*sources.contest.rows()} == {*afresh.rows()}
        if random.random() < 0.7:
            assert table(sources.contest) == table(afresh)
