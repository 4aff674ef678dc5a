"""`kiosk new`, and the game that it writes."""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from kiosk.cli import main
from tests.support.processes import HANG_TIMEOUT, ROOT, command


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def game():
    """Return the folder of a new game."""
    assert main(["new", "lucky-pig"]) == 0
    return Path("lucky-pig").absolute()


def run(arguments, folder, script=""):
    """Run a command with the game in this folder installed, and return its output."""
    project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
    [(group, games)] = project["entry-points"].items()
    (info := folder / "lucky_pig-1.dist-info").mkdir(exist_ok=True)
    (info / "METADATA").write_text("Name: lucky-pig\nVersion: 1\n")
    (info / "entry_points.txt").write_text(f"[{group}]\nlucky-pig = {games['lucky-pig']}\n")
    done = subprocess.run(
        arguments,
        input=script.replace("; ", "\n"),
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(folder), "MYPYPATH": str(ROOT)},
        timeout=HANG_TIMEOUT,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def throws(*faces):
    return "".join(f"dice {face} 1; tap roll; wait 1; shot a.png; settle; " for face in faces)


def test_the_game_is_under_120_lines_and_has_a_readme(game):
    code = [file.read_text("utf-8") for file in (game / "lucky_pig").rglob("*.py")]
    assert sum(text.count("\n") for text in code) < 120
    assert (game / "README.md").read_text("utf-8").startswith("# Lucky Pig\n")


@pytest.mark.slow
def test_its_own_test_passes(game):
    assert "1 passed" in run([sys.executable, "-m", "pytest"], game)


def test_it_passes_strict_mypy(game):
    cache = f"--cache-dir={ROOT / '.mypy_cache' / 'new'}"
    check = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", cache]
    assert "Success" in run([*check, "lucky_pig"], game)


def test_four_play_it_through_a_loss_and_a_jackpot_to_the_podium(game):
    (game / "kiosk.toml").write_text("cabinet.stations = 4")
    script = (
        "tap roll; tap p1.red; shot a.png; tap roll; shot a.png; state; game lucky-pig 4; "
        f"{throws(6, 5)}tap p2.red; tap p2.red; {throws(1, 6, 6, 6)}tap p1.red; "
        "dice 2 1; tap roll; wait 6; shot a.png; state; settle; "
        f"{throws(3)}tap p1.red; tap p2.red; tap p3.red; tap p4.red; settle; shot a.png; state"
    )
    replay = command("replay", "-", "--config", "kiosk.toml", "--size", "320x240")
    rules, jackpot, podium = map(json.loads, run(replay, game, script).splitlines())
    assert (rules["screen"], rules["headline"]) == ("rules", "Lucky Pig")
    assert "jackpot" in jackpot["sounds"]
    assert (podium["screen"], podium["headline"]) == ("summary", "Rabbit is top with $54")


def test_it_keeps_to_the_round_limit_and_plays_itself_in_attract(game):
    (game / "kiosk.toml").write_text("[booth]\nround_limit = 1\ngames = ['lucky-pig']")
    script = f"wait 9; shot a.png; state; game lucky-pig; {throws(1)}state"
    replay = command("replay", "-", "--config", "kiosk.toml", "--size", "320x240")
    demo, lost = map(json.loads, run(replay, game, script).splitlines())
    assert (demo["showing"], lost["headline"]) == ("lucky-pig", "Better luck next time!")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        *((bad, "cannot be a game's name") for bad in ("", "Pig", "a b", "a_b", "../a", "2up")),
        *((bad, "cannot be a game's name") for bad in ("pig-", "a--b", "pig\n", "é", "a" * 31)),
        ("craps", "an installed game"),
        ("booth", "the kiosk itself"),
        ("class", "a word of Python's"),
        ("random", "a Python module"),
        ("kiosk", "a Python module"),
        ("pillow", "an installed package"),
    ],
)
def test_a_bad_or_taken_name_is_refused_and_nothing_is_written(name, why, capsys):
    assert main(["new", name]) == 1
    assert (why in capsys.readouterr().err, list(Path().iterdir())) == (True, [])


def test_a_folder_or_a_file_that_is_in_the_way_is_left_alone(game, capsys):
    (game / "README.md").write_text("Mine")
    Path("notes").write_text("Mine too")
    assert (main(["new", "lucky-pig"]), main(["new", "notes"])) == (1, 1)
    assert capsys.readouterr().err.count("is in the way") == 2
    assert ((game / "README.md").read_text(), Path("notes").read_text()) == ("Mine", "Mine too")


def test_a_write_that_fails_leaves_no_half_of_a_game(monkeypatch, capsys):
    def full(*_arguments):
        raise OSError("No space left on device")

    monkeypatch.setattr(Path, "write_text", full)
    assert main(["new", "lucky-pig"]) == 1
    assert ("No space" in capsys.readouterr().err, list(Path().iterdir())) == (True, [])
