"""One step of the kiosk: from button edges to the next screen, sound, records, lamps and picture.

The live loop drives this in real time, and `kiosk.runtime.virtual` on a clock of its own.
"""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Protocol, TypeVar

from hardware.edges import Edge, Motion
from hardware.panel import Panel
from kiosk.animator import FRAME, Animator
from kiosk.core import Screen, Update
from kiosk.core.buttons import COIN, CREDIT, station_buttons, station_of
from kiosk.core.context import Command
from kiosk.core.rng import Rng
from kiosk.core.screen import LONG_AGO, StateFields
from kiosk.games import faults
from kiosk.games.registry import installed
from kiosk.resources import language
from kiosk.resources.assets import Cue, Music
from kiosk.runtime.autosave import Autosave
from kiosk.runtime.recovery import recover
from kiosk.runtime.sensors import LiveSensors
from kiosk.screens.attract.screen import AttractScreen, IdleScreen, RestScreen
from kiosk.screens.frame import PanelStatus
from kiosk.screens.manager import ScreenManager, release_all
from kiosk.screens.prize.marks import shown_marks
from kiosk.screens.service.notices import notices
from kiosk.screens.service.page import ServicePage
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.stall import credits, goes, pacing, prizes
from kiosk.stall.event_time import EventTimer
from kiosk.storage.changes import NEW_EVENT, Changes

log = logging.getLogger(__name__)

T = TypeVar("T")

_PAYMENTS = CREDIT, COIN


class Audio(Protocol):
    """Where sounds go: the real audio player, or the virtual kiosk's list of names."""

    def play(
        self, sounds: Sequence[Cue], music: Music | None, settings: Settings, idle: bool
    ) -> None: ...

    def stop_voice(self) -> None: ...


@dataclass(kw_only=True)
class Services:
    """Everything outside the app that it uses, so that tests can hand in their own."""

    clock: Callable[[], float]
    rng: Rng
    panel: Panel
    autosave: Autosave
    sensors: LiveSensors
    audio: Audio
    draw: Callable[[ScreenManager, PanelStatus, Update, Animator], None]
    end_run: Callable[[Command], None]
    """Handles a command that ends this run of the kiosk."""
    overlay_root: bool = False
    """The root file system is an overlay in memory, so records will be lost at power-off."""
    source: Source = Source()  # noqa: RUF009 - it is frozen


