"""The base of the set-up's pages, and its last page."""

from collections.abc import Mapping
from typing import ClassVar

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _
from kiosk.core.screen import NEVER, StateFields
from kiosk.screens.service.page import ServicePage

GIVES_UP = 60.0
"""Seconds without an answer after which a page of the set-up closes."""


class SetUpPage(ServicePage, frozen=True, kw_only=True):
    """A page of the set-up. It times itself out, as the manager sees no unknown pin."""

    TITLE = N_("Learn the wiring")
    LATE_VIEW: ClassVar[str] = "kiosk.screens.service.wiring.view"

    since: float
    """When the page opened, or last moved on."""

    @property
    def scene(self) -> str:
        return "set-up"

    @property
    def seconds(self) -> float:
        """How long the page waits for an answer."""
        return GIVES_UP

    def found(self, ctx: Context) -> Mapping[Button, int]:
        """Return the pins that have been found so far."""
        return {}

    def state_fields(self, ctx: Context) -> StateFields:
        return {"note": self.note(ctx), "found": dict(self.found(ctx))}

    def idle_timeout(self, ctx: Context) -> float:
        return NEVER

    def due(self, ctx: Context) -> float:
        return self.since + self.seconds

    def tick(self, update: Update) -> Screen:
        return self.close(update)


class Finished(SetUpPage, frozen=True):
    """The last page, which shows the buttons that are now in use."""

    NAME = "wiring-done"

    @property
    def seconds(self) -> float:
        return 10.0

    def headline(self, ctx: Context) -> str:
        return _("All set!")

    def note(self, ctx: Context) -> str:
        return _("To do this again, choose Learn the wiring in the service menu.")

    def found(self, ctx: Context) -> Mapping[Button, int]:
        return ctx.settings.button_pins

    def controls(self, ctx: Context) -> Controls:
        return {ROLL: N_("Finish")}
