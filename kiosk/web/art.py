"""The kiosk's characters on a web page."""

from functools import cache

from markupsafe import Markup
from msgspec import json

from kiosk.resources.assets import SHARED

_IMAGE = Markup('<image href="/sprites/{}/{}.png" x="{}" y="{}" width="{}" height="{}"/>')


@cache
def part(drawing: str, name: str) -> Markup:
    """Return an SVG element that shows one part of a drawing, in its place around the origin."""
    boxes = json.decode(SHARED.drawing(drawing).index.read_bytes(), type=dict[str, list[float]])
    return _IMAGE.format(drawing, name, *boxes[name])
