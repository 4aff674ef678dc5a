"""The page of attract that shows the guests' standings."""

from collections.abc import Sequence

from kiosk.contest.standings import Standing
from kiosk.core import Screen, ScreenContext, _
from kiosk.core.screen import StateFields

ROWS = 6
"""The rows on a page."""


class StandingsScreen(Screen, frozen=True, kw_only=True):
    """One page of the standings, as they are now."""

    NAME = "standings"

    since: float
    first: int = 0
    """The index of its first row."""

    def rows(self, ctx: ScreenContext) -> Sequence[Standing]:
        """Return the rows on the page."""
        return ctx.contest.standings(ctx.settings)[self.first : self.first + ROWS]

    def headline(self, ctx: ScreenContext) -> str:
        return _("Standings")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        rows = self.rows(ctx)
        return {
            "standings": [
                {"name": it.guest.name, "points": it.points, "place": it.place} for it in rows
            ]
        }
