"""Renders the SVG drawings in each `art` folder to `sprites` beside it: `python3 .run art`.

Give it folders to search, or none to build the kiosk's own art and that of the built-in games. One
unit of a drawing is one pixel on a 1080-line screen. Text is left out, since the kiosk sets and
translates its own.

`art/NAME.svg` becomes `sprites/NAME.png`. If its root has `class="parts"`, each top-level group
becomes `sprites/NAME/ID.png` instead, cropped, and `parts.json` there says where each belongs.
"""

import io
import json
import sys
from pathlib import Path
from xml.etree import ElementTree

import resvg_py
from PIL import Image

ROOT = Path(__file__).parent.parent
DENSITY = "1.25"
"""Pixels to the unit in a part, so that it can be drawn enlarged. `data-density` overrides it."""
_SVG = "http://www.w3.org/2000/svg"


def drawings(*folders: Path) -> list[Path]:
    """Return the SVG files under these folders."""
    folders = folders or (ROOT / "assets", ROOT / "kiosk")
    return sorted(file for folder in folders for file in folder.glob("**/art/*.svg"))


def build(drawing: Path) -> dict[Path, bytes]:
    """Return the files that a drawing becomes, with their contents."""
    target = drawing.parent.with_name("sprites") / drawing.stem
    root = ElementTree.parse(drawing).getroot()
    if root.get("class") != "parts":
        return {target.with_suffix(".png"): _render(root)}
    density = float(root.get("data-density", DENSITY))
    left, top, w, h = map(float, root.attrib["viewBox"].split())
    root.attrib |= {"width": str(w * density), "height": str(h * density)}
    files, boxes = {}, {}
    groups = root.findall(f"{{{_SVG}}}g")
    for group in groups:
        for each in groups:
            each.set("display", "inline" if each is group else "none")
        whole, name = Image.open(io.BytesIO(_render(root))), group.attrib["id"]
        x0, y0, x1, y1 = whole.getbbox() or (0, 0, 1, 1)
        whole.crop((x0, y0, x1, y1)).save(png := io.BytesIO(), "PNG", optimize=True)
        files[target / f"{name}.png"] = png.getvalue()
        box = left + x0 / density, top + y0 / density, (x1 - x0) / density, (y1 - y0) / density
        boxes[name] = [round(number, 1) for number in box]
    lines = ",\n".join(f"  {json.dumps(name)}: {box}" for name, box in boxes.items())
    return files | {target / "parts.json": f"{{\n{lines}\n}}\n".encode()}


def _render(root: ElementTree.Element) -> bytes:
    svg = ElementTree.tostring(root, encoding="unicode")
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))


if __name__ == "__main__":
    for drawing in drawings(*map(Path, sys.argv[1:])):
        print(drawing)
        for file, content in build(drawing).items():
            file.parent.mkdir(exist_ok=True, parents=True)
            file.write_bytes(content)
