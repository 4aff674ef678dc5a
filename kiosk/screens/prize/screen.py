"""Claiming a prize. The claim is on the disk before the pin pulses, so it pulses at most once.

A prize is recorded as unclaimed as soon as it is won, so it outlasts this screen.
"""

from collections.abc import Sequence
from typing import Literal

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, StateFields, upcoming
from kiosk.screens.scores.screen import Placing, sign_scores
from kiosk.stall.prizes import Win, dispense, give, unclaimed

SHOWN = 4.0
"""The fewest seconds for which a claim stays up."""


def shown_for(ctx: Context) -> float:
    """Return the seconds for which a claim stays up, which keeps its pulse apart from the next."""
    return max(SHOWN, ctx.settings.prizes.pulse_seconds)


class PrizeScreen(Screen, frozen=True, kw_only=True):
    """The screen on which each winner in turn claims a prize by pressing Roll."""

    NAME = "prize"

    game: str
    station: int
    placings: tuple[Placing, ...]
    """The high scores to be signed afterwards."""
    since: float
    phase: Literal["offered", "claiming", "claimed"] = "offered"
    """How far the claim has got. It is "claiming" while it is being written to the disk."""
    number: int = 0
    """Which of the event's prizes it is, so that the host can tell one claim from another."""
    behind: Screen | None = None
    """The game that the winner has left, if it goes on."""

    bank: int = 0
    others: tuple[Win, ...] = ()
    """The winners who claim next."""

    @classmethod
    def open(
        cls,
        wins: Sequence[Win],
        placings: tuple[Placing, ...],
        update: Update,
        behind: Screen | None = None,
    ) -> "PrizeScreen":
        """Announce a prize, and return the screen that offers it to the first of `wins`."""
        update.play(cues.FANFARE)
        update.say(cues.WON_A_PRIZE)
        return cls(
            game=wins[0].game,
            station=wins[0].station,
            bank=wins[0].bank,
            others=tuple(wins[1:]),
            placings=placings,
            since=update.now,
            behind=behind,
        )

    @property
    def scene(self) -> str:
        """One scene for prizes and initials, so that no wipe comes between them."""
        return "ceremony"

    @property
    def win(self) -> Win:
        """The win that is being claimed."""
        return Win(self.game, self.station, self.bank)

    def headline(self, ctx: Context) -> str:
        if self.phase == "claimed":
            return _("Prize number {number}").format(number=self.number)
        return _("Claim your prize")

    def state_fields(self, ctx: Context) -> StateFields:
        return {"game": self.game, "phase": self.phase, "seats": [{"seat": self.station}]}

    def _open_from(self, ctx: Context) -> float:
        """Return the time from which Roll is accepted."""
        waits = {"offered": INPUT_LOCKOUT, "claiming": NEVER, "claimed": shown_for(ctx)}
        return self.since + waits[self.phase]

    def controls(self, ctx: Context) -> Controls:
        label = N_("Claim your prize") if self.phase == "offered" else N_("Continue")
        return {ROLL: label} if ctx.now >= self._open_from(ctx) else {}

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        if self.phase == "claimed":
            return self._next(update)
        return replace(self, phase="claiming", number=give(self.win, update), since=update.now)

    def _next(self, update: Update) -> Screen:
        """Go on to the next winner, or else back to the game, or else to any initials."""
        if waiting := [win for win in self.others if win in unclaimed(update.books.event)]:
            return self.open(waiting, self.placings, update, self.behind)
        return self.behind or sign_scores(self.game, self.placings, update)

    def resumed(self, after: float, update: Update) -> Screen:
        """Move on if the operator has handed this prize over, or released it."""
        gone = self.phase == "offered" and self.win not in unclaimed(update.books.event)
        return self._next(update) if gone else self

    def abandon(self, update: Update) -> None:
        if self.behind:
            self.behind.abandon(update)

    def due(self, ctx: Context) -> float:
        if self.phase == "claiming" and not ctx.writing:
            return self.since
        return upcoming(ctx.now, self._open_from(ctx))

    def tick(self, update: Update) -> Screen:
        if self.phase != "claiming":
            return self
        dispense(update)
        return replace(self, phase="claimed", since=update.now)
