"""Merging the exports of several cabinets."""

import csv
import io
from itertools import permutations

import pytest

from kiosk.reports import csv_file, page
from kiosk.reports.merge import merge
from kiosk.reports.plain_text import text
from kiosk.settings.schema import BoothSettings
from kiosk.stall.measures import MILLISECONDS, Figures, Measure
from kiosk.storage import files
from kiosk.storage.changes import NEW_EVENT
from kiosk.storage.errors import RecordsError
from tests.booth import FIGURES, Booth
from tests.stall.fair import export, play_a_go

HEADER = "event,measure,game,item,value\n"


@pytest.fixture(scope="module")
def fair(tmp_path_factory):
    """Return the exports of the hall's cabinet, early and late, and of the yard's."""
    root = tmp_path_factory.mktemp("fair")
    hall = Booth(folder=root / "hall", credits={"price": "£1"})
    play_a_go(hall, 10, "AAB")
    early = export(root / "hall", root / "early.csv")
    play_a_go(hall, 50, "AAC")
    hall.store.record(MILLISECONDS.add("over-under", 123))
    hall.close()
    yard = Booth(folder=root / "yard", credits={"price": "1,50 €"})
    play_a_go(yard, 100, "BBB")
    yard.store.record(NEW_EVENT)
    play_a_go(yard, 25, "AAD")
    yard.start("split-or-steal")
    yard.pick("steal")
    yard.close()
    return early, export(root / "hall", root / "late.csv"), export(root / "yard", root / "yard.csv")


def outputs(*paths):
    merged = merge(paths, FIGURES)
    return text(merged), csv_file.write(merged), page.html(merged, BoothSettings())


def test_current_events_add_up_to_one_report_and_leaderboard(fair):
    merged = merge(fair, FIGURES)
    leaders = merged.events[-1].scores["over-under"]
    assert [entry[:2] for entry in leaders] == [("AAC", 150), ("AAD", 125), ("AAB", 110)]
    assert leaders[0].cabinet == leaders[2].cabinet != leaders[1].cabinet
    event, all_time = text(merged).split("All time")
    for line in ("on 2 cabinets", "Takings: £2 + 1,50 €", "split in 0% of 1 picks", "3 of 3 "):
        assert line in event
    assert "Only the player stole" in event
    assert "1. BBB" in all_time


@pytest.mark.slow
def test_a_later_export_replaces_an_earlier_one_in_any_order(fair):
    _early, late, yard = fair
    assert {outputs(*order) for order in permutations([*fair, late])} == {outputs(late, yard)}


def test_an_export_after_a_recovery_is_the_later_one(build, tmp_path):
    booth = build(folder=tmp_path / "data", credits={"price": "£1"})
    play_a_go(booth)
    play_a_go(booth)
    booth.close()
    before = export(tmp_path / "data", tmp_path / "before.csv")
    for name in (files.STORE, files.COPY):
        (tmp_path / "data" / name).write_bytes(b"junk" * 100)
    build(folder=tmp_path / "data").close()
    after = export(tmp_path / "data", tmp_path / "after.csv")
    assert outputs(before, after) == outputs(after, before) == outputs(after)


def test_a_merge_can_be_merged_but_no_cabinet_counts_twice(fair, tmp_path):
    early, late, yard = fair
    (both := tmp_path / "both.csv").write_bytes(outputs(late, yard)[1].encode())
    assert outputs(both)[1] == outputs(late, yard)[1]
    assert outputs(both, late, yard) == outputs(late, yard)
    with pytest.raises(RecordsError, match=r"both\.csv is itself a merge"):
        outputs(both, early, yard)


def resaved(path, *, encoding="utf-8", cells=lambda row: row, **dialect):
    out = io.StringIO()
    rows = csv.reader(path.read_text(encoding="utf-8").splitlines())
    csv.writer(out, **dialect).writerows(map(cells, rows))
    return out.getvalue().encode(encoding)


