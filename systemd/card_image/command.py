"""The make-image command: checks everything, builds in a scratch folder, then names the result."""

import os
import signal
import subprocess
import sys
import time
from argparse import ArgumentParser
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from card_image.errors import ImageError
from card_image.host import check_host, check_output, check_readers
from card_image.manifest import describe, manifest_path
from card_image.source import Source
from card_image.source_file import SourceFile

GROWTH = 1 << 30
"""Bytes added to the root partition, for Mesa, the kiosk, and play before the root has grown."""
DOWNLOADS = 1 << 29
"""Bytes allowed for what apt and pip download."""
BUILD = Path(__file__).parents[1] / "card" / "build.sh"
# The build's mounts and processes end with it, however it ends.
_ISOLATED = ("unshare", "--mount", "--pid", "--uts", "--mount-proc", "--kill-child")
_RELEASE_TIMEOUT = 60
_STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)


def main() -> int:
    parser = ArgumentParser(
        prog="make-image", description="Make a card image that starts the kiosk. Needs a network."
    )
    add = parser.add_argument
    add(
        "source", metavar="SOURCE", type=Path, help="Raspberry Pi OS Lite (64-bit), .img or .img.xz"
    )
    add("out", metavar="OUT", type=Path, help="the image to write, .img or .img.xz")
    add("games", metavar="GAME", type=Path, nargs="*", default=[], help="a game's folder or wheel")
    arguments = parser.parse_args()
    # Debian keeps debugfs and other tools here, off the path of every user but root.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), "/usr/sbin", "/sbin"])
    for number in _STOP_SIGNALS:
        signal.signal(number, _stop)
    try:
        make_image(arguments.source, arguments.out, arguments.games)
    except (ImageError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("Stopped. No image was written.", file=sys.stderr)
        return 130
    print(f"==> Made {arguments.out}. Write it to a card with Raspberry Pi Imager.")
    return 0


def make_image(source_path: Path, out: Path, games: list[Path]) -> None:
    file = SourceFile(source_path)
    check_readers()
    # debugfs cannot read a compressed image, so that is checked once it has been unpacked.
    source = None if file.compressed else Source(source_path, name=source_path)
    copies = 2 if out.suffix == ".xz" else 1
    check_output(out, source_path, (file.unpacked_size() + GROWTH) * copies + DOWNLOADS)
    for game in games:
        if not game.exists():
            raise ImageError(f"The game {game} does not exist. Give its folder or its wheel.")
    if source:
        check_host()
    with TemporaryDirectory(prefix=f".{out.name}.", dir=out.parent.absolute()) as scratch:
        image = Path(scratch, "card.img")
        print("==> Copying the source", flush=True)
        file.unpack_to(image)
        if not source:
            source = Source(image, name=source_path)
            check_host()
        _build(source, image, games)
        _deliver(image, out, source)


def _build(source: Source, image: Path, games: list[Path]) -> None:
    os.truncate(image, source.size + GROWTH)
    offsets = str(source.boot_start), str(source.root_start)
    try:
        _run(*_ISOLATED, BUILD, image, *offsets, *(game.resolve() for game in games))
    finally:
        _release(image)


def _release(image: Path) -> None:
    """Wait until no loop device has the image. After a kill, that takes the kernel a moment."""
    listing = "losetup", "--noheadings", "--output", "NAME", "--associated", str(image)
    deadline = time.monotonic() + _RELEASE_TIMEOUT
    while subprocess.check_output(listing).strip() and time.monotonic() < deadline:
        time.sleep(0.1)


def _deliver(image: Path, out: Path, source: Source) -> None:
    """Move the finished image to `out`, with its manifest, as files of whoever ran sudo."""
    packed, manifest = image, image.with_name("manifest")
    if out.suffix == ".xz":
        print("==> Compressing it", flush=True)
        _run("xz", "--keep", "--threads=0", "-2", image)
        packed = image.with_suffix(".img.xz")
    manifest.write_text(describe(image, packed, out, source))
    _run("sync", packed, manifest)
    owner = [int(os.environ.get(name, -1)) for name in ("SUDO_UID", "SUDO_GID")]
    _ignore_stop_signals()
    for finished, name in (manifest, manifest_path(out)), (packed, out):
        with suppress(PermissionError):  # An exFAT drive, for one, has no owners.
            os.chown(finished, *owner)
        finished.rename(name)


def _run(*command: str | Path) -> None:
    if subprocess.run(command, stdin=subprocess.DEVNULL).returncode:
        raise ImageError("The build failed: see above. No image was written.")


def _stop(*_: object) -> None:
    """Unwind as for Ctrl-C. A second signal must not interrupt the cleaning up."""
    _ignore_stop_signals()
    raise KeyboardInterrupt


def _ignore_stop_signals() -> None:
    for number in _STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
