"""The store on a full or read-only disk, and with damaged or newer files."""

import shutil
import sqlite3
import threading
from contextlib import closing

import pytest

from kiosk.stall.measures import PRIZES
from kiosk.storage import files, tables
from kiosk.storage import store as store_module
from kiosk.storage.changes import NEW_EVENT, Score, put_checkpoint, put_score
from kiosk.storage.files import COPY, STORE
from tests.support.rows import prize

PAGE = 4096
LOG = f"{STORE}-wal"


@pytest.fixture
def data_dir(open_store, tmp_path):
    """Return a folder with a closed store and its copy: one prize, one score and a saved game."""
    store = open_store()
    store.record(prize(), put_score(Score("a", "craps", 150)), put_checkpoint(b"old game"))
    store.close()
    return tmp_path


@pytest.fixture
def pragmas(monkeypatch):
    """Return a list of pragmas to run on each new connection, to make SQLite refuse writes."""
    faults, connect = [], files.connect

    def faulty(*arguments, **options):
        db = connect(*arguments, **options)
        for pragma in faults:
            db.execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(files, "connect", faulty)
    return faults


def record_and_flush(store, *changes):
    """Record the changes, wait for the write, and return the store."""
    store.record(*changes)
    store.flush()
    return store


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def corrupt(path, start, length=PAGE):
    """Overwrite part of a file with junk."""
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xa5" * length)


def contents(folder):
    """Return each file's bytes by name, leaving out SQLite's shared-memory files."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if "shm" not in path.name}


def test_changes_made_on_a_full_disk_are_written_once_there_is_room(data_dir, open_store, pragmas):
    pragmas.append("max_page_count = 1")
    store = record_and_flush(open_store(), prize(), put_checkpoint(bytes(10 * PAGE)))
    record_and_flush(store, NEW_EVENT, prize())
    assert (store.trouble, store.pending, store.books.all_time[PRIZES].total()) == (
        "full",
        False,
        3,
    )
    pragmas.clear()
    assert record_and_flush(store, prize()).trouble is None
    store.close()
    books = open_store().books
    assert (books.event_number, books.event[PRIZES].total(), books.all_time[PRIZES].total()) == (
        2,
        2,
        4,
    )


def test_a_read_only_store_is_read_and_writing_is_retried_automatically(
    data_dir, open_store, pragmas, monkeypatch
):
    monkeypatch.setattr(store_module, "RETRY_AFTER", 0.01)
    pragmas.append("query_only = ON")
    recovered = threading.Event()
    store = open_store(wake=lambda: store.trouble or recovered.set())
    assert (store.trouble, store.books.checkpoint) == ("read-only", b"old game")
    assert record_and_flush(store, prize()).books.event[PRIZES].total() == 2
    pragmas.clear()
    assert recovered.wait(30)
    store.close()
    assert open_store().books.event[PRIZES].total() == 2


def test_a_folder_that_appears_late_adds_its_books_to_those_in_memory(data_dir, open_store):
    away = data_dir.rename(data_dir.with_name(f"{data_dir.name}-away"))
    data_dir.write_text("not a folder")
    store = record_and_flush(open_store(), prize())
    assert (store.trouble, store.books.event[PRIZES].total()) == ("failed", 1)
    data_dir.unlink()
    away.rename(data_dir)
    record_and_flush(store, prize())
    assert (store.trouble, store.books.event[PRIZES].total()) == (None, 3)


def test_a_write_that_commits_but_reports_an_error_counts_once(open_store, monkeypatch):
    store, write = open_store(), tables.write

    def commit_and_fail(*arguments):
        write(*arguments)
        raise OSError("sync failed")

    with monkeypatch.context() as fault:
        fault.setattr(tables, "write", commit_and_fail)
        assert record_and_flush(store, prize()).trouble == "failed"
    record_and_flush(store, prize()).close()
    assert open_store().books.event[PRIZES].total() == 2


@pytest.mark.parametrize("cut_off", [False, True])
def test_a_newer_store_is_left_untouched(data_dir, open_store, tmp_path_factory, cut_off):
    newer = shutil.copy(data_dir / STORE, tmp_path_factory.mktemp("newer"))
    with closing(sqlite3.connect(newer)) as db:
        db.execute(f"PRAGMA user_version = {tables.VERSION + 1}")
        if cut_off:
            shutil.copy(f"{newer}-wal", data_dir)
    if not cut_off:
        shutil.copy(newer, data_dir)
    before = contents(data_dir)
    store = record_and_flush(open_store(), prize())
    store.close()
    assert (store.trouble, store.books.checkpoint, store.books.event[PRIZES].total()) == (
        "newer",
        None,
        1,
    )
    assert contents(data_dir) == before


DAMAGE = {
    "header": lambda path: corrupt(path, 0, 50),
    "a table": lambda path: corrupt(path, 2 * PAGE),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: 3 * PAGE]),
    "emptied": lambda path: path.write_bytes(b""),
    "table gone": lambda path: run_sql(path, "DROP TABLE scores"),
    "row gone": lambda path: run_sql(path, "DELETE FROM booth"),
    "wrong type": lambda path: run_sql(path, "UPDATE counts SET amount = 'many'"),
    "not text": lambda path: run_sql(path, "UPDATE scores SET initials = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_copy_takes_over(data_dir, open_store, damage):
    damage(data_dir / STORE)
    (data_dir / LOG).write_bytes(b"its log")
    damaged = {name: (data_dir / name).read_bytes() for name in (STORE, LOG)}
    store = open_store()
    assert (store.recovered, store.trouble, store.books.checkpoint) == (True, None, None)
    assert record_and_flush(store, prize()).books.event[PRIZES].total() == 2
    assert contents(data_dir / "damaged-1") == damaged


def test_with_the_copy_damaged_too_both_are_set_aside_and_the_books_start_again(
    data_dir, open_store
):
    (data_dir / STORE).write_bytes(b"one")
    (data_dir / COPY).write_bytes(b"two")
    store = record_and_flush(open_store(), prize())
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 1)
    assert contents(data_dir / "damaged-1") == {STORE: b"one"}
    assert contents(data_dir / "damaged-2") == {COPY: b"two"}


def test_damage_met_by_a_write_loses_nothing_from_this_run(data_dir, open_store):
    store = record_and_flush(open_store(), prize(), put_checkpoint(b"this game"))
    run_sql(data_dir / STORE, "DROP TABLE counts")
    record_and_flush(store, prize())
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 3)
    assert contents(data_dir / "damaged-1")[LOG]
    store.close()
    assert (open_store().books.checkpoint, store.books.event[PRIZES].total()) == (b"this game", 3)


def test_hidden_damage_is_found_by_copying_and_never_reaches_the_copy(
    data_dir, open_store, monkeypatch
):
    with closing(sqlite3.connect(data_dir / STORE)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name LIKE '%x_scores_1'")
    corrupt(data_dir / STORE, (page - 1) * PAGE)
    monkeypatch.setattr(store_module, "FIRST_COPY_AFTER", 0)
    recovered, open_to_write, openings = threading.Event(), files.open_to_write, []

    def watch(path):
        openings.append(path)
        if len(openings) == 2:
            recovered.set()
        return open_to_write(path)

    monkeypatch.setattr(files, "open_to_write", watch)
    store = open_store()
    assert recovered.wait(30)
    record_and_flush(store, put_score(Score("b", "craps", 200))).close()
    assert store.recovered
    assert [score.id for score in open_store().books.event.top("craps")] == ["b", "a"]
