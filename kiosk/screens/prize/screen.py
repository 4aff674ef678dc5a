"""The screen for claiming a prize or a consolation, which was recorded when it was won."""

from typing import Literal

from kiosk.core import ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.button_labels import CLAIM_PRIZE, CONTINUE
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, Done, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.stall import tickets
from kiosk.stall.prizes import CONSOLATION, Win, give, is_unclaimed, tickets_for, title

SHOWN, CONSOLATION_SHOWN = 4.0, 0.8
"""The fewest seconds for which the claim of a prize stays up, and that of a consolation."""


def pulsing(win: Win, ctx: ScreenContext) -> float:
    """Return the seconds that a prize's pulses take, with the gaps between them."""
    return max(0, 2 * win.prize(ctx).pulses - 1) * ctx.settings.prizes.pulse_seconds


def dispensing(win: Win, ctx: ScreenContext) -> float:
    """Return the most seconds that a prize's pulses or tickets can take."""
    return max(pulsing(win, ctx), tickets_for(win, ctx) * ctx.settings.tickets.jam_seconds)


def shown_for(win: Win, ctx: ScreenContext) -> float:
    """Return the seconds for which a claim stays up: long enough for its pulses to finish."""
    return max(CONSOLATION_SHOWN if win.size == CONSOLATION else SHOWN, pulsing(win, ctx))


class PrizeScreen(Screen, frozen=True, kw_only=True):
    """The screen on which a winner claims a prize by pressing Roll."""

    NAME = "prize"
    SAVED = True

    win: Win
    since: float
    phase: Literal["offered", "claiming", "claimed"] = "offered"
    """How far the claim has got. It is "claiming" while it is being written to the disk."""

    number: int = 0
    """Which of the event's prizes it is, so that the host can tell one claim from another."""

    @classmethod
    def open(cls, win: Win, update: ScreenUpdate) -> "PrizeScreen":
        """Announce a prize, and return the screen that offers it."""
        if win.size == CONSOLATION:
            update.play(cues.READY)
            update.say()
        else:
            update.play(cues.FANFARE)
            update.say(cues.WON_A_PRIZE)
        return cls(win=win, since=update.now)

    @property
    def scene(self) -> str:
        """The scene's id. It is shared with the initials screen, so no wipe plays between them."""
        return "ceremony"

    def headline(self, ctx: ScreenContext) -> str:
        if self.win.size == CONSOLATION:
            return _("Thanks for playing!")
        if self.phase == "claimed":
            return _("Prize number {number}").format(number=self.number)
        return _("Claim your prize")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {
            "game": self.win.game,
            "phase": self.phase,
            "seats": [{"seat": self.win.station}],
            "prize": title(self.win.prize(ctx).name),
            "consolation": self.win.size == CONSOLATION,
        }

    def _open_from(self, ctx: ScreenContext) -> float:
        """Return the time from which Roll is accepted. It waits for the prize's tickets."""
        if self.phase == "claimed" and tickets.paying(ctx.books):
            return NEVER
        waits = {"offered": INPUT_LOCKOUT, "claiming": NEVER, "claimed": shown_for(self.win, ctx)}
        return self.since + waits[self.phase]

    def controls(self, ctx: ScreenContext) -> Controls:
        label = CLAIM_PRIZE if self.phase == "offered" else CONTINUE
        return {ROLL: label} if ctx.now >= self._open_from(ctx) else {}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        if self.phase == "claimed":
            return Done()
        return replace(self, phase="claiming", number=give(self.win, update), since=update.now)

    def restored(self) -> Screen:
        return replace(self, phase="claimed") if self.phase == "claiming" else self

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        """Move on if the operator has handed this prize over, or released it."""
        gone = self.phase == "offered" and not is_unclaimed(self.win, update.books)
        return Done() if gone else self

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return super().idle_timeout(ctx) + dispensing(self.win, ctx) * (self.phase == "claimed")

    def due(self, ctx: ScreenContext) -> float:
        if self.phase == "claiming" and not ctx.writing:
            return self.since
        return upcoming(ctx.now, self._open_from(ctx))

    def tick(self, update: ScreenUpdate) -> Screen:
        if self.phase != "claiming":
            return self
        update.play(cues.PRIZE)
        return replace(self, phase="claimed", since=update.now)
