"""The service menu's first page."""

from kiosk.flow.screen import Screen
from kiosk.flow.turn import Moment, Turn
from kiosk.language import N_, _
from kiosk.screens.service import actions, checks, options, sheets
from kiosk.screens.service.notices import Notices, notices
from kiosk.screens.service.page import Picker, Row, ServicePage
from kiosk.screens.service.unclaimed import UnclaimedPrizes

PAGES: dict[str, type[ServicePage]] = {
    "end-game": actions.EndGame,
    "notices": Notices,
    "unclaimed": UnclaimedPrizes,
    "wiring": checks.Wiring,
    "test-card": checks.SoundAndPicture,
    "volume": options.Volume,
    "output": options.SoundOutput,
    "games": options.Games,
    "language": options.Language,
    "round-limit": options.RoundLimit,
    "books": sheets.TheBooks,
    "prizes": sheets.Prizes,
    "remove-score": actions.RemoveScore,
    "new-event": actions.NewEvent,
    "learn": checks.LearnButtons,
    "health": sheets.MachineHealth,
    "shut-down": actions.ShutDown,
}


class ServiceMenu(Picker, frozen=True, kw_only=True):
    TITLE = N_("Service menu")

    playing: bool
    """A game is waiting behind the menu."""

    def note(self, moment: Moment) -> str:
        return _("Event {number}").format(number=moment.books.event_number)

    def options(self, moment: Moment) -> list[Row]:
        offered = {
            "end-game": self.playing,
            "notices": bool(notices(moment)),
            "unclaimed": bool(moment.books.event.unclaimed),
            "prizes": moment.settings.prizes.on,
            "learn": moment.settings.cabinet.input == "usb",
        }
        return [
            Row(name, _(page.TITLE), page().summary(moment))
            for name, page in PAGES.items()
            if offered.get(name, True)
        ]

    def rows(self, moment: Moment) -> list[Row]:
        return [*self.options(moment), Row("back", _("Back to the games"))]

    def choose(self, option: str, turn: Turn) -> Screen:
        return PAGES[option](parent=self).opened(turn)
