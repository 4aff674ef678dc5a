"""The sign that tells guests which accessibility settings are on."""

from kiosk.core import ScreenContext
from kiosk.graphics import Stage, props, theme
from kiosk.operator import access

_SIZES = 36, 30


def draw(stage: Stage, ctx: ScreenContext) -> None:
    """Draw the sign in the middle of the awning, or under the price if that needs the room."""
    if text := access.sign(ctx):
        size = _SIZES[stage.text_width(text, _SIZES[0]) + _SIZES[0] > stage.area.w]
        y = stage.area.y + (124 if ctx.settings.credits.price else 36)
        props.pill(stage, text, (stage.area.centre[0], y), size, theme.mint)


def preload(stage: Stage) -> None:
    """Draw the sign's plate in each size."""
    for size in _SIZES:
        props.pill(stage, "A", (0, 0), size, theme.mint)
