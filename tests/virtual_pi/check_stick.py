"""A USB stick, mounted through the real udisks under the installer's polkit rule."""

import subprocess

from tests.virtual_pi.machine import until

AS_THE_SERVICE = "setpriv --reuid red-blue-roll --regid red-blue-roll --init-groups"


def test_the_report_is_saved_to_a_stick(booth):
    stick = booth.insert_empty_stick()
    booth.tap("service")
    booth.wait_for("service")
    booth.choose("stick")
    booth.wait_for_item("save")
    booth.choose("save")
    outcome = until(lambda: "files" in (state := booth.state()) and state, "the outcome", pause=3)
    assert outcome["message"].startswith("The report is saved")
    on_the_stick = subprocess.check_output(["mdir", "-b", "-i", stick], text=True).split("::/")[1:]
    assert sorted(name.strip() for name in on_the_stick) == sorted(outcome["files"]) != []
    assert booth.attempt("findmnt /dev/sda")[0] == 1


def test_the_service_may_not_mount_a_usb_disk_that_has_the_boot_disks_id(powered):
    disk_id = powered.run("lsblk -dno PTUUID /dev/vda")
    powered.run(f"printf 'label-id: 0x{disk_id}\\n,,c' | sfdisk -q --wipe always /dev/sda")
    powered.run("udevadm settle && mkfs.vfat /dev/sda1 && udevadm settle")
    mount = f"{AS_THE_SERVICE} udisksctl mount --no-user-interaction --block-device /dev/sda1"
    assert "NotAuthorized" in powered.attempt(mount)[1]
