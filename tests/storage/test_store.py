"""The store: background writes, slow disks, the folder's lock, and being killed."""

import subprocess
import sys
import threading

import pytest

from kiosk.stall.measures import GOES, PRIZES, ROUNDS
from kiosk.storage import files, tables
from kiosk.storage import store as store_module
from kiosk.storage.changes import Score, put_checkpoint, put_controls, put_score, remove_score
from kiosk.storage.errors import AlreadyRunning
from kiosk.storage.store import Store
from kiosk.storage.tables import SCORES_READ
from tests.storage.history import fill
from tests.support.rows import played, prize

RECORDS_UNTIL_KILLED = """
import pathlib, sys
from kiosk.stall.measures import PRIZES
from tests.support.rows import prize
from kiosk.storage import changes, store
store.FIRST_COPY_AFTER = store.COPY_EVERY = 0
records = store.Store(pathlib.Path(sys.argv[1]))
while True:
    count = records.books.event[PRIZES].total() + 1
    records.record(prize(), changes.put_checkpoint(b"%d" % count))
    records.flush()
    print(count, flush=True)
"""


@pytest.fixture
def block_calls(monkeypatch):
    """Yield a function that makes a module's function wait until the returned event is set."""
    gate = threading.Event()

    def block(module, name):
        real = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda *given, **named: gate.wait(30) and real(*given, **named)
        )
        return gate

    yield block
    gate.set()


def test_without_a_folder_nothing_is_ever_pending():
    threads = set(threading.enumerate())
    store = Store(None)
    store.record(prize())
    assert (store.books.event[PRIZES].total(), store.pending, store.trouble) == (1, False, None)
    assert set(threading.enumerate()) <= threads
    store.close()


def test_what_was_recorded_is_there_at_the_next_opening(open_store):
    store = open_store()
    store.record(
        prize(),
        put_score(Score("a", "craps", 150)),
        put_controls({"roll": "0:3"}),
        put_checkpoint(b"point 6"),
    )
    store.close()
    again = open_store()
    assert (again.books.event[PRIZES], again.books.controls) == ({"craps": 1}, {"roll": "0:3"})
    assert again.books.event.scores == (Score("a", "craps", 150),)
    assert (again.books.checkpoint, again.recovered) == (b"point 6", False)
    again.record(put_checkpoint(None))
    again.close()
    assert open_store().books.checkpoint is None


def test_a_folder_is_made_whatever_its_name(tmp_path):
    store = Store(tmp_path / "fête #1" / "100% fair")
    assert store.trouble is None
    store.close()


def test_a_slow_disk_delays_only_the_wake_callback(open_store, block_calls):
    woken = threading.Event()
    store = open_store(wake=woken.set)
    disk = block_calls(tables, "write")
    store.record(prize())
    store.record(prize())
    assert (store.books.event[PRIZES].total(), store.pending, woken.is_set()) == (2, True, False)
    disk.set()
    assert woken.wait(30)
    assert not store.pending


def test_a_slow_copy_does_not_hold_up_closing(open_store, block_calls, monkeypatch, tmp_path):
    open_store().close()
    copying = block_calls(files, "write_store")
    store = open_store()
    for _ in range(3):
        store.record(ROUNDS.add("craps"))
        store.flush()
    with monkeypatch.context() as hurry:
        hurry.setattr(store_module, "CLOSE_WITHIN", 0.01)
        store.close()
    with files.read_only(tmp_path / files.STORE) as db:
        assert tables.read_books(db).event[ROUNDS]["craps"] == 3
    copying.set()


def test_a_prize_is_pending_until_the_copy_has_it_too(open_store, block_calls, tmp_path):
    store = open_store()
    copying = block_calls(files, "write_store")
    store.record(prize())
    assert not store.flush(0.05)
    copying.set()
    store.flush()
    with files.read_only(tmp_path / files.COPY) as db:
        assert tables.read_books(db).event[PRIZES].total() == 1


def test_a_disk_that_does_not_answer_at_the_start_is_not_waited_for(
    open_store, block_calls, monkeypatch
):
    (first := open_store()).record(prize())
    first.close()
    monkeypatch.setattr(store_module, "OPEN_WITHIN", 0.01)
    disk = block_calls(files, "connect")
    store = open_store()
    store.record(prize())
    assert (store.trouble, store.books.event[PRIZES].total()) == ("failed", 1)
    disk.set()
    store.flush()
    assert (store.trouble, store.books.event[PRIZES].total()) == (None, 2)


def test_writes_are_synced_through_a_log(open_store, tmp_path):
    open_store().close()
    db = files.open_to_write(tmp_path / files.STORE)
    assert db.execute("SELECT * FROM pragma_journal_mode, pragma_synchronous").fetchone() == (
        "wal",
        2,
    )
    db.close()


def test_scores_past_the_reserve_come_back_from_the_disk(open_store):
    store = open_store()
    store.record(
        *(put_score(Score(str(amount), "craps", amount)) for amount in range(SCORES_READ + 10))
    )
    store.record(*(remove_score(str(amount)) for amount in range(10, SCORES_READ + 10)))
    store.flush()
    assert [score.amount for score in store.books.event.top("craps")] == list(range(9, -1, -1))


def test_the_books_hold_totals_and_do_not_grow_with_every_go(tmp_path):
    fill(tmp_path, 16_000)
    with files.read_only(tmp_path / files.STORE) as db:
        books = tables.read_books(db)
    assert (books.all_time[ROUNDS].total(), books.all_time[GOES].total()) == (16_000, 800)
    assert len(books.changes.rows) < 80


def test_rows_that_gather_during_a_long_run_are_read_back_as_totals(open_store):
    store = open_store()
    for _hundred in range(10):
        store.record(*(played() for _go in range(100)))
        store.flush()
    assert (store.books.event[GOES].total(), len(store.books.changes.rows) < 300) == (1000, True)


def test_a_second_instance_is_refused_until_the_first_closes(open_store):
    first = open_store()
    with pytest.raises(AlreadyRunning, match="already running"):
        open_store()
    first.close()
    assert open_store().trouble is None


@pytest.mark.parametrize("writes", [1, 7, 40])
def test_a_killed_kiosk_frees_the_folder_and_loses_nothing_durable(open_store, tmp_path, writes):
    command = [sys.executable, "-c", RECORDS_UNTIL_KILLED, tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as kiosk:
        try:
            shown = [kiosk.stdout.readline() for _ in range(writes)]
            with pytest.raises(AlreadyRunning):
                open_store()
        finally:
            kiosk.kill()
        shown += kiosk.stdout.readlines()
    store = open_store()
    assert int(store.books.checkpoint) == store.books.event[PRIZES].total() >= int(shown[-1])
    assert not store.recovered
