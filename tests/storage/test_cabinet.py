"""The cabinet's id."""

import errno
import os
import shutil
from unittest.mock import patch

import pytest

from kiosk.reports.report import read
from kiosk.storage import atomic, cabinet, files


@pytest.fixture
def card(tmp_path_factory, monkeypatch):
    """Return the file that gives the SD card's serial number."""
    (path := tmp_path_factory.mktemp("sys") / "cid").write_text("first\n")
    monkeypatch.setattr(cabinet, "CARD", str(path))
    return path


def ids(folder):
    return list(read(folder, (), exporting=True).cabinets)


def test_the_kiosk_makes_it_so_that_an_export_only_reads(open_store, tmp_path):
    open_store()
    with patch.object(atomic, "write_files", side_effect=AssertionError):
        assert len(ids(tmp_path)) == 1


def test_it_outlasts_a_restart_and_the_loss_of_the_store_and_its_copy(open_store, tmp_path):
    open_store().close()
    first = ids(tmp_path)
    for name in (files.STORE, files.COPY):
        (tmp_path / name).write_bytes(b"junk" * 100)
    assert open_store().recovered
    assert ids(tmp_path) == first


@pytest.mark.skipif(os.name != "posix", reason="needs device numbers")
def test_a_copied_card_gets_its_own_but_a_backup_on_a_laptop_does_not(card, tmp_path):
    (original := tmp_path / "original").mkdir()
    first = cabinet.identify(original)
    copy = shutil.copytree(original, tmp_path / "copy")
    card.unlink()
    assert cabinet.identify(copy) == first
    card.write_text("second\n")
    assert cabinet.identify(copy) == cabinet.identify(copy) != first


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_one_that_another_user_made_can_be_read_by_the_kiosk(tmp_path):
    usual = os.umask(0o077)
    try:
        cabinet.identify(tmp_path)
    finally:
        os.umask(usual)
    assert (tmp_path / cabinet.FILE).stat().st_mode & 0o044 == 0o044


def test_a_damaged_file_is_replaced(tmp_path):
    (tmp_path / cabinet.FILE).write_bytes(b"\xff\0")
    assert cabinet.identify(tmp_path) == cabinet.identify(tmp_path) is not None


def test_if_it_cannot_be_stored_play_and_exports_go_on_without_it(open_store, tmp_path, caplog):
    with patch.object(atomic, "write_files", side_effect=OSError(errno.EROFS, "Read-only")):
        assert open_store().trouble is None
        assert ids(tmp_path) == []
    assert "id could not be stored" in caplog.text
