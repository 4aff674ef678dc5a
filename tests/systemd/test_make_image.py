"""What make-image refuses, and what a failure leaves. The virtual Pi checks the images it makes."""

import gzip
import hashlib
import json
import lzma
import os
import random
import shutil
import signal
import subprocess
import sys
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest
from card_image import command, host
from card_image.errors import ImageError
from card_image.manifest import manifest_path
from card_image.source import Source
from card_image.source_file import SourceFile

from tests.systemd.images import BOOT_START, LITE, MIB, MKE2FS, ROOT_START, SIZE, write_image

XZ = shutil.which("xz")
pytestmark = pytest.mark.skipif(
    not (MKE2FS and XZ and sys.platform == "linux"), reason="needs e2fsprogs and xz"
)

MAKE_IMAGE = Path(__file__).parents[2] / "systemd" / "make-image"


@pytest.fixture(autouse=True)
def debugfs_on_the_path(monkeypatch):
    monkeypatch.setenv("PATH", str(Path(MKE2FS or "").parent), prepend=os.pathsep)


@pytest.fixture
def lite(tmp_path):
    return write_image(tmp_path / "lite.img")


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out").mkdir()
    return tmp_path / "out" / "card.img"


def xz(data, *options):
    return subprocess.check_output([XZ, "-0", *options], input=data)


def packed(path):
    result = path.with_suffix(".img.xz")
    result.write_bytes(xz(path.read_bytes()))
    return result


def refusal(source, out, *games, tools=("xz",), limit=":"):
    """Run the command, and return its one line of complaint.

    Only `tools` are on its path, so it must find debugfs by itself, and can never start a build.
    `limit` is a shell command to run first.
    """
    before = sorted(source.parent.rglob("*")), source.is_file() and source.read_bytes()
    with TemporaryDirectory() as path:
        for tool in tools:
            Path(path, tool).symlink_to(shutil.which(tool))
        shell = "/bin/sh", "-c", f'{limit}; exec "$@"', "sh"
        done = subprocess.run(
            [*shell, sys.executable, MAKE_IMAGE, source, out, *games],
            env={"PATH": path},
            capture_output=True,
            text=True,
        )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1), done.stderr
    assert done.stdout in ("", "==> Copying the source\n")
    assert (sorted(source.parent.rglob("*")), source.is_file() and source.read_bytes()) == before
    return done.stderr


@pytest.mark.sweep
@pytest.mark.parametrize("form", [Path, packed])
@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"usr/bin/dash": "\x7fELF\1"}, "is a 32-bit system"),
        ({"usr/lib/os-release": "ID=raspbian\nVERSION_CODENAME=trixie\n"}, "is a 32-bit system"),
        ({"etc/rpi-issue": None}, "is not Raspberry Pi OS, but Debian 13"),
        ({"usr/lib/os-release": "VERSION_CODENAME=bullseye\n"}, "is the Bullseye release"),
        ({"etc/systemd/system/display-manager.service": Path("lightdm")}, "is a desktop edition"),
        ({"opt/red-blue-roll/current": Path("releases/1")}, "has the kiosk in it already"),
        ({"etc/machine-id": "ab" * 16}, "has been booted"),
    ],
)
def test_a_wrong_system_is_refused_by_name(tmp_path, out, form, changes, fault):
    source = form(write_image(tmp_path / "os.img", changes))
    assert refusal(source, out).startswith(f"{source} {fault}")


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        (lambda image: b"", "is empty"),
        (lambda image: b"<html>Not found</html>", "is not a disk image"),
        (lambda image: xz(b"a letter" * 100), "is not a disk image"),
        (lambda image: gzip.compress(image), "is a gzip archive"),
        (lambda image: image[:-1], "is cut short: it has 6,291,455 of 6,291,456 bytes"),
        (lambda image: xz(image[:MIB]), "is cut short: it has 1,048,576 of"),
        (lambda image: xz(image)[:-200], "is cut short or damaged"),
        (lambda image: xz(image)[:8], "is cut short or damaged"),
        (lambda image: xz(image)[:-200] + bytes(200), "is cut short or damaged"),
        (lambda image: image[:BOOT_START].ljust(SIZE, b"\0"), "has an unreadable boot partition"),
        (lambda image: image[:ROOT_START].ljust(SIZE, b"\0"), "has an unreadable root partition"),
        (lambda image: image[: ROOT_START + 2048].ljust(SIZE, b"\0"), "has an unreadable root"),
    ],
)
def test_a_file_that_is_not_a_whole_image_is_refused_by_name(lite, out, change, fault):
    lite.write_bytes(change(lite.read_bytes()))
    assert refusal(lite, out).startswith(f"{lite} {fault}")


