"""Finding and mounting a stick, against stand-ins for lsblk and udisksctl."""

import json
import os
import subprocess

import pytest

from kiosk.host import drives
from kiosk.host.drives import StickError, mounted
from tests.support.processes import ROOT

MOUNT_POINT = "/media/red-blue-roll/MY STICK"


def device(path, *children, tran=None, fstype=None, at=None, size=10**9, ro=False, **partition):
    fields = {"path": path, "tran": tran, "ro": ro, "size": size, "fstype": fstype}
    fields |= {"parttype": None, "partflags": None} | partition
    return fields | {"mountpoints": [at]} | ({"children": list(children)} if children else {})


def stick(letter="a", **partition):
    return device(f"/dev/sd{letter}", device(f"/dev/sd{letter}1", **partition), tran="usb")


def partitioned(*partitions):
    parts = (device(f"/dev/sda{at}", **each) for at, each in enumerate(partitions, 1))
    return device("/dev/sda", *parts, tran="usb")


EFI = {"fstype": "vfat", "parttype": "c12a7328-f81f-11d2-ba4b-00a0c93ec93b"}
BASIC_DATA = "ebd0a0a2-b9e5-4433-87c0-68b6b72699c7"
SYSTEM_PARTITIONS = {
    "EFI": EFI,
    "EFI in an MBR": {"fstype": "vfat", "parttype": "0xef"},
    "hidden FAT32": {"fstype": "vfat", "parttype": "0x1c"},
    "Windows recovery": {"fstype": "ntfs", "parttype": "de94bba4-06d1-4d40-a16a-bfd50179d6ac"},
    "hidden": {"fstype": "vfat", "parttype": BASIC_DATA, "partflags": "0xc000000000000000"},
    "required": {"fstype": "vfat", "parttype": BASIC_DATA, "partflags": "0x1"},
}
CARD = device("/dev/mmcblk0", device("/dev/mmcblk0p1", fstype="vfat"))
BOOT_DISK = device(
    "/dev/sdz",
    device("/dev/sdz1", fstype="vfat", at="/boot/firmware"),
    device("/dev/sdz2", fstype="ext4", at="/media/root-ro"),
    device("/dev/sdz3", fstype="exfat"),
    tran="usb",
)
EMPTY_READER = device("/dev/sdy", tran="usb", size=0)


class Machine:
    """The disks that lsblk lists, and what udisksctl has been asked to do to them."""

    def __init__(self):
        self.disks, self.asked, self.errors = [], [], {}
        self.pulled_out_at_error = False

    def run(self, command, **_options):
        if command[0] == "lsblk":
            listing = json.dumps({"blockdevices": [CARD, BOOT_DISK, EMPTY_READER, *self.disks]})
            return subprocess.CompletedProcess(command, 0, listing, "")
        _program, verb, _flag, path, _no_password, *options = command
        self.asked.append((verb, path, *options[1::2]))
        if error := self.errors.get(verb):
            self.disks = [] if self.pulled_out_at_error else self.disks
            return subprocess.CompletedProcess(command, 1, "", error)
        for part in (part for disk in self.disks for part in (disk, *disk.get("children", ()))):
            if part["path"] == path:
                part["mountpoints"] = [MOUNT_POINT if verb == "mount" else None]
        return subprocess.CompletedProcess(command, 0, "", "")


@pytest.fixture
def machine(monkeypatch):
    machine = Machine()
    monkeypatch.setattr(subprocess, "run", machine.run)
    return machine


def refusal(*, writable=True):
    with pytest.raises(StickError) as error, mounted(writable=writable):
        pass
    return str(error.value)


@pytest.mark.parametrize(("writable", "mode"), [(True, "rw"), (False, "ro")])
def test_a_stick_is_mounted_safely_for_one_action(machine, writable, mode):
    machine.disks = [stick(fstype="vfat")]
    with mounted(writable=writable) as folder:
        assert folder.as_posix() == MOUNT_POINT
        assert machine.asked == [("mount", "/dev/sda1", f"{mode},noexec,nosuid,nodev")]
    assert machine.asked[1:] == [("unmount", "/dev/sda1")]


@pytest.mark.parametrize(
    ("disk", "path"),
    [
        (device("/dev/sda", tran="usb", fstype="vfat"), "/dev/sda"),
        (
            device(
                "/dev/sda",
                device("/dev/sda1", fstype="vfat", size=200),
                device("/dev/sda2", fstype="exfat"),
                tran="usb",
            ),
            "/dev/sda2",
        ),
    ],
    ids=["no partitions", "formatted on a Mac"],
)
def test_the_largest_file_system_is_used(machine, disk, path):
    machine.disks = [disk]
    with mounted(writable=False):
        assert machine.asked[0][1] == path


