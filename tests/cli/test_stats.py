"""The options of `kiosk stats` for the report and for merging."""

from codecs import BOM_UTF8
from pathlib import Path

import pytest

from kiosk.cli import main
from kiosk.settings import fallback
from tests.booth import FIGURES
from tests.stall.fair import save_report


@pytest.fixture
def stats(build, tmp_path, monkeypatch):
    """Return a function that runs the command in an empty folder, on records with one game."""
    booth = build(folder=tmp_path / "data")
    booth.win()
    booth.press("roll")
    (here := tmp_path / "here").mkdir()
    monkeypatch.chdir(here)
    return lambda *arguments: main(["stats", "--data-dir", str(tmp_path / "data"), *arguments])


def test_the_report_is_the_one_that_the_kiosk_saves(stats, tmp_path):
    fallback.remember('[booth]\ntitle = "Oak Lane Fair"\n', tmp_path / "data")
    assert stats("--report", "fair.html") == stats("--report", "fair.html") == 0
    page, table = save_report(tmp_path / "data", tmp_path, FIGURES, "Oak Lane Fair")
    assert Path("fair.html").read_bytes() == page.read_bytes()
    assert Path("fair.csv").read_bytes() == table.read_bytes()


def test_a_mistake_in_the_settings_is_named_and_the_rest_are_used(stats, caplog):
    Path("kiosk.toml").write_text('[booth]\nlanguage = "de"\nwording = "famly"\n')
    assert stats("--report", "fair.html") == 0
    assert "line 3" in caplog.text
    assert '<html lang="de">' in Path("fair.html").read_text(encoding="utf-8")


def test_a_csv_has_a_bom_in_a_file_and_none_on_standard_output(stats, tmp_path, capsysbinary):
    stats("--csv")
    printed = capsysbinary.readouterr().out
    assert printed.startswith(b"event,")
    stats("--csv", "books.csv", "--report", "fair.html")
    page, on_a_stick = save_report(tmp_path / "data", tmp_path, FIGURES)
    for table in (Path("books.csv"), Path("fair.csv"), on_a_stick):
        assert table.read_bytes() == BOM_UTF8 + printed
    assert not page.read_bytes().startswith(BOM_UTF8)


def test_what_a_folders_merge_leaves_out_is_named(stats, caplog):
    Path("stick/yard").mkdir(parents=True)
    left_out = ["stick/gym.xlsx", "stick/tent.csv.txt", "stick/yard/report.csv"]
    for name in ("stick/hall.csv", "stick/hall.xlsx", *left_out):
        stats("--csv", name)
    for name in ("~$hall.csv", "._hall.csv", "notes.txt", "Guests.csv"):
        Path("stick", name).write_text("not an export")
    assert stats("--merge", "stick") == 0
    assert [Path(each.split()[0]).as_posix() for each in caplog.messages] == left_out


@pytest.mark.parametrize("folder", [[], ["."], ["new"], ["new.d/"]])
def test_a_report_in_a_folder_gets_new_names_which_are_printed(stats, capsys, folder):
    assert stats("--report", *folder) == stats("--report", *folder) == 0
    printed = capsys.readouterr().out.split()
    assert len(printed) == 6
    assert set(map(Path, printed)) == set(Path(*folder).iterdir())


def test_prizes_are_listed_smallest_first_even_when_merged(build, tmp_path, capsys):
    sizes = {"name": ["Sweet", "Toy", "Bear"], "stock": [9, 5, 2], "cash_out": [110, 150, 200]}
    booth = build(folder=tmp_path, prizes=sizes)
    for gain in (100, 10):
        booth.win(gain)
        booth.press("roll", "roll")
    data, export = ["stats", "--data-dir", str(tmp_path)], str(tmp_path / "export.csv")
    main([*data, "--csv", export])
    for merging in ([], ["--merge", export]):
        main([*data, *merging])
        lines = "Prizes: 2 (Sweet 1, Bear 1)\nPrizes left: 14 (Sweet 8, Toy 5, Bear 1)\n"
        assert lines in capsys.readouterr().out


def test_merging_works_with_a_folder_the_report_and_the_csv(stats, capsys):
    stats("--report", "stick")
    stats("--report", "stick")
    capsys.readouterr()
    assert stats("--merge", "stick", "--report", "all.html", "--csv") == 0
    assert capsys.readouterr().out == Path("all.csv").read_text(encoding="utf-8-sig")
    assert stats("--merge", "stick") == 0
    assert "Games: 1 " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--report notes.html", "would replace notes.csv"),
        ("--merge hall.csv --report hall.html", "being merged"),
        ("--merge hall.csv --csv hall.csv", "being merged"),
        ("--merge hall.csv notes.csv --report all.html", "notes.csv cannot be merged"),
        ("--merge hall.csv lost.csv", "lost.csv cannot be merged: No such file"),
        ("--report hall.csv", "ends in .html"),
        ("--report nowhere/fair.html", "no folder nowhere"),
    ],
)
def test_a_mistake_is_named_and_changes_no_file(stats, capsys, arguments, cause):
    stats("--csv", "hall.csv")
    Path("notes.csv").write_text("the treasurer's")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert stats(*arguments.split()) == 1
    assert cause in capsys.readouterr().err
    assert {path: path.read_bytes() for path in Path().iterdir()} == before