def test_a_zip_is_refused_with_advice_to_unpack_it(lite, out):
    with zipfile.ZipFile(source := lite.with_suffix(".zip"), "w") as archive:
        archive.write(lite)
    assert "is a zip archive. Unpack it" in refusal(source, out)


@pytest.mark.parametrize("kinds", [(0xEE,), (0x83, 0x83), (0x0C,)])
def test_other_partitions_are_refused(tmp_path, out, kinds):
    assert "one FAT partition" in refusal(write_image(tmp_path / "os.img", kinds=kinds), out)


def test_a_missing_source_or_game_is_named(lite, out):
    assert "gone.img does not exist" in refusal(lite.with_name("gone.img"), out)
    assert "is not a file" in refusal(out.parent, out)
    assert "The game pong.whl does not exist" in refusal(lite, out, "pong.whl")


def test_no_file_is_ever_replaced(lite, out):
    assert "is the source" in refusal(lite, lite)
    out.symlink_to(lite)
    assert "is the source" in refusal(lite, out)
    out.unlink()
    out.write_text("last year's card")
    assert "exists already" in refusal(lite, out)
    assert out.read_text() == "last year's card"


def test_an_output_that_cannot_be_made_is_refused(lite, out):
    assert "must end in .img" in refusal(lite, out.with_suffix(".zip"))
    assert "does not exist" in refusal(lite, out.parent / "cards" / "card.img")


def test_a_folder_that_cannot_be_written_is_refused(lite, out, monkeypatch):
    monkeypatch.setattr(os, "access", lambda path, mode: False)
    with pytest.raises(ImageError, match="You cannot write in the folder"):
        host.check_output(out, lite, 0)


def test_a_failed_write_is_not_blamed_on_the_download(lite, out):
    message = refusal(packed(lite), out, limit="trap '' XFSZ; ulimit -f 1")
    assert "could not be copied to OUT's folder" in message


def test_a_missing_xz_is_named_with_the_other_missing_packages(lite, out):
    message = refusal(packed(lite), out, tools=())
    assert "sudo apt-get install" in message
    assert {"xz-utils", "mtools"} <= set(message.split())


def test_a_missing_debugfs_is_named(lite, out, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda tool: tool != "debugfs")
    with pytest.raises(ImageError, match=r"sudo apt-get install .*e2fsprogs"):
        command.make_image(lite, out, [])


def test_too_little_room_is_refused_with_both_sizes(lite, out, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**9))
    with pytest.raises(ImageError, match=r"no room .* needs 1\.6 GB, and its folder has 1\.0 GB"):
        command.make_image(lite, out, [])


@pytest.mark.parametrize("form", [Path, packed])
def test_only_a_good_source_leads_to_a_request_for_root_or_tools(lite, out, form):
    assert ("mtools" if os.geteuid() == 0 else "sudo") in refusal(form(lite), out)


@pytest.mark.parametrize(
    ("registered", "works"),
    [
        (None, False),
        ("disabled\nflags: F", False),
        ("enabled\nflags: OC", False),
        ("enabled\nflags: POF", True),
    ],
)
def test_an_x86_computer_needs_an_emulator_that_works_in_a_chroot(
    tmp_path, monkeypatch, registered, works
):
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(shutil, "which", lambda tool: tool)
    monkeypatch.setattr(host.platform, "machine", lambda: "x86_64")
    monkeypatch.setattr(host, "_EMULATOR", tmp_path / "qemu-aarch64")
    if registered:
        host._EMULATOR.write_text(registered)
    if works:
        host.check_host()
    else:
        with pytest.raises(ImageError, match="qemu-user-static"):
            host.check_host()


@pytest.mark.parametrize(
    "options", [("-b", "4096", "-O", "^64bit"), ("-b", "1024", "-O", "64bit", "-g", "512")]
)
def test_a_good_image_is_read_whatever_its_block_size(tmp_path, options):
    crowd = {f"etc/a-file-with-a-long-name-{number}": "x" for number in range(400)}
    bookworm = {"usr/lib/os-release": LITE["usr/lib/os-release"].replace("trixie", "bookworm")}
    image = write_image(tmp_path / "os.img", crowd | bookworm, options=options)
    source = Source(image, name=image)
    assert (source.release, source.root_start) == ("bookworm", ROOT_START)


def test_an_xz_file_of_several_blocks_and_streams_is_measured_and_unpacked(lite, tmp_path):
    image = lite.read_bytes()
    lite.write_bytes(xz(image[:MIB]) + bytes(4) + xz(image[MIB:], "--block-size=1500001"))
    assert SourceFile(lite).unpacked_size() == SIZE
    SourceFile(lite).unpack_to(tmp_path / "copy.img")
    assert (tmp_path / "copy.img").read_bytes() == image


