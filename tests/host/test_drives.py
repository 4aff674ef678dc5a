"""Finding and mounting a stick, against stand-ins for lsblk and udisksctl."""

import json
import subprocess

import pytest

from kiosk.host import drives
from kiosk.host.drives import StickError, mounted

MOUNT_POINT = "/media/red-blue-roll/MY STICK"


def device(path, *children, tran=None, fstype=None, at=None, size=10**9, ro=False):
    fields = {"path": path, "tran": tran, "ro": ro, "size": size, "fstype": fstype}
    return fields | {"mountpoints": [at]} | ({"children": list(children)} if children else {})


def stick(letter="a", **partition):
    return device(f"/dev/sd{letter}", device(f"/dev/sd{letter}1", **partition), tran="usb")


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

    def run(self, command, **_options):
        if command[0] == "lsblk":
            listing = json.dumps({"blockdevices": [CARD, BOOT_DISK, EMPTY_READER, *self.disks]})
            return subprocess.CompletedProcess(command, 0, listing, "")
        _program, verb, _flag, path, _no_password, *options = command
        self.asked.append((verb, path, *options[1:]))
        if error := self.errors.get(verb):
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


@pytest.mark.parametrize(
    ("disks", "reason"),
    [
        ([], drives.NO_STICK),
        ([stick("a", fstype="vfat"), stick("b", fstype="vfat")], drives.SEVERAL),
        ([stick(fstype="apfs")], drives.UNFORMATTED),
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
