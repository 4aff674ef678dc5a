"""Writes `docs/reference/drawing.md` and its pictures: `python3 .run drawing-page`."""

import inspect
import os
import pkgutil
import re
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pygame
from PIL import Image, ImageDraw, ImageFont

from docs.drawing.examples import SHEETS, Example, Sheet
from kiosk import graphics
from kiosk.animator import Animator
from kiosk.core import cues
from kiosk.graphics import theme
from kiosk.graphics.display import Display
from kiosk.graphics.render.draw_calls import Layer
from kiosk.graphics.speech import Spoken
from kiosk.resources import fonts
from kiosk.resources.assets import SHARED, Cue, Effect, Line, Music
from kiosk.settings.schema import Settings

FOLDER = Path(__file__).parent
PAGE = FOLDER.parent / "reference" / "drawing.md"
INTERNAL = {"faces", "figures", "offscreen", "parts", "render", "sign", "text"}
"""The modules of `kiosk.graphics` whose drawing functions are not for a game's views."""
MODULES = {
    each.name: import_module(f"kiosk.graphics.{each.name}")
    for each in pkgutil.iter_modules(graphics.__path__)
    if each.name not in INTERNAL
}
_VALUES = int, float, graphics.Point, tuple[graphics.Point, graphics.Point]
"""What a function returns if it works something out, and does not draw."""
WIDTH, LABEL, GAP = 1120, 40, 4
"""The width of a sheet, the height of a tile's label and the gap between tiles, in pixels."""

INTRODUCTION = """\
# Pictures and sounds

<!-- `python3 .run drawing-page` writes this page. Its examples are in docs/drawing/examples.py. -->

This page shows what a game can draw and play without any files of its own. In the calls, `at` is a
point and `box` is a `Box`. The [game API](game-api.md) explains those, and the `stage`.

```python
from kiosk.games.api import cues
from kiosk.graphics import {modules}, theme
```"""


def drawing_functions() -> set[str]:
    """Return the name of each public function that draws on a stage, or paints a shape."""
    names = set()
    for prefix, module in MODULES.items():
        for name, function in inspect.getmembers(module, inspect.isfunction):
            if function.__module__ == module.__name__ and not name.startswith("_"):
                signature = inspect.signature(function)
                takes_a_stage = next(iter(signature.parameters), "") in ("stage", "scale")
                if takes_a_stage and signature.return_annotation not in _VALUES:
                    names.add(f"{prefix}.{name}")
    return names


def subject(example: Example) -> str:
    """Return the name of the function that an example shows: its painter, or what it calls."""
    names = re.match(r"stage\.(?:shape|stretch)\(([\w.]+)|(?:with )?([\w.]+)", example.call)
    return names[1] or names[2]


def file_of(sheet: Sheet) -> Path:
    """Return the path of a sheet's picture."""
    return FOLDER / f"{re.match(r'[a-z]+', sheet.title.lower())[0]}.webp"


def page() -> str:
    """Return the page as it should be. Exit if a function has no example."""
    shown = {subject(example) for sheet in SHEETS for example in sheet.examples}
    if missing := drawing_functions() - shown:
        raise SystemExit(f"Add to docs/drawing/examples.py: {', '.join(sorted(missing))}")
    modules = sorted({"motion", *(name.split(".")[0] for name in shown)} - {"stage"})
    blocks = [INTRODUCTION.format(modules=", ".join(modules))]
    for sheet in SHEETS:
        picture = f"![{sheet.title}](../{FOLDER.name}/{file_of(sheet).name})"
        rows = ["| Call | Values in the picture |", "|---|---|", *map(_row, sheet.examples)]
        blocks += [f"## {sheet.title}", sheet.note, picture, "\n".join(rows)]
    return "\n\n".join(filter(None, [*blocks, *_sounds()])) + "\n"


def _row(example: Example) -> str:
    values = ", ".join(f"`{_literal(it)}`" for each in example.variants for it in each.values())
    return f"| `{example.call}` | {''.join(f'`{it}`: ' for it in example.variants[0])}{values} |"


def _literal(value: object) -> str:
    return repr(value).replace("'", '"')


