"""Mistakes in a game's code that mypy has to catch."""

import re

from mypy import api

from tests.support.processes import ROOT

IMPORTS = """\
import dataclasses
from kiosk.games.api import *
from kiosk.games.craps import plugin, rules
from kiosk.games.craps.play import Craps
from kiosk.games.over_under import view
from kiosk.graphics import Stage, shapes, theme
class Half(Game, frozen=True): ...
def slip(game: Craps, update: Update, stage: Stage, button: Button) -> None:
"""
MISTAKES = [
    "replace(game, pont=4)",
    "replace(game, phase='flyng')",
    "game.press('p1.read', update)",
    "print(button == 'rol')",
    "update.play('win')",
    "update.play(cues.WINN)",
    "update.say(cues.WIN)",
    "rules.pays('hard-4', {}, None)",
    "Half()",
    "dataclasses.replace(plugin.PLUGIN, draw=view.draw)",
    "stage.shape(shapes.button, 'green', 40, at=(0, 0))",
    "print(theme.glod)",
]


def test_each_mistake_is_a_type_error(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    (file := tmp_path / "slips.py").write_text(IMPORTS + "".join(f"    {it}\n" for it in MISTAKES))
    report = api.run([str(file)])[0]
    failing = {int(line) for line in re.findall(r"slips\.py:(\d+): error", report)}
    first = IMPORTS.count("\n") + 1
    assert failing == set(range(first, first + len(MISTAKES))), report
