"""`guests.csv` in `kiosk replay` and `kiosk doctor`."""

import json

import pytest

from kiosk.cli.doctor_guests import check_guests
from kiosk.settings.schema import Settings
from tests.support.processes import kiosk

LIST = "Name;Card\r\nLucky Duck;12345678\r\nTop Hat;1,23457E+11\r\n"


@pytest.fixture
def config(tmp_path):
    (tmp_path / "guests.csv").write_bytes(LIST.encode("utf-8-sig"))
    (path := tmp_path / "kiosk.toml").write_text("[guests]\nenabled = true\n")
    return path


@pytest.mark.slow
def test_a_listed_card_plays_in_a_replay_and_reaches_the_csv(config, tmp_path):
    script = "game over-under\ncard 0012345678\nstate\ntap p1.red\ndice 1 2\ntap roll\nsettle\n"
    script += "tap p1.red\nsettle\n"
    played = kiosk("replay", "-", "--config", config, "--data-dir", tmp_path, script=script)
    assert json.loads(played.stdout)["seats"][0]["name"] == "Lucky Duck"
    assert "guests.csv line 3: Loaded without a card" in played.stderr
    table = kiosk("stats", "--csv", "--data-dir", tmp_path).stdout
    assert "\n1,standing,,Lucky Duck,125\n" in table
    assert "12345678" not in table + played.stdout + played.stderr


def test_the_doctor_counts_the_guests_and_names_each_problem(config, tmp_path):
    findings = list(check_guests(config, Settings(), tmp_path / "no records"))
    assert [finding[:2] for finding in findings] == [
        ("ok", "guests.csv. Guests: 2. Cards: 1."),
        ("note", "guests.csv is not loaded until guests are switched on."),
        ("FAIL", "guests.csv line 3: Top Hat"),
    ]
    assert "Format the column as Text" in findings[-1].cure