class App:
    """The kiosk without a loop. It starts on `first`, a resumed game, or the opening screen."""

    def __init__(self, services: Services, first: Screen | None = None) -> None:
        self.services = services
        resumed, now = services.autosave.resume()
        self._offset = now - services.clock()
        """Added to the clock to give kiosk time, which carries on from a resumed game."""
        self.manager = ScreenManager(first or resumed or self._opening(now), now)
        self._timer = EventTimer(now)
        faults.FAULTS.clear()
        self._unsaved: list[Changes] = []
        """The changes that a step had completed when an exception cut it short."""

        self._starting: Callable[[Update], object] | None = (
            partial(self._resume, resumed) if resumed else goes.give_back
        )
        """What the first step does first. Goes that are open with no game are given back."""

        self.screen_name = ""
        self.can_take_coins = False
        """Whether a coin would be credited now, or counted by the wiring test."""
        self._logged: set[object] = set()
        self._moved = LONG_AGO
        """The time at which the last frame drew its movements. See `Animator.moved`."""
        self.status = PanelStatus({})
        self.due = self.redraw = services.clock()
        """When play and the picture next change by themselves, on the clock that was handed in."""

    def _resume(self, screen: Screen, update: Update) -> None:
        self.manager.jump_to(release_all(screen, update).resumed(0, update), update)

    def _opening(self, now: float) -> Screen:
        """Return the offer to learn a new card's wiring, or else the attract screen."""
        header = self.services.autosave.header
        if header and header.offering:
            from kiosk.screens.wiring.buttons import FindButtons  # Few starts need it.

            return FindButtons(since=now)
        return AttractScreen(entered=now, since=now)

    def new_update(self) -> Update:
        """Return a fresh update, with the current time, settings and books."""
        services, autosave = self.services, self.services.autosave
        now = services.clock() + self._offset
        writing, trouble = autosave.disk(now)
        return Update(
            now=now,
            settings=autosave.settings,
            file_settings=autosave.file_settings,
            books=autosave.store.books,
            sensors=services.sensors,
            header=autosave.header,
            writing=writing,
            trouble=trouble or ("overlay" if services.overlay_root else None),
            recovered=autosave.store.recovered,
            under_voltage=services.sensors.under_voltage,
            source=services.source,
            secret=self.manager.secret,
            paused=self.manager.paused,
            last_refused=self.manager.last_refused,
            unstored_credits=self.manager.till.unstored,
            rng=services.rng,
        )

    def step(self, edges: Sequence[Edge] = ()) -> None:
        """Handle these button edges and any deadline that has passed."""
        timed = [e._replace(at=e.at + self._offset) for e in edges if e.button not in _PAYMENTS]
        paid = [e.button for e in edges if e.button in _PAYMENTS and e.motion is Motion.DOWN]
        if paid:  # They go first and alone, so that an exception in a game cannot lose them.
            self.step_with(partial(self.manager.pay, paid))
        self.step_with(partial(self.manager.run, timed), timed[-1].at if timed else LONG_AGO)

    def step_with(self, play: Callable[[Update], None], pressed: float = LONG_AGO) -> None:
        """Call `act`, and recover from any exception."""
        try:
            self.act(play, pressed)
        except Exception as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        """Get past an exception, and past any that other games raise meanwhile."""
        for _attempt in range(len(installed().plugins) + 2):
            log.error("The %s screen failed", type(self.manager.screen).__name__, exc_info=error)
            try:
                return self.act(recover(error, self.manager))
            except Exception as another:
                error = another
        raise error

    def safely(self, read: Callable[[], T]) -> T:
        """Return what `read` does between steps, first recovering from any exception in a game."""
        for _attempt in range(len(installed().plugins) + 1):
            try:
                return read()
            except Exception as error:
                if not faults.blame(error):
                    raise
                self._recover(error)
        return read()

    def step_frozen(self, edges: Sequence[Edge]) -> None:
        """Step with the clock stopped and all but payments ignored, as there is no display."""
        now = self.services.clock()
        self._offset = self.manager.now - now
        self.services.autosave.mark_resume_safe()
        if header := self.services.autosave.header:
            header.gestures.clear()
        self.step([e if e.button in _PAYMENTS else Edge(e.button, Motion.LOST, now) for e in edges])

    def act(self, play: Callable[[Update], None], pressed: float = LONG_AGO) -> None:
        """Call `play` with a fresh update, carry out its effects, and show the result.

        `pressed` is the time of the last button edge that `play` handles.
        """
        starting, self._starting = self._starting, None
        update = self.new_update()
        if self._unsaved:
            update.record(*self._unsaved)
        self.manager.completed, self._unsaved = len(update.changes), []
        try:
            self._advance(update, [*filter(None, [starting]), play])
        except Exception:
            self._unsaved = update.changes[: self.manager.completed]
            raise
        self._run_commands(update)
        self._present(update.now, pressed)

    def _advance(self, update: Update, moves: list[Callable[[Update], object]]) -> None:
        """Make these moves, and save and sound what they lead to."""
        services, manager, captioned = self.services, self.manager, self.manager.caption
        self._timer.advance(
            update.now, update.books.event, resting=isinstance(manager.screen, RestScreen)
        )
        for move in moves:
            move(update)
        prizes.copy_stock(update)
        if not update.changes:  # Or this step's books would have to be added up again.
            pacing.record_marks(update)
        if isinstance(manager.screen, IdleScreen):
            pacing.while_idle(update)
        manager.till.unstored = update.unstored_credits
        if NEW_EVENT not in update.changes:
            update.changes += self._timer.take(writing_anyway=bool(update.changes))
        if captioned and not manager.caption:
            services.audio.stop_voice()
        if header := services.autosave.header:
            listening = isinstance(manager.screen, ServicePage) and manager.screen.LISTENS
            header.follow(listening=listening, playing=bool(manager.in_progress))
        self._save_and_sound(update)

    def _present(self, now: float, pressed: float) -> None:
        """Set the lamps, draw the frame, and work out when the next step is due."""
        services, manager, after = self.services, self.manager, self.new_update()
        after.now, self.screen_name = now, manager.screen.name
        self.can_take_coins = manager.testing_payments or self._can_credit(after)
        recent = (at for at in (self._moved, pressed) if 0 <= after.now - at < 0.9 * FRAME)
        self._moved = next(recent, after.now)
        anim = self.anim(after)
        anim.moved = self._moved
        faulty = unlit = services.panel.faulty
        if after.secret:  # A stuck button may be a held pick, so only its station is named.
            unlit = frozenset(button for button in faulty if not station_of(button))
            faulty = frozenset(both for each in faulty for both in station_buttons(each))
        lit = manager.lit(after, anim) - unlit
        lamps = {button: button in lit for button in after.settings.buttons}
        services.panel.light(lamps)
        self.status = PanelStatus(lamps, faulty, services.panel.trouble)
        for notice in notices(after):
            if self._first_time(notice.id):
                log.warning("%s. %s", notice.title, " ".join(notice.details))
        try:
            services.draw(manager, self.status, after, anim)
        except Exception as error:
            if faults.blame(error):
                raise
            if self._first_time((type(manager.screen), type(error))):
                log.exception("A frame of the %s screen was not drawn", manager.screen.name)
        self.due = min(manager.due(after), manager.till.due(after)) - self._offset
        self.redraw = max(anim.next_frame, self._moved + FRAME) - self._offset

    def _can_credit(self, ctx: Update) -> bool:
        return bool(ctx.settings.credits.price) and ctx.trouble in (None, "overlay")

    def _save_and_sound(self, update: Update) -> None:
        """Save an update and play its sounds, which come first unless it changes a setting.

        Starting a sound lets other threads run. After the save, the store's would delay the frame.
        """
        autosave, screen = self.services.autosave, self.manager.screen
        choosing = any(each.choices for each in update.changes)
        if choosing:
            autosave.save(update, self.manager)
        idle = isinstance(screen, IdleScreen)
        self.services.audio.play(update.sounds, screen.music, autosave.settings, idle)
        if not choosing:
            autosave.save(update, self.manager)

    def _first_time(self, message: object) -> bool:
        """Return whether this message is new, so that one that repeats cannot fill the log."""
        first = message not in self._logged
        self._logged.add(message)
        return first

    def anim(self, update: Update) -> Animator:
        """Return the animator for a frame drawn at the update's time."""
        return Animator(update.now, reduced_motion=update.settings.display.reduced_motion)

    def _run_commands(self, update: Update) -> None:
        services = self.services
        if pulses := update.commands.count(Command.PULSE):
            services.panel.pulse(update.settings.prizes.pulse_seconds, pulses)
        for command in update.commands:
            if command is not Command.PULSE:
                services.end_run(command)
        if services.sensors.encoder and any("controls" in each.columns for each in update.changes):
            learned, buttons = update.books.controls, update.settings.buttons
            services.sensors.encoder.remap({button: learned[button] for button in buttons})

    def state(self) -> StateFields:
        """Return the fields of the `state` line of `kiosk replay`."""
        return self.safely(self._state)

    def _state(self) -> StateFields:
        screen, update = self.manager.screen, self.new_update()
        return {
            "screen": screen.name,
            "clock": round(update.now, 3),
            "credits": credits.available(update),
            "told": self.manager.till.told(update),
            "marks": shown_marks(self.manager.in_progress or screen, update),
            "game": None,
            "headline": screen.headline(update),
            "dice": None,
            "point": None,
            "shooter": None,
            "seats": [],
            "prompts": {},
            **screen.state_fields(update),
            "lamps": self.status.lamps,
            "controls": {
                button: language.translate(label, "en", update.settings.booth.wording)
                for button, label in self.manager.controls(update).items()
            },
            "caption": tuple(line.name for line in self.manager.caption),
            "set_aside": sorted(self.status.faulty),
            "trouble": update.trouble or self.status.fault,
            "notices": [notice.title for notice in notices(update)],
        }
