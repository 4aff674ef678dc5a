"""`kiosk replay`: its script language, its output and its errors."""

import json
import subprocess
from io import StringIO

import pygame
import pytest

from kiosk.cli.replay import replay
from kiosk.errors import BadLine
from tests.support.processes import ROOT, command, kiosk

ODDS_SCRIPT = """\
game craps 2  # Two seats.
dice 3 3
tap roll
settle

tap p1.red
down p1.red
up p1.red
state
dice 5 3
down roll
wait 0.5
up roll
settle
state
"""


def states(booth, script):
    """Run a script, and return the `state` lines that it prints."""
    replay(StringIO(script), booth, out := StringIO())
    return [json.loads(line) for line in out.getvalue().splitlines()]


def test_the_state_line_is_all_that_is_printed(tmp_path):
    (script := tmp_path / "odds.replay").write_text(
        ODDS_SCRIPT, encoding="utf-8-sig", newline="\r\n"
    )
    done = kiosk("replay", script)
    _, state = map(json.loads, done.stdout.splitlines())
    expected = {"screen": "play", "game": "craps", "headline": "Roll a 6 before a 7"}
    expected |= {"dice": [5, 3], "point": 6, "shooter": 1}
    seat = {"seat": 1, "bank": 70, "bets": {"pass": 10, "odds": 20}, "cursor": "odds"}
    assert (done.returncode, done.stderr) == (0, "")
    assert state.items() >= expected.items()
    assert state["seats"][0] == seat | {"status": "playing"}
    assert state["prompts"]["1"] == ["Odds: $20 becomes $44", "Needs 6 before 7"]
    assert state["lamps"] == dict.fromkeys(["roll", "p1.red", "p1.blue", "p2.red", "p2.blue"], True)
    assert "call-easy-eight" in state["sounds"]
    assert "call-hard-six" not in state["sounds"]


def test_standard_input_is_answered_line_by_line_and_nothing_is_stored(tmp_path, monkeypatch):
    for folder in ("HOME", "XDG_DATA_HOME", "STATE_DIRECTORY"):
        monkeypatch.setenv(folder, str(tmp_path))
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command("replay", "-"), text=True, cwd=ROOT, **pipes) as process:
        for screen in ("menu", "rules", "play"):
            print("tap roll\nstate", file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["screen"] == screen
    assert process.returncode == 0
    assert not list(tmp_path.iterdir())


def test_the_same_script_and_seed_give_the_same_pixels(tmp_path):
    def picture(seed):
        path = tmp_path / "a shot.png"
        script = f"game craps\ntap roll\nwait 1.5\nshot {path}\n"
        kiosk("replay", "-", "--size", "400x300", "--seed", seed, script=script)
        surface = pygame.image.load(path)
        assert surface.size == (400, 300)
        return pygame.image.tobytes(surface, "RGB")

    assert picture(0) == picture(0) != picture(1)


def test_it_takes_settings_and_a_data_folder(tmp_path):
    (config := tmp_path / "kiosk.toml").write_text("[table]\nstarting_bank = 500\n")
    options = "replay", "-", "--config", config, "--data-dir", tmp_path
    kiosk(*options, script="game over-under\ndice 1 2\ntap roll\n")
    state = json.loads(kiosk(*options, script="settle\nstate\n").stdout)
    assert (state["screen"], state["seats"][0]["bank"]) == ("again", 510)


def test_a_bad_line_ends_it_with_status_2_and_is_named():
    done = kiosk("replay", "-", script="state\n\ntap p9.red\nstate\n")
    assert (done.returncode, len(done.stdout.splitlines())) == (2, 1)
    assert done.stderr.startswith("kiosk: line 3: tap p9.red: ")


def test_an_exception_in_a_game_gives_status_1_after_the_whole_script():
    fault = "from kiosk.games.dice.play import DiceGame\nDiceGame.press = lambda *_: 1 / 0"
    script = "game craps\ntap roll\nstate\nwait 99\nstate"
    replaying = command("replay", "-", prelude=fault)
    done = subprocess.run(replaying, input=script, capture_output=True, text=True, cwd=ROOT)
    screens = [json.loads(line)["screen"] for line in done.stdout.splitlines()]
    assert (done.returncode, screens) == (1, ["apology", "attract"])
    assert "kiosk: The Session screen failed: ZeroDivisionError" in done.stderr


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("jump", "one of game, dice"),
        ("game", "game NAME [PLAYERS]"),
        ("game poker", "one of over-under"),
        ("game craps 0", "one of 1, 2"),
        ("game craps 3", "one of 1, 2"),
        ("dice 1", "dice A B"),
        ("dice 0 7", "one of 1, 2, 3, 4, 5, 6"),
        ("tap p3.red", "one of roll"),
        ("up", "up BUTTON"),
        ("wait -1", "from 0 to"),
        ("wait nan", "from 0 to"),
        ("wait 1,5", "such as 1.5"),
        ("wait 1e9", "from 0 to"),
        ("settle down", "write it as: settle"),
        ("shot picture.gif", ".png"),
        ("shot no/such/folder.png", "cannot be saved"),
    ],
)
def test_a_bad_line_says_how_to_write_it(build, line, advice):
    with pytest.raises(BadLine, match=r"^line 2: ") as raised:
        states(build(size=(320, 240)), f"# A comment.\n{line}")
    assert advice in str(raised.value)


@pytest.mark.parametrize("before", ["", "tap service", "game craps\ndown roll", "tap roll"])
def test_game_starts_afresh_from_any_screen(booth, before):
    [state] = states(booth, f"{before}\ngame split-or-steal 2\nstate")
    assert (state["screen"], state["game"]) == ("play", "split-or-steal")
    assert state["seats"] == [{"seat": 1, "score": 0}, {"seat": 2, "score": 0}]


def test_a_tap_takes_a_tenth_of_a_second(booth):
    [state] = states(booth, "tap roll\nwait 1.5\nstate")
    assert booth.now == pytest.approx(1.6)
    assert (state["clock"], state["prompts"]) == (1.6, {})


@pytest.mark.parametrize(
    "before", ["", "game craps\ndown roll", "game craps\ndown p1.red", "game craps\ntap roll"]
)
def test_settle_never_waits_for_the_time_out(booth, before):
    states(booth, f"{before}\nsettle")
    assert booth.now < 20
