"""Describes an image to Raspberry Pi Imager 2, which otherwise offers none of its options."""

import hashlib
import json
from datetime import date
from pathlib import Path

_OPTIONS_FORMAT = {"bookworm": "systemd", "trixie": "cloudinit-rpi"}
_MODELS = ["pi3-64bit", "pi4-64bit", "pi5-64bit"]


def manifest_path(out: Path) -> Path:
    return out.with_name(f"{out.name}.rpi-imager-manifest")


def describe(image: Path, packed: Path, out: Path, release: str) -> str:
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
        "description": f"The game kiosk, on Raspberry Pi OS Lite ({release.title()})",
        "icon": "",
        "url": out.absolute().as_uri(),
        "extract_size": image.stat().st_size,
        "extract_sha256": digest.hexdigest(),
        "image_download_size": packed.stat().st_size,
        "release_date": date.today().isoformat(),
        "devices": _MODELS,
        "init_format": _OPTIONS_FORMAT[release],
    }
    return json.dumps({"imager": {"devices": [device]}, "os_list": [system]}, indent=2) + "\n"
