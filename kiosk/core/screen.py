"""The base class of screens, and the time constants that screens and games share."""

from __future__ import annotations

import sys
from collections.abc import Collection
from typing import Any, ClassVar

from kiosk.animator import Animator
from kiosk.core import cues
from kiosk.core.buttons import Button, Controls
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.core.state import State
from kiosk.resources.assets import Music

NEVER = sys.float_info.max
"""The deadline of something that is not scheduled. It is finite, because JSON has no infinity."""
LONG_AGO = -1e6
"""The timestamp of something that has not happened yet, so that no animation plays for it."""

INPUT_LOCKOUT = 0.4
"""Seconds for which a result ignores presses, so that mashing cannot skip it unseen."""

StateFields = dict[str, Any]
"""Fields for the `state` line of `kiosk replay`."""


class Screen(State, frozen=True):
    """One screen's state and logic. It is frozen: presses and time return the next screen."""

    NAME: ClassVar[str]
    MUSIC: ClassVar[Music | None] = cues.ATTRACT
    SAVED: ClassVar[bool] = False
    """Whether it comes back after a power cut, and waits behind the service menu."""

    @property
    def name(self) -> str:
        """The `screen` field of the `state` line of `kiosk replay`."""
        return self.NAME

    @property
    def scene(self) -> str:
        """An ID for what is shown. A wipe transition plays when it changes."""
        return self.NAME

    @property
    def music(self) -> Music | None:
        """The music to loop, or None for no music."""
        return self.MUSIC

    @property
    def secret(self) -> bool:
        """Whether the kiosk must hide which of a station's two buttons is pressed."""
        return False

    @property
    def keeping_prizes(self) -> Collection[int]:
        """The stations that have a prize reserved in a game that has not ended."""
        return ()

    @property
    def for_guests(self) -> bool:
        """Whether guests use it, so that one-switch play and the slow pace apply."""
        return True

    @property
    def occupied(self) -> tuple[int, ...]:
        """The stations in its game. A screen with no game gives the first station."""
        return (1,)

    def headline(self, ctx: ScreenContext) -> str:
        """Return the screen's translated main line."""
        return ""

    @property
    def awaits_press(self) -> bool:
        """Whether it is `due` only at a time limit for someone's press."""
        return False

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        """Return its own fields for the `state` line of `kiosk replay`."""
        return {}

    def controls(self, ctx: ScreenContext) -> Controls:
        """Return the buttons that do something now, with their labels. All others are refused."""
        return {}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        """Return the buttons to light. By default they are the `controls`."""
        return self.controls(ctx)

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        """Handle one of the `controls` going down."""
        return self

    def refuse(self, button: Button, update: ScreenUpdate) -> Screen:
        """Handle a button going down that is not among the `controls`."""
        update.play(cues.REFUSE)
        return self

    def credits_needed(self, button: Button, ctx: ScreenContext) -> int:
        """Return how many more credits are needed before this refused button would work."""
        return 0

    def plays_next(self, button: Button, ctx: ScreenContext) -> bool:
        """Return whether this button is refused because it is too late to join the game."""
        return False

    def has_left(self, button: Button) -> bool:
        """Return whether this button is refused because its player has left the game."""
        return False

    def release(self, button: Button, update: ScreenUpdate) -> Screen:
        """Handle any button coming up. It may have gone down on another screen."""
        return self.drop(button)

    def drop(self, button: Button) -> Screen:
        """Handle a press that ends without a release, as when the button sticks or is unplugged."""
        return self

    def due(self, ctx: ScreenContext) -> float:
        """Return the time at which `tick` should next be called."""
        return NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        """Advance the screen when the time from `due` is reached, and return the next screen."""
        return self

    def restored(self) -> Screen:
        """Return the screen to go on from, when this one has been read back after a restart."""
        return self

    def paused(self, update: ScreenUpdate) -> Screen:
        """Return the screen to keep behind the service menu, having recorded any result."""
        return self

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        """Return the screen to show after the service menu has paused it for `after` seconds."""
        return self

    def may_leave(self, station: int) -> bool:
        """Return whether holding red and blue at this station asks to leave."""
        return False

    def ask_to_leave(self, station: int, before: Screen, update: ScreenUpdate) -> Screen:
        """Handle red and blue being held. `before` is the screen before the first of the two."""
        return self

    def undo(self, station: int, before: Screen) -> Screen:
        """Return the screen with this station's presses since `before` taken back."""
        return self

    def tap_actions(self, station: int, ctx: ScreenContext) -> dict[str, str]:
        """Return the labels, by name, of what this station could do by holding a button."""
        return {}

    def do_tap_action(self, station: int, action: str, update: ScreenUpdate) -> Screen:
        """Carry out one of the `tap_actions`."""
        return self

    def idle_timeout(self, ctx: ScreenContext) -> float:
        """Return the seconds without a press after which the kiosk returns to attract."""
        return ctx.settings.timeouts.idle

    def abandon(self, update: ScreenUpdate) -> None:
        """Record any result that is still outstanding, when the players have walked away."""


class Exit(Screen, frozen=True):
    """The base of the values that a screen returns when it ends. `Flow` picks the next screen."""


class Done(Exit, frozen=True):
    """The screen has finished, with nothing to pass on."""


class Vacated(Exit, frozen=True):
    """Nobody is playing any more."""


def upcoming(now: float, *times: float) -> float:
    """Return the earliest of these times that is after `now`, or `NEVER` if there is none."""
    return min((time for time in times if time > now), default=NEVER)
