"""What the kiosk says when something is wrong."""

from kiosk.flow.buttons import ROLL, Controls
from kiosk.flow.screen import NEVER, Facts, Goto, Screen
from kiosk.flow.turn import Moment, Order, Turn
from kiosk.language import N_, _

_APOLOGY = 4.0


class Apology(Screen, frozen=True):
    """A game raised an exception."""

    NAME = "apology"
    MUSIC = None

    since: float

    def headline(self, moment: Moment) -> str:
        return _("Sorry!")

    def due(self, moment: Moment) -> float:
        return self.since + _APOLOGY

    def tick(self, turn: Turn) -> Screen:
        return Goto("attract")


class Mistake(Screen, frozen=True):
    """The settings file cannot be used."""

    NAME = "mistake"
    MUSIC = None

    mistakes: tuple[str, ...]
    offering: bool = False
    """Roll plays on with the last settings that worked."""
    held: bool = False

    def headline(self, moment: Moment) -> str:
        return _("The settings need a fix")

    def facts(self, moment: Moment) -> Facts:
        return {"message": "\n".join(self.mistakes)}

    def controls(self, moment: Moment) -> Controls:
        return {ROLL: N_("Play on with the last settings that worked")} if self.offering else {}

    def press(self, button: str, turn: Turn) -> Screen:
        turn.play("choose")
        return self.but(held=True)

    def release(self, button: str, turn: Turn) -> Screen:
        """Goes on only now, since a button that is down when the pins open counts as stuck."""
        if self.held and button == ROLL:
            turn.orders.append(Order.PLAY_ON)
        return self

    def patience(self, moment: Moment) -> float:
        return NEVER
