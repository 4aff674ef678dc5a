"""Secret picks of red or blue: made, counted down, locked, stored and revealed."""

from collections.abc import Iterable, Mapping
from typing import Literal, Self

from kiosk.core import Button, Context, Controls, Update, cues, replace
from kiosk.core.buttons import is_red, labels, station_of
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.games.part import Part
from kiosk.storage.books import Measure

COUNTDOWN = 2.0
"""The usual seconds from when everyone has picked until the picks are locked."""
LOCKED = 0.3
"""The minimum seconds from locking until a pick is shown, which also waits for the disk."""
OPENING = 0.9
"""The usual seconds from when the `first` picks are shown until the rest are."""

REVEALS = Measure("reveals")
"""Sets of picks that were locked, to be revealed."""

Choice = Literal["red", "blue"]
Phase = Literal["picking", "countdown", "locked", "opening", "shown"]
"""A pick can be changed until "locked". In "opening" only the `first` picks are shown."""


class Picks(Part, frozen=True, kw_only=True):
    """A secret pick for each seat: `picks: Picks = Picks(red=N_("No"), blue=N_("Yes"))`.

    `ask` opens a round of them. When they have been revealed, `Game.after_part` is called.
    """

    red: str
    blue: str
    """The untranslated words for each choice, on the buttons and in the open balls."""
    countdown: float | None = COUNTDOWN
    """Seconds from the last seat's pick until the lock, or None to wait for `lock`."""
    first: tuple[int, ...] = ()
    """The seats whose picks are shown `opening` seconds before the others."""
    opening: float = OPENING

    phase: Phase = "shown"
    since: float = LONG_AGO
    """When the phase began."""
    choices: dict[int, Choice | None] = {}  # noqa: RUF012 - msgspec copies an empty default
    """Each seat's pick, or None if it has made none. A view must use `shown` instead."""
    picked: dict[int, float] = {}  # noqa: RUF012
    """When each seat last picked."""
    fixed: tuple[int, ...] = ()
    """The seats that have no buttons, because their picks were made for them."""

    def ask(
        self, seats: Iterable[int], update: Update, made: Mapping[int, Choice] | None = None
    ) -> Self:
        """Open a round for these seats. `made` has the picks of any others, such as the House."""
        choices: dict[int, Choice | None] = {**dict.fromkeys(seats), **(made or {})}
        asked = replace(self, choices=choices, picked={}, fixed=tuple(made or ()))
        return asked._enter("picking", update)._count_down_if_ready(update)

    @property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that have not picked."""
        return tuple(seat for seat, choice in self.choices.items() if not choice)

    @property
    def open(self) -> bool:
        """Whether a pick can be made or changed."""
        return self.phase in ("picking", "countdown")

    def shown(self, seat: int) -> Choice | None:
        """Return a seat's pick if it has been revealed."""
        revealed = self.phase == "shown" or (self.phase == "opening" and seat in self.first)
        return self.choices.get(seat) if revealed else None

    @property
    def busy(self) -> bool:
        return self.phase in ("countdown", "locked", "opening")

    @property
    def secret(self) -> bool:
        return self.phase != "shown"

    def controls(self, ctx: Context) -> Controls:
        people = [seat for seat in self.choices if seat not in self.fixed]
        return labels(people, self.red, self.blue) if self.open else {}

    def press(self, button: Button, update: Update) -> Self:
        return self.pick(station_of(button), "red" if is_red(button) else "blue", update)

    def pick(self, seat: int, choice: Choice, update: Update) -> Self:
        """Make or change a seat's pick. The last one to be made starts the countdown."""
        update.play(cues.PICK)
        choices, picked = self.choices | {seat: choice}, self.picked | {seat: update.now}
        return replace(self, choices=choices, picked=picked)._count_down_if_ready(update)

    def without(self, seat: int, update: Update) -> Self:
        others = {each: choice for each, choice in self.choices.items() if each != seat}
        return replace(self, choices=others)._count_down_if_ready(update)

    def _count_down_if_ready(self, update: Update) -> Self:
        if self.phase != "picking" or self.waiting_for or self.countdown is None:
            return self
        update.play(cues.DRUM_ROLL)
        return self._enter("countdown", update)

    def lock(self, update: Update) -> Self:
        """Stop the picking now, even if some have not picked, and start the reveal."""
        update.record(REVEALS.add())
        return self._enter("locked", update)

    def due(self, ctx: Context) -> float:
        match self.phase:
            case "countdown":
                return self.since + (self.countdown or 0)
            case "locked" if not ctx.writing:
                return self.since + LOCKED
            case "opening":
                return self.since + self.opening
        return NEVER

    def tick(self, update: Update) -> Self:
        if self.phase == "countdown":
            return self.lock(update)
        if self.phase == "locked" and self.first:
            return self._enter("opening", update)
        update.play(cues.REVEAL)
        update.revealed = True
        return self._enter("shown", update)

    def delayed(self, seconds: float) -> Self:
        return replace(self, since=self.since + seconds) if self.busy else self

    def _enter(self, phase: Phase, update: Update) -> Self:
        return replace(self, phase=phase, since=update.now)
