"""Renders each `art/NAME.svg` to `sprites/NAME.png` beside it: `python3 .run art [FOLDER ...]`.

With no folder it builds the kiosk's own art and that of the built-in games. One unit of the SVG
becomes one pixel, which is its size on a 1080-line screen.
"""

import sys
from pathlib import Path

import resvg_py

ROOT = Path(__file__).parent.parent


def drawings(*folders: Path) -> list[Path]:
    """Return the SVG files under these folders."""
    folders = folders or (ROOT / "assets", ROOT / "kiosk")
    return sorted(file for folder in folders for file in folder.glob("**/art/*.svg"))


def sprite_for(drawing: Path) -> Path:
    """Return where a drawing's PNG goes."""
    return drawing.parent.with_name("sprites") / f"{drawing.stem}.png"


def render(drawing: Path) -> bytes:
    """Return a drawing as a PNG. Text is left out, since the kiosk sets and translates its own."""
    svg = drawing.read_text(encoding="utf-8")
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))


if __name__ == "__main__":
    for each in drawings(*map(Path, sys.argv[1:])):
        sprite_for(each).parent.mkdir(exist_ok=True)
        sprite_for(each).write_bytes(render(each))
        print(sprite_for(each))
