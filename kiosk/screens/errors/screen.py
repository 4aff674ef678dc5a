"""The screens that report a crashed game and mistakes in the settings."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.screen import NEVER, StateFields, Vacated
from kiosk.core.screen_context import Command, ScreenContext, ScreenUpdate

_SHOWN_FOR = 4.0
"""Seconds for which the crash screen stays up."""


class CrashScreen(Screen, frozen=True):
    """A brief apology after a game has raised an exception."""

    NAME = "apology"
    MUSIC = None

    since: float
    refunded: int = 0
    """How many credits were given back."""

    def headline(self, ctx: ScreenContext) -> str:
        return _("Sorry!")

    def due(self, ctx: ScreenContext) -> float:
        return self.since + _SHOWN_FOR

    def tick(self, update: ScreenUpdate) -> Screen:
        return Vacated()


class SettingsErrorScreen(Screen, frozen=True):
    """The list of mistakes in a settings file that cannot be used."""

    NAME = "mistake"
    MUSIC = None

    mistakes: tuple[str, ...]
    offering: bool = False
    """Whether Roll plays on with the last settings that worked."""
    held: bool = False
    """Whether Roll has gone down on this screen."""

    def headline(self, ctx: ScreenContext) -> str:
        return _("The settings need a fix")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"message": "\n".join(self.mistakes)}

    def controls(self, ctx: ScreenContext) -> Controls:
        return {ROLL: N_("Play on with the last settings that worked")} if self.offering else {}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        return replace(self, held=True)

    def release(self, button: Button, update: ScreenUpdate) -> Screen:
        """Start the games when Roll is released.

        Starting on the press would open the pins with Roll down, and it would count as stuck.
        """
        if self.held and button == ROLL:
            update.commands.append(Command.PLAY_ON)
        return self

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return NEVER
