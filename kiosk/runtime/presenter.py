"""Sends frames to the display, and preloads textures in the time between them."""

import gc
import logging
import time
from collections.abc import Iterator

import pygame
from pygame.event import Event

from kiosk.animator import Animator
from kiosk.core import Button, ScreenContext, ScreenUpdate
from kiosk.flow.manager import ScreenManager
from kiosk.games import faults
from kiosk.graphics.display import Display
from kiosk.graphics.render.draw_calls import Frame
from kiosk.host.memory import return_free_memory
from kiosk.hud import keypad
from kiosk.hud.frame import FrameBuilder, PanelStatus
from kiosk.runtime import sprite_groups
from kiosk.runtime.pace import Pace
from kiosk.settings.schema import Settings

log = logging.getLogger(__name__)


class Presenter:
    """Draws the current screen on a display."""

    def __init__(self, display: Display) -> None:
        self.display = display
        self.pace = Pace()
        self._builder: FrameBuilder | None = None
        self._preload_steps: Iterator[None] | None = None
        self._preloaded_for: object = None
        self._words = "", ""
        """The language and the wording of the last frame."""
        self._clicked: Button | None = None
        display.when_cleared = self._forget

    def _forget(self) -> None:
        self._builder = self._preload_steps = self._preloaded_for = None

    def compose(
        self, manager: ScreenManager, status: PanelStatus, ctx: ScreenContext, anim: Animator
    ) -> Frame:
        """Return the draw calls of the current frame."""
        self.display.set_large_text(ctx.settings.access.large_text)
        words = ctx.settings.booth.language, ctx.settings.booth.wording
        if self._builder and words != self._words:
            self.display.reset_stage()  # A stage keeps what it has drawn, words and all.
        self._words = words
        assert self.display.stage
        self._builder = self._builder or FrameBuilder(self.display.stage)
        self.display.stage.packer.want(*sprite_groups.at_hand(manager, ctx))
        return self._builder.compose(manager, status, ctx, anim)

    def present(
        self, manager: ScreenManager, status: PanelStatus, ctx: ScreenContext, anim: Animator
    ) -> None:
        """Compose a frame and show it, if there is a display."""
        if not (stage := self.display.stage):
            return
        began, pace = time.thread_time(), self.pace
        pace.begin_frame(ctx.clock.to_real(anim.moved), self.display.refresh)
        stage.set_detail(pace.detail)
        if self.display.show(self.compose(manager, status, ctx, anim)):
            pace.work.append(time.thread_time() - began)
        pace.moving = anim.next_frame <= anim.now

    @property
    def lacks_art(self) -> bool:
        """Whether `preload` has sprites to unpack for the screens at hand, which is urgent."""
        return bool((stage := self.display.stage) and stage.packer.missing)

    def preload(self, update: ScreenUpdate) -> bool:
        """Take one step of preloading for this stage and its words. Return whether more remain."""
        settings, stage = update.settings, self.display.stage
        if stage and stage.packer.tidy():
            return True
        shown = (
            settings.booth,
            settings.game_settings,
            settings.prizes,
            settings.credits,
            update.stations,
            update.files.pictures,
            [*faults.FAULTS.values()],
        )
        if stage and self._preloaded_for != shown:
            from kiosk.runtime.preload import preload  # Start-up does not wait for it.

            self._preloaded_for = shown
            return_free_memory()
            self._preload_steps = preload(stage, update)
        try:
            if stage and self._preload_steps and not stage.preload_step(self._preload_steps):
                self._preload_steps = None
                gc.freeze()  # Searching what preloading made for garbage would cost a frame.
                return_free_memory()
        except Exception as error:
            log.exception("Preloading failed")
            if fault := faults.blame(error):  # It starts again, without that game.
                faults.note(fault._replace(off_menu=False))
        return bool(self._preload_steps)

    def click(self, event: Event, settings: Settings) -> tuple[Button, bool] | None:
        """Return the on-screen button that a mouse event is for, and whether it went down."""
        stage = self.display.stage
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT and stage:
            self._clicked = keypad.button_at(stage, self.display.locate(event.pos), settings)
            return (self._clicked, True) if self._clicked else None
        if (
            event.type == pygame.MOUSEBUTTONUP
            and event.button == pygame.BUTTON_LEFT
            and self._clicked
        ):
            return self._clicked, False
        return None
