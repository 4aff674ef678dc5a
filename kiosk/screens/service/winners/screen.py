"""The screen that announces the event's best scores, game by game. It records nothing."""

from itertools import groupby, islice
from typing import NamedTuple

from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, Done, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games.registry import games_with_scores, title_of
from kiosk.operator.leftovers import leftovers
from kiosk.resources.assets import Music
from kiosk.screens.service.leftovers.screen import LeftoversScreen
from kiosk.screens.service.page import ServicePage
from kiosk.storage.books import place_of

DRUM_ROLL = 2.0
"""Seconds from a press of Roll until the place is shown."""
_PLACES = 3


class Step(NamedTuple):
    """A step of the podium. Equal scores share one, and each takes up a place."""

    place: int
    amount: int
    initials: tuple[str, ...]
    """The initials of each score, which are "" if it is unsigned."""


class WinnersScreen(ServicePage, frozen=True, kw_only=True):
    """One game's podium. Each press of Roll starts a drum roll, and then shows the next place."""

    NAME = "winners"
    TITLE = N_("Announce the winners")

    game: str = ""
    """The game on show, or "" if the event has no scores."""
    shown: int = 0
    """How many steps have been shown, from the lowest."""
    drumming: bool = False
    since: float = LONG_AGO
    """When the podium appeared, the drum roll began, or the last step was shown."""

    def opened(self, update: ScreenUpdate) -> ServicePage:
        return replace(
            self, game=next(iter(games_with_scores(update.whole_event)), ""), since=update.now
        )

    def steps(self, ctx: ScreenContext) -> list[Step]:
        """Return the podium's steps in the order in which they are shown, first place last."""
        scores = [score for score in ctx.whole_event.scores if score.game == self.game]
        amounts = [score.amount for score in scores]
        steps = [
            Step(place_of(amount, amounts), amount, tuple(score.initials for score in tied))
            for amount, tied in islice(groupby(scores, lambda score: score.amount), _PLACES)
        ]
        return [step for step in reversed(steps) if step.place <= _PLACES]

    def _next_game(self, ctx: ScreenContext) -> str:
        games = games_with_scores(ctx.whole_event)
        return next(iter(games[games.index(self.game) + 1 :]), "")

    @property
    def scene(self) -> str:
        return f"{self.NAME} {self.game}"

    @property
    def music(self) -> Music | None:
        return None if self.drumming or not self.game else cues.CELEBRATION

    def headline(self, ctx: ScreenContext) -> str:
        return title_of(self.game) if self.game else _("No scores yet")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        podium = [step._asdict() for step in self.steps(ctx)[: self.shown]]
        return {"game": self.game or None, "podium": podium}

    def controls(self, ctx: ScreenContext) -> Controls:
        if not self.game:
            return super().controls(ctx)
        if self.drumming or (self.shown and ctx.now < self.since + INPUT_LOCKOUT):
            return {}
        if self.shown < len(self.steps(ctx)):
            return {ROLL: N_("Drum roll")}
        return {ROLL: N_("Next") if self._next_game(ctx) or leftovers(ctx) else N_("Finish")}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if not self.game:
            return super().press(button, update)
        if self.shown < len(self.steps(update)):
            update.say()
            update.play(cues.DRUM_ROLL)
            return replace(self, drumming=True, since=update.now)
        update.play(cues.CHOOSE)
        if game := self._next_game(update):
            return replace(self, game=game, shown=0, since=update.now)
        if leftovers(update):
            update.say()
            return LeftoversScreen(parent=self.parent, since=update.now)
        return Done()  # Leave the service menu, so that the crowd does not see it.

    def refuse(self, button: Button, update: ScreenUpdate) -> Screen:
        """Ignore the press in silence, so that a stray hand cannot spoil the announcement."""
        return self

    def due(self, ctx: ScreenContext) -> float:
        if self.drumming:
            return self.since + DRUM_ROLL
        return upcoming(ctx.now, self.since + INPUT_LOCKOUT) if self.shown else NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        if not self.drumming:
            return self
        if self.steps(update)[self.shown].place == 1:
            update.play(cues.REVEAL, cues.FANFARE)
            update.say(cues.WELL_PLAYED)
        else:
            update.play(cues.REVEAL, cues.GOOD_WIN)
        return replace(self, shown=self.shown + 1, drumming=False, since=update.now)
