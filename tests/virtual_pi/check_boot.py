"""A card whose first boot went undisturbed."""

import re

from tests.virtual_pi.card import Card
from tests.virtual_pi.machine import until

FIRST_BOOT = "red-blue-roll-first-boot.service"


def test_it_boots_into_attract_with_no_login_prompt(powered):
    assert powered.state()["screen"] == "attract"
    powered.look("attract")
    assert powered.unit("NRestarts") == "0"
    assert powered.attempt("systemctl is-active getty@tty1")[1] == "inactive"


def test_the_service_is_not_root_and_cannot_write_outside_its_folders(booth):
    pid = booth.unit("MainPID")
    assert booth.run(f"ps -o user:20= {pid}") == "red-blue-roll"
    assert booth.run(f"grep CapEff /proc/{pid}/status").split()[1] == "0" * 16
    for folder, mode in ("/", "ro"), ("/boot/firmware", "ro"), ("/var/lib/red-blue-roll", "rw"):
        assert booth.run(f"findmnt -N {pid} -no VFS-OPTIONS {folder}").startswith(mode)


def test_sound_reaches_the_card(booth):
    until(booth.answers_aloud, "a sound")


def test_the_doctor_finds_nothing_wrong_with_a_running_booth(booth):
    report = booth.run("kiosk doctor")
    (booth.folder / "doctor.log").write_text(report)
    assert "FAIL" not in report
    assert "/boot/firmware/kiosk.toml" in report


def test_the_kiosk_starts_ahead_of_the_system_and_nothing_fails(booth):
    assert booth.finish_booting() == ""
    log = booth.run("journalctl --boot --output cat _PID=1")
    assert "ordering cycle" not in log
    assert log.index("Started kiosk.service") < log.index("Starting NetworkManager.service")


def test_no_other_resize_ran_beside_that_of_the_first_boot(booth, stand_in):
    others = "UNIT=resize2fs_once.service UNIT=systemd-growfs-root.service"
    log = booth.run(f"journalctl -b -o cat _PID=1 {others} UNIT={FIRST_BOOT}")
    steps = re.findall(r"^(?:Starting|Started|Finished) ([\w.-]+?\.service)", log, re.MULTILINE)
    earlier = {"bookworm": [], "trixie": ["systemd-growfs-root.service"] * 2}
    assert steps == [*earlier[stand_in.parent.name], FIRST_BOOT, FIRST_BOOT]


def test_systemd_is_set_to_feed_the_pis_watchdog(booth):
    assert booth.run("systemctl show --value --property RuntimeWatchdogUSec") == "15s"


def test_the_boot_partition_has_the_commented_settings_file(booth, image):
    assert Card(image).read("kiosk.toml").decode().rstrip() == booth.run("kiosk settings")


def test_commands_under_sudo_leave_nothing_that_belongs_to_root(booth):
    booth.run("systemctl stop kiosk")
    assert "Every pin is free" in booth.run("cd /root && kiosk doctor")
    books = booth.run("cd /root && kiosk stats --csv books.csv && cat books.csv")
    assert books.startswith("\ufeffevent")
    assert booth.run("find /var/lib/red-blue-roll ! -user red-blue-roll") == ""
