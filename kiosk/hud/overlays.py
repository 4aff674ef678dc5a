"""Overlays for any screen: the ring for leaving, the time-out, a button fault, and the like."""

from kiosk.core import _, cues
from kiosk.flow.current_screen import COUNTDOWN
from kiosk.flow.leave_holds import HOLD
from kiosk.games.game import player
from kiosk.graphics import PLAIN, Box, Stage, cast, shapes, theme
from kiosk.graphics.render.brush import on_circle
from kiosk.hud.hint_bar import DEMO_LABEL
from kiosk.screens.dialog import notice, pop_up

_LIGHTS = 16
_RING_DELAY = 0.3
"""Seconds for which both buttons must be down before the ring shows, to ignore accidents."""


def demo(stage: Stage) -> None:
    """Draw the "Demo" label, so that nobody waits for the game on show to end."""
    if stage.large_text:  # Its headline says so.
        return
    box = Box(stage.hint_bar.x + 16, stage.hint_bar.y - 4, DEMO_LABEL, 62)
    stage.plate(box, theme.gold, radius=20)
    stage.text(_("Demo").upper(), box.inset(8, 0), 54, theme.ink)


def frame(stage: Stage) -> None:
    """Draw an outline round the area that must be visible, for checking overscan."""
    stage.panel(stage.visible, None, theme.white, radius=0, line=6)


def ring(stage: Stage, since: float, station: int) -> None:
    """Draw the ring of lights that fills while a station holds red and blue to leave."""
    if not stage.anim.reached(since + _RING_DELAY):
        return
    box = pop_up(stage, 820, 560, player(station))
    gauge, words = box.split_y(-64)
    filled = 1 + stage.anim.count(HOLD / _LIGHTS, since)
    lights = [on_circle(gauge.centre, 132, light / _LIGHTS) for light in range(_LIGHTS)]
    cast.mascot(stage, station, gauge.at(0.5, 0.54), cast.MEDIUM, "tense")
    stage.repeat(shapes.disc, theme.seats[station], 17, at=lights[:filled])
    stage.repeat(shapes.disc, theme.rim, 17, at=lights[filled:])
    stage.text(_("Keep holding to leave"), words, 44, face=PLAIN)


def time_out(stage: Stage, at: float) -> None:
    """Draw the countdown to the idle time-out at time `at`, once it is near."""
    if not stage.anim.reached(at - COUNTDOWN):
        return
    box = pop_up(stage, 1000, 460, _(cues.STILL_THERE.text))
    count, words = box.split_y(-64)
    stage.text(str(max(1, COUNTDOWN - stage.anim.count(1.0, at - COUNTDOWN))), count, 180)
    stage.text(_("Press a button to carry on"), words, 44, face=PLAIN)


def fault(stage: Stage, message: str) -> None:
    """Draw a page, which hides the screen, that says why the buttons are not working."""
    notice(stage, _("The buttons are not working"), message[:500])
