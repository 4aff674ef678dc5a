"""The service page that shows the notices."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.screen import StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.operator.notices import notices
from kiosk.screens.service.page import ServiceMemory, ServicePage


class NoticesPage(ServicePage, frozen=True, kw_only=True):
    """The page that shows the notices, one detail at a time."""

    NAME = "notices"
    TITLE = N_("Notices")

    cursor: int = 0

    def pages(self, ctx: ScreenContext) -> list[tuple[str, str]]:
        """Return every detail, each with its notice's title."""
        return [(each.title, detail) for each in notices(ctx) for detail in each.shown]

    def remember(self, memory: ServiceMemory, ctx: ScreenContext) -> None:
        memory.notices_read = notices(ctx)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"message": "\n".join(detail for each in notices(ctx) for detail in each.details)}

    def controls(self, ctx: ScreenContext) -> Controls:
        stations = ctx.stations if len(self.pages(ctx)) > 1 else ()
        return labels(stations, N_("Previous"), N_("Next")) | super().controls(ctx)

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            return super().press(button, update)
        update.play(cues.MOVE)
        return replace(self, cursor=(self.cursor + direction_of(button)) % len(self.pages(update)))
