"""The commands that exit by themselves, and errors at start-up."""

import csv
import os
import subprocess
import tomllib

import pytest

from kiosk.cli import main
from tests.support.processes import ROOT, command, kiosk


@pytest.fixture
def data_dir(build, tmp_path):
    """Return the data folder of a kiosk that is still running and has recorded one game."""
    booth = build(folder=tmp_path)
    booth.win(25)
    booth.press("roll")
    booth.sign("AMY")
    return str(tmp_path)


def test_stats_prints_the_books(data_dir, capsys):
    assert main(["stats", "--data-dir", data_dir]) == 0
    printed = capsys.readouterr().out
    for line in ("Games: 1 (over-under 1)", "Rounds: 1", "Time played", "p1.red 2", "AMY", "Fair"):
        assert line in printed


def test_stats_exports_the_same_csv_to_a_file_or_standard_output(data_dir, tmp_path, capsys):
    main(["--data-dir", data_dir, "stats", "--csv", str(tmp_path / "books.csv")])
    main(["stats", "--data-dir", data_dir, "--csv"])
    printed = capsys.readouterr().out
    assert printed == (tmp_path / "books.csv").read_text(encoding="utf-8-sig")
    assert ["1", "high score", "over-under", "AMY", "125"] in csv.reader(printed.splitlines())


def test_stats_without_records_says_so_and_makes_none(tmp_path, capsys):
    assert main(["stats", "--data-dir", str(tmp_path)]) == 1
    assert "none yet" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_settings_prints_a_file_that_reads_as_toml(capsys):
    assert main(["settings"]) == 0
    assert "prizes" in tomllib.loads(capsys.readouterr().out)


@pytest.mark.parametrize("arguments", [[], ["replay", "-"]])
def test_a_settings_mistake_is_named_with_a_failing_status(tmp_path, capsys, arguments):
    (config := tmp_path / "kiosk.toml").write_text("[table]\nstarting_bnak = 5\n")
    assert main([*arguments, "--config", str(config)]) == 2
    assert "starting_bank" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("content", "why"), [(None, "No such file"), ("state".encode("utf-16"), "UTF-8")]
)
def test_a_script_that_cannot_be_read_is_named(tmp_path, capsys, content, why):
    script = tmp_path / "bug.replay"
    if content:
        script.write_bytes(content)
    assert main(["replay", str(script)]) == 2
    complaint = capsys.readouterr().err
    assert "bug.replay" in complaint
    assert why in complaint


@pytest.mark.parametrize("arguments", [["--input", "keyboard"], ["replay", "-"]])
def test_a_second_instance_is_refused_and_says_why(data_dir, arguments):
    done = kiosk(*arguments, "--size", "320x240", "--data-dir", data_dir)
    assert done.returncode == 1
    assert "already" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("name", ["doctor", "settings", "stats", "replay"])
def test_a_closed_pipe_gives_no_traceback(data_dir, name):
    reader, writer = os.pipe()
    os.close(reader)
    arguments = {"replay": ["-"], "settings": []}.get(name, ["--data-dir", data_dir])
    done = subprocess.run(
        command(name, *arguments), input=b"state\n", stdout=writer, stderr=subprocess.PIPE, cwd=ROOT
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(
    ("line", "ignored"),
    [
        ("--input gpio --fullscreen replay script", ["--input", "--fullscreen"]),
        ("--size 640x480 --stick stick replay script", []),
        ("--config kiosk.toml --booth settings", ["--config", "--booth"]),
        ("--size 640x480 --data-dir data stats", ["--size"]),
        ("--stick stick --data-dir data doctor", ["--stick"]),
    ],
)
def test_an_option_that_a_command_does_not_follow_is_named(
    line, ignored, tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script").write_text("state\n")
    main(line.split())
    warnings = [it for it in capsys.readouterr().err.splitlines() if "has no effect" in it]
    assert [warning.split()[1] for warning in warnings] == ignored


def test_an_enormous_replay_line_is_refused_unread(tmp_path, capsys):
    with (script := tmp_path / "huge.replay").open("wb") as file:
        file.truncate(600_000_000)
    assert main(["replay", str(script)]) == 2
    assert "line 1 is over the limit of 10,000 characters" in capsys.readouterr().err


def test_the_doctor_reads_the_working_folders_settings_and_replay_does_not(
    tmp_path, monkeypatch, capsys
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "kiosk.toml").write_text("[sound]\nvolum = 1\n")
    (tmp_path / "script").write_text("state\n")
    assert main(["replay", "script"]) == 0
    assert main(["doctor", "--data-dir", "data"]) == 1
    assert "kiosk.toml, line 2" in capsys.readouterr().out
    assert main([]) == 2
