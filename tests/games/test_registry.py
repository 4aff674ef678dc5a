"""Games from other packages, found through entry points by a kiosk in a subprocess."""

import json
import os
import re
import subprocess
import tomllib

import pytest

from kiosk.games import api
from tests.support.processes import HANG_TIMEOUT, ROOT, command

EXAMPLE = ROOT / "docs" / "example-game"
BROKEN = {
    "raise RuntimeError('no such luck')": "RuntimeError: no such luck",
    "raise SystemExit(3)": "SystemExit",
    "PLUGIN = 5": "must name a Plugin",
    "from red_or_blue.plugin import PLUGIN": "must equal the game's NAME",
    "from kiosk.games.api import *\n"
    "class G(Game, frozen=True): NAME = TITLE = 'broken'\n"
    "PLUGIN = Plugin(game=G, colour=0, draw=0, icon=0, diagram=0, summary=0)": "BLURB.* controls",
    "\n\nimport nothing_like_it": r"ModuleNotFoundError.*broken.py:3",
}
"""The source of each broken plugin, and what the doctor should say about it."""


@pytest.fixture
def kiosk(tmp_path):
    """Return a function that runs `kiosk` with the example game installed.

    Its `broken` argument is the source of a second plugin to install.
    """
    project = tomllib.loads((EXAMPLE / "pyproject.toml").read_text())["project"]
    [(group, games)] = project["entry-points"].items()

    def run(*arguments, script="", settings="", broken=None, prelude=""):
        if broken:
            (tmp_path / "broken.py").write_text(broken)
            games["broken"] = "broken:PLUGIN"
        (info := tmp_path / "more_games-1.dist-info").mkdir(exist_ok=True)
        (info / "METADATA").write_text("Name: more-games\nVersion: 1\n")
        lines = [f"[{group}]", *(f"{name} = {target}" for name, target in games.items())]
        (info / "entry_points.txt").write_text("\n".join(lines))
        (tmp_path / "kiosk.toml").write_text(settings)
        return subprocess.run(
            command(*arguments, prelude=prelude),
            input=script.replace("; ", "\n"),
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, [tmp_path, EXAMPLE]))},
            timeout=HANG_TIMEOUT,
        )

    return run


REPLAY = "replay", "-", "--config", "kiosk.toml", "--data-dir", "data", "--size", "320x240"


def states(done):
    """Return the `state` lines of a finished replay, which must not have crashed."""
    assert "Traceback" not in done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_the_example_is_on_the_menu_with_its_settings_words_prize_and_count(kiosk):
    settings = "booth.language = 'fr'\nprizes.stock = 1\n[red-or-blue]\nflips = 1\nprize = true"
    script = (
        "tap roll; tap p1.red; shot a.png; tap roll; shot a.png; state; tap roll; tap p1.blue; "
        "shot a.png; settle; shot a.png; state; tap roll; state"
    )
    rules, summary, prize = states(kiosk(*REPLAY, script=script, settings=settings))
    assert (rules["headline"], summary["headline"]) == ("Rouge ou bleu", "1 sur 1")
    assert {"call-it", "win"} <= set(summary["sounds"])
    assert prize["screen"] == "prize"
    assert "1,right calls,,,1" in kiosk("stats", "--csv", "--data-dir", "data").stdout
    assert "#flips = 5" in kiosk("settings").stdout
    report = kiosk("doctor", "--data-dir", "data", settings=settings).stdout
    assert "Red or Blue: 50 in 100 games" in report


def test_the_example_resumes_with_its_coin_in_the_air_and_plays_itself_in_attract(kiosk):
    kiosk(*REPLAY, script="game red-or-blue; tap p1.blue")
    only = "booth.games = ['red-or-blue']"
    script = "settle; state; wait 72; shot a.png; state"
    resumed, demo = states(kiosk(*REPLAY, script=script, settings=only))
    assert (resumed["game"], resumed["rounds"], demo["showing"]) == (
        "red-or-blue",
        1,
        "red-or-blue",
    )


@pytest.mark.sweep
@pytest.mark.parametrize(("source", "why"), BROKEN.items(), ids=range(len(BROKEN)))
def test_a_game_that_fails_to_load_is_left_off_the_menu_and_named(kiosk, source, why):
    settings = "booth.games = ['broken', 'craps']\n[broken]\nlevel = 3"
    [menu] = states(kiosk(*REPLAY, script="tap roll; state", settings=settings, broken=source))
    assert (menu["item"], list(menu["controls"])) == ("craps", ["roll"])
    doctor = kiosk("doctor", "--data-dir", "data", broken=source)
    assert doctor.returncode == 1
    assert re.search(rf"FAIL +Games +broken is left off the menu.*{why}", doctor.stdout)


