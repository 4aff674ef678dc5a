"""Files written by version 1.0.0 (commit fcb477c) open with nothing lost. Never edit one.

Each folder under `1.0.0/` is a data folder that `kiosk replay` left, with `kiosk.toml` as its
settings. Beside the records are that version's CSV export and its last `state` line.
"""

import json
import shutil
import sqlite3
import tomllib
from contextlib import closing
from io import StringIO
from pathlib import Path

import pytest

from kiosk.games.split_or_steal.counts import STEALS
from kiosk.reports.merge import merge
from kiosk.reports.plain_text import text
from kiosk.settings.load import load
from kiosk.stall.measures import ROUNDS
from tests.booth import FIGURES, settings_with
from tests.stall.fair import export_csv, report, save_report

RELEASE = Path(__file__).parent / "1.0.0"
TABLES = tomllib.loads((RELEASE / "kiosk.toml").read_text(encoding="utf-8"))
FOLDERS = sorted(path.name for path in RELEASE.iterdir() if path.is_dir())
SAVED_GAMES = sorted(RELEASE.with_name("checkpoints").glob("*.json"))
"""Saved games of 1.0.0, each with some fields of the `state` line that it should give."""


def test_the_settings_file_loads_as_tomllib_reads_it():
    assert load(RELEASE / "kiosk.toml") == settings_with(**TABLES)


@pytest.mark.parametrize("name", FOLDERS)
def test_the_export_is_the_same_but_for_the_cabinets_id(name, tmp_path):
    shutil.copytree(RELEASE / name, tmp_path, dirs_exist_ok=True)
    export_csv(tmp_path, FIGURES, exported := StringIO())
    *rows, last = exported.getvalue().splitlines(keepends=True)
    assert "".join(rows) == (tmp_path / "stats.csv").read_text(encoding="utf-8")
    assert last.split(",")[1] == "cabinet"


@pytest.mark.parametrize("name", FOLDERS)
def test_the_records_and_their_export_give_the_same_report(name, tmp_path):
    shutil.copytree(RELEASE / name, tmp_path, dirs_exist_ok=True)
    from_records = report(tmp_path, FIGURES).split("\nAll time")[0].splitlines()[2:]
    merged = text(merge([tmp_path / "stats.csv"], FIGURES))
    assert all(line in merged for line in from_records)
    page, _table = save_report(tmp_path, tmp_path, FIGURES)
    assert "Prizes given" in page.read_text(encoding="utf-8")


def test_released_exports_merge_and_one_given_twice_counts_once(tmp_path):
    craps, killed = (RELEASE / name / "stats.csv" for name in ("craps", "killed"))
    merged = merge([craps, killed, shutil.copy(craps, tmp_path / "again.csv")], FIGURES)
    assert (len(merged.cabinets), merged.events[-1].total("prizes")) == (2, 2)
    assert merged.all_time.total("prizes") == 3


@pytest.mark.parametrize("name", FOLDERS)
def test_the_game_comes_back_as_it_was(upgraded, name):
    booth = upgraded(name)
    expected = json.loads((RELEASE / name / "state.json").read_bytes())
    assert {field: booth.state()[field] for field in expected} == expected
    assert (booth.trouble, booth.store.recovered) == (None, False)
    assert booth.frame()


def test_a_choice_from_the_service_menu_still_holds(upgraded):
    assert upgraded("craps").app.new_update().settings.sound.volume == 70


def test_dice_in_the_air_land_and_pay(upgraded):
    booth = upgraded("craps")
    booth.settle()
    assert (booth.dice, booth.worth(1), booth.worth(2)) == ((3, 3), 116, 110)


def test_locked_picks_are_revealed_and_counted_once(upgraded):
    booth = upgraded("split-or-steal")
    counted = booth.books.event
    booth.settle()
    assert booth.points == (4, 2)
    assert (booth.books.event[ROUNDS], booth.books.event[STEALS].total()) == (
        counted[ROUNDS],
        counted[STEALS].total(),
    )


@pytest.mark.parametrize("name", ["prize-offered", "prize-in-front-of-a-game"])
def test_a_prize_on_offer_is_given_once(upgraded, name):
    booth = upgraded(name)
    booth.restart()
    booth.settle()
    assert len(booth.unclaimed) == 1
    booth.press("roll", "roll")
    booth.wait(61)
    assert (booth.prizes_given, len(booth.unclaimed)) == (2, 0)


def test_a_seat_that_has_had_its_prize_gets_no_second_one(upgraded):
    booth = upgraded("game-after-a-prize")
    booth.wait(61)
    assert (booth.prizes_given, len(booth.unclaimed)) == (2, 0)


def test_a_store_with_no_count_of_writes_is_still_seen_to_be_behind_its_copy(upgraded):
    booth = upgraded("killed", "records.db-wal")
    assert (booth.store.recovered, booth.prizes_given) == (True, 1)


def resumed(build, folder, sample, **tables):
    """Return a booth that has started on a released store that holds this sample's game."""
    shutil.copy(RELEASE / "initials" / "records.db", folder)
    with closing(sqlite3.connect(folder / "records.db")) as db, db:
        db.execute("UPDATE booth SET checkpoint = ?", (json.dumps(sample["stored"]).encode(),))
        for placing in sample["stored"]["state"].get("placings", ()):
            query = "INSERT INTO scores SELECT NULL, :id, event, :game, :amount, '' FROM booth"
            db.execute(query, placing["score"])
    booth = build(folder=folder, **tables)
    booth.settle()
    return booth


@pytest.mark.parametrize("path", SAVED_GAMES, ids=lambda path: path.stem)
def test_each_kind_of_saved_game_opens(build, tmp_path, path):
    sample = json.loads(path.read_bytes())
    booth = resumed(build, tmp_path, sample)
    state = json.loads(json.dumps(booth.state()))
    assert {field: state[field] for field in sample["shows"]} == sample["shows"]
    assert booth.frame()


@pytest.mark.parametrize("table", ["line", "standard", "full"])
def test_craps_carries_on_at_the_standard_table_whatever_is_set_now(build, tmp_path, table):
    sample = json.loads((SAVED_GAMES[0].parent / "1.0-craps.json").read_bytes())
    booth = resumed(build, tmp_path, sample, table={"craps": table, "maximum": 5})
    assert booth.seats == sample["shows"]["seats"]
    assert (booth.playing.table, booth.playing.maximum) == ("standard", 0)
    assert booth.playing.opened is not None


def test_a_newcomer_to_a_released_game_gets_its_starting_bank(upgraded):
    booth = upgraded("over-under")
    booth.restart(cabinet={"stations": 4}, table={"starting_bank": 500})
    booth.settle()
    booth.press("p4.red")
    assert booth.worth(4) == 100


@pytest.mark.parametrize("table", ["line", "standard", "full"])
def test_the_bets_of_a_released_game_of_craps_can_be_changed_and_are_paid(upgraded, table):
    booth = upgraded("craps")
    booth.restart(table={"craps": table})
    booth.settle()
    booth.throw(2, 2)
    booth.bet("place-6", 6, station=2)
    booth.bet("odds", 10)
    booth.hold("p1.blue", seconds=1)
    assert (booth.bets(1), booth.bets(2)) == ({"pass": 10}, {"pass": 10, "come-8": 1, "place-6": 6})
    booth.throw(4, 4)
    booth.throw(2, 2)
    assert (booth.worth(1), booth.worth(2)) == (126, 121)
