"""Overlays for any screen: the ring for leaving, the time-out, a button fault, and the like."""

from kiosk.core import _, cues
from kiosk.games.game import player
from kiosk.graphics import PLAIN, Stage, scenery, shapes, theme
from kiosk.graphics.brush import on_circle
from kiosk.screens.hud.dialog import card
from kiosk.screens.leave_holds import HOLD
from kiosk.screens.manager import COUNTDOWN

_LIGHTS = 16
_RING_DELAY = 0.3
"""Seconds for which both buttons must be down before the ring shows. Less is an accident."""


def demo(stage: Stage) -> None:
    """Draw the "Demo" label, so that nobody waits for the game on show to end."""
    at = stage.hint_bar.x + 100, stage.hint_bar.y + 30
    scenery.label(stage, _("Demo").upper(), at, 36, theme.ink, theme.gold)


def frame(stage: Stage) -> None:
    """Draw an outline round the area that must be visible, for checking overscan."""
    stage.panel(stage.area, None, theme.white, radius=0, line=6)


def ring(stage: Stage, since: float, station: int) -> None:
    """Draw the ring of lights that fills while a station holds red and blue to leave."""
    if not stage.anim.reached(since + _RING_DELAY):
        return
    box = card(stage, stage.body.within(820, 460), player(station), 100)
    gauge, words = box.split_y(-64)
    filled = 1 + stage.anim.count(HOLD / _LIGHTS, since)
    lights = [on_circle(gauge.centre, 96, light / _LIGHTS) for light in range(_LIGHTS)]
    stage.repeat(shapes.disc, theme.seats[station], 17, at=lights[:filled])
    stage.repeat(shapes.disc, theme.rim, 17, at=lights[filled:])
    stage.text(_("Keep holding to leave"), words, 44, face=PLAIN)


def time_out(stage: Stage, at: float) -> None:
    """Draw the countdown to the idle time-out at time `at`, once it is near."""
    if not stage.anim.reached(at - COUNTDOWN):
        return
    box = card(stage, stage.body.within(1000, 460), _(cues.STILL_THERE.text), 120)
    count, words = box.split_y(-64)
    stage.text(str(max(1, COUNTDOWN - stage.anim.count(1.0, at - COUNTDOWN))), count, 180)
    stage.text(_("Press a button to carry on"), words, 44, face=PLAIN)


def fault(stage: Stage, message: str) -> None:
    """Draw a card that says why the buttons are not working."""
    box = card(stage, stage.body.inset(30).within(1300, 600), _("The buttons are not working"), 120)
    stage.text(message[:500], box, 44, face=PLAIN)