@pytest.mark.parametrize("system", SYSTEM_PARTITIONS.values(), ids=SYSTEM_PARTITIONS)
def test_a_system_partition_is_never_used_even_if_it_is_the_largest(machine, system):
    machine.disks = [partitioned(system)]
    assert (refusal(), machine.asked) == (drives.ONLY_SYSTEM, [])
    bootable = {"fstype": "vfat", "size": 200, "parttype": "0xc", "partflags": "0x80"}
    machine.disks = [partitioned(system, bootable)]
    with mounted(writable=True):
        assert machine.asked[0][1] == "/dev/sda2"


@pytest.mark.parametrize(
    ("volume", "reason"),
    [
        ({"fstype": "apfs"}, drives.MAC_FORMAT),
        ({"fstype": "hfsplus"}, drives.MAC_FORMAT),
        ({"parttype": "53746f72-6167-11aa-aa11-00306543ecac"}, drives.MAC_FORMAT),
        ({"fstype": "BitLocker", "parttype": BASIC_DATA}, drives.ENCRYPTED),
        ({"fstype": "iso9660"}, drives.ONLY_SYSTEM),
        ({"fstype": "btrfs"}, drives.UNFORMATTED),
    ],
)
@pytest.mark.parametrize("writable", [True, False])
def test_a_volume_that_cannot_be_used_is_named_as_the_cause(machine, volume, reason, writable):
    machine.disks = [partitioned(EFI, volume)]
    assert (refusal(writable=writable), machine.asked) == (reason, [])


def test_ntfs_is_mounted_by_ntfs_3g_which_may_not_erase_its_journal(machine, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_arguments: True)
    machine.disks = [stick(fstype="ntfs")]
    with mounted(writable=True):
        assert machine.asked == [("mount", "/dev/sda1", "ntfs", "rw,noexec,nosuid,nodev,norecover")]
    assert "ntfs-3g" in (ROOT / "systemd/packages.txt").read_text(encoding="utf-8").split()


def test_ntfs_that_comes_up_read_only_can_be_loaded_but_is_to_be_ejected(machine, monkeypatch):
    monkeypatch.setattr(os, "access", lambda *_arguments: False)
    machine.disks = [stick(fstype="ntfs")]
    with mounted(writable=False) as folder:
        assert folder.as_posix() == MOUNT_POINT
    assert refusal() == drives.NOT_EJECTED
    assert machine.asked[-1] == ("unmount", "/dev/sda1")


@pytest.mark.parametrize(("pulled_out", "reason"), [(True, drives.FAILED), (False, drives.DAMAGED)])
def test_trying_again_is_advised_only_if_the_stick_has_gone(machine, pulled_out, reason):
    machine.disks, machine.errors = [stick(fstype="ntfs")], {"mount": "Error mounting /dev/sda1"}
    machine.pulled_out_at_error = pulled_out
    assert refusal() == reason


@pytest.mark.parametrize(
    ("disks", "reason"),
    [
        ([], drives.NO_STICK),
        ([stick("a", fstype="vfat"), stick("b", fstype="vfat")], drives.SEVERAL),
        ([stick()], drives.UNFORMATTED),
        ([stick(fstype="vfat", ro=True)], drives.READ_ONLY),
    ],
)
def test_without_one_good_stick_nothing_is_mounted_not_even_the_boot_disk(machine, disks, reason):
    machine.disks = disks
    assert (refusal(), machine.asked) == (reason, [])


def test_a_stick_that_was_left_mounted_is_mounted_afresh(machine):
    machine.disks = [stick(fstype="vfat", at=MOUNT_POINT)]
    with mounted(writable=True):
        assert [each[0] for each in machine.asked] == ["unmount", "mount"]


def test_a_failed_action_still_unmounts(machine):
    machine.disks = [stick(fstype="vfat")]
    with pytest.raises(OSError, match="full"), mounted(writable=True):
        raise OSError("full")
    assert machine.asked[-1] == ("unmount", "/dev/sda1")


@pytest.mark.parametrize(
    ("errors", "reason"),
    [
        ({"unmount": "Error looking up object for device /dev/sda1"}, drives.FAILED),
        ({"mount": "org.freedesktop.UDisks2.Error.NotAuthorizedCanObtain"}, drives.NOT_SET_UP),
    ],
)
def test_what_udisks_refuses_is_explained_and_logged(machine, caplog, errors, reason):
    machine.disks, machine.errors = [stick(fstype="vfat")], errors
    assert refusal() == reason
    assert next(iter(errors.values())) in caplog.text


def test_a_machine_without_the_programs_is_told_to_install_again(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert refusal() == drives.NOT_SET_UP
