"""The screen of class results. Red and blue turn its pages, and Roll simulates throws."""

from functools import cached_property, lru_cache

from kiosk.core import N_, ROLL, Button, Controls, Screen, cues, replace
from kiosk.core.buttons import direction_of, labels
from kiosk.core.screen import LONG_AGO, StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games.registry import game_figures
from kiosk.reports import dice_totals
from kiosk.reports.translator import Translator
from kiosk.resources.phrase import Phrase
from kiosk.screens.service.page import ServicePage
from kiosk.screens.service.results.simulation import TARGETS, Simulation
from kiosk.stall.class_results import Page
from kiosk.stall.measures import DICE_TOTALS

_IDLE_TIMEOUT = 1800.0
"""The fewest seconds without a press after which it closes. A class may talk for a long time."""
_translator = lru_cache(1)(Translator)


def translator(ctx: ScreenContext) -> Translator:
    """Return what translates the pages, whose texts are those of the report."""
    return _translator(ctx.settings.booth.language, ctx.settings.booth.wording)


class ResultsScreen(ServicePage, frozen=True, kw_only=True):
    """The dice totals of this event, and then each game's pages. It records nothing."""

    NAME = "results"
    TITLE = N_("Class results")

    menu: Screen | None = None
    """The guests' menu to go back to, if it was opened from there."""
    pages: tuple[Page, ...] = ()
    at: int = 0
    """The index of the page on show."""
    since: float = LONG_AGO
    """When that page appeared."""
    simulation: Simulation = Simulation()

    @property
    def scene(self) -> str:
        return self.NAME

    @property
    def for_guests(self) -> bool:
        return bool(self.menu)

    def opened(self, update: ScreenUpdate) -> "ResultsScreen":
        event = update.books.event
        of_games = (page for figures in game_figures() for page in figures(event).pages)
        pages = dice_totals.page(event[DICE_TOTALS]), *of_games
        return replace(self, pages=pages, since=update.now)

    @cached_property
    def simulated(self) -> int:
        """The number of simulated throws on the page on show."""
        return self.simulation.throws

    @cached_property
    def page(self) -> Page:
        """The page on show, with any simulated throws."""
        page = self.pages[self.at]
        if not (page.with_throws and self.simulated):
            return page
        poured = page.with_throws(self.simulation.totals)
        if self.at:
            return poured
        real = round(sum(column.value for column in page.columns))
        title = Phrase("{real:,} real + {more:,} simulated", real=real, more=self.simulated)
        return poured._replace(title=title, question=Phrase("What happens as we add more?"))

    def headline(self, ctx: ScreenContext) -> str:
        return translator(ctx).text(self.page.title)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        text = translator(ctx).text
        columns = [
            {
                "label": text(column.label),
                "value": round(column.value, 3),
                "expected": None if column.expected is None else round(column.expected, 3),
                "base": column.base,
                "members": column.members,
            }
            for column in self.page.columns
        ]
        return {
            "page": self.page.name,
            "pages": [page.name for page in self.pages],
            "summary": text(self.page.summary),
            "columns": columns,
            "simulated": self.simulated,
        }

    def controls(self, ctx: ScreenContext) -> Controls:
        on_red = N_("Previous") if self.at else N_("Close")
        on_blue = N_("Next") if self.at + 1 < len(self.pages) else N_("Close")
        on_roll = N_("Simulate more throws") if self.simulated else N_("Simulate throws")
        if self.simulation.target == TARGETS[-1]:
            on_roll = N_("Only our throws")
        return labels(ctx.stations, on_red, on_blue) | {ROLL: on_roll}

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button == ROLL:
            screen = self if self.page.with_throws else self._turned_to(0, update)
            simulation = screen.simulation.aimed_higher(update.now)
            update.play(cues.DICE_THROW if simulation.pouring else cues.CHIPS_RAKE)
            return replace(screen, simulation=simulation)
        update.play(cues.MOVE)
        at = self.at + direction_of(button)
        return self._turned_to(at, update) if 0 <= at < len(self.pages) else self.close(update)

    def _turned_to(self, at: int, update: ScreenUpdate) -> "ResultsScreen":
        """Return the screen on another page, which starts with only the real throws."""
        return replace(self, at=at, since=update.now, simulation=Simulation())

    def due(self, ctx: ScreenContext) -> float:
        return self.simulation.due

    def tick(self, update: ScreenUpdate) -> Screen:
        calm = update.settings.display.reduced_motion
        simulation = self.simulation.after_batch(update.now, calm=calm)
        if not simulation.pouring:
            update.play(cues.DICE_LAND)
        return replace(self, simulation=simulation)

    def close(self, update: ScreenUpdate) -> Screen:
        return self.menu or super().close(update)

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return max(_IDLE_TIMEOUT, super().idle_timeout(ctx))
