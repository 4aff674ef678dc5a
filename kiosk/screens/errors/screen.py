"""What the kiosk says when something is wrong."""

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.context import Command
from kiosk.core.screen import NEVER, Goto, StateFields

_SHOWN_FOR = 4.0


class CrashScreen(Screen, frozen=True):
    """A game raised an exception."""

    NAME = "apology"
    MUSIC = None

    since: float

    def headline(self, ctx: Context) -> str:
        return _("Sorry!")

    def due(self, ctx: Context) -> float:
        return self.since + _SHOWN_FOR

    def tick(self, update: Update) -> Screen:
        return Goto("attract")


class SettingsErrorScreen(Screen, frozen=True):
    """The settings file cannot be used."""

    NAME = "mistake"
    MUSIC = None

    mistakes: tuple[str, ...]
    offering: bool = False
    """Roll plays on with the last settings that worked."""
    held: bool = False

    def headline(self, ctx: Context) -> str:
        return _("The settings need a fix")

    def state_fields(self, ctx: Context) -> StateFields:
        return {"message": "\n".join(self.mistakes)}

    def controls(self, ctx: Context) -> Controls:
        return {ROLL: N_("Play on with the last settings that worked")} if self.offering else {}

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        return replace(self, held=True)

    def release(self, button: Button, update: Update) -> Screen:
        """Goes on only now, since a button that is down when the pins open counts as stuck."""
        if self.held and button == ROLL:
            update.commands.append(Command.PLAY_ON)
        return self

    def idle_timeout(self, ctx: Context) -> float:
        return NEVER
