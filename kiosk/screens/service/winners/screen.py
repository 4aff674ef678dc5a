"""The screen that announces the best guests, or else each game's scores. It records nothing."""

from itertools import groupby, islice, takewhile
from typing import NamedTuple

from kiosk.contest import final as finals
from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.money import number
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, Done, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games.registry import games_with_scores, score_text, title_of
from kiosk.operator.leftovers import leftovers
from kiosk.resources.assets import Music
from kiosk.screens.service.leftovers.screen import LeftoversScreen
from kiosk.screens.service.page import ServicePage
from kiosk.storage.books import place_of

DRUM_ROLL = 2.0
"""Seconds from a press of Roll until the place is shown."""
STANDINGS, FINAL = "the standings", "the final"
"""The podiums that are not a game's. No game's name has a space."""
_PLACES = 3


class Step(NamedTuple):
    """A step of the podium. Equal scores share one, and each takes up a place."""

    place: int
    amount: int
    initials: tuple[str, ...]
    """The initials of each score, which are "" if it is unsigned, or else the guests' names."""


class WinnersScreen(ServicePage, frozen=True, kw_only=True):
    """One podium. Each press of Roll starts a drum roll, and then shows the next place."""

    NAME = "winners"
    TITLE = N_("Announce the winners")

    game: str = ""
    """The game on show, `STANDINGS` or `FINAL`, or "" if the event has no scores."""
    shown: int = 0
    """How many steps have been shown, from the lowest."""
    drumming: bool = False
    since: float = LONG_AGO
    """When the podium appeared, the drum roll began, or the last step was shown."""

    def opened(self, update: ScreenUpdate) -> ServicePage:
        return replace(self, game=next(iter(_podiums(update)), ""), since=update.now)

    @property
    def of_guests(self) -> bool:
        """Whether the podium has guests on it, and not initials."""
        return self.game in (STANDINGS, FINAL)

    def steps(self, ctx: ScreenContext) -> list[Step]:
        """Return the podium's steps in the order in which they are shown, first place last."""
        if self.game == FINAL:
            results = enumerate(finals.results(ctx.contest, ctx.settings)[:_PLACES], 1)
            return [Step(place, it.stars or 0, (it.guest.name,)) for place, it in results][::-1]
        if self.game == STANDINGS:
            rows = takewhile(lambda row: row.place <= _PLACES, ctx.contest.standings(ctx.settings))
            groups = groupby(rows, lambda row: (row.place, row.points))
            return [Step(*key, tuple(row.guest.name for row in tied)) for key, tied in groups][::-1]
        scores = [score for score in ctx.whole_event.scores if score.game == self.game]
        amounts = [score.amount for score in scores]
        steps = [
            Step(place_of(amount, amounts), amount, tuple(score.initials for score in tied))
            for amount, tied in islice(groupby(scores, lambda score: score.amount), _PLACES)
        ]
        return [step for step in reversed(steps) if step.place <= _PLACES]

    def amount_text(self, step: Step, ctx: ScreenContext) -> str:
        """Return a step's amount as it is written."""
        if self.game == STANDINGS:
            return number(step.amount)
        return score_text(
            finals.GAME if self.game == FINAL else self.game, step.amount, ctx.settings
        )

    def _is_outdated(self, ctx: ScreenContext) -> bool:
        """Return whether the podium has lost steps or gone, as when a phone hides a guest."""
        gone = self.game not in (_podiums(ctx) or [""])
        return gone or self.shown + self.drumming > len(self.steps(ctx))

    def _next_game(self, ctx: ScreenContext) -> str:
        games = _podiums(ctx) if self.game in _podiums(ctx) else [self.game]
        return next(iter(games[games.index(self.game) + 1 :]), "")

    @property
    def scene(self) -> str:
        return f"{self.NAME} {self.game}"

    @property
    def music(self) -> Music | None:
        return None if self.drumming or not self.game else cues.CELEBRATION

    def headline(self, ctx: ScreenContext) -> str:
        titles = {"": _("No scores yet"), STANDINGS: _("Standings"), FINAL: _("The final")}
        return titles.get(self.game) or title_of(self.game)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        podium = [step._asdict() for step in self.steps(ctx)[: self.shown]]
        if self.of_guests:
            for step in podium:
                step["names"] = step.pop("initials")
        return {"game": None if self.of_guests else self.game or None, "podium": podium}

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
        if self._is_outdated(ctx):
            return ctx.now
        if self.drumming:
            return self.since + DRUM_ROLL
        return upcoming(ctx.now, self.since + INPUT_LOCKOUT) if self.shown else NEVER

    def tick(self, update: ScreenUpdate) -> Screen:
        if self._is_outdated(update):
            return WinnersScreen(parent=self.parent).opened(update)
        if not self.drumming:
            return self
        if self.steps(update)[self.shown].place == 1:
            update.play(cues.REVEAL, cues.FANFARE)
            update.say(cues.BIG_APPLAUSE if self.of_guests else cues.WELL_PLAYED)
        else:
            update.play(cues.REVEAL, cues.GOOD_WIN)
        return replace(self, shown=self.shown + 1, drumming=False, since=update.now)


def _podiums(ctx: ScreenContext) -> list[str]:
    """Return the podiums to show: the final's or the standings' alone, or else each game's."""
    if finals.champion(ctx.contest, ctx.settings):
        return [FINAL]
    return (
        [STANDINGS] if ctx.contest.standings(ctx.settings) else games_with_scores(ctx.whole_event)
    )
