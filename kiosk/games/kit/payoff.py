"""The showing of a result, from a loss to a jackpot: how long it lasts, and what is heard."""

from collections.abc import Collection, Mapping
from typing import Literal, Self

from kiosk.core import N_, ROLL, Button, Context, Controls, Update, cues, replace
from kiosk.core.commentary import Commentary
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, upcoming
from kiosk.games.kit import lines
from kiosk.games.part import Part
from kiosk.resources.assets import Effect, Lines

Size = Literal["none", "even", "loss", "small", "good", "big", "jackpot"]
"""What a round did for a seat, from least to most notable. "none" decided nothing."""

SECONDS: dict[Size, float] = {
    "none": 0.0,
    "even": 1.25,
    "loss": 1.25,
    "small": 1.25,
    "good": 2.0,
    "big": 3.0,
    "jackpot": 6.5,
}
"""How long each size is shown for, unless Roll skips it."""

WINS: dict[Size, tuple[Effect, Lines]] = {
    "jackpot": (cues.JACKPOT, lines.JACKPOT),
    "big": (cues.BIG_WIN, lines.BIG_WIN),
    "good": (cues.GOOD_WIN, lines.GOOD_WIN),
    "small": (cues.WIN, lines.SMALL_WIN),
}
"""The sound and the lines for each size of win, largest first."""


def sounds(size: Size, *, anyone_lost: bool) -> list[Effect]:
    """Return the effects for a result. Only a big win is cheered while another seat loses."""
    if size not in WINS:
        return [cues.LOSE, cues.CHIPS_RAKE] if size == "loss" else []
    if anyone_lost and size in ("small", "good"):
        return [cues.CHIPS_PAY, cues.CHIPS_RAKE]
    return [WINS[size][0], cues.CHIPS_PAY] + [cues.CHIPS_RAKE] * anyone_lost


def reactions(size: Size, *, anyone_lost: bool) -> list[Lines]:
    """Return the pools of lines for a win or a loss, the most fitting first."""
    if size not in WINS:
        return [lines.LOSS]
    if anyone_lost:
        return [lines.JACKPOT if size == "jackpot" else (), lines.MIXED]
    return [pool for _effect, pool in WINS.values()][list(WINS).index(size) :]


class Payoff(Part, frozen=True, kw_only=True):
    """A pause to show what each seat has won, as in `payoff: Payoff = Payoff()`.

    `show` starts it. When it is over, or Roll has skipped it, `Game.after_part` is called.
    """

    size: Size = "none"
    """The size of the result on show, or "none" between results."""
    won: dict[int, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """What each seat in the result has won. One with 0 or less has lost."""
    jackpot: tuple[int, ...] = ()
    """The seats that have won the jackpot."""
    since: float = LONG_AGO
    commentary: Commentary = Commentary()

    def show(self, won: Mapping[int, int], update: Update, jackpot: Collection[int] = ()) -> Self:
        """Start showing a result, with its sounds and a line. It changes no score."""
        lost = [amount <= 0 for amount in won.values()]
        size: Size = "jackpot" if jackpot else "loss" if all(lost) else "good"
        update.play(*sounds(size, anyone_lost=any(lost)))
        update.say()
        pools = map(lines.for_any_game, reactions(size, anyone_lost=any(lost)))
        shown = replace(self, size=size, won=dict(won), jackpot=tuple(jackpot), since=update.now)
        return replace(shown, commentary=self.commentary.say(update, *pools))

    @property
    def busy(self) -> bool:
        return self.size != "none"

    @property
    def celebrating(self) -> bool:
        return self.size == "jackpot"

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]] | None:
        winners = tuple(seat for seat, amount in self.won.items() if amount > 0)
        return (self.since, winners) if self.busy else None

    @property
    def _ends(self) -> float:
        # A loss is shown for as long as a win, since the next round follows with no question.
        return self.since + max(SECONDS[self.size], SECONDS["good"])

    def controls(self, ctx: Context) -> Controls:
        return {ROLL: N_("Skip")} if self.busy and ctx.now >= self.since + INPUT_LOCKOUT else {}

    def press(self, button: Button, update: Update) -> Self:
        update.play(cues.CHOOSE)
        return self._cleared()

    def due(self, ctx: Context) -> float:
        opens = upcoming(ctx.now, self.since + INPUT_LOCKOUT)
        return min(opens, self._ends) if self.busy else NEVER

    def tick(self, update: Update) -> Self:
        return self._cleared() if update.now >= self._ends else self

    def _cleared(self) -> Self:
        return replace(self, size="none", won={}, jackpot=())

    def delayed(self, seconds: float) -> Self:
        return replace(self, since=self.since + seconds) if self.busy else self
