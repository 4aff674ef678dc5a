"""`kiosk web` as a real process, with and without a kiosk."""

import subprocess
import sys

import pytest

from kiosk.storage import files
from kiosk.storage.changes import put_contest
from tests.support.contest import go, played
from tests.support.processes import kiosk, live, needs_signals
from tests.support.web import eventually, web

pytestmark = pytest.mark.slow


def test_it_follows_the_store_and_never_writes_to_it(open_store, tmp_path):
    def stored():
        return {path.name: path.read_bytes() for path in tmp_path.iterdir() if path.is_file()}

    with web(tmp_path) as server:
        assert (server.points(), stored()) == ([], {})
        store = open_store()
        store.record(put_contest(*played({"Ace": [10], "Deuce": [20]})))
        eventually(server.points, [("Deuce", 20), ("Ace", 10)].__eq__)
        store.record(put_contest(go("Ace", 15)))
        store.close()
        eventually(server.points, [("Ace", 25), ("Deuce", 20)].__eq__)
    open_store().close()
    before = stored()
    with web(tmp_path) as server:
        assert server.points() == [("Ace", 25), ("Deuce", 20)]
    assert stored() == before


def test_it_follows_the_settings_and_keeps_them_through_a_mistake(tmp_path):
    (config := tmp_path / "kiosk.toml").write_text('[booth]\ntitle = "Fair"')
    with web(tmp_path, "--config", config) as server:
        config.write_text('[booth]\ntitle = "Gala"')
        eventually(lambda: server.board()["title"] == "Gala")
        config.write_text("[booth]\nround_limit = -1")
        eventually(lambda: "stay as they were" in "".join(server.log))
        assert server.board()["title"] == "Gala"


def test_a_damaged_store_is_named_and_left_alone(tmp_path):
    (tmp_path / files.STORE).write_bytes(b"x" * 5000)
    with web(tmp_path) as server:
        assert server.points() == []
        assert "damaged" in "".join(server.log)
    assert (tmp_path / files.STORE).read_bytes() == b"x" * 5000


def test_a_busy_port_or_folder_is_a_plain_error(tmp_path):
    with web(tmp_path / "one") as server:
        port = server.url.rpartition(":")[2]
        for folder, words in (("one", "already running"), ("two", "in use")):
            run = kiosk("web", "--data-dir", tmp_path / folder, "--host=127.0.0.1", "--port", port)
            assert run.returncode == 1
            assert words in run.stderr
            assert "Traceback" not in run.stderr


@needs_signals
def test_either_process_can_die_and_come_back(tmp_path):
    with live("--data-dir", tmp_path) as cabinet:
        for _run in range(2):
            with web(tmp_path) as server:
                eventually(lambda: server.board()["cabinets"])
            cabinet.until_screen("attract")
        with web(tmp_path) as server:
            eventually(lambda: server.board()["cabinets"])
            cabinet.process.kill()
            eventually(lambda: not server.board()["cabinets"])


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can shorten a socket's path")
def test_a_kiosk_is_reached_in_a_folder_with_a_very_long_path(tmp_path):
    folder = tmp_path / ("long" * 40)
    with web(folder) as server, live("--data-dir", folder):
        assert eventually(lambda: server.board()["cabinets"])


@pytest.mark.parametrize(
    ("code", "absent"),
    [
        ("import kiosk.cli.web; kiosk.games.registry.installed()", {"pygame"}),
        ("import kiosk.runtime.live, kiosk.runtime.room.remote", {"aiohttp", "paho", "jinja2"}),
    ],
)
def test_neither_process_imports_the_others_libraries(code, absent):
    listing = [sys.executable, "-c", f"{code}; import sys; print(*sys.modules)"]
    assert not absent & {*subprocess.check_output(listing, text=True).split()}
