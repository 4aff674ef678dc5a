"""Every player's result is stored as a row."""

import sqlite3
from contextlib import closing

import pytest

from kiosk.storage.files import STORE


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path)


def stored(booth, folder):
    """Return each result's seat, whether it is the computer's, its place and whether it won."""
    booth.wait(300)
    booth.close()
    with closing(sqlite3.connect(folder / STORE)) as database:
        assert database.execute("SELECT count(DISTINCT match) FROM results").fetchone() == (1,)
        query = "SELECT seat, computer, place, won FROM results ORDER BY seat"
        return database.execute(query).fetchall()


def test_the_loser_has_a_row_beside_the_winners(booth, tmp_path):
    booth.start("over-under", 2)
    booth.bet("over", 10, station=1)
    booth.bet("under", 10, station=2)
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red")
    assert stored(booth, tmp_path) == [(1, False, 2, False), (2, False, 1, True)]


def test_the_house_has_a_row(booth, tmp_path):
    booth.start("split-or-steal", 1)
    while booth.screen != "summary":
        booth.pick("steal")
        booth.wait(1)
    assert [row[:2] for row in stored(booth, tmp_path)] == [(1, False), (2, True)]
