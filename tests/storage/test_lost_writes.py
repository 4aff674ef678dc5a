"""A store that is well formed, but is not the latest state, or has a damaged header."""

import shutil
from random import Random
from unittest.mock import patch

import pytest

from kiosk.stall.measures import PRIZES, ROUNDS
from kiosk.storage import files, tables
from kiosk.storage.changes import NEW_EVENT, put_checkpoint
from kiosk.storage.files import COPY, STORE
from tests.booth import FIGURES
from tests.stall.fair import report
from tests.storage.test_faults import LOG, contents, record_and_flush, run_sql
from tests.support.rows import prize


@pytest.fixture
def restore_killed(open_store, tmp_path, tmp_path_factory):
    """Return a function that restores the data folder of a killed kiosk, and returns its path.

    The kiosk had recorded three prizes and then one round.
    """
    store = open_store()
    for _ in range(3):
        record_and_flush(store, put_checkpoint(b"prize on offer"))
        record_and_flush(store, prize(), put_checkpoint(b"prize claimed"))
    record_and_flush(store, ROUNDS.add("craps"))
    left = shutil.copytree(tmp_path, tmp_path_factory.mktemp("killed") / "data")
    store.close()

    def restore():
        shutil.rmtree(tmp_path)
        return shutil.copytree(left, tmp_path)

    return restore


def flip(path, bit):
    """Invert one bit of a file."""
    data = bytearray(path.read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    path.write_bytes(data)


def prizes_in(path):
    with files.read_only(path) as db:
        return tables.read_books(db).event[PRIZES].total()


def test_without_its_log_the_store_is_replaced_by_the_copy(restore_killed, open_store, caplog):
    folder = restore_killed()
    (folder / LOG).unlink()
    stale = (folder / STORE).read_bytes()
    assert "Prizes: 3" in report(folder, FIGURES)
    store = open_store()
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 3)
    assert "lacks writes" in caplog.text
    store.close()
    assert (prizes_in(folder / COPY), contents(folder / "damaged-1")[STORE]) == (3, stale)


def test_no_flipped_bit_in_the_log_loses_a_prize_or_offers_one_again(restore_killed, open_store):
    rng, recoveries = Random(0), 0
    for _ in range(40):
        log = restore_killed() / LOG
        flip(log, rng.randrange(8 * log.stat().st_size))
        store = open_store()
        assert (store.books.event[PRIZES].total(), store.trouble) == (3, None)
        assert store.books.checkpoint != b"prize on offer"
        recoveries += store.recovered
        store.close()
    assert recoveries > 20


def test_a_store_that_is_ahead_of_its_copy_is_kept(restore_killed, open_store):
    restore_killed()
    store = open_store()
    assert (store.recovered, store.books.event[ROUNDS]["craps"]) == (False, 1)


def test_a_damaged_copy_cannot_displace_a_good_store(restore_killed, open_store):
    folder = restore_killed()
    run_sql(folder / COPY, "UPDATE counts SET amount = 999 WHERE event < 0; DROP TABLE scores")
    store = open_store()
    assert (store.recovered, store.books.event[PRIZES].total()) == (False, 3)


def test_a_log_that_is_deleted_during_play_loses_nothing(open_store, tmp_path):
    store = record_and_flush(open_store(), prize())
    (tmp_path / LOG).unlink()
    record_and_flush(store, prize())
    assert (store.recovered, store.trouble, prizes_in(tmp_path / COPY)) == (True, None, 2)
    store.close()
    assert open_store().books.event[PRIZES].total() == 2


@pytest.mark.parametrize("number", [0, -1, 0x5A5A5A5A])
def test_a_version_number_that_no_release_could_have_is_damage(open_store, tmp_path, number):
    record_and_flush(open_store(), prize()).close()
    run_sql(tmp_path / STORE, f"PRAGMA user_version = {number}")
    original = (tmp_path / STORE).read_bytes()
    store = record_and_flush(open_store(), prize())
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 2)
    assert contents(tmp_path / "damaged-1")[STORE] == original


def test_a_store_from_several_versions_later_is_left_untouched(open_store, tmp_path):
    record_and_flush(open_store(), prize()).close()
    run_sql(tmp_path / STORE, f"PRAGMA user_version = {tables.VERSION + 4}")
    before = contents(tmp_path)
    store = record_and_flush(open_store(), prize())
    store.close()
    assert (store.trouble, contents(tmp_path)) == ("newer", before)


@pytest.mark.parametrize("file", [STORE, COPY])
def test_no_flipped_bit_in_a_header_stops_the_recording(open_store, tmp_path, file):
    record_and_flush(open_store(), prize()).close()
    intact, rng = contents(tmp_path), Random(1)
    for byte in sorted({*range(16, 100)} - {62, 63}):  # Those two would give a newer version.
        for name in (STORE, COPY):
            (tmp_path / name).write_bytes(intact[name])
        flip(tmp_path / file, 8 * byte + rng.randrange(2, 8))
        store = record_and_flush(open_store(), ROUNDS.add("craps"))
        assert (store.trouble, store.books.event[PRIZES].total()) == (None, 1), byte
        store.close()


def test_a_prize_is_added_to_the_copy_without_copying_the_whole_store(open_store, tmp_path):
    record_and_flush(open_store(), prize()).close()
    store = open_store()
    with patch.object(files, "write_store", side_effect=AssertionError):
        record_and_flush(store, ROUNDS.add("craps"), put_checkpoint(b"secret"))
        record_and_flush(store, NEW_EVENT, prize(), prize())
    assert (prizes_in(tmp_path / COPY), files.is_behind(tmp_path)) == (2, False)
    with files.read_only(tmp_path / COPY) as copy:
        books = tables.read_books(copy)
    assert (books.all_time[ROUNDS], books.checkpoint) == ({"craps": 1}, None)


@pytest.mark.parametrize("fault", ["gone", "junk", "earlier"])
def test_a_copy_that_cannot_be_added_to_is_replaced(open_store, tmp_path, fault):
    store = record_and_flush(open_store(), prize())
    earlier = (tmp_path / COPY).read_bytes()
    record_and_flush(store, prize())
    (tmp_path / COPY).unlink()
    if fault != "gone":
        (tmp_path / COPY).write_bytes(earlier if fault == "earlier" else b"junk" * 2000)
    record_and_flush(store, prize())
    assert (prizes_in(tmp_path / COPY), store.recovered) == (3, False)
