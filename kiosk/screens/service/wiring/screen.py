"""The base of the set-up's pages, and its last page."""

from collections.abc import Iterable, Mapping

from kiosk.core import N_, ROLL, Button, Controls, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.screen import NEVER, StateFields
from kiosk.screens.service.page import ServicePage

GIVES_UP = 60.0
"""Seconds without an answer after which a page of the set-up closes."""


def check_first(pins: Iterable[int]) -> str:
    """Return what to check before these pins may be driven."""
    numbers = ", ".join(map(str, sorted(pins)))
    return _("Say yes only if no button is wired to {pins}.").format(pins=f"GPIO {numbers}")


class SetUpPage(ServicePage, frozen=True, kw_only=True):
    """The base of the set-up's pages.

    Each has its own time-out, because presses on unmapped pins do not reset the idle time-out.
    """

    TITLE = N_("Learn the wiring")

    since: float
    """When the page opened, or last moved on."""

    @property
    def scene(self) -> str:
        return "set-up"

    @property
    def seconds(self) -> float:
        """How long the page waits for an answer."""
        return GIVES_UP

    def found(self, ctx: ScreenContext) -> Mapping[Button, int]:
        """Return the pins that have been found so far."""
        return {}

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"note": self.note(ctx), "found": dict(self.found(ctx))}

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return NEVER

    def due(self, ctx: ScreenContext) -> float:
        return self.since + self.seconds

    def tick(self, update: ScreenUpdate) -> Screen:
        return self.close(update)


class Finished(SetUpPage, frozen=True):
    """The last page, which shows the buttons that are now in use."""

    NAME = "wiring-done"

    @property
    def seconds(self) -> float:
        return 10.0

    def headline(self, ctx: ScreenContext) -> str:
        return _("All set!")

    def note(self, ctx: ScreenContext) -> str:
        return _("To do this again, choose Learn the wiring in the service menu.")

    def found(self, ctx: ScreenContext) -> Mapping[Button, int]:
        return ctx.settings.button_pins

    def controls(self, ctx: ScreenContext) -> Controls:
        return {ROLL: N_("Finish")}
