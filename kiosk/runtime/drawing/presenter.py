"""Sends frames to the display, and preloads textures in the time between them."""

import gc
import logging
import time
from collections.abc import Callable, Iterator

import pygame
from pygame.event import Event

from kiosk.animator import FRAME, Animator
from kiosk.core import Button, Screen, ScreenContext, ScreenUpdate
from kiosk.core.screen import LONG_AGO
from kiosk.flow.manager import ScreenManager
from kiosk.games import faults
from kiosk.graphics.display import Display
from kiosk.graphics.render.draw_calls import Frame
from kiosk.graphics.stage import Stage
from kiosk.host.memory import return_free_memory
from kiosk.hud import keypad
from kiosk.hud.frame import FrameBuilder, PanelStatus
from kiosk.runtime.drawing import sprite_groups
from kiosk.runtime.drawing.next_screens import next_screens
from kiosk.runtime.outputs import animator
from kiosk.runtime.pace import Pace
from kiosk.screens.attract.screen import IdleScreen
from kiosk.settings.schema import Settings

log = logging.getLogger(__name__)

_LONGEST_HOLD = 2 * FRAME
"""The most seconds for which presses can keep the movements on screen from advancing."""


class Presenter:
    """Draws the current screen on a display."""

    def __init__(self, display: Display) -> None:
        self.display = display
        self.pace = Pace()
        self._builder: FrameBuilder | None = None
        self._preload_steps: Iterator[None] | None = None
        self._preloaded_for: object = None
        self._letters: frozenset[str] | None = None
        """The unusual letters of guests' names, as they were when they were last preloaded."""
        self._words = "", ""
        """The language and the wording of the last frame."""
        self._clicked: Button | None = None
        self._next_screens: Iterator[Screen | None] = iter(())
        self._laid_out_for: object = None
        self.press_is_near: Callable[[], bool] = lambda: False
        """A check for whether a press has come while a frame was being composed."""
        self._shown = self._dropped = LONG_AGO
        """The `Animator.moved` of the last frame shown, and of the last that a press cut short."""
        display.when_cleared = self._forget

    def _forget(self) -> None:
        self._builder = self._preload_steps = self._preloaded_for = None
        self._next_screens, self._laid_out_for = iter(()), None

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
        """Compose a frame and show it, if there is a display.

        A frame in an animation is dropped for a press, but never two in a row. In software, the
        press's own frame leaves the movements as they are on screen, and so has little to redraw.
        """
        if not (stage := self.display.stage):
            return
        began, pace = time.thread_time(), self.pace
        pace.begin_frame(ctx.clock.to_real(anim.moved), self.display.refresh)
        stage.set_detail(pace.detail)
        recent = anim.now - self._shown < _LONGEST_HOLD * ctx.clock.speed
        if anim.answering and stage.in_software and pace.moving and recent:
            anim.moved = self._shown
        frame = self.compose(manager, status, ctx, anim)
        was_moving, pace.moving = pace.moving, anim.next_frame <= anim.now
        spare = was_moving and pace.moving and self._dropped < self._shown < anim.moved
        if spare and self.press_is_near():
            self._dropped = anim.moved
            return
        if self.display.show(frame):
            pace.work.append(time.thread_time() - began)
        self._shown = anim.moved
        assert self._builder
        self._builder.note_shown()

    @property
    def lacks_art(self) -> bool:
        """Whether `preload` has sprites to unpack for the screens at hand, which is urgent."""
        return bool((stage := self.display.stage) and stage.packer.lacking)

    def look_ahead(self, manager: ScreenManager, update: ScreenUpdate) -> bool:
        """Take one step in laying out what a press could open. Return whether more remain."""
        screen = manager.screen
        state = screen.scene if isinstance(screen, IdleScreen) else screen
        if (builder := self._builder) and state != self._laid_out_for:
            self._laid_out_for = state
            self._next_screens = next_screens(screen, manager.flow, update)
        try:
            for following in self._next_screens:
                if builder and following:
                    builder.lay_out(following, update, animator(update))
                return True
        except Exception:  # It is dealt with if the press is really made.
            log.debug("A press could not be tried ahead", exc_info=True)
        return False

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
            settings.guests,
            update.stations,
            update.files.pictures,
            [*faults.FAULTS.values()],
        )
        if stage and self._preloaded_for != shown:
            from kiosk.runtime.drawing.preload import preload  # Start-up does not wait for it.

            self._preloaded_for, self._letters = shown, None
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
        if stage and not self._preload_steps:
            stage.text_renderer.close_fonts()  # A frame opens one for a glyph that was not ready.
            if settings.guests.enabled:
                self._follow_names(stage, update)
        return bool(self._preload_steps)

    def _follow_names(self, stage: Stage, update: ScreenUpdate) -> None:
        """Start preloading the letters of the guests' names, if they have changed."""
        if self._letters != (letters := update.contest.unusual_letters):
            from kiosk.runtime.drawing.preload import preload_names

            self._letters, self._preload_steps = letters, preload_names(stage, update)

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
