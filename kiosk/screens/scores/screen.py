"""The screens for signing a high score with three initials, and for the high-score tables."""

from string import ascii_uppercase

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, Goto, StateFields, upcoming
from kiosk.core.state import State
from kiosk.screens.scores.rude import is_rude
from kiosk.storage.books import PLACES, Books
from kiosk.storage.changes import Score, put_score

RUB_OUT = "←"
"""The choice after Z, which deletes the last letter."""
LETTERS = ascii_uppercase + RUB_OUT

_FIRST_REPEAT = 0.4
"""Seconds before a held button starts to repeat."""
_REPEAT = 0.12
"""Seconds between repeats."""


class Placing(State, frozen=True):
    """A score that makes the high-score table, and the station that earned it."""

    station: int
    score: Score


def places(scores: dict[int, Score], books: Books) -> tuple[Placing, ...]:
    """Return those of one game's new scores that make this event's table, best first."""
    fresh = [Placing(station, score) for station, score in scores.items()]
    fresh.sort(key=lambda placing: -placing.score.amount)
    ranked = enumerate(fresh)
    return tuple(each for ahead, each in ranked if ahead + _beaten_by(each.score, books) < PLACES)


def _beaten_by(score: Score, books: Books) -> int:
    """Return how many scores in this event's table rank above a new one. Ties go to the older."""
    return sum(other.amount >= score.amount for other in books.event.top(score.game))


def _not_removed(placings: tuple[Placing, ...], books: Books) -> tuple[Placing, ...]:
    """Return the placings less any that the operator has removed, which signing would put back."""
    stored = {score.id for score in books.event.scores}
    return tuple(placing for placing in placings if placing.score.id in stored)


def sign_scores(game: str, placings: tuple[Placing, ...], update: Update) -> Screen:
    """Return the screen for entering initials or, if there are no placings, go to the menu."""
    if not (placings := _not_removed(placings, update.books)):
        return Goto("menu", game)
    update.say(cues.HIGH_SCORE)
    return InitialsScreen(placings=placings)


class InitialsScreen(Screen, frozen=True, kw_only=True):
    """The screen on which each high scorer in turn enters three initials."""

    NAME = "initials"

    placings: tuple[Placing, ...]
    """The scores still to be signed, of which the first is being signed."""
    signed: tuple[str, ...] = ()
    """The ids of the scores that have been signed."""
    entered: str = ""
    letter: str = "A"
    """The highlighted letter, which follows those `entered`."""
    refused: bool = False
    """Whether the last attempt was refused as rude."""
    held: tuple[Button, float] | None = None
    """The held button that is stepping through the letters, and when it next repeats."""

    @property
    def scene(self) -> str:
        """One scene for prizes and initials, so that no wipe comes between them."""
        return "ceremony"

    def headline(self, ctx: Context) -> str:
        return _("Not those, please. Try others.") if self.refused else _("Enter your initials")

    def state_fields(self, ctx: Context) -> StateFields:
        placing = self.placings[0]
        return {
            "game": placing.score.game,
            "seats": [{"seat": placing.station, "bank": placing.score.amount, "bets": {}}],
            "initials": self.entered + self.letter,
        }

    def controls(self, ctx: Context) -> Controls:
        choose = N_("Rub out") if self.letter == RUB_OUT else N_("Choose")
        return labels(ctx.stations, N_("Previous"), N_("Next")) | {ROLL: choose}

    def press(self, button: Button, update: Update) -> Screen:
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
        score = self.placings[0].score
        update.record(put_score(Score(score.id, score.game, score.amount, initials)))
        signed = (*self.signed, score.id)
        if self.placings[1:]:
            return InitialsScreen(placings=self.placings[1:], signed=signed)
        return ScoresScreen(game=score.game, since=update.now, fresh=signed)

    def resumed(self, after: float, update: Update) -> Screen:
        if _not_removed(self.placings, update.books) == self.placings:
            return self
        return sign_scores(self.placings[0].score.game, self.placings, update)

    def _step_letter(self, button: Button, wait: float, update: Update) -> Screen:
        update.play(cues.MOVE)
        letter = LETTERS[(LETTERS.index(self.letter) + direction_of(button)) % len(LETTERS)]
        return replace(self, letter=letter, held=(button, update.now + wait))

    def drop(self, button: Button) -> Screen:
        return replace(self, held=None) if self.held and self.held[0] == button else self

    def due(self, ctx: Context) -> float:
        return self.held[1] if self.held else NEVER

    def tick(self, update: Update) -> Screen:
        assert self.held
        return self._step_letter(self.held[0], _REPEAT, update)


class ScoresScreen(Screen, frozen=True, kw_only=True):
    """A game's page of scores."""

    NAME = "scores"

    game: str
    since: float
    fresh: tuple[str, ...] = ()
    """The ids of the scores that have just been signed, which are highlighted."""

    def headline(self, ctx: Context) -> str:
        return _("High scores")

    def state_fields(self, ctx: Context) -> StateFields:
        top = ctx.books.event.top(self.game)
        return {"game": self.game, "scores": [[score.initials, score.amount] for score in top]}

    def controls(self, ctx: Context) -> Controls:
        return {ROLL: N_("Continue")} if ctx.now >= self.since + INPUT_LOCKOUT else {}

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        return Goto("menu", self.game)

    def due(self, ctx: Context) -> float:
        return upcoming(ctx.now, self.since + INPUT_LOCKOUT)
