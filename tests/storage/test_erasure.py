"""Forgetting leaves no byte of a guest in the data folder, and the store copes with their rows."""

import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from kiosk.contest.ids import card_id, guest_id
from kiosk.storage import files
from kiosk.storage import store as store_module
from kiosk.storage.changes import NEW_EVENT, Changes, Receipt, Score, put_contest, put_score
from kiosk.storage.contest_rows import Card, Forgetting
from kiosk.storage.database import Database
from tests.storage.test_faults import PAGE, corrupt, pragmas, record_and_flush, run_sql  # noqa: F401
from tests.support.contest import go, guest, played, traces
from tests.support.processes import HANG_TIMEOUT, ROOT

NAMES = [f"Lucky Duck {number}" for number in range(120)]
CARDS = ["0012345678"]
ORDER = Forgetting(id="order", at=10**9, cabinets=("",))

KILLED_IN_THE_ERASURE = """
import os, pathlib, shutil, sys
from kiosk.storage import atomic, erasure, files
from kiosk.storage.changes import put_contest
from kiosk.storage.contest_rows import Forgetting
from kiosk.storage.database import Database

source, target = map(pathlib.Path, sys.argv[1:])
for last in range(1, 100):
    folder, steps = shutil.copytree(source, target / str(last)), []
    if child := os.fork():
        if os.waitpid(child, 0)[1]:
            continue
        break

    def count(*_step):
        steps.append(_step)
        if len(steps) == last:
            os._exit(1)

    database = Database(folder)
    database.open()
    database.connection.execute("PRAGMA secure_delete = OFF")
    database.write(put_contest(Forgetting(id="order", at=10**9, cabinets=("",))), b"batch")
    database.connection.set_trace_callback(lambda sql: sql[:6] in ("VACUUM", "PRAGMA") and count())
    sys.addaudithook(lambda event, _with: event in ("os.remove", "os.rename") and count())
    database.erase()
    os._exit(0)
"""


@pytest.fixture
def used(open_store, tmp_path, pragmas):  # noqa: F811
    """Return an open store with guests in two events, and in every kind of file beside it."""
    pragmas.append("secure_delete = OFF")  # Some builds of SQLite hide deleted rows by default.
    store = open_store()
    rows = played({name: [100, 200] for name in NAMES})
    record_and_flush(store, put_contest(*rows, Card(id=card_id(CARDS[0]), guest=rows[0].id)))
    record_and_flush(store, NEW_EVENT, put_contest(*(go(name, 5) for name in NAMES)))
    record_and_flush(store, put_contest(*(guest(name, hidden=True) for name in NAMES[::2])))
    record_and_flush(store, Changes(receipts=(Receipt(1, "id", False, f"No {NAMES[0]}."),)))
    record_and_flush(store, put_score(Score("kept", "craps", 150, "ABC")))
    (tmp_path / "damaged-1").mkdir()
    for leftover in ("damaged-1/records.db", "records-copy.db.draft", "records.db.draft-wal"):
        shutil.copy(tmp_path / f"{files.STORE}-wal", tmp_path / leftover)
    assert len(traces(tmp_path, NAMES, CARDS)) >= 5
    return store


def test_no_byte_is_left_once_the_write_is_done(used, tmp_path):
    record_and_flush(used, put_contest(ORDER))
    assert (traces(tmp_path, NAMES, CARDS), used.erasing, used.trouble) == ([], False, None)
    assert [score.id for score in used.books.event.scores] == ["kept"]


@pytest.mark.slow
def test_a_reader_only_delays_it(used, tmp_path, monkeypatch):
    monkeypatch.setattr(store_module, "RETRY_AFTER", 0)
    with files.read_only(tmp_path / files.STORE) as reader:
        reader.execute("SELECT count(*) FROM contest").fetchall()
        record_and_flush(used, put_contest(ORDER))
        assert (used.erasing, used.trouble) == (True, None)
    used.close()
    assert traces(tmp_path, NAMES, CARDS) == []


@pytest.mark.slow
def test_it_is_done_once_and_a_later_damaged_store_is_kept(used, open_store, tmp_path):
    record_and_flush(used, put_contest(ORDER, guest("Ace", at=ORDER.at + 1))).close()
    corrupt(tmp_path / files.STORE, 0)
    store = open_store()
    store.close()
    assert (store.recovered, len(store.books.contest_rows)) == (True, 2)
    assert (tmp_path / "damaged-1").is_dir()
    assert traces(tmp_path, NAMES, CARDS) == []


@pytest.mark.slow
def test_a_store_that_is_found_damaged_by_the_erasure_is_rebuilt_and_erased(
    used, open_store, tmp_path
):
    used.close()
    store = open_store()
    with closing(sqlite3.connect(tmp_path / files.STORE)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'results'")
    corrupt(tmp_path / files.STORE, (page - 1) * PAGE)
    record_and_flush(store, put_contest(ORDER)).close()
    assert (store.recovered, traces(tmp_path, NAMES, CARDS)) == (True, [])


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_an_erasure_that_is_killed_at_any_step_is_finished_at_the_next_start(
    used, tmp_path, tmp_path_factory
):
    used.close()
    killed = tmp_path_factory.mktemp("killed")
    command = [sys.executable, "-c", KILLED_IN_THE_ERASURE, tmp_path, killed]
    subprocess.run(command, check=True, cwd=ROOT, timeout=HANG_TIMEOUT)
    folders = list(killed.iterdir())
    assert sum(bool(traces(folder, NAMES, CARDS)) for folder in folders) > 5
    for folder in folders:
        (store := store_module.Store(folder)).close()
        assert (traces(folder, NAMES, CARDS), store.recovered) == ([], False), folder.name
        assert [score.id for score in store.books.event.scores] == ["kept"]


def test_an_order_for_other_cabinets_spares_this_ones_earlier_events(open_store, tmp_path):
    own = played({"Ace": [10]}, cabinet="here")
    visitor = guest("Top Hat", cabinet=""), go("Top Hat", 20, cabinet="here")
    store = record_and_flush(open_store(), put_contest(*own, *visitor), NEW_EVENT)
    record_and_flush(store, put_contest(ORDER)).close()
    with files.read_only(tmp_path / files.STORE) as db:
        left = {row_id for (row_id,) in db.execute("SELECT id FROM contest")}
    assert left == {guest_id("Ace"), own[1].id, ORDER.id}


@pytest.mark.slow
@pytest.mark.parametrize("row", ["'{'", """'{"type":"go"}'""", "x'ff'", "5"])
def test_a_row_that_cannot_be_read_is_damage_and_the_copy_has_them_all(open_store, tmp_path, row):
    rows = played({"Ace": [10, 20], "Top Hat": [30]})
    record_and_flush(open_store(), put_contest(*rows)).close()
    run_sql(tmp_path / files.STORE, f"UPDATE contest SET row = {row} WHERE id = '{rows[1].id}'")
    store = open_store()
    assert (store.recovered, store.trouble, {*store.books.contest_rows}) == (True, None, {*rows})


def test_the_rows_are_not_read_again_after_a_game(open_store, monkeypatch):
    store = record_and_flush(open_store(), put_contest(*played({"Ace": [10]})))
    before, read, books = store.books.changes.contest, [], Database.books
    monkeypatch.setattr(
        Database, "books", lambda *own, **how: read.append(books(*own, **how)) or read[-1]
    )
    record_and_flush(store, put_score(Score("a", "craps", 150)))
    assert [each.contest_rows for each in read] == [[]]
    assert store.books.changes.contest is before
