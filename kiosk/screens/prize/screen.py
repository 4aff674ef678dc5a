"""Claiming a prize. The claim is on the disk before the pin pulses, so it pulses at most once.

A prize is recorded as unclaimed as soon as it is won, and a consolation as given, so both outlast
this screen.
"""

from collections.abc import Sequence
from typing import Literal

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, StateFields, upcoming
from kiosk.screens.scores.screen import Placing, sign_scores
from kiosk.stall.prizes import CONSOLATION, Win, dispense, give, title, unclaimed

SHOWN, CONSOLATION_SHOWN = 4.0, 0.8
"""The fewest seconds for which the claim of a prize stays up, and that of a consolation."""


def _pulsing(win: Win, ctx: Context) -> float:
    """Return the seconds that a prize's pulses take, with the gaps between them."""
    return max(0, 2 * win.prize(ctx.settings).pulses - 1) * ctx.settings.prizes.pulse_seconds


def shown_for(win: Win, ctx: Context) -> float:
    """Return the seconds for which a claim stays up, which keeps its pulses apart from the next."""
    return max(CONSOLATION_SHOWN if win.size == CONSOLATION else SHOWN, _pulsing(win, ctx))


def _is_waiting(win: Win, ctx: Context) -> bool:
    """Return whether a win is still to be claimed: the operator may have dealt with it."""
    return win.size == CONSOLATION or win in unclaimed(ctx.books.event)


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
    size: int = 0
    prize_name: str = ""
    """The `size` and `name` of the `Win`."""

    @classmethod
    def open(
        cls,
        wins: Sequence[Win],
        placings: tuple[Placing, ...],
        update: Update,
        behind: Screen | None = None,
    ) -> "PrizeScreen":
        """Announce a prize, and return the screen that offers it to the first of `wins`."""
        if wins[0].size == CONSOLATION:
            update.play(cues.READY)
            update.say()
        else:
            update.play(cues.FANFARE)
            update.say(cues.WON_A_PRIZE)
        return cls(
            game=wins[0].game,
            station=wins[0].station,
            bank=wins[0].bank,
            size=wins[0].size,
            prize_name=wins[0].name,
            others=tuple(wins[1:]),
            placings=placings,
            since=update.now,
            behind=behind,
        )

    @classmethod
    def open_any(
        cls,
        wins: Sequence[Win],
        placings: tuple[Placing, ...],
        update: Update,
        behind: Screen | None = None,
    ) -> "PrizeScreen | None":
        """Do the same for those of `wins` that are still to be claimed, if there are any."""
        waiting = [win for win in wins if _is_waiting(win, update)]
        return cls.open(waiting, placings, update, behind) if waiting else None

    @property
    def scene(self) -> str:
        """One scene for prizes and initials, so that no wipe comes between them."""
        return "ceremony"

    @property
    def win(self) -> Win:
        """The win that is being claimed."""
        return Win(self.game, self.station, self.bank, self.size, self.prize_name)

    def headline(self, ctx: Context) -> str:
        if self.size == CONSOLATION:
            return _("Thanks for playing!")
        if self.phase == "claimed":
            return _("Prize number {number}").format(number=self.number)
        return _("Claim your prize")

    def state_fields(self, ctx: Context) -> StateFields:
        return {
            "game": self.game,
            "phase": self.phase,
            "seats": [{"seat": self.station}],
            "prize": title(self.win.prize(ctx.settings).name),
            "consolation": self.size == CONSOLATION,
        }

    def _open_from(self, ctx: Context) -> float:
        """Return the time from which Roll is accepted."""
        waits = {"offered": INPUT_LOCKOUT, "claiming": NEVER, "claimed": shown_for(self.win, ctx)}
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
        prize = self.open_any(self.others, self.placings, update, self.behind)
        return prize or self.behind or sign_scores(self.game, self.placings, update)

    def resumed(self, after: float, update: Update) -> Screen:
        """Move on if the operator has handed this prize over, or released it."""
        gone = self.phase == "offered" and not _is_waiting(self.win, update)
        return self._next(update) if gone else self

    def idle_timeout(self, ctx: Context) -> float:
        return super().idle_timeout(ctx) + _pulsing(self.win, ctx) * (self.phase == "claimed")

    def abandon(self, update: Update) -> None:
        if self.behind:
            self.behind.abandon(update)

    def call_off(self, update: Update) -> None:
        if self.behind:
            self.behind.call_off(update)

    def due(self, ctx: Context) -> float:
        if self.phase == "claiming" and not ctx.writing:
            return self.since
        return upcoming(ctx.now, self._open_from(ctx))

    def tick(self, update: Update) -> Screen:
        if self.phase != "claiming":
            return self
        dispense(self.win, update)
        return replace(self, phase="claimed", since=update.now)
