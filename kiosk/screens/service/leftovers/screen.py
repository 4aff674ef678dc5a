"""The page after the winners that offers the prizes left over to the top of the board."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, cues, replace
from kiosk.core.buttons import is_red, labels
from kiosk.core.screen import INPUT_LOCKOUT, Done, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.operator import actions
from kiosk.operator.leftovers import Leftover, leftovers
from kiosk.screens.prize.screen import shown_for
from kiosk.screens.service.page import ServicePage
from kiosk.stall import prizes


class LeftoversScreen(ServicePage, frozen=True, kw_only=True):
    """The offers in turn. Blue hands the first over, red passes it on, and Roll finishes."""

    NAME = "leftovers"
    TITLE = N_("Prizes left over")
    MUSIC = cues.CELEBRATION

    since: float
    """When the page opened, or last moved on."""

    passed: tuple[str, ...] = ()
    """The ids of the scores whose players are not there."""

    given: Leftover | None = None
    """The prize that has just been handed over, for as long as that is shown."""

    @property
    def scene(self) -> str:
        return self.NAME

    def offers(self, ctx: ScreenContext) -> list[Leftover]:
        """Return the rows on show, starting with any prize that has just been handed over."""
        return [*filter(None, [self.given]), *leftovers(ctx, self.passed)]

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        offers = [
            {
                "place": place,
                **(
                    {"name": ctx.contest.name_of(go.guest)}
                    if go
                    else {"game": score.game, "initials": score.initials}
                ),
                "amount": score.amount,
                "prize": prizes.title(win.name),
            }
            for place, score, win, go, _stars in self.offers(ctx)
        ]
        return {"offers": offers}

    def controls(self, ctx: ScreenContext) -> Controls:
        if self.given or ctx.now < self.since + INPUT_LOCKOUT:
            return {}
        return labels(ctx.stations, N_("Not here"), N_("Hand it over")) | {ROLL: N_("Finish")}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        if button == ROLL:
            return Done()
        offer = self.offers(update)[0]
        if is_red(button):
            return replace(self, passed=(*self.passed, offer.score.id))._next(update)
        actions.give_leftover(offer, update)
        update.say(cues.WON_A_PRIZE)
        return replace(self, given=offer, since=update.now)

    def due(self, ctx: ScreenContext) -> float:
        if self.given:
            return self.since + shown_for(self.given.win, ctx)
        return upcoming(ctx.now, self.since + INPUT_LOCKOUT)

    def tick(self, update: ScreenUpdate) -> Screen:
        return self._next(update) if self.given else self

    def _next(self, update: ScreenUpdate) -> Screen:
        update.say()
        page = replace(self, given=None, since=update.now)
        return page if page.offers(update) else Done()
