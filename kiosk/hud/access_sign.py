"""The sign that tells guests which accessibility settings are on."""

from kiosk.core import ScreenContext
from kiosk.graphics import Stage, props, theme
from kiosk.operator import access

_SIZE = 36


def draw(stage: Stage, ctx: ScreenContext) -> None:
    """Draw the sign in the middle of the awning, or under the price if that needs the room."""
    if text := access.sign(ctx):
        size = _SIZE if stage.text_width(text, _SIZE) + _SIZE <= stage.area.w else 30
        y = stage.area.y + (124 if ctx.settings.credits.price else 36)
        props.pill(stage, text, (stage.area.centre[0], y), size, theme.mint)
