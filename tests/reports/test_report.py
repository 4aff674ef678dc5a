"""The statistics report and the CSV export."""

import csv
import io

import pytest

from kiosk.games.split_or_steal.counts import SPLITS, STEALS
from kiosk.stall.measures import DICE_TOTALS, GAMES, MILLISECONDS, PRESSES, ROUNDS
from kiosk.storage.changes import NEW_EVENT, Score, put_score
from kiosk.storage.errors import RecordsError
from kiosk.storage.files import STORE
from tests.booth import FIGURES
from tests.stall.fair import export_csv, report
from tests.support.rows import prize


@pytest.fixture
def data_dir(open_store, tmp_path):
    """Return the data folder of a kiosk that is running its second event."""
    store = open_store()
    store.record(DICE_TOTALS.add("7"), ROUNDS.add("craps"), prize())
    store.record(GAMES.add("craps"), MILLISECONDS.add("craps", 3_725_000))
    store.record(
        *map(put_score, [Score("a", "craps", 1500, "ANN"), Score("b", "craps", 120, "=A1")])
    )
    store.record(NEW_EVENT, SPLITS.add("duel", 3), STEALS.add("duel"), ROUNDS.add("duel", 2))
    store.record(PRESSES.add("roll", 7))
    store.flush()
    return tmp_path


def test_the_report_shows_this_event_and_all_time(data_dir):
    event, all_time = report(data_dir, FIGURES).split("All time")
    assert "This event (number 2)" in event
    assert "Presses: 7 (roll 7)" in event
    assert "split in 75% of 4 picks" in event
    assert "ANN" not in event
    assert "Rounds: 3 (craps 1, duel 2)" in all_time
    assert "1 h 2 min 5 s" in all_time
    assert "1. ANN       1,500" in all_time
    assert f"100.0%  16.7%  {'#' * 7}|{'#' * 33}" in all_time


def test_the_csv_has_every_event_and_initials_stay_text(data_dir):
    out = io.StringIO()
    export_csv(data_dir, FIGURES, out)
    rows = list(csv.reader(io.StringIO(out.getvalue())))
    assert {len(row) for row in rows} == {5}
    assert ["1", "high score", "craps", "ANN", "1500"] in rows
    assert ["1", "high score", "craps", "'=A1", "120"] in rows
    assert ["1", "dice total", "", "7", "1"] in rows
    assert ["2", "presses", "", "roll", "7"] in rows


def test_reading_a_closed_store_leaves_nothing_behind(open_store, tmp_path):
    open_store().close()
    before = set(tmp_path.iterdir())
    assert "Games: 0" in report(tmp_path, FIGURES)
    assert set(tmp_path.iterdir()) == before


def test_missing_and_damaged_records_get_a_plain_message(tmp_path):
    with pytest.raises(RecordsError, match="none yet"):
        report(tmp_path, FIGURES)
    (tmp_path / STORE).write_bytes(b"nonsense" * 100)
    with pytest.raises(RecordsError, match="damaged"):
        export_csv(tmp_path, FIGURES, io.StringIO())
    assert [path.name for path in tmp_path.iterdir()] == [STORE]
