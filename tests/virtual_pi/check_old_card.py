"""Upgrading a card that an earlier release made. Each check goes on from the one before."""

import subprocess

import pytest

from tests.virtual_pi import room
from tests.virtual_pi.booth import A_WIN, PATIENT, Booth
from tests.virtual_pi.card import make_image

RELEASE = "f788839"
"""The commit of the last release that had no web process."""
SERVER = "/root/source/kiosk/web/server.py"
HOSTING = """
[web]
enabled = true
[link]
host = true
broker = "localhost:18830"
event = "gala"
password = "open-sesame"
"""


@pytest.fixture(scope="module")
def powered(stand_in, run_folder, folder):
    """A booth that has booted the earlier release's card, and has a high score."""
    (checkout := run_folder / "share/old").mkdir()
    archive = subprocess.check_output(["git", "archive", RELEASE])
    subprocess.run(["tar", "-xC", checkout], input=archive, check=True)
    image = make_image(stand_in, run_folder / "old.img", "old")
    with Booth(image, folder) as booth:
        image.unlink()
        booth.first_boot()
        booth.run("systemctl stop kiosk")
        booth.run(f"echo '{A_WIN}' | kiosk replay --data-dir /var/lib/red-blue-roll -")
        booth.restart()
        booth.copy_source()
        booth.run("echo 'deb [trusted=yes] file:/srv/debs ./' >/etc/apt/sources.list")
        yield booth


def test_an_upgrade_that_fails_leaves_the_old_card_as_it_ran(powered):
    powered.run(f"echo 'raise RuntimeError(\"a broken release\")' >>{SERVER}")
    before = powered.unit("MainPID"), powered.run("ls /etc/systemd/system; kiosk stats")
    status, output = powered.install()
    powered.run(f"sed -i '$d' {SERVER}")
    assert status != 0
    assert "a broken release" in output
    assert (powered.unit("MainPID"), powered.run("ls /etc/systemd/system; kiosk stats")) == before
    assert "Started mosquitto" not in powered.run("journalctl -b -o cat _PID=1")
    assert powered.attempt("systemctl is-enabled mosquitto")[1] == "disabled"


def test_an_upgrade_keeps_the_scores_and_leaves_the_owners_mosquitto_alone(powered):
    powered.run("systemctl enable --now mosquitto")
    owners = powered.run("pgrep mosquitto")
    scores = powered.run("kiosk stats").partition("High scores, over-under")[2].split("\n\n")[0]
    assert scores
    status, output = powered.install()
    assert status == 0, output
    powered.wait_until_running()
    assert scores in powered.run("kiosk stats")
    assert scores in powered.run("setpriv --reuid pi --regid pi --init-groups kiosk stats")
    assert powered.run("pgrep mosquitto") == owners
    assert all(":1883 " in line for line in room.listeners(powered))


def test_the_upgraded_card_serves_its_old_scores_and_hosts_beside_that_mosquitto(powered):
    room.hurry_the_web_process(powered)
    powered.write_settings(PATIENT + HOSTING)
    powered.restart()
    assert room.board(powered)["high_scores"]["over-under"]
    room.doctor_once_hosting(powered)
    assert room.is_active(powered, "mosquitto")


def test_the_uninstall_stops_the_web_process_and_keeps_the_owners_mosquitto(powered):
    powered.run("/root/source/systemd/uninstall.sh")
    assert powered.run("find /etc /usr/local -name '*red-blue*' -o -name 'kiosk*'") == ""
    assert all(":1883 " in line for line in room.listeners(powered))
    assert room.is_active(powered, "mosquitto")
