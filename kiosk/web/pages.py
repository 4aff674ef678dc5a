"""What both pages share: the templates, and the styles, scripts, fonts and pictures."""

from pathlib import Path

import jinja2
from aiohttp import web

from kiosk.core.money import number, scaling_note
from kiosk.resources import font_files
from kiosk.resources.assets import FACE_LINES, MASCOTS, SHARED
from kiosk.resources.language import _
from kiosk.web.art import part
from kiosk.web.hub import Hub

HUB = web.AppKey("hub", Hub)

_FONTS = {
    "sign": font_files.SIGN,
    "heavy": font_files.HEAVY,
    "bold": font_files.BOLD,
    "star": font_files.STAR_FONT,
}

_templates = jinja2.Environment(
    loader=jinja2.PackageLoader("kiosk.web"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_templates.globals.update(_=_, part=part, MASCOTS=MASCOTS, FACE_LINES=FACE_LINES)
_templates.filters.update(number=number, scaling_note=scaling_note)


def render(template: str, **values: object) -> str:
    """Return a file in `templates/` filled in, in the booth's language and wording."""
    return _templates.get_template(template).render(values)


def page(template: str, *, status: int = 200, **values: object) -> web.Response:
    """Return the same as a response."""
    return web.Response(text=render(template, **values), status=status, content_type="text/html")


def add_to(app: web.Application) -> None:
    """Serve the files that the pages refer to."""
    app.router.add_get("/fonts/{name}", _font)
    app.router.add_static("/sprites", SHARED.folder / "sprites")
    app.router.add_static("/static", Path(__file__).with_name("static"))


async def _font(request: web.Request) -> web.FileResponse:
    if not (file := _FONTS.get(request.match_info["name"])):
        raise web.HTTPNotFound
    return web.FileResponse(file)
