"""Describes an image to Raspberry Pi Imager 2, which otherwise offers none of its options."""

import hashlib
import json
from datetime import date
from pathlib import Path

from card_image.source import Source

_FIRST_WITH_CLOUD_INIT = "2025-11-24"
"""The date of the first Trixie image that takes Imager's options through cloud-init."""
_MODELS = ["pi3-64bit", "pi4-64bit", "pi5-64bit"]


def manifest_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.rpi-imager-manifest")


def _options_format(source: Source) -> str:
    """Return Imager's name for the way in which an image takes its options."""
    early = source.made is not None and source.made < _FIRST_WITH_CLOUD_INIT
    return "systemd" if source.release == "bookworm" or early else "cloudinit-rpi"


def describe(image: Path, packed: Path, out: Path, source: Source) -> str:
    """Return the manifest of `image`, whose file `packed` is about to be named `out`."""
    digest = hashlib.sha256()
    with image.open("rb") as file:
        while chunk := file.read(1 << 20):
            digest.update(chunk)
    device = {
        "name": "Raspberry Pi 3B+, 4 or 5",
        "description": "Any model that can run the kiosk",
        "tags": _MODELS,
        "matching_type": "inclusive",
    }
    system = {
        "name": "Red Blue Roll",
        "description": f"The game kiosk, on Raspberry Pi OS Lite ({source.release.title()})",
        "icon": "",
        "url": out.absolute().as_uri(),
        "extract_size": image.stat().st_size,
        "extract_sha256": digest.hexdigest(),
        "image_download_size": packed.stat().st_size,
        "release_date": date.today().isoformat(),
        "devices": _MODELS,
        "init_format": _options_format(source),
    }
    return json.dumps({"imager": {"devices": [device]}, "os_list": [system]}, indent=2) + "\n"
