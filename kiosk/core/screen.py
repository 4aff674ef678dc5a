"""A screen is a frozen value. A press or the passing of time gives the next one."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import Any, ClassVar, Literal

from kiosk.animator import Animator
from kiosk.core import cues
from kiosk.core.buttons import Button, Controls
from kiosk.core.context import Context, Update
from kiosk.core.state import State
from kiosk.resources.assets import Music

NEVER = math.inf
LONG_AGO = -1e6

INPUT_LOCKOUT = 0.4
"""Seconds for which a result ignores presses, so that mashing cannot skip it unseen."""

StateFields = dict[str, Any]
"""Fields for the `state` line of `kiosk replay`."""


class Screen(State, frozen=True):
    NAME: ClassVar[str]
    MUSIC: ClassVar[Music | None] = cues.ATTRACT

    @property
    def name(self) -> str:
        return self.NAME

    @property
    def scene(self) -> str:
        """The picture is wiped when this changes."""
        return self.NAME

    @property
    def music(self) -> Music | None:
        return self.MUSIC

    @property
    def secret(self) -> bool:
        """Whether nothing may show which of a station's two buttons was pressed."""
        return False

    def headline(self, ctx: Context) -> str:
        return ""

    def state_fields(self, ctx: Context) -> StateFields:
        return {}

    def controls(self, ctx: Context) -> Controls:
        return {}

    def lamps(self, ctx: Context, anim: Animator) -> Collection[Button]:
        """The buttons that are lit."""
        return self.controls(ctx)

    def press(self, button: Button, update: Update) -> Screen:
        """One of the `controls` went down."""
        return self

    def refuse(self, button: Button, update: Update) -> Screen:
        """Another button went down."""
        update.play(cues.REFUSE)
        return self

    def release(self, button: Button, update: Update) -> Screen:
        """A button came up, which may have gone down on another screen."""
        return self.drop(button)

    def drop(self, button: Button) -> Screen:
        """A button is no longer held, though nobody let go of it."""
        return self

    def due(self, ctx: Context) -> float:
        """When time next changes this screen."""
        return NEVER

    def tick(self, update: Update) -> Screen:
        """The time that was `due` has come."""
        return self

    def resumed(self, after: float, update: Update) -> Screen:
        """The screen when it comes back from behind the service menu, `after` so many seconds."""
        return self

    def may_leave(self, station: int) -> bool:
        """Whether holding red and blue at this station does anything."""
        return False

    def ask_to_leave(self, station: int, before: Screen, update: Update) -> Screen:
        """Red and blue have been held. `before` is the screen that took the first of them."""
        return self

    def idle_timeout(self, ctx: Context) -> float:
        """Seconds without a press after which the kiosk returns to attract."""
        return ctx.settings.timeouts.idle

    def abandon(self, update: Update) -> None:
        """Settles what is owed, when the players have gone."""


class Goto(Screen, frozen=True):
    """A way out to a screen that the director builds, so that screens need not import in a ring."""

    where: Literal["attract", "menu", "back", "end-game"]
    game: str = ""
    """The game that the menu opens on."""


def upcoming(now: float, *times: float) -> float:
    """The first of these times that is still to come."""
    return min((time for time in times if time > now), default=NEVER)
