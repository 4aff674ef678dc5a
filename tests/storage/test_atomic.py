"""Atomic file writes."""

import errno
import os
import subprocess
import sys
from unittest.mock import patch

import pytest

from kiosk.storage.atomic import replacing, write_files


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_files_are_replaced_even_after_a_power_cut_left_a_draft(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    (tmp_path / "a.draft").write_bytes(b"half")
    write_files({tmp_path / "a": b"new", tmp_path / "b": b"too"})
    assert contents(tmp_path) == {"a": b"new", "b": b"too"}


@pytest.mark.parametrize("failing", range(2))
def test_no_file_changes_until_all_are_on_the_disk(tmp_path, failing):
    (tmp_path / "a").write_bytes(b"old")
    syncs = [None] * failing + [OSError(errno.ENOSPC, "No space")]
    with patch.object(os, "fsync", side_effect=syncs), pytest.raises(OSError, match="No space"):
        write_files({tmp_path / "a": b"new", tmp_path / "b": b"too"})
    assert contents(tmp_path) == {"a": b"old"}


def test_a_write_that_is_interrupted_leaves_the_old_file(tmp_path):
    (tmp_path / "a").write_bytes(b"old")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "a") as [draft]:
        draft.write_bytes(b"ha")
        raise KeyboardInterrupt
    assert contents(tmp_path) == {"a": b"old"}


def test_the_small_files_need_no_sqlite():
    program = "import sys, kiosk.settings.fallback, kiosk.storage.wiring; print(*sys.modules)"
    assert "sqlite3" not in subprocess.check_output([sys.executable, "-c", program], text=True)
