"""The page that asks for the code, when the service menu is locked."""

from kiosk.core import N_, Button, Controls, Screen, ScreenContext, ScreenUpdate, _, cues, replace
from kiosk.core.screen import LONG_AGO, upcoming
from kiosk.screens.service.page import Row, ServiceMemory, ServicePage

PENALTY = 10.0
"""Seconds for which a wrong code stops the next try, so that trying every code is slow."""
_GIVES_UP = 20.0
"""Seconds without a press after which the games come back."""


class Lock(ServicePage, frozen=True, kw_only=True):
    """The page that takes the code. It checks only the whole code, so no press gives a clue."""

    NAME = "lock"
    TITLE = N_("Service menu")

    behind: ServicePage
    pressed: float
    """When the page opened, or last took a press."""
    entered: tuple[Button, ...] = ()
    wrong: float = LONG_AGO
    """When a wrong code was last entered. It carries over to the next time that the page opens."""

    def remember(self, memory: ServiceMemory, ctx: ScreenContext) -> None:
        memory.wrong_code = self.wrong

    def note(self, ctx: ScreenContext) -> str:
        if ctx.now < self.wrong + PENALTY:
            return _("That was not the code. Wait a moment.")
        return _("Enter the code with the players’ buttons.")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [Row("code", _("Code"), " ".join("•" * len(self.entered)))]

    def controls(self, ctx: ScreenContext) -> Controls:
        waiting = ctx.now < self.wrong + PENALTY
        return {} if waiting else dict.fromkeys(ctx.settings.buttons, N_("Enter the code"))

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        code, entered = update.settings.cabinet.service_lock, (*self.entered, button)
        if entered == code:
            update.play(cues.CHOOSE)
            return self.behind.opened(update)
        if len(entered) == len(code):
            update.play(cues.REFUSE)
            return replace(self, entered=(), pressed=update.now, wrong=update.now)
        update.play(cues.MOVE)
        return replace(self, entered=entered, pressed=update.now)

    def due(self, ctx: ScreenContext) -> float:
        return min(upcoming(ctx.now, self.wrong + PENALTY), self.pressed + _GIVES_UP)

    def tick(self, update: ScreenUpdate) -> Screen:
        return self.close(update) if update.now >= self.pressed + _GIVES_UP else self
