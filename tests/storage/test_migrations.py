"""The upgrade of a released store: it matches a new one, and survives a kill or a fault."""

import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.storage import files, migrations, tables
from kiosk.storage.database import Database
from kiosk.storage.errors import Damaged
from tests.stall.fair import takings
from tests.storage.test_faults import run_sql
from tests.support.processes import HANG_TIMEOUT, ROOT

RELEASED = Path(__file__).parents[1] / "released" / "2.0.0" / "craps"

KILLED_IN_THE_UPGRADE = """
import os, pathlib, shutil, sys
from kiosk.storage import files
from kiosk.storage.database import Database

source, target = map(pathlib.Path, sys.argv[1:])
open_to_write = files.open_to_write

for last in range(1, 1000):
    folder, statements = shutil.copytree(source, target / str(last)), []
    if child := os.fork():
        if os.waitpid(child, 0)[1]:
            continue
        break

    def count(statement):
        statements.append(statement)
        if len(statements) == last:
            os._exit(1)

    def dying(path):
        db = open_to_write(path)
        db.execute("PRAGMA cache_size = 1")  # Pages then reach the log before the commit.
        db.set_trace_callback(count)
        return db

    files.open_to_write = dying
    Database(folder).open()
    os._exit(0)
"""


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(RELEASED, tmp_path, dirs_exist_ok=True)


def version(path):
    with closing(sqlite3.connect(path)) as db:
        return tables.version(db)


def summary(books):
    return takings(books.event), len(books.waiting), len(books.in_play), bool(books.checkpoint)


WHOLE = "£1.50", 1, 2, True


def test_there_is_a_step_from_every_version():
    assert [*migrations.STEPS] == [*range(1, tables.VERSION)]


def test_an_upgraded_store_has_the_tables_of_a_new_one(released, open_store):
    open_store().close()
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    with closing(sqlite3.connect(released / files.STORE)) as db:
        upgraded = db.execute(query).fetchall()
        assert not db.execute("SELECT * FROM counts WHERE name GLOB '[[{]*'").fetchall()
    with closing(sqlite3.connect(":memory:")) as db:
        tables.create(db)
        assert upgraded == db.execute(query).fetchall()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs fork")
def test_a_kill_before_any_statement_of_the_upgrade_loses_nothing(tmp_path):
    command = [sys.executable, "-c", KILLED_IN_THE_UPGRADE, RELEASED, tmp_path]
    subprocess.run(command, check=True, cwd=ROOT, timeout=5 * HANG_TIMEOUT)
    folders = [*tmp_path.iterdir()]
    assert len(folders) > 40
    for folder in folders:
        with closing(Database(folder)) as database:
            assert (summary(database.open()), database.recovered) == (WHOLE, False), folder.name


def test_an_upgrade_that_fails_its_check_leaves_the_old_store(released, monkeypatch):
    def unsound(_db):
        raise Damaged("unsound")

    monkeypatch.setattr(tables, "check_every_page", unsound)
    with closing(files.open_to_write(released / files.STORE)) as db, pytest.raises(Damaged):
        files.upgrade(db)
    assert (released / files.STORE).read_bytes() == (RELEASED / files.STORE).read_bytes()


def test_on_a_full_disk_the_old_books_are_shown_and_are_upgraded_later(
    released, open_store, monkeypatch
):
    open_to_write = files.open_to_write

    def full(path):
        db = open_to_write(path)
        db.execute("PRAGMA max_page_count = 1")
        return db

    with monkeypatch.context() as fault:
        fault.setattr(files, "open_to_write", full)
        store = open_store()
        assert (store.trouble, summary(store.books)[:3]) == ("full", WHOLE[:3])
        store.close()
    assert version(released / files.STORE) == 1
    assert summary(open_store().books) == WHOLE


def test_counts_that_cannot_be_upgraded_are_damage_and_the_copy_takes_over(released, open_store):
    run_sql(released / files.STORE, "UPDATE counts SET name = '?' WHERE measure = 'credits added'")
    store = open_store()
    assert (store.recovered, takings(store.books.event)) == (True, WHOLE[0])
    assert version(released / "damaged-1" / files.STORE) == 1


def test_an_unreadable_saved_game_costs_only_that_game(released, build):
    run_sql(released / files.STORE, "UPDATE booth SET checkpoint = CAST('{\"kind\": 1}' AS BLOB)")
    booth = build(folder=released, credits={"price": "50p"})
    booth.wait(0.1)
    assert (booth.screen, booth.credits, booth.store.recovered) == ("attract", 3, False)
