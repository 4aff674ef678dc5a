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

PRIZE = PRIZES.add("craps")
PAGE = 4096
LOG = f"{STORE}-wal"


@pytest.fixture
def used(opened, tmp_path):
    """A folder with one prize, one score and a game in progress, closed and copied."""
    store = opened()
    store.record(PRIZE, put_score(Score("a", "craps", 150)), put_checkpoint(b"old game"))
    store.close()
    return tmp_path


@pytest.fixture
def disk(monkeypatch):
    """Pragmas put in this list make SQLite itself refuse writes, until it is cleared."""
    faults, connect = [], files.connect

    def faulty(*arguments, **options):
        db = connect(*arguments, **options)
        for pragma in faults:
            db.execute(f"PRAGMA {pragma}")
        return db

    monkeypatch.setattr(files, "connect", faulty)
    return faults


def kept(store, *changes):
    store.record(*changes)
    store.flush()
    return store


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


def scribble(path, start, length=PAGE):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\xa5" * length)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "shm" not in path.name}


def test_a_full_disk_is_played_through_and_caught_up_with(used, opened, disk):
    disk.append("max_page_count = 1")
    store = kept(opened(), PRIZE, put_checkpoint(bytes(10 * PAGE)))
    kept(store, NEW_EVENT, PRIZE)
    assert (store.trouble, store.pending, store.books.all_time[PRIZES].total()) == (
        "full",
        False,
        3,
    )
    disk.clear()
    assert kept(store, PRIZE).trouble is None
    store.close()
    books = opened().books
    assert (books.event_number, books.event[PRIZES].total(), books.all_time[PRIZES].total()) == (
        2,
        2,
        4,
    )


def test_a_read_only_store_is_read_and_retried_unasked(used, opened, disk, monkeypatch):
    monkeypatch.setattr(store_module, "RETRY_AFTER", 0.01)
    disk.append("query_only = ON")
    mended = threading.Event()
    store = opened(wake=lambda: store.trouble or mended.set())
    assert (store.trouble, store.books.checkpoint) == ("read-only", b"old game")
    assert kept(store, PRIZE).books.event[PRIZES].total() == 2
    disk.clear()
    assert mended.wait(30)
    store.close()
    assert opened().books.event[PRIZES].total() == 2


def test_a_folder_that_comes_late_adds_its_books_to_those_in_memory(used, opened):
    away = used.rename(used.with_name(f"{used.name}-away"))
    used.write_text("not a folder")
    store = kept(opened(), PRIZE)
    assert (store.trouble, store.books.event[PRIZES].total()) == ("failed", 1)
    used.unlink()
    away.rename(used)
    assert (kept(store, PRIZE).trouble, store.books.event[PRIZES].total()) == (None, 3)


def test_a_write_that_lands_but_reports_an_error_counts_once(opened, monkeypatch):
    store, write = opened(), tables.write

    def land_and_fail(*arguments):
        write(*arguments)
        raise OSError("sync failed")

    with monkeypatch.context() as fault:
        fault.setattr(tables, "write", land_and_fail)
        assert kept(store, PRIZE).trouble == "failed"
    kept(store, PRIZE).close()
    assert opened().books.event[PRIZES].total() == 2


@pytest.mark.parametrize("cut_off", [False, True])
def test_a_newer_store_is_left_untouched(used, opened, tmp_path_factory, cut_off):
    newer = shutil.copy(used / STORE, tmp_path_factory.mktemp("newer"))
    with closing(sqlite3.connect(newer)) as db:
        db.execute(f"PRAGMA user_version = {tables.VERSION + 1}")
        if cut_off:
            shutil.copy(f"{newer}-wal", used)
    if not cut_off:
        shutil.copy(newer, used)
    before = contents(used)
    store = kept(opened(), PRIZE)
    store.close()
    assert (store.trouble, store.books.checkpoint, store.books.event[PRIZES].total()) == (
        "newer",
        None,
        1,
    )
    assert contents(used) == before


DAMAGE = {
    "header": lambda path: scribble(path, 0, 50),
    "a table": lambda path: scribble(path, 2 * PAGE),
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: 3 * PAGE]),
    "emptied": lambda path: path.write_bytes(b""),
    "table gone": lambda path: run_sql(path, "DROP TABLE scores"),
    "row gone": lambda path: run_sql(path, "DELETE FROM booth"),
    "wrong type": lambda path: run_sql(path, "UPDATE counts SET amount = 'many'"),
    "not text": lambda path: run_sql(path, "UPDATE scores SET initials = CAST(x'ff' AS TEXT)"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_store_is_set_aside_and_the_copy_takes_over(used, opened, damage):
    damage(used / STORE)
    (used / LOG).write_bytes(b"its log")
    damaged = {name: (used / name).read_bytes() for name in (STORE, LOG)}
    store = opened()
    assert (store.recovered, store.trouble, store.books.checkpoint) == (True, None, None)
    assert kept(store, PRIZE).books.event[PRIZES].total() == 2
    assert contents(used / "damaged-1") == damaged


def test_with_the_copy_damaged_too_both_are_set_aside_and_the_books_start_again(used, opened):
    (used / STORE).write_bytes(b"one")
    (used / COPY).write_bytes(b"two")
    store = kept(opened(), PRIZE)
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 1)
    assert contents(used / "damaged-1") == {STORE: b"one"}
    assert contents(used / "damaged-2") == {COPY: b"two"}


def test_damage_met_by_a_write_loses_nothing_from_this_run(used, opened):
    store = kept(opened(), PRIZE, put_checkpoint(b"this game"))
    run_sql(used / STORE, "DROP TABLE counts")
    kept(store, PRIZE)
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 3)
    assert contents(used / "damaged-1")[LOG]
    store.close()
    assert (opened().books.checkpoint, store.books.event[PRIZES].total()) == (b"this game", 3)


def test_hidden_damage_is_found_by_copying_and_never_reaches_the_copy(used, opened, monkeypatch):
    with closing(sqlite3.connect(used / STORE)) as db:
        [(page,)] = db.execute("SELECT rootpage FROM sqlite_master WHERE name LIKE '%autoindex%'")
    scribble(used / STORE, (page - 1) * PAGE)
    monkeypatch.setattr(store_module, "FIRST_COPY_AFTER", 0)
    mended, open_to_write, openings = threading.Event(), files.open_to_write, []

    def watch(path):
        openings.append(path)
        if len(openings) == 2:
            mended.set()
        return open_to_write(path)

    monkeypatch.setattr(files, "open_to_write", watch)
    store = opened()
    assert mended.wait(30)
    kept(store, put_score(Score("b", "craps", 200))).close()
    assert store.recovered
    assert [score.id for score in opened().books.event.top("craps")] == ["b", "a"]
