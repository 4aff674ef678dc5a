"""A store that is well formed, but is not the latest state, or has a damaged header."""

import shutil
from random import Random

import pytest

from kiosk.stall.measures import PRIZES, ROUNDS
from kiosk.stall.report import report
from kiosk.storage import files, tables
from kiosk.storage.changes import put_checkpoint
from kiosk.storage.files import COPY, LOCK, STORE
from tests.booth import FIGURES
from tests.storage.test_faults import LOG, PRIZE, contents, kept, run_sql


@pytest.fixture
def killed(opened, tmp_path, tmp_path_factory):
    """Puts back the files of a kiosk that was killed after three prizes and one more round."""
    store = opened()
    for _ in range(3):
        kept(store, put_checkpoint(b"prize on offer"))
        kept(store, PRIZES.add("craps"), put_checkpoint(b"prize claimed"))
    kept(store, ROUNDS.add("craps"))
    left = shutil.copytree(tmp_path, tmp_path_factory.mktemp("killed") / "data")
    store.close()

    def rebet():
        shutil.rmtree(tmp_path)
        return shutil.copytree(left, tmp_path)

    return rebet


def flip(path, bit):
    data = bytearray(path.read_bytes())
    data[bit // 8] ^= 1 << bit % 8
    path.write_bytes(data)


def prizes_in(path):
    with files.reading(path) as db:
        return tables.read_books(db).event[PRIZES].total()


def test_without_its_log_the_store_gives_way_to_the_copy(killed, opened, caplog):
    folder = killed()
    (folder / LOG).unlink()
    stale = (folder / STORE).read_bytes()
    assert "Prizes: 3" in report(folder, FIGURES)
    store = opened()
    assert (store.recovered, store.trouble, store.books.event[PRIZES].total()) == (True, None, 3)
    assert "lacks writes" in caplog.text
    store.close()
    assert (prizes_in(folder / COPY), contents(folder / "damaged-1")[STORE]) == (3, stale)


def test_no_flipped_bit_in_the_log_loses_a_prize_or_offers_one_again(killed, opened):
    chance, recoveries = Random(0), 0
    for _ in range(40):
        log = killed() / LOG
        flip(log, chance.randrange(8 * log.stat().st_size))
        store = opened()
        assert (store.books.event[PRIZES].total(), store.trouble) == (3, None)
        assert store.books.checkpoint != b"prize on offer"
        recoveries += store.recovered
        store.close()
    assert recoveries > 20


def test_a_store_that_is_ahead_of_its_copy_is_kept(killed, opened):
    killed()
    store = opened()
    assert (store.recovered, store.books.event[ROUNDS]["craps"]) == (False, 1)


def test_a_damaged_copy_cannot_displace_a_good_store(killed, opened):
    folder = killed()
    run_sql(folder / COPY, "UPDATE counts SET amount = 999 WHERE event < 0; DROP TABLE scores")
    store = opened()
    assert (store.recovered, store.books.event[PRIZES].total()) == (False, 3)


def test_a_log_that_is_deleted_during_play_loses_nothing(opened, tmp_path):
    store = kept(opened(), PRIZE)
    (tmp_path / LOG).unlink()
    kept(store, PRIZE)
    assert (store.recovered, store.trouble, prizes_in(tmp_path / COPY)) == (True, None, 2)
    store.close()
    assert opened().books.event[PRIZES].total() == 2


@pytest.mark.parametrize("bit", range(60 * 8, 64 * 8))
def test_a_flipped_bit_in_the_version_is_mended_and_the_original_kept(opened, tmp_path, bit):
    kept(opened(), PRIZE, put_checkpoint(b"game")).close()
    flip(tmp_path / STORE, bit)
    original = (tmp_path / STORE).read_bytes()
    store = opened()
    assert (store.books.checkpoint, kept(store, PRIZE).trouble) == (b"game", None)
    store.close()
    assert opened().books.event[PRIZES].total() == 2
    assert contents(tmp_path / "damaged-1")[STORE] == original
    assert not (tmp_path / "damaged-2").exists()


def test_other_tables_make_it_a_newer_store_whatever_its_number(opened, tmp_path):
    kept(opened(), PRIZE).close()
    run_sql(tmp_path / STORE, "CREATE TABLE credits (n); PRAGMA user_version = 3")
    before = contents(tmp_path)
    store = kept(opened(), PRIZE)
    store.close()
    assert (store.trouble, contents(tmp_path)) == ("newer", before)


@pytest.mark.parametrize("file", [STORE, COPY])
def test_no_flipped_bit_in_a_header_stops_the_recording(opened, tmp_path, file):
    kept(opened(), PRIZE).close()
    sound, chance = contents(tmp_path), Random(1)
    for byte in range(16, 100):
        for name in (STORE, COPY):
            (tmp_path / name).write_bytes(sound[name])
        flip(tmp_path / file, 8 * byte + chance.randrange(2, 8))
        store = kept(opened(), ROUNDS.add("craps"))
        assert (store.trouble, store.books.event[PRIZES].total()) == (None, 1), byte
        store.close()


@pytest.mark.parametrize("junk", [b"12345\n", b"\xa5" * 5000, None])
def test_junk_in_the_lock_is_cleared(opened, tmp_path, junk):
    (tmp_path / LOCK).write_bytes(junk) if junk else (tmp_path / LOCK).mkdir()
    assert kept(opened(), PRIZE).trouble is None
