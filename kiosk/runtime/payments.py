"""Taking payments when the kiosk is not playing: while its settings need a fix, and as it stops."""

from collections.abc import Sequence
from dataclasses import replace

from hardware.edges import Edge, Motion
from kiosk.animator import FRAME
from kiosk.core import ScreenUpdate
from kiosk.core.buttons import PAYMENTS
from kiosk.runtime.app import App
from kiosk.runtime.services import Services
from kiosk.screens.errors.screen import SettingsErrorScreen
from kiosk.screens.service.page import ServicePage
from kiosk.settings import choices
from kiosk.storage.store import Store

LONGEST_FINISH = 7.0
"""The most seconds that stopping waits for coins. systemd allows the kiosk 10 to stop."""


def _payments(edges: Sequence[Edge]) -> list[Edge]:
    return [edge for edge in edges if edge.button in PAYMENTS and edge.motion is Motion.DOWN]


def take_last_payments(app: App) -> None:
    """Store the payments that a loop has left, and the rest of any train of pulses under way."""
    panel, clock = app.services.panel, app.services.clock
    panel.accept_coins(False)
    give_up = clock() + LONGEST_FINISH
    paid = _payments([*panel.last_edges, *panel.wait(0)])
    while True:
        if paid or app.manager.till.unstored:
            app.step_frozen(paid)
        if not (panel.taking_coins or app.manager.till.unstored) or clock() >= give_up:
            return
        paid = _payments(panel.wait(FRAME))


class MistakesApp(App):
    """The app for the screen of mistakes. It writes payments to `records`, and nothing else.

    Its services have a store in memory, so the saved game and the service menu's choices are kept
    for the run that follows. Payments go straight to the disk, as the screen says to pull the plug.
    """

    def __init__(self, services: Services, screen: SettingsErrorScreen, records: Store) -> None:
        self._screen, self._records = screen, records
        self._settings = choices.apply(services.autosave.file_settings, records.books.choices)
        """The settings that payments go by. The service menu may have set the price."""
        super().__init__(services, screen)

    def new_update(self) -> ScreenUpdate:
        update = super().new_update()
        return update if isinstance(self.manager.screen, ServicePage) else self._on_disk(update)

    def step(self, edges: Sequence[Edge] = ()) -> None:
        till = self.manager.till
        update = replace(self._on_disk(self.new_update()), settings=self._settings)
        for edge in () if self.manager.testing_payments else _payments(edges):
            till.take(edge.button, update)
        self._records.record(*update.changes)
        till.unstored = update.unstored_credits
        super().step([edge for edge in edges if edge.button not in PAYMENTS])
        if not isinstance(self.manager.screen, SettingsErrorScreen | ServicePage):
            # The service menu closes on to attract, but a game here would spend no stored credit.
            self.act(lambda update: self.manager.jump_to(self._screen, update))
        if till.unstored:  # The records do not wake this loop when they have been written.
            self.due = min(self.due, self.services.clock() + FRAME)

    def _on_disk(self, update: ScreenUpdate) -> ScreenUpdate:
        """Return an update that reads the real records."""
        records = self._records
        return replace(
            update, books=records.books, writing=records.pending, trouble=records.trouble
        )
