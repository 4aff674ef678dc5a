"""Files written by version 2.0.0 (commit f788839) open with nothing lost. Never edit one.

Each folder under `2.0.0/` is a data folder that it left, with `kiosk.toml` as its settings. Beside
the records are that version's CSV export and some fields of its last `state` line. `afternoon` has
two events, with two prices, free, refunded and carried credits, take-backs and part of a credit.
"""

import json
import shutil
import tomllib
from io import StringIO
from pathlib import Path

import pytest

from kiosk.reports.merge import merge
from kiosk.settings.load import load
from kiosk.stall import credits, prizes
from kiosk.storage.wiring import Learned, read_wiring
from tests.booth import FIGURES, settings_with
from tests.stall.fair import export_csv, takings

RELEASE = Path(__file__).parent / "2.0.0"
TABLES = tomllib.loads((RELEASE / "kiosk.toml").read_text(encoding="utf-8"))
FOLDERS = sorted(path.name for path in RELEASE.iterdir() if path.is_dir())


def exported(folder):
    export_csv(folder, FIGURES, text := StringIO())
    return text.getvalue().splitlines()


def released_export(name):
    return (RELEASE / name / "stats.csv").read_text(encoding="utf-8").splitlines()


def test_the_settings_and_the_wiring_load():
    assert load(RELEASE / "kiosk.toml") == settings_with(**TABLES)
    assert read_wiring(RELEASE).learned["pins.roll"] == Learned(5, 17)


@pytest.mark.parametrize("name", FOLDERS)
def test_the_export_is_the_same_and_reading_it_changes_no_file(name, tmp_path):
    shutil.copytree(RELEASE / name, tmp_path, dirs_exist_ok=True)
    assert sorted(exported(tmp_path)) == sorted(released_export(name))
    assert (tmp_path / "records.db").read_bytes() == (RELEASE / name / "records.db").read_bytes()


@pytest.mark.sweep
@pytest.mark.parametrize("name", FOLDERS)
def test_the_upgrade_keeps_every_figure_the_id_and_the_game(upgraded, name, tmp_path):
    booth = upgraded(name)
    expected = json.loads((RELEASE / name / "state.json").read_bytes())
    for _start in range(2):
        assert {field: booth.state()[field] for field in expected} == expected
        assert (booth.trouble, booth.store.recovered) == (None, False)
        (*rows, cabinet), (*released, released_cabinet) = exported(tmp_path), released_export(name)
        assert sorted(rows) == sorted(released)
        assert cabinet.split(",")[:4] == released_cabinet.split(",")[:4]
        assert booth.frame()
        booth.restart()


def test_a_released_export_merges_and_a_later_one_replaces_it(upgraded, tmp_path):
    booth = upgraded("afternoon")
    assert merge([tmp_path / "stats.csv"], FIGURES).events[0].takings == "£4.50"
    booth.press("credit")
    (later := tmp_path / "later.csv").write_text("\n".join(exported(tmp_path)), encoding="utf-8")
    assert merge([later, tmp_path / "stats.csv"], FIGURES).events[0].takings == "£5.50"


def test_waiting_credits_keep_their_prices_and_a_part_can_be_completed(upgraded):
    booth = upgraded("afternoon")
    assert sorted(credit.price for credit in booth.books.waiting) == ["", "50p", "50p", "£1", "£1"]
    booth.press("coin", "coin", "coin")
    assert booth.credits == 6
    booth.press("service")
    booth.choose("credits", *["take-back"] * 6)
    assert takings(booth.books.all_time) == "£3.50"


def test_an_unclaimed_prize_can_be_handed_over(upgraded):
    booth = upgraded("afternoon")
    booth.press("service")
    booth.choose("unclaimed", "1", "hand-over")
    assert booth.headline == "Prize number 2"
    assert prizes.given_by_name(booth.books.event) == {"Toy": 1, "Teddy": 1}


def test_a_damaged_store_falls_back_to_its_released_copy(upgraded):
    booth = upgraded("afternoon", "records.db")
    assert (booth.store.recovered, booth.credits, takings(booth.books.event)) == (True, 5, "£4.50")


def test_a_store_that_has_lost_its_log_is_seen_to_be_behind_its_copy(upgraded):
    booth = upgraded("killed", "records.db-wal")
    assert (booth.store.recovered, takings(booth.books.event)) == (True, "£6.50")


@pytest.mark.parametrize(
    ("name", "waiting", "consolations"),
    [("before-the-first-throw", 1, 0), ("craps", 1, 2), ("split-or-steal", 0, 2)],
)
def test_a_go_in_progress_is_given_back_only_if_it_had_not_begun(
    upgraded, name, waiting, consolations
):
    booth = upgraded(name)
    booth.wait(70)
    assert (booth.credits, booth.books.in_play) == (waiting, [])
    assert prizes.consolations(booth.books.event) + len(booth.unclaimed) == consolations


def test_the_operator_can_give_a_go_in_progress_back(upgraded):
    booth = upgraded("split-or-steal")
    booth.press("service")
    booth.choose("end-game", "yes")
    assert (booth.credits, credits.tally(booth.books.event).refunded) == (2, 2)


@pytest.mark.parametrize("name", ["summary", "prize-then-consolation"])
def test_a_prize_and_a_consolation_that_were_due_are_each_given_once(upgraded, name):
    booth = upgraded(name)
    booth.settle()
    while booth.screen in ("summary", "prize"):
        booth.press("roll")
    assert (booth.prizes_given, prizes.consolations(booth.books.event)) == (1, 1)
    assert (booth.screen, booth.unclaimed, booth.credits) == ("initials", [], 0)
