"""A throw of one die or two: shaken while Roll is held, in the air, rocking, and landed."""

from typing import Literal, Self

from kiosk.core import N_, ROLL, Button, Context, Controls, Update, cues, replace
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.games.part import Part
from kiosk.stall.measures import DICE_TOTALS
from kiosk.storage.books import Measure

RATTLE = 0.3
"""Seconds between rattle sounds while Roll is held."""
FLIGHT = 0.72
"""The minimum seconds that the dice are in the air. They land only once the throw is on disk."""
SHORT, USUAL, LONG = 0.6, 1.2, 1.7
"""Seconds for which the last die rocks: if it decides nothing, as a rule, and for high stakes."""

HOLD_TO_SHAKE = N_("Hold to shake, let go to throw")
"""Roll's label when the dice can be thrown. A tap throws them too."""

FACES_THROWN = Measure("faces")
"""Throws of a single die, by face. Throws of two are counted in `DICE_TOTALS`."""

Phase = Literal["resting", "shaking", "flying", "landing"]
"""In "landing" the last die rocks, and any other is already down."""


class Throw(Part, frozen=True, kw_only=True):
    """The dice of a game, as in `throw: Throw = Throw(count=1)`.

    When they have landed, `Game.after_part` is called, and can read `dice` or `total`.
    """

    count: Literal[1, 2] = 2
    rocking: float = USUAL
    """Seconds for which the last die rocks. It must not depend on that die's face."""
    phase: Phase = "resting"
    dice: tuple[int, ...] = ()
    """The latest faces. They are set as the dice leave the hand, so show none while `busy`."""
    since: float = LONG_AGO
    """When the shake, the flight or the rocking began."""
    landed: float = LONG_AGO
    """When the dice last landed."""
    rattle: float | None = None
    """The time of the next rattle, while shaking."""

    @property
    def total(self) -> int:
        """The sum of the latest faces, or 0 before the first throw."""
        return sum(self.dice)

    @property
    def busy(self) -> bool:
        return self.phase != "resting"

    def controls(self, ctx: Context) -> Controls:
        if self.phase == "shaking":
            return {ROLL: N_("Let go to throw")}
        return {} if self.busy else {ROLL: HOLD_TO_SHAKE}

    def press(self, button: Button, update: Update) -> Self:
        """Start shaking, and clear the caption."""
        update.say()
        return replace(self, phase="shaking", since=update.now).tick(update)

    def release(self, button: Button, update: Update) -> Self:
        return self.thrown(update) if button == ROLL and self.phase == "shaking" else self

    def drop(self, button: Button) -> Self:
        shaking = button == ROLL and self.phase == "shaking"
        return replace(self, phase="resting", rattle=None) if shaking else self

    def thrown(self, update: Update) -> Self:
        """Roll the dice, record them and put them in the air. Call it to throw with no press."""
        dice = update.rng.roll_dice()[: self.count]
        update.play(cues.DICE_THROW)
        update.record((DICE_TOTALS if self.count == 2 else FACES_THROWN).add(str(sum(dice))))
        return replace(self, dice=dice, phase="flying", since=update.now, rattle=None)

    def due(self, ctx: Context) -> float:
        match self.phase:
            case "flying" if not ctx.writing:
                return self.since + FLIGHT
            case "landing":
                return self.since + self.rocking
        return NEVER if self.rattle is None else self.rattle

    def tick(self, update: Update) -> Self:
        if self.phase == "shaking":
            update.play(cues.DICE_SHAKE)
            return replace(self, rattle=update.now + RATTLE)
        if self.phase == "landing":
            return self.land(update)
        if self.rocking >= USUAL:
            update.play(cues.LONG_SUSPENSE if self.rocking >= LONG else cues.SUSPENSE)
        return replace(self, phase="landing", since=update.now)

    def land(self, update: Update) -> Self:
        """Bring thrown dice to rest now."""
        update.play(cues.DICE_LAND)
        return replace(self, phase="resting", landed=update.now)

    def delayed(self, seconds: float) -> Self:
        if self.rattle is not None:
            return replace(self, rattle=self.rattle + seconds)
        return replace(self, since=self.since + seconds) if self.busy else self
