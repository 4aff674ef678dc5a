"""The installer and the uninstall on a running Pi. Each check goes on from the one before."""

from tests.virtual_pi.booth import A_WIN, CURRENT, PATIENT, SETTINGS
from tests.virtual_pi.machine import until

RELEASES = "ls /opt/red-blue-roll/releases"
RULES = "/root/source/kiosk/games/craps/rules.py"
UDEV_RULE = "/etc/udev/rules.d/90-red-blue-roll.rules"


def test_the_uninstall_brings_the_login_back_and_keeps_the_records(booth):
    booth.copy_source()
    booth.run("/root/source/systemd/uninstall.sh")
    left = booth.run("find /opt /etc /usr/local /var/cache -name '*red-blue*' -o -name 'kiosk*'")
    assert left == ""
    assert booth.run("systemctl is-active getty@tty1") == "active"
    assert booth.run("ls /var/lib/red-blue-roll")
    assert booth.run(f"cat {SETTINGS}") == PATIENT.rstrip()
    assert not booth.has_picture("uninstalled")


def test_the_installer_fetches_packages_and_takes_the_console_from_the_login(powered):
    powered.run("dpkg --remove libgles2")
    powered.run("echo 'deb [trusted=yes] file:/srv/debs ./' >/etc/apt/sources.list")
    status, output = powered.install("/root/source/docs/example-game")
    assert status == 0, output
    assert "Installing libgles2" in output
    assert powered.run("lsblk -dno PTUUID /dev/vda") in powered.run(f"cat {UDEV_RULE}")
    powered.run(f"echo '{A_WIN}' | kiosk replay --size 400x240 --data-dir /var/lib/red-blue-roll -")
    powered.restart()
    until(powered.pins_are_taken, "the buttons")
    assert powered.attempt("systemctl is-active getty@tty1")[1] == "inactive"


def test_a_failed_upgrade_leaves_the_old_version_working(booth):
    booth.run(f"echo 'raise RuntimeError(\"a broken release\")' >>{RULES}")
    before = booth.run(RELEASES), booth.unit("MainPID")
    status, output = booth.install()
    booth.run(f"sed -i '$d' {RULES}")
    assert status != 0
    assert "a broken release" in output
    assert (booth.run(RELEASES), booth.unit("MainPID")) == before
    booth.run(f"echo 'game craps' | {CURRENT}/bin/kiosk replay --size 400x240 -")


def test_an_upgrade_keeps_scores_settings_and_further_games(booth):
    books, old = booth.run("kiosk stats"), booth.run(RELEASES)
    assert "High scores, over-under" in books

    status, output = booth.install()
    assert status == 0, output
    booth.wait_until_running()
    new = booth.run(RELEASES)
    assert len(new.split()) == 1
    assert new != old
    assert new in booth.run(f"ps -ww -o args= {booth.unit('MainPID')}")
    assert booth.run("kiosk stats") == books
    assert booth.run(f"cat {SETTINGS}") == PATIENT.rstrip()
    assert booth.run(f"find {CURRENT}/ -path '*/kiosk/cli/__pycache__/play.*'")
    assert "[red-or-blue]" in booth.run("kiosk settings")
    booth.look("upgraded")
