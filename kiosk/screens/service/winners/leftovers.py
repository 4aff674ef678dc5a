"""The page after the winners that offers the prizes left over to the top of the board."""

from typing import NamedTuple

from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, cues, replace
from kiosk.core.buttons import is_red, labels
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, Goto, StateFields, upcoming
from kiosk.games.registry import games_with_scores
from kiosk.screens.prize.screen import shown_for
from kiosk.screens.service.page import ServicePage
from kiosk.settings.prizes import sizes
from kiosk.stall import prizes
from kiosk.stall.prizes import Win
from kiosk.storage.books import place_of
from kiosk.storage.changes import Score


class Leftover(NamedTuple):
    """A prize, and the high score that it is offered to."""

    place: int
    score: Score
    win: Win


def leftovers(ctx: Context, passed: tuple[str, ...] = ()) -> list[Leftover]:
    """Return the prizes in stock, largest first, each with the next high score down the board.

    Every game's first place comes before any second. A score that has had one, or whose id is
    among those `passed` over, is left out.
    """
    ledger, listed = ctx.books.event, sizes(ctx.settings.prizes)
    done = {*passed, *(row.score for row in ledger.rows.prizes)}
    board = [
        (place_of(score.amount, (each.amount for each in top)), score)
        for top in map(ledger.top, games_with_scores(ledger))
        for score in top
        if score.id not in done
    ]
    board.sort(key=lambda each: each[0])
    left = prizes.left(listed, ledger)
    stock = (size for size in reversed(range(len(listed))) for _prize in range(left[size]))
    return [
        Leftover(place, score, Win(score.game, 0, score.amount, size, listed[size].name))
        for (place, score), size in zip(board, stock, strict=False)
    ]


class LeftoversScreen(ServicePage, frozen=True, kw_only=True):
    """The offers in turn. Blue hands the first over, red passes it on, and Roll finishes."""

    NAME = "leftovers"
    TITLE = N_("Prizes left over")
    MUSIC = cues.CELEBRATION

    since: float
    """When the page opened, the last offer was answered, or its prize came out."""

    passed: tuple[str, ...] = ()
    """The ids of the scores whose players are not there."""

    given: Leftover | None = None
    """The prize that has just been handed over, for as long as that is shown."""

    dispensed: bool = False
    """Whether the prize pin has pulsed for it, which waits for the disk."""

    @property
    def scene(self) -> str:
        return self.NAME

    def offers(self, ctx: Context) -> list[Leftover]:
        """Return the rows on show, starting with any prize that has just been handed over."""
        return [*filter(None, [self.given]), *leftovers(ctx, self.passed)]

    def state_fields(self, ctx: Context) -> StateFields:
        offers = [
            {
                "place": place,
                "game": score.game,
                "initials": score.initials,
                "amount": score.amount,
                "prize": prizes.title(win.name),
            }
            for place, score, win in self.offers(ctx)
        ]
        return {"offers": offers}

    def controls(self, ctx: Context) -> Controls:
        if self.given or ctx.now < self.since + INPUT_LOCKOUT:
            return {}
        return labels(ctx.stations, N_("Not here"), N_("Hand it over")) | {ROLL: N_("Finish")}

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        if button == ROLL:
            return Goto("back")
        offer = self.offers(update)[0]
        if is_red(button):
            return replace(self, passed=(*self.passed, offer.score.id))._next(update)
        prizes.award(offer.win, update, score=offer.score.id)
        prizes.give(offer.win, update)
        return replace(self, given=offer, dispensed=False)

    def due(self, ctx: Context) -> float:
        if not self.given:
            return upcoming(ctx.now, self.since + INPUT_LOCKOUT)
        if self.dispensed:
            return self.since + shown_for(self.given.win, ctx)
        return NEVER if ctx.writing else ctx.now

    def tick(self, update: Update) -> Screen:
        if self.given and not self.dispensed:
            prizes.dispense(self.given.win, update)
            update.say(cues.WON_A_PRIZE)
            return replace(self, dispensed=True, since=update.now)
        return self._next(update) if self.given else self

    def _next(self, update: Update) -> Screen:
        update.say()
        page = replace(self, given=None, since=update.now)
        return page if page.offers(update) else Goto("back")
