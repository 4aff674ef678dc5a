"""The screens for signing a high score with three initials, and for the high-score tables."""

from string import ascii_uppercase

from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.button_labels import CHOOSE, CONTINUE, PREVIOUS
from kiosk.core.buttons import direction_of, labels
from kiosk.core.money import scaling_note
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, Done, Exit, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.screens.scores.rude import is_rude
from kiosk.stall.placings import Placing
from kiosk.storage.books import Ledger
from kiosk.storage.changes import put_score

RUB_OUT = "←"
"""The choice after Z, which deletes the last letter."""
LETTERS = ascii_uppercase + RUB_OUT

_FIRST_REPEAT = 0.4
"""Seconds before a held button starts to repeat."""
_REPEAT = 0.12
"""Seconds between repeats."""


class Signed(Exit, frozen=True):
    """The score with this id has been given its initials."""

    score: str


class InitialsScreen(Screen, frozen=True, kw_only=True):
    """The screen on which a high scorer enters three initials."""

    NAME = "initials"
    SAVED = True

    placing: Placing
    entered: str = ""
    letter: str = "A"
    """The highlighted letter, which follows those `entered`."""
    refused: bool = False
    """Whether the last attempt was refused as rude."""
    held: tuple[Button, float] | None = None
    """The held button that is stepping through the letters, and when it next repeats."""

    @property
    def scene(self) -> str:
        """The scene's id. It is shared with the prize screen, so no wipe plays between them."""
        return "ceremony"

    def headline(self, ctx: ScreenContext) -> str:
        return _("Not those, please. Try others.") if self.refused else _("Enter your initials")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        placing = self.placing
        return {
            "game": placing.score.game,
            "seats": [{"seat": placing.station, "bank": placing.score.amount, "bets": {}}],
            "initials": self.entered + self.letter,
        }

    def controls(self, ctx: ScreenContext) -> Controls:
        choose = N_("Rub out") if self.letter == RUB_OUT else CHOOSE
        return labels(ctx.stations, PREVIOUS, N_("Next")) | {ROLL: choose}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button != ROLL:
            return self._step_letter(button, _FIRST_REPEAT, update)
        initials = self.entered + self.letter
        if is_rude(initials):
            update.play(cues.REFUSE)
            return replace(self, entered="", letter="A", refused=True)
        update.play(cues.CHOOSE)
        if self.letter == RUB_OUT:
            return replace(self, entered=self.entered[:-1], letter=self.entered[-1:] or "A")
        if len(initials) < 3:
            return replace(self, entered=initials, refused=False)
        update.record(put_score(replace(self.placing.score, initials=initials)))
        return Signed(self.placing.score.id)

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        return self if self.placing.is_on_the_board(update.books) else Done()

    def _step_letter(self, button: Button, wait: float, update: ScreenUpdate) -> Screen:
        update.play(cues.MOVE)
        letter = LETTERS[(LETTERS.index(self.letter) + direction_of(button)) % len(LETTERS)]
        return replace(self, letter=letter, held=(button, update.now + wait))

    def drop(self, button: Button) -> Screen:
        return replace(self, held=None) if self.held and self.held[0] == button else self

    def due(self, ctx: ScreenContext) -> float:
        return self.held[1] if self.held else NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        assert self.held
        return self._step_letter(self.held[0], _REPEAT, update)


class ScoresScreen(Screen, frozen=True, kw_only=True):
    """A game's page of scores."""

    NAME = "scores"

    game: str
    since: float
    fresh: tuple[str, ...] = ()
    """The ids of the scores that have just been signed, which are highlighted."""

    def headline(self, ctx: ScreenContext) -> str:
        return _("High scores")

    def ledger(self, ctx: ScreenContext) -> Ledger:
        """Return the whole event's scores, or the cabinet's if one just signed is only in those."""
        whole = ctx.whole_event
        listed = {score.id for score in whole.top(self.game)}
        return whole if listed.issuperset(self.fresh) else ctx.books.event.scaled_to(whole.bank)

    def note(self, ctx: ScreenContext) -> str:
        """Return a line that says how the scores are scaled, or "" if none of them is."""
        made = *(score for _event, score in ctx.books.changes.scores.values()), *ctx.other_scores
        bank = ctx.scores_bank
        if all(it.start in (0, bank) and not it.scaled for it in made if it.game == self.game):
            return ""
        return scaling_note(bank, ctx.settings)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        top = self.ledger(ctx).top(self.game)
        return {"game": self.game, "scores": [[score.initials, score.amount] for score in top]}

    def controls(self, ctx: ScreenContext) -> Controls:
        return {ROLL: CONTINUE} if ctx.now >= self.since + INPUT_LOCKOUT else {}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        return Done()

    def due(self, ctx: ScreenContext) -> float:
        return upcoming(ctx.now, self.since + INPUT_LOCKOUT)
