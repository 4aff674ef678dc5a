"""The third part of a step: showing the state on the lamps and the display, and in the log."""

import logging

from kiosk.animator import FRAME, Animator
from kiosk.core import ScreenUpdate
from kiosk.core.buttons import station_buttons, station_of
from kiosk.core.screen import LONG_AGO
from kiosk.flow.manager import ScreenManager
from kiosk.games import faults
from kiosk.hud.frame import PanelStatus
from kiosk.operator.notices import notices
from kiosk.runtime.services import Services

log = logging.getLogger(__name__)


def animator(ctx: ScreenUpdate) -> Animator:
    """Return the animator for a frame drawn at the context's time."""
    return Animator(ctx.now, reduced_motion=ctx.settings.display.reduced_motion)


class Outputs:
    """Sets the lamps and draws the frame for the current screen."""

    def __init__(self, services: Services, manager: ScreenManager) -> None:
        self._services, self._manager = services, manager
        self.status = PanelStatus({})
        self._logged: set[object] = set()
        self._moved = LONG_AGO
        """The time at which the last frame drew its movements. See `Animator.moved`."""

    def present(self, ctx: ScreenUpdate, pressed: float) -> float:
        """Show the state, and return when the picture next changes by itself.

        `pressed` is the time of the step's last button edge.
        """
        frame = FRAME * ctx.clock.speed
        recent = (at for at in (self._moved, pressed) if 0 <= ctx.now - at < 0.9 * frame)
        anim = animator(ctx)
        anim.moved, anim.answering = next(recent, ctx.now), pressed > LONG_AGO
        self._light(ctx, anim)
        self._draw(ctx, anim)
        self._moved = anim.moved  # The display may have kept an earlier time.
        return max(anim.next_frame, self._moved + frame)

    def log_notices(self, ctx: ScreenUpdate) -> None:
        """Log each of the operator's notices that is new."""
        for notice in notices(ctx):
            if self._first_time(notice.id):
                log.warning("%s. %s", notice.title, " ".join(notice.details))

    def _light(self, ctx: ScreenUpdate, anim: Animator) -> None:
        panel = self._services.panel
        faulty = unlit = panel.faulty
        if ctx.secret:  # A stuck button may be a held pick, so only its station is named.
            unlit = frozenset(button for button in faulty if not station_of(button))
            faulty = frozenset(both for each in faulty for both in station_buttons(each))
        lit = self._manager.lit(ctx, anim) - unlit
        lamps = {button: button in lit for button in ctx.settings.buttons}
        panel.light(lamps)
        self.status = PanelStatus(lamps, faulty, panel.trouble)

    def _draw(self, ctx: ScreenUpdate, anim: Animator) -> None:
        """Draw the frame. An exception costs only that frame, unless it is a game's."""
        screen = self._manager.screen
        try:
            self._services.draw(self._manager, self.status, ctx, anim)
        except Exception as error:
            if faults.blame(error):
                raise
            if self._first_time((type(screen), type(error))):
                log.exception("A frame of the %s screen was not drawn", screen.name)

    def _first_time(self, message: object) -> bool:
        """Return whether this message is new, so that one that repeats cannot fill the log."""
        first = message not in self._logged
        self._logged.add(message)
        return first
