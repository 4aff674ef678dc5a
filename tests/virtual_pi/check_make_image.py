"""make-image as root, on the stand-in: what its image holds, and what a failure leaves behind."""

import signal
import subprocess
from pathlib import Path

import pytest

from tests.virtual_pi.card import Card


def listing(image, folder):
    """Return the size of each file in a folder of the image's root."""
    entries = [line.split("/") for line in Card(image).inspect_root(f"ls -p {folder}").split()]
    assert entries, f"{folder} is missing"
    return {name: size for *_, name, size, _ in entries if name not in ("", ".", "..")}


def test_the_image_has_no_secret_record_or_log(image):
    assert listing(image, "/etc")["machine-id"] == "0"
    assert not [name for name in listing(image, "/etc/ssh") if name.startswith("ssh_host_")]
    assert "random-seed" not in listing(image, "/var/lib/systemd")
    assert listing(image, "/var/lib/red-blue-roll") == {"new-card": "0", "web": ""}
    assert listing(image, "/var/lib/red-blue-roll/web") == {}
    assert listing(image, "/var/log")["dpkg.log"] == "0"
    assert set(listing(image, "/var/log/apt").values()) == {"0"}
    assert listing(image, "/var/log/journal") == {}


@pytest.mark.parametrize(
    "folder", ["/root", "/tmp", "/run", "/var/cache/apt/archives", "/etc/apt/apt.conf.d"]
)
def test_the_build_leaves_no_cache_or_configuration(image, stand_in, folder):
    assert listing(image, folder) == listing(stand_in, folder)


def test_the_image_knows_nothing_of_this_computers_network(image):
    assert listing(image, "/etc")["resolv.conf"] == "0"
    assert "pip.conf" not in listing(image, "/etc")


def test_the_boot_partition_has_the_read_me(image):
    assert b"open kiosk.toml" in Card(image).read("README.txt")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, None])
def test_a_stopped_or_failed_build_leaves_nothing(stand_in, run_folder, tmp_path, stop):
    game, out = tmp_path / "not-a-package", run_folder / "stopped" / "card.img"
    game.mkdir()
    out.parent.mkdir(exist_ok=True)
    written = stand_in.stat().st_mtime_ns
    command = [run_folder / "share/source/systemd/make-image", stand_in, out, game]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as build:
        next(line for line in build.stdout if line.startswith("==> Installing"))
        assert str(out.parent) in subprocess.check_output(["losetup", "--list"], text=True)
        if stop:
            build.send_signal(stop)
        build.communicate()
    assert build.returncode == (130 if stop else 1)
    assert list(out.parent.iterdir()) == []
    assert str(out.parent) not in subprocess.check_output(["losetup", "--list"], text=True)
    assert str(out.parent) not in Path("/proc/mounts").read_text()
    assert stand_in.stat().st_mtime_ns == written
