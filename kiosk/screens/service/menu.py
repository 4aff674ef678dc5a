"""The service menu's first page."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.operator.notices import notices
from kiosk.screens.service import checks, event, options, reports, tickets
from kiosk.screens.service.access import AccessPage
from kiosk.screens.service.credits import CreditsPage, any_waiting
from kiosk.screens.service.guests.menu import GuestsMenu
from kiosk.screens.service.lock import Lock
from kiosk.screens.service.network.menu import NetworkMenu
from kiosk.screens.service.notices import NoticesPage
from kiosk.screens.service.page import ListPage, Row, ServiceMemory, ServicePage
from kiosk.screens.service.prizes import PrizesPage, Restock
from kiosk.screens.service.results.screen import ResultsScreen
from kiosk.screens.service.stall import StallMenu
from kiosk.screens.service.stick.pages import StickPage
from kiosk.screens.service.unclaimed import UnclaimedPrizes
from kiosk.screens.service.winners.screen import WinnersScreen
from kiosk.screens.service.wiring.menu import WiringMenu
from kiosk.settings.catalogue import ways_to_win
from kiosk.settings.prizes import sizes
from kiosk.stall.prizes import left_behind

PAGES: dict[str, type[ServicePage]] = {
    "end-game": event.EndGame,
    "notices": NoticesPage,
    "unclaimed": UnclaimedPrizes,
    "tickets": tickets.TicketsPage,
    "credits": CreditsPage,
    "restock": Restock,
    "stall": StallMenu,
    "guests": GuestsMenu,
    "access": AccessPage,
    "wiring": checks.WiringPage,
    "test-card": checks.SoundAndPicture,
    "volume": options.Volume,
    "mix": options.SoundMix,
    "output": options.SoundOutput,
    "games": options.Games,
    "language": options.Language,
    "round-limit": options.RoundLimit,
    "books": reports.BooksPage,
    "prizes": PrizesPage,
    "winners": WinnersScreen,
    "results": ResultsScreen,
    "stick": StickPage,
    "network": NetworkMenu,
    "remove-score": event.RemoveScore,
    "new-event": event.NewEvent,
    "learn": checks.LearnButtons,
    "learn-wiring": WiringMenu,
    "health": reports.HealthPage,
    "shut-down": event.ShutDown,
}
"""The menu's pages in order, by the id of their row."""


class ServiceMenu(ListPage, frozen=True):
    """The list of service pages, less those that do not apply."""

    TITLE = N_("Service menu")

    def note(self, ctx: ScreenContext) -> str:
        return _("Event {number}").format(number=ctx.books.event_number)

    def options(self, ctx: ScreenContext) -> list[Row]:
        offered = {
            "end-game": ctx.paused,
            "notices": bool(notices(ctx)),
            "unclaimed": bool(left_behind(ctx)),
            "credits": bool(ctx.settings.credits.price) or any_waiting(ctx),
            "tickets": tickets.in_use(ctx),
            "restock": bool(sizes(ctx.settings.prizes)),
            "prizes": bool(ways_to_win(ctx.settings) or ctx.settings.prizes.consolation),
            "learn": ctx.settings.cabinet.input == "usb",
            "learn-wiring": not ctx.paused and bool(WiringMenu().options(ctx)),
        }
        return [
            Row(name, _(page.TITLE), page().summary(ctx))
            for name, page in PAGES.items()
            if offered.get(name, True)
        ]

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [*self.options(ctx), Row("back", _("Back to the games"))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return PAGES[option](parent=self).opened(update)


def first_page(memory: ServiceMemory, update: ScreenUpdate) -> ServicePage:
    """Return the menu, or the page that asks for its code if it is locked."""
    if not update.settings.cabinet.service_lock:
        return ServiceMenu().opened(update)
    return Lock(behind=ServiceMenu(), pressed=update.now, wrong=memory.wrong_code)
