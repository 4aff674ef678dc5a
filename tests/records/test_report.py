import csv
import io

import pytest

from kiosk.records.entries import NewEvent, Played, Presses, Prize, Reveal, Round, Score, Throw
from kiosk.records.errors import RecordsError
from kiosk.records.files import STORE
from kiosk.records.report import export_csv, report


@pytest.fixture
def running(opened, tmp_path):
    """The folder of a kiosk that is running its second event."""
    store = opened()
    store.keep(Throw("craps", (3, 4), True), Played("craps", 3725, "broke"), Prize("craps"))
    store.keep(Score("a", "craps", 1500, "ANN"), Score("b", "craps", 120, "=A1"), NewEvent())
    store.keep(
        Reveal("duel", 2, 0), Reveal("duel", 1, 1), *[Round("duel")] * 2, Presses({"roll": 7})
    )
    store.flush()
    return tmp_path


def test_the_report_shows_this_event_and_all_time(running):
    event, all_time = report(running).split("All time")
    assert "This event (number 2)" in event
    assert "Presses: 7 (roll 7)" in event
    assert "split in 75% of 4 picks" in event
    assert "ANN" not in event
    assert "Rounds: 3 (craps 1, duel 2)" in all_time
    assert "1 h 2 min 5 s" in all_time
    assert "1. ANN       1,500" in all_time
    assert f"100.0%  16.7%  {'#' * 7}|{'#' * 33}" in all_time


def test_the_csv_has_every_event_and_initials_stay_text(running):
    out = io.StringIO()
    export_csv(running, out)
    rows = list(csv.reader(io.StringIO(out.getvalue())))
    assert {len(row) for row in rows} == {5}
    assert ["1", "high score", "craps", "ANN", "1500"] in rows
    assert ["1", "high score", "craps", "'=A1", "120"] in rows
    assert ["1", "dice total", "", "7", "1"] in rows
    assert ["2", "presses", "", "roll", "7"] in rows


def test_reading_a_closed_store_leaves_nothing_behind(opened, tmp_path):
    opened().close()
    before = set(tmp_path.iterdir())
    assert "Games: 0" in report(tmp_path)
    assert set(tmp_path.iterdir()) == before


def test_missing_and_damaged_records_get_a_plain_message(tmp_path):
    with pytest.raises(RecordsError, match="none yet"):
        report(tmp_path)
    (tmp_path / STORE).write_bytes(b"nonsense" * 100)
    with pytest.raises(RecordsError, match="damaged"):
        export_csv(tmp_path, io.StringIO())
    assert [path.name for path in tmp_path.iterdir()] == [STORE]
