"""A fake root folder for the code that reads `/sys` and `/proc`."""

import pytest


@pytest.fixture
def fake_root(tmp_path):
    """Return a function that writes these kernel files under a folder, and returns the folder."""

    def make(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(f"{text}\n")
        return tmp_path

    return make
