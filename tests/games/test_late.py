"""Views that are named with `Late`, and imported only when they are needed."""

import dataclasses
import subprocess
import sys

import pytest

from kiosk.games import registry
from kiosk.games.api import Late
from kiosk.games.over_under.plugin import PLUGIN
from tests.support.processes import HANG_TIMEOUT, ROOT


def test_finding_the_games_imports_nothing_that_draws():
    code = "import sys; from kiosk.games import registry; registry.installed(); print(*sys.modules)"
    output = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, timeout=HANG_TIMEOUT)
    loaded = set(output.decode().split())
    assert "kiosk.games.craps.play" in loaded
    assert not {"kiosk.graphics", "pygame"} & loaded


def test_every_late_view_of_the_built_in_games_exists():
    assert registry.import_views() == {}


@pytest.mark.usefixtures("forgiving_kiosk")
@pytest.mark.parametrize("target", ["no_such_module:draw", "kiosk.games.over_under.view:drw"])
@pytest.mark.parametrize(("view", "screen"), [("draw", "apology"), ("icon", "menu")])
def test_a_view_that_cannot_be_imported_is_its_games_fault(
    booth, monkeypatch, target, view, screen
):
    plugin = registry._with_named_hooks(dataclasses.replace(PLUGIN, **{view: Late(target)}))
    monkeypatch.setitem(registry.installed().plugins, "over-under", plugin)
    booth.start("over-under") if view == "draw" else booth.press("roll")
    booth.frame()
    assert booth.screen == screen
    assert booth.notices == [f"Over / Under 7: an error in over-under.{view}"]
    assert target in registry.import_views()["over-under"]