SPREADSHEETS = {
    "BOM and CRLF": lambda path: resaved(path, encoding="utf-8-sig"),
    "quotes": lambda path: resaved(path, quoting=csv.QUOTE_ALL),
    "UTF-16 and tabs": lambda path: resaved(path, encoding="utf-16", delimiter="\t"),
    "decimal commas": lambda path: resaved(
        path, delimiter=";", cells=lambda row: [*row[:4], row[4].replace(".", ",")]
    ),
    "empty cells": lambda path: resaved(path, cells=lambda row: [*row, ""]) + b",,,,,\r\n\r\n",
    "no apostrophes": lambda path: path.read_bytes().replace(b"'", b""),
    "no-break spaces": lambda path: resaved(
        path, cells=lambda row: [row[0], row[1].replace(" ", "\xa0"), *row[2:]]
    ),
    "old Mac": lambda path: resaved(path, lineterminator="\r"),
    "one column": lambda path: "".join(
        '"{}"\r\n'.format(line.replace('"', '""')) for line in path.read_text("utf-8").splitlines()
    ).encode(),
}


@pytest.mark.parametrize("saved", SPREADSHEETS.values(), ids=SPREADSHEETS)
def test_a_spreadsheets_copy_gives_the_same_result(fair, tmp_path, saved):
    copies = [tmp_path / path.name for path in fair]
    for path, copy in zip(fair, copies, strict=True):
        copy.write_bytes(saved(path))
    assert outputs(*copies) == outputs(*fair)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        (b"", "not an export"),
        (b"name,age\nAmy,9\n", "not an export"),
        (b"\xff\xd8\xff\xe0" * 100, "not an export"),
        (b"PK\x03\x04", "workbook"),
        (HEADER, "no figures"),
        (HEADER.encode() + b"1,paid credits by hour,,hour 1: \xa31,2\n", "not in UTF-8"),
        (HEADER + "1,seconds,,,04. Jul\n", "line 2 has '04. Jul'.*a date"),
        (HEADER + "1,high score,craps,AMY,1.23457E+11\n", "rounded"),
        (HEADER + '1,high score,craps,AMY,"1,000"\n', "thousands"),
        (HEADER + "1,staked,over-under,under,124.995\n", "thousands"),
        (HEADER + "1,seconds,,,NaN\n", "plain number"),
        (HEADER + "1,seconds,,,4,7\n", "6 columns"),
        (HEADER + "1,prizes,,,-2\n", "negative"),
        (HEADER + "1,goes by hour,,noon,2\n", "an hour"),
        (HEADER + "Total,,,,2\n", "event's number"),
        (HEADER + "1,prizes,,,2\n" + HEADER, "second export"),
    ],
)
def test_a_wrong_file_is_refused_by_name_with_the_cause(tmp_path, contents, cause):
    path = tmp_path / "wrong.csv"
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    with pytest.raises(RecordsError, match=rf"wrong\.csv cannot be merged: .*{cause}"):
        merge([path], FIGURES)


def test_a_huge_file_is_refused(tmp_path):
    with (path := tmp_path / "huge.csv").open("wb") as file:
        file.write(HEADER.encode())
        file.truncate(20 * csv_file.LARGEST_FILE)
    with pytest.raises(RecordsError, match=r"huge\.csv .* over 16 MB"):
        merge([path], FIGURES)


def test_text_from_a_file_stays_text(tmp_path):
    rows = "1,high score,<b>,=1+1,5\n1,@sum,+game,-x\x1b[2J,1\n1,cabinet,,=<b>,1\n"
    (path := tmp_path / "odd.csv").write_text(HEADER + rows)
    printed, table, html = outputs(path)
    assert "\x1b" not in printed
    assert "<b>" not in html.lower()
    assert not [
        cell
        for row in csv.reader(table.splitlines())
        for cell in row
        if cell[:1] in "=+-@" and cell
    ]


def test_a_plug_ins_rows_are_added_up_even_if_its_lines_cannot_be_remade(tmp_path):
    def figures(ledger):
        tosses = ledger[Measure("stored under another name")].total()
        return Figures([f"Tosses: {tosses}"], [("tosses", "coin", "", tosses)])

    for count in (2, 3):
        (tmp_path / f"{count}.csv").write_text(f"{HEADER}1,tosses,coin,,{count}\n")
    merged = merge(tmp_path.iterdir(), [figures])
    assert merged.events[-1].lines == ["tosses, coin: 5"]
    assert "1,tosses,coin,,5\n" in csv_file.write(merged)