def _sounds() -> list[str]:
    """Return the section on the cues. An effect's or a tune's note is its comment in the source."""
    notes = dict(re.findall(r"^(\w+) = .*  # (.*)$", inspect.getsource(cues), re.MULTILINE))
    rows = ["| Call | Sound | Note |", "|---|---|---|"]
    for name, cue in vars(cues).items():
        if isinstance(cue, Effect | Music):
            call = (
                f"update.play(cues.{name})" if isinstance(cue, Effect) else f"MUSIC = cues.{name}"
            )
            rows.append(f"| `{call}` | {_link(cue, cue.file)} | {notes.get(name, '')} |")
        elif isinstance(cue, Line):
            rows.append(
                f"| `update.say(cues.{name})` | {_link(cue, cue.file('en'))} | {cue.text} |"
            )
        elif name.isupper() and isinstance(cue, tuple | dict):
            pool, key = (cue[1], "[seat]") if isinstance(cue, dict) else (cue, "")
            call, first = f"commentary.say(update, cues.{name}{key})", pool[0]
            more = f" (and {len(pool) - 1} more)" * (len(pool) > 1)
            rows.append(f"| `{call}` | {_link(first, first.file('en'))} | {first.text}{more} |")
    return ["## Sounds", "\n".join(rows)]


def _link(cue: Cue, file: Path) -> str:
    return f"[{cue.name}](../../assets/{file.relative_to(SHARED.folder).as_posix()})"


def pictures() -> dict[Path, Image.Image]:
    """Return each sheet's picture, by its path."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    with closing(Display(Settings(), (1280, 720))) as display:
        display.open()
        return {file_of(sheet): _contact_sheet(display, sheet) for sheet in SHEETS}


def _contact_sheet(display: Display, sheet: Sheet) -> Image.Image:
    """Return a grid of every variant of a sheet's examples, each with a label."""
    tiles = [(example, values) for example in sheet.examples for values in example.variants]
    w = WIDTH // sheet.columns
    h = round((w - GAP) * sheet.view[1] / sheet.view[0])
    rows = -(-len(tiles) // sheet.columns)
    picture = Image.new("RGB", (WIDTH + GAP, rows * (h + LABEL) + GAP), theme.ink)
    pen, font = ImageDraw.Draw(picture), ImageFont.truetype(fonts.BOLD, 15)
    for count, (example, values) in enumerate(tiles):
        row, column = divmod(count, sheet.columns)
        x, y = GAP + column * w, GAP + row * (h + LABEL)
        tile = _draw(display, example, values, sheet.view)
        picture.paste(tile.resize((w - GAP, h), Image.Resampling.LANCZOS), (x, y))
        middle, title = x + (w - GAP) // 2, example.label or subject(example).split(".")[1]
        pen.text((middle, y + h + 15), title, theme.cream, font, "ms")
        for name, value in values.items():
            label = _literal(value) if isinstance(value, str) else f"{name}={value}"
            pen.text((middle, y + h + 32), label, theme.gold, font, "ms")
    return picture


def _draw(display: Display, example: Example, values: dict, view: tuple[int, int]) -> Image.Image:
    """Run an example's call, and return the part of the screen that its tile shows."""
    stage = display.stage
    seen = stage.body.within(view[0] / example.zoom, view[1] / example.zoom)
    caption = (Spoken("Step right up!"),) * example.call.startswith("scenery.caption")
    calls = stage.begin(Animator(example.now), caption)
    stage.fill(stage.full, theme.glow)
    box = seen.inset(0.12 * seen.w, 0.18 * seen.h)
    at, feet = seen.at(0.5, 0.42 if example.call.startswith("cast.") else 0.5), seen.at(0.5, 0.92)
    names = {"stage": stage, "theme": theme, "box": box, "at": at, "feet": feet, "since": 0}
    exec(example.call, MODULES | names | values)
    shot = display.screenshot([Layer(calls, stage.pixel_rect)]).subsurface(stage.pixels(seen))
    return Image.frombytes("RGB", shot.size, pygame.image.tobytes(shot, "RGB"))


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
    for path, image in pictures().items():
        image.save(path, quality=80, method=6)
