"""The second CSV, and the class results in the report."""

import csv
import sqlite3
from codecs import BOM_UTF8
from contextlib import closing
from pathlib import Path

import pytest

from kiosk.cli import main
from kiosk.games.api import Move, record_moves
from kiosk.reports.merge import merge
from kiosk.reports.report import read
from kiosk.storage import changes, files, moves
from kiosk.storage.changes import NEW_EVENT, Changes
from kiosk.storage.rows import Numbered
from tests.booth import FIGURES
from tests.reports.test_page import Page
from tests.support.classroom import record_class
from tests.support.party import finale_round, to_act


@pytest.fixture
def booth(build, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return build(folder=tmp_path / "data")


def stats(*arguments):
    return main(["stats", "--data-dir", "data", *arguments])


def exported(booth, *columns):
    """Return these columns of each move, or the whole lines."""
    booth.store.flush()
    assert stats("--csv", "out.csv") == 0
    path = Path("out-moves.csv")
    lines = path.read_text(encoding="utf-8-sig").splitlines() if path.exists() else []
    return [[row[it] for it in columns] for row in csv.DictReader(lines)] if columns else lines


def test_each_bet_is_stored_with_its_throw(booth):
    booth.start("over-under", 2)
    booth.bet("under", 10, 1)
    booth.bet("seven", 5, 2)
    booth.start_throw(3, 4)
    booth.wait_for("flying")
    assert exported(booth) == [
        "event,game,match,round,throw,seat,player,choice,stake,die 1,die 2,total,opponent,result,"
        "won,score",
        "1,over-under,1,1,1,1,person,under,10,3,4,7,,lost,-10,90",
        "1,over-under,1,1,1,2,person,seven,5,3,4,7,,won,15,115",
    ]
    assert Path("out-moves.csv").read_bytes().startswith(BOM_UTF8)
    booth.restart()
    booth.settle()
    assert len(exported(booth)) == 3


def test_a_craps_bet_is_open_until_it_is_settled(booth):
    booth.start("craps")
    booth.bet("dont-pass", 10)
    for dice in ((6, 6), (2, 2), (1, 4), (3, 4)):
        booth.throw(*dice)
    assert exported(booth, "round", "throw", "result", "won") == [
        ["1", "1", "push", "0"],
        ["2", "2", "open", "0"],
        ["2", "3", "open", "0"],
        ["2", "4", "won", "10"],
    ]


def test_a_pick_is_stored_only_when_both_balls_are_open(booth):
    booth.start("split-or-steal", 2)
    booth.tap("p1.red")
    booth.tap("p2.blue")
    booth.wait_for("opening")
    assert exported(booth) == []
    booth.settle()
    booth.tap("p1.blue")
    booth.wait(600)  # They walk away from the second round.
    assert exported(booth, "seat", "choice", "opponent", "result", "won", "throw") == [
        ["1", "steal", "2", "steal-split", "2", ""],
        ["2", "split", "1", "split-steal", "0", ""],
    ]


def test_a_partys_moves_add_up_to_its_scores(booth):
    to_act(booth, 3)
    for _ in range(3):
        finale_round(booth, "red", "blue")
    rows = exported(booth, "seat", "player", "won", "choice")
    assert len(rows) == 4 * 11
    assert {seat for seat, player, *_ in rows if player == "person"} == {"1", "2"}
    assert {row[3] for row in rows} == {"under", "over", "with", "against", "split", "steal"}
    for seat, score in booth.playing.scores.items():
        assert sum(int(row[2]) for row in rows if row[0] == str(seat)) == score


def test_a_plug_ins_moves_cannot_hurt_the_store_or_a_spreadsheet(booth):
    texts = "=1+1", "3-4", 'a;b,"c"\n', "\ud800" + "x" * 99
    odd = [Move(game="mine", round=1, seat=1, choice=text, won=10**30) for text in texts]
    booth.app.act(lambda update: (update.record(NEW_EVENT), record_moves(update, *odd)))
    assert exported(booth, "event", "choice", "won") == [
        ["2", choice, str(2**63 - 1)] for choice in ("'=1+1", "'3-4", 'a;b,"c" ', "'?" + "x" * 39)
    ]
    assert booth.books.changes.moves == ()


def test_old_moves_are_dropped_and_the_totals_stay(booth, monkeypatch):
    monkeypatch.setattr(moves, "KEPT", 2)
    booth.start("over-under")
    booth.bet("under", 10)
    for _ in range(5):
        booth.throw(1, 2)
    assert exported(booth, "round") == [["4"], ["5"]]
    [page] = read(Path("data"), FIGURES).events[0].pages
    assert (page.columns[0].base, page.columns[0].value) == (50, 100)


def test_the_queue_for_a_silent_disk_is_bounded(monkeypatch):
    monkeypatch.setattr(changes, "MOST_MOVES", 3)
    rows = [Numbered(0, 1, None, Move(game="g", round=at, seat=1, choice="")) for at in range(5)]
    queued = sum((Changes(moves=(row,)) for row in rows), NEW_EVENT)
    assert [(row.event, row.move.round) for row in queued.moves] == [(1, 2), (1, 3), (1, 4)]


def test_the_backup_copy_has_the_moves(booth):
    booth.win()
    booth.close()
    with closing(sqlite3.connect(Path("data", files.COPY))) as copy:
        assert moves.any_kept(copy)


def test_merging_skips_the_moves_and_adds_up_the_pages(booth, caplog):
    booth.win()
    record_class(booth, 3)
    booth.store.flush()
    assert stats("--report", "stick") == 0
    saved = sorted(map(str, Path("stick").glob("*.csv")))
    assert len(saved) == 2
    assert stats("--merge", "stick") == stats("--merge", *saved) == 0
    assert not caplog.messages
    assert stats("--merge", saved[0]) != 0
    own, merged = read(Path("data"), FIGURES), merge([Path(saved[1])], FIGURES)
    numbers = [[page.columns for page in it.events[0].pages] for it in (own, merged)]
    assert numbers[0] == numbers[1]
    assert len(numbers[0]) == 3


def test_another_file_is_not_replaced(booth):
    booth.win()
    booth.store.flush()
    Path("fair-moves.csv").write_text("dance,steps\n")
    assert stats("--report", "fair.html") != 0
    assert Path("fair-moves.csv").read_text() == "dance,steps\n"


def test_the_report_has_the_class_results(booth):
    booth.win()
    booth.press("roll")
    booth.start("split-or-steal", 2)
    booth.pick("split", "steal")
    booth.store.flush()
    assert stats("--report", "fair.html") == 0
    rows = [[cell for cell in row if cell] for row in Page(Path("fair.html")).rows]
    assert ["Under", "10", "20", "8.3"] in rows
    assert ["100+", "1", "110"] in rows
    assert ["1", "50%", "1 of 2"] in rows