def test_the_title_is_shown_before_any_game_is_loaded(kiosk):
    prelude = (
        "import os, sys; from kiosk.graphics.render.canvas import Canvas\n"
        "Canvas.present = lambda _: print(*sys.modules, flush=True) or os._exit(0)"
    )
    loaded = kiosk(settings="[table]\nseven_returns = 5", prelude=prelude).stdout.split()
    assert "kiosk.graphics.text.renderer" in loaded
    assert not {"importlib.metadata", "kiosk.games", "kiosk.core", "sqlite3"} & set(loaded)


def test_every_name_in_the_api_is_documented():
    page = (ROOT / "docs" / "reference" / "game-api.md").read_text(encoding="utf-8")
    hooks = [name for name in vars(api.Game) if not name.startswith("_")]
    names = [*api.__all__, *hooks, *api.Plugin.__dataclass_fields__]
    assert [name for name in names if not re.search(rf"`(\w+\.)?{name}\b", page)] == []


def variant(body):
    """Return the source of a game called `broken`, which is the example with this class body."""
    return (
        "import dataclasses\nfrom kiosk.games.api import *\nfrom red_or_blue import play, plugin\n"
        f"class Variant(play.RedOrBlue, frozen=True, kw_only=True):\n NAME = 'broken'\n {body}\n"
        "PLUGIN = dataclasses.replace(plugin.PLUGIN, game=Variant, settings=())"
    )


def test_a_tick_that_changes_nothing_is_an_error_and_not_a_hang(kiosk):
    source = variant("def tick(self, update): return self")
    done = kiosk(*REPLAY, script="game broken; tap p1.red; wait 2; state", broken=source)
    assert json.loads(done.stdout)["screen"] == "apology"
    assert "Variant.tick changed nothing" in done.stderr


def test_a_game_that_stores_never_resumes(kiosk):
    source = variant("until: float = NEVER")
    kiosk(*REPLAY, script="game broken; tap p1.red; settle", broken=source)
    [resumed] = states(kiosk(*REPLAY, script="state", broken=source))
    assert (resumed["game"], resumed["rounds"]) == ("broken", 1)


@pytest.mark.parametrize("choice", ["None", "ROLL"])
def test_a_demo_waits_unless_its_game_picks_a_live_button(kiosk, choice):
    source = variant(f"press = None\n def demo_press(self, controls, rng): return {choice}")
    only = "booth.games = ['broken']"
    [demo] = states(kiosk(*REPLAY, script="wait 16; state", settings=only, broken=source))
    assert (demo["screen"], demo["showing"]) == ("attract", "broken")


def test_by_default_a_hold_to_leave_takes_nothing_back(kiosk):
    script = "game red-or-blue; down p1.red; down p1.blue; wait 2.5; state; tap roll; settle; state"
    asked, stayed = states(kiosk(*REPLAY, script=script))
    assert (asked["screen"], stayed["screen"], stayed["rounds"]) == ("leave", "play", 1)


def test_the_doctor_names_a_missing_sound_and_sprite(kiosk):
    source = variant("MUSIC, HAT = play.ASSETS.music('jig'), play.ASSETS.sprite('hat')")
    report = kiosk("doctor", "--data-dir", "data", broken=source).stdout
    assert re.findall(r"FAIL +Games .*\b(\w+\.\w+) is missing", report) == ["jig.ogg", "hat.png"]


def test_the_doctor_names_a_late_view_that_cannot_be_imported(kiosk):
    source = variant("").replace("settings=()", "settings=(), draw=Late('broken:drw')")
    report = kiosk("doctor", "--data-dir", "data", broken=source).stdout
    assert re.search(r"FAIL +Games +broken cannot be drawn. AttributeError.*broken:drw", report)


@pytest.mark.parametrize(
    "settings",
    [
        "[dice-duel]\nlives = 3\nname = 'x'",
        "booth.games = ['dice-duel', 'over-under']",
        "booth.games = ['dice-duel']\n[dice-duel]",
    ],
)
def test_a_game_that_has_been_uninstalled_is_a_notice_and_the_others_play(kiosk, settings):
    [menu] = states(kiosk(*REPLAY, script="tap roll; state", settings=settings))
    assert menu["item"] == "over-under"
    assert menu["notices"] == ["The settings name a game that is not installed: dice-duel"]
