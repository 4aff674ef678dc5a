"""The second part of a step: carrying out what an update has asked for."""

from kiosk.core import ScreenUpdate
from kiosk.core.screen_context import Command
from kiosk.flow.manager import ScreenManager
from kiosk.runtime.payout import Payout
from kiosk.runtime.services import Services
from kiosk.screens.attract.screen import IdleScreen
from kiosk.screens.service.page import ServicePage


class Committer:
    """Stores each update's changes, plays its sounds, and runs its commands."""

    def __init__(self, services: Services, manager: ScreenManager) -> None:
        self._services, self._manager = services, manager
        self._pulses = 0
        """The pulses of the prize pin that are waiting for their prize to reach the disk."""

        self._payout = Payout(services.panel)
        self._captioned = False

    def commit(self, update: ScreenUpdate) -> None:
        """Carry out an update's effects."""
        services, manager = self._services, self._manager
        if self._captioned and not manager.caption:
            services.audio.stop_voice()
        self._captioned = bool(manager.caption)
        listening = isinstance(manager.screen, ServicePage) and manager.screen.LISTENS
        if header := services.autosave.header:
            header.follow(listening=listening, playing=bool(manager.in_progress))
        self._payout.count(update, setting_up=listening)
        self._save_and_sound(update)
        self._payout.feed(update)
        self._dispense(update)
        for command in update.commands:
            if command not in (Command.PULSE, Command.TEST_TICKET):
                services.end_run(command)
        if services.sensors.encoder and any("controls" in each.columns for each in update.changes):
            learned, buttons = update.books.controls, update.settings.buttons
            services.sensors.encoder.remap({button: learned[button] for button in buttons})

    def _save_and_sound(self, update: ScreenUpdate) -> None:
        """Save an update and play its sounds, which come first unless it changes a setting.

        Starting a sound lets other threads run. After the save, the store's would delay the frame.
        """
        autosave, screen = self._services.autosave, self._manager.screen
        choosing, music = any(each.choices for each in update.changes), screen.music
        if choosing:
            autosave.save(update, self._manager)
        idle = isinstance(screen, IdleScreen)
        self._services.audio.play(update.sounds, music, autosave.settings, idle)
        if not choosing:
            autosave.save(update, self._manager)

    def _dispense(self, update: ScreenUpdate) -> None:
        """Pulse the prize pin once the prize is on the disk. One that is not could be won again."""
        self._pulses += update.commands.count(Command.PULSE)
        if self._pulses and not update.writing:
            if update.trouble in (None, "overlay"):
                self._services.panel.pulse(update.settings.prizes.pulse_seconds, self._pulses)
            self._pulses = 0
