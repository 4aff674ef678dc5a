"""Choosing the default data folder."""

import platformdirs

from kiosk.storage import folder


def test_the_state_directory_comes_first_then_an_installation_then_the_user(monkeypatch, tmp_path):
    installed = tmp_path / "installed"
    monkeypatch.setattr(folder, "_INSTALLED", installed)
    monkeypatch.delenv("STATE_DIRECTORY", raising=False)
    assert folder.default_folder() == platformdirs.user_data_path() / "red-blue-roll"
    installed.mkdir()
    assert folder.default_folder() == installed
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path))
    assert folder.default_folder() == tmp_path
