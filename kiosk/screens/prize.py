"""Claiming a prize. The claim is on the disk before the pin pulses, so it pulses at most once.

A prize is in the records as unclaimed from the moment it is won, so it outlasts this screen.
"""

from collections.abc import Sequence
from typing import Literal

from kiosk.flow.buttons import ROLL, Controls
from kiosk.flow.screen import GUARD, NEVER, Facts, Screen, upcoming
from kiosk.flow.turn import Moment, Order, Turn
from kiosk.language import N_, _
from kiosk.records import entries
from kiosk.records.entries import Win
from kiosk.screens.scores import Placing, sign_scores

SHOWN = 4.0


def give(win: Win, turn: Turn) -> int:
    """Enters an unclaimed prize as given, and returns its number."""
    turn.keep(entries.Unclaimed(win, -1), entries.Prize(win.game))
    return turn.books.event.prizes


def dispense(turn: Turn) -> None:
    """Pulses the prize pin, once `give` has been written."""
    turn.play("prize")
    if turn.trouble in (None, "overlay"):  # An unrecorded claim could be made again.
        turn.orders.append(Order.PULSE)


def shown_for(moment: Moment) -> float:
    """Seconds for which a claim stays up, which keeps its pulse apart from the next."""
    return max(SHOWN, moment.settings.prizes.pulse_seconds)


class Prize(Screen, frozen=True, kw_only=True):
    NAME = "prize"

    game: str
    station: int
    placings: tuple[Placing, ...]
    since: float
    phase: Literal["offered", "claiming", "claimed"] = "offered"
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
        turn: Turn,
        behind: Screen | None = None,
    ) -> "Prize":
        turn.play("fanfare")
        turn.say("won-a-prize")
        return cls(
            game=wins[0].game,
            station=wins[0].station,
            bank=wins[0].bank,
            others=tuple(wins[1:]),
            placings=placings,
            since=turn.now,
            behind=behind,
        )

    @property
    def win(self) -> Win:
        return Win(self.game, self.station, self.bank)

    def headline(self, moment: Moment) -> str:
        if self.phase == "claimed":
            return _("Prize number {number}").format(number=self.number)
        return _("Claim your prize")

    def facts(self, moment: Moment) -> Facts:
        return {"game": self.game, "phase": self.phase, "seats": [{"seat": self.station}]}

    def _open_from(self, moment: Moment) -> float:
        waits = {"offered": GUARD, "claiming": NEVER, "claimed": shown_for(moment)}
        return self.since + waits[self.phase]

    def controls(self, moment: Moment) -> Controls:
        label = N_("Claim your prize") if self.phase == "offered" else N_("Continue")
        return {ROLL: label} if moment.now >= self._open_from(moment) else {}

    def press(self, button: str, turn: Turn) -> Screen:
        turn.play("choose")
        if self.phase == "claimed":
            return self._next(turn)
        return self.but(phase="claiming", number=give(self.win, turn), since=turn.now)

    def _next(self, turn: Turn) -> Screen:
        if waiting := [win for win in self.others if win in turn.books.event.unclaimed]:
            return self.open(waiting, self.placings, turn, self.behind)
        return self.behind or sign_scores(self.game, self.placings, turn)

    def resumed(self, after: float, turn: Turn) -> Screen:
        """Moves on if the operator has handed this prize over, or released it."""
        gone = self.phase == "offered" and self.win not in turn.books.event.unclaimed
        return self._next(turn) if gone else self

    def abandon(self, turn: Turn) -> None:
        if self.behind:
            self.behind.abandon(turn)

    def due(self, moment: Moment) -> float:
        if self.phase == "claiming" and not moment.writing:
            return self.since
        return upcoming(moment.now, self._open_from(moment))

    def tick(self, turn: Turn) -> Screen:
        if self.phase != "claiming":
            return self
        dispense(turn)
        return self.but(phase="claimed", since=turn.now)
