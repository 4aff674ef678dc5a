"""The view of the page that asks for a guest. The others are drawn as any service page is."""

from kiosk.core import ScreenContext
from kiosk.graphics import Stage
from kiosk.screens.guests.view import draw
from kiosk.screens.service.guests.asking import AskPage
from kiosk.screens.views import draws


@draws(AskPage)
def draw_asking(stage: Stage, page: AskPage, ctx: ScreenContext) -> None:
    """Draw the list or the keys."""
    draw(stage, page.picker, ctx)
