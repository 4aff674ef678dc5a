"""A screen is a frozen value. A press or the passing of time gives the next one."""

from __future__ import annotations

import math
from collections.abc import Collection
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from kiosk.flow.buttons import Controls
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Moment, Turn

NEVER = math.inf
LONG_AGO = -1e6

GUARD = 0.4
"""Seconds for which a result ignores presses, so that mashing cannot skip it unseen."""

Facts = dict[str, Any]
"""Fields for the `state` line of `kiosk replay`."""


class Value(Struct, frozen=True):
    def but(self, **changes: object) -> Self:
        return replace(self, **changes)


class Screen(Value, frozen=True):
    NAME: ClassVar[str]
    MUSIC: ClassVar[str | None] = "attract"

    @property
    def name(self) -> str:
        return self.NAME

    @property
    def scene(self) -> str:
        """The picture is wiped when this changes."""
        return self.NAME

    @property
    def music(self) -> str | None:
        return self.MUSIC

    @property
    def secret(self) -> bool:
        """Whether nothing may show which of a station's two buttons was pressed."""
        return False

    def headline(self, moment: Moment) -> str:
        return ""

    def facts(self, moment: Moment) -> Facts:
        return {}

    def controls(self, moment: Moment) -> Controls:
        return {}

    def lamps(self, moment: Moment, tempo: Tempo) -> Collection[str]:
        """The buttons that are lit."""
        return self.controls(moment)

    def press(self, button: str, turn: Turn) -> Screen:
        """One of the `controls` went down."""
        return self

    def refuse(self, button: str, turn: Turn) -> Screen:
        """Another button went down."""
        turn.play("refuse")
        return self

    def release(self, button: str, turn: Turn) -> Screen:
        """A button came up, which may have gone down on another screen."""
        return self.drop(button)

    def drop(self, button: str) -> Screen:
        """A button is no longer held, though nobody let go of it."""
        return self

    def due(self, moment: Moment) -> float:
        """When time next changes this screen."""
        return NEVER

    def tick(self, turn: Turn) -> Screen:
        """The time that was `due` has come."""
        return self

    def resumed(self, after: float, turn: Turn) -> Screen:
        """The screen when it comes back from behind the service menu, `after` so many seconds."""
        return self

    def may_leave(self, station: int) -> bool:
        """Whether holding red and blue at this station does anything."""
        return False

    def ask_to_leave(self, station: int, before: Screen, turn: Turn) -> Screen:
        """Red and blue have been held. `before` is the screen that took the first of them."""
        return self

    def patience(self, moment: Moment) -> float:
        """Seconds without a press after which the kiosk returns to attract."""
        return moment.settings.timeouts.idle

    def abandon(self, turn: Turn) -> None:
        """Settles what is owed, when the players have gone."""


class Goto(Screen, frozen=True):
    """A way out to a screen that the director builds, so that screens need not import in a ring."""

    where: Literal["attract", "menu", "back", "end-game"]
    game: str = ""
    """The game that the menu opens on."""


def upcoming(now: float, *times: float) -> float:
    """The first of these times that is still to come."""
    return min((time for time in times if time > now), default=NEVER)
