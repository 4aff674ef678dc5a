"""A data folder of schema 2, as commit 9385afd wrote it, opens with nothing lost. Never edit it.

It was set up with the Casino night preset before there were guests, and has a Party in progress.
"""

import json
import tomllib
from pathlib import Path

import pytest

from kiosk.operator import guests
from tests.released.test_2_0_0 import exported

RELEASE = Path(__file__).parent / "schema-2"
TABLES = tomllib.loads((RELEASE / "kiosk.toml").read_text(encoding="utf-8"))
NAME = "casino-night"

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("lost", [(), ("records.db",)])
def test_the_upgrade_keeps_every_figure_and_can_store_guests(upgraded, lost, tmp_path):
    booth = upgraded(NAME, *lost)
    if not lost:
        expected = json.loads((RELEASE / NAME / "state.json").read_bytes())
        assert {field: booth.state()[field] for field in expected} == expected
        released = (RELEASE / NAME / "stats.csv").read_text(encoding="utf-8").splitlines()
        assert sorted(exported(tmp_path)[:-1]) == sorted(released[:-1])
    booth.app.act(lambda update: guests.add("Top Hat", update))
    booth.restart()
    assert (booth.trouble, booth.high_scores()) == (None, [("ACE", 510)])
    assert [guest.name for guest in booth.app.new_update().contest.guests] == ["Top Hat"]


def test_the_preset_is_still_in_use_and_guests_stay_off_until_it_is_chosen_again(upgraded):
    booth = upgraded(NAME)
    booth.change(credits={"price": ""})
    booth.press("service")
    assert booth.rows["guests"] == "Off"
    booth.choose("stall")
    assert booth.rows["preset"] == "Casino night"
    booth.choose("preset", "casino-night")
    assert booth.rows == {"back": "", "yes": "", "guests": "Off → On"}
    booth.choose("yes")
    assert booth.app.new_update().settings.guests.enabled