@pytest.mark.parametrize("form", [Path, packed])
def test_the_copy_takes_no_room_where_the_image_is_blank(lite, out, form):
    SourceFile(form(lite)).unpack_to(out)
    assert out.read_bytes() == lite.read_bytes()
    assert out.stat().st_blocks * 512 < SIZE / 2


def test_damage_inside_an_xz_file_is_found_by_its_checksum(lite, out):
    data = bytearray(xz(lite.read_bytes() + random.Random(1).randbytes(MIB)))
    data[-MIB // 2] ^= 1
    lite.write_bytes(data)
    assert refusal(lite, out).startswith(f"{lite} is cut short or damaged")


@pytest.mark.parametrize("name", [b"machine-id", b"rootfs"], ids=["in a folder", "superblock"])
def test_a_damaged_file_system_is_not_taken_for_another_system(tmp_path, out, name):
    image = write_image(tmp_path / "os.img", options=("-L", "rootfs", "-O", "metadata_csum"))
    image.write_bytes(image.read_bytes().replace(name, name.upper()))
    assert refusal(image, out).startswith(f"{image} has an unreadable root partition")


@pytest.fixture
def run_with_build(lite, tmp_path, monkeypatch):
    """Run the command with a line of shell in place of the build, which needs root."""
    handlers = {number: signal.getsignal(number) for number in command._STOP_SIGNALS}
    monkeypatch.setattr(command, "check_host", lambda: None)
    monkeypatch.setattr(command, "_release", lambda image: None)
    monkeypatch.setattr(command, "GROWTH", MIB)
    monkeypatch.setattr(command, "_ISOLATED", ("sh",))
    monkeypatch.setattr(command, "BUILD", tmp_path / "build.sh")

    def run(build, out, source=lite):
        command.BUILD.write_text(build)
        monkeypatch.setattr(sys, "argv", ["make-image", "--", str(source), str(out)])
        return command.main()

    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)


@pytest.mark.parametrize(
    ("build", "status"),
    [
        ("exit 1", 1),
        *((f"kill -{name} $PPID; exec sleep 60", 130) for name in ("INT", "TERM", "HUP")),
    ],
)
def test_a_build_that_fails_or_is_stopped_leaves_nothing(
    run_with_build, out, capsys, build, status
):
    assert run_with_build(build, out) == status
    assert "No image was written" in capsys.readouterr().err
    assert list(out.parent.iterdir()) == []


@pytest.mark.sweep
@pytest.mark.parametrize("form", [Path, packed])
@pytest.mark.parametrize("name", ["my pi (1)", "-d", "-", "os?offset=0", "a\tb\nc", "é's"])
def test_any_name_will_do_for_the_files(run_with_build, lite, out, monkeypatch, form, name):
    monkeypatch.chdir(out.parent)
    Path(name).symlink_to(form(lite))
    assert run_with_build("true", f"{name}.img.xz", source=name) == 0
    assert lzma.decompress(Path(f"{name}.img.xz").read_bytes()) == lite.read_bytes() + bytes(MIB)


@pytest.mark.parametrize(("suffix", "unpack"), [(".img", bytes), (".img.xz", lzma.decompress)])
def test_the_manifest_describes_the_finished_image(run_with_build, lite, out, suffix, unpack):
    out, original = out.with_suffix(suffix), lite.read_bytes()
    assert run_with_build('printf built >>"$1"', out) == 0
    image = unpack(out.read_bytes())
    assert image == original + bytes(MIB) + b"built"
    assert lite.read_bytes() == original
    (manifest,) = set(out.parent.iterdir()) - {out}
    (entry,) = json.loads(manifest.read_text())["os_list"]
    assert (entry["url"], entry["init_format"]) == (out.as_uri(), "cloudinit-rpi")
    assert entry["extract_sha256"] == hashlib.sha256(image).hexdigest()
    assert (entry["extract_size"], entry["image_download_size"]) == (len(image), out.stat().st_size)


@pytest.mark.parametrize(
    ("release", "made", "options"),
    [
        ("bookworm", "2025-05-13", "systemd"),
        ("bookworm", "2026-06-18", "systemd"),
        ("trixie", "2025-10-01", "systemd"),
        ("trixie", "2025-11-24", "cloudinit-rpi"),
        ("trixie", "2026-06-18", "cloudinit-rpi"),
    ],
)
def test_the_manifest_names_the_format_in_which_the_image_takes_options(
    run_with_build, lite, out, release, made, options
):
    files = {
        "usr/lib/os-release": f"ID=debian\nVERSION_CODENAME={release}\n",
        "etc/rpi-issue": f"Raspberry Pi reference {made}\nGenerated using pi-gen\n",
    }
    write_image(lite.with_stem("dated"), files).replace(lite)
    assert run_with_build("true", out) == 0
    (entry,) = json.loads(manifest_path(out).read_text())["os_list"]
    assert entry["init_format"] == options
