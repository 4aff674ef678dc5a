"""The page of attract that says who is called to the final and where, and then who has won it."""

import dataclasses

from kiosk.contest import final as finals
from kiosk.core import Screen, ScreenContext
from kiosk.core.screen import StateFields
from kiosk.screens.final import words


class FinalNews(Screen, frozen=True, kw_only=True):
    """The page. It shows the final as it is now."""

    NAME = "final"

    since: float

    def headline(self, ctx: ScreenContext) -> str:
        ctx = as_revealed(ctx)
        if champion := finals.champion(ctx.contest, ctx.settings):
            return words.our_champion(champion)
        return words.where(ctx)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return words.state_fields(as_revealed(ctx))


def as_revealed(ctx: ScreenContext) -> ScreenContext:
    """Return the context without a champion whom another cabinet is about to name."""
    contest = finals.as_revealed(ctx.contest, ctx.link.present)
    return ctx if contest is ctx.contest else dataclasses.replace(ctx, contest=contest)


def news(ctx: ScreenContext) -> finals.Phase:
    """Return the phase of the final, which is "open" if there is nobody to show."""
    shown = finals.finalists(ctx.contest, ctx.settings)
    return finals.phase(as_revealed(ctx).contest) if shown else "open"
