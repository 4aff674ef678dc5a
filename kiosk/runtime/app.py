"""One step of the kiosk: advance the state, commit its effects, and present it.

The live loop drives this in real time, and `kiosk.runtime.virtual` on a clock of its own.
"""

import logging
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from hardware.edges import BUTTONS, Edge, Motion
from kiosk.contest.sources import Sources
from kiosk.core import Screen, ScreenUpdate
from kiosk.core.buttons import PAYMENTS
from kiosk.core.play_clock import PlayClock
from kiosk.core.screen import LONG_AGO, StateFields
from kiosk.flow.contest_follower import ContestFollower
from kiosk.flow.manager import ScreenManager
from kiosk.flow.narrator import Narrator
from kiosk.flow.one_go import OneGo
from kiosk.flow.order import Flow
from kiosk.flow.slow_pace import SlowPace
from kiosk.games import faults
from kiosk.games.registry import installed
from kiosk.protocol.addresses import WebAddresses
from kiosk.protocol.network import NetworkState
from kiosk.runtime.commit import Committer
from kiosk.runtime.guest_keeper import GuestKeeper
from kiosk.runtime.link_keeper import LinkKeeper
from kiosk.runtime.outputs import Outputs
from kiosk.runtime.recovery import recover
from kiosk.runtime.services import Services
from kiosk.runtime.state_line import nameless_line, state_line
from kiosk.screens.attract.screen import AttractScreen, IdleScreen, RestScreen
from kiosk.screens.errors.screen import SettingsErrorScreen
from kiosk.screens.service.page import ServicePage
from kiosk.stall import credits, goes, pacing, size_list
from kiosk.stall.event_time import EventTimer
from kiosk.storage.changes import NEW_EVENT, Changes

log = logging.getLogger(__name__)

T = TypeVar("T")
Move = Callable[[ScreenUpdate], object]
"""Something that changes the state, given the step's update."""


class App:
    """The kiosk without a loop. It starts on `first`, a resumed game, or the opening screen."""

    def __init__(self, services: Services, first: Screen | None = None) -> None:
        self.services = services
        faults.FAULTS.clear()
        if saved := services.autosave.resume():
            self.manager = ScreenManager(saved.screen, saved.flow, saved.now)
        else:
            self.manager = ScreenManager(first or self._opening(), Flow(), 0.0)
        self._first_moves: list[Move] = [self.manager.resume if saved else goes.give_back]
        """What the first step starts with. Goes that are open with no game are given back."""

        real_now = self.manager.now + (saved.lag if saved else 0)
        self._offset = real_now - services.clock()
        """Added to the clock to give real kiosk time, which carries on from a resumed game."""
        self._pace = SlowPace(PlayClock(1.0, self.manager.now, real_now))

        self._unsaved: list[Changes] = []
        """The changes that a step had completed when an exception cut it short."""

        self.sources = Sources()
        """The contest's rows, from the books and from linked cabinets."""
        self.web: WebAddresses | None = None
        self.network = NetworkState()
        self.link = LinkKeeper(services, self.sources)

        self._guests = GuestKeeper(services)
        self._narrator = Narrator(self.manager)
        self._timer = EventTimer(real_now)
        self._contest = ContestFollower(self.manager)
        self._one_go = OneGo(self.manager)
        self._committer = Committer(services, self.manager)
        self.outputs = Outputs(services, self.manager)
        self.screen_name = ""
        self.can_take_coins = False
        """Whether a coin would be credited now, or counted by the wiring test."""
        self.due = self.redraw = services.clock()
        """When play and the picture next change by themselves, on the clock that was handed in."""

    def _opening(self) -> Screen:
        """Return the offer to learn a new card's wiring, or else the attract screen."""
        header = self.services.autosave.header
        if header and header.offering:
            from kiosk.screens.service.wiring.buttons import FindButtons  # Few starts need it.

            return FindButtons(since=0.0)
        return AttractScreen(entered=0.0, since=0.0)

    def new_update(self) -> ScreenUpdate:
        """Return a fresh update, with the current time, settings and books."""
        services, autosave, manager = self.services, self.services.autosave, self.manager
        real_now = services.clock() + self._offset
        writing, trouble = autosave.disk(real_now)
        self.sources.follow(books := autosave.store.books)
        return ScreenUpdate(
            now=self._pace.clock.to_play(real_now),
            clock=self._pace.clock,
            settings=autosave.settings,
            file_settings=autosave.file_settings,
            books=books,
            contest=self.sources.contest,
            web=self.web,
            network=self.network,
            link=self.link.state,
            other_scores=self.sources.scores,
            cabinet=autosave.store.cabinet,
            room_time=self.sources.room_time(real_now),
            sensors=services.sensors,
            files=services.files,
            header=autosave.header,
            writing=writing,
            trouble=trouble or ("overlay" if services.overlay_root else None),
            recovered=autosave.store.recovered,
            erasing=autosave.store.erasing,
            under_voltage=services.sensors.under_voltage,
            source=services.source,
            secret=manager.secret,
            paused=manager.paused,
            playing=manager.playing,
            keeping_prizes=manager.keeping_prizes,
            last_refused=manager.last_refused,
            unstored_credits=manager.till.unstored,
            rng=services.rng,
            end_game=manager.end_game,
        )

    def _to_play(self, time: float) -> float:
        """Return the play time at a time on the clock that was handed in."""
        return self._pace.clock.to_play(time + self._offset)

    def _from_play(self, time: float) -> float:
        """Return the time on the clock that was handed in at a play time."""
        return self._pace.clock.to_real(time) - self._offset

    def first_edges(self, queued: Sequence[Edge]) -> list[Edge]:
        """Return the edges for the first step, given those that queued during the start.

        Guests saw only the title, so their presses must not play a resumed game or answer a page.
        """
        ignored = () if isinstance(self.manager.screen, AttractScreen) else BUTTONS
        return [e._replace(motion=Motion.LOST) if e.button in ignored else e for e in queued]

    def step(self, edges: Sequence[Edge] = ()) -> None:
        """Handle these button edges and any deadline that has passed."""
        timed = [e._replace(at=self._to_play(e.at)) for e in edges if e.button not in PAYMENTS]
        paid = [e.button for e in edges if e.button in PAYMENTS and e.motion is Motion.DOWN]
        if paid:  # They go first and alone, so that an exception in a game cannot lose them.
            self.act(partial(self.manager.pay, paid))
        self.act(partial(self.manager.run, timed), timed[-1].at if timed else LONG_AGO)
        if self.link.due():
            self.link.load()
            self.act(lambda _update: None)
        if self._guests.due():
            self.act(self._guests.load)

    def animate(self) -> bool:
        """Show the next frame without a step, unless one is due. Return whether it did.

        Call it only if nothing else has happened since the last step.
        """
        ctx = self.new_update()
        if self._from_play(ctx.now) >= self.due:
            return False
        try:
            self.redraw = self._from_play(self.outputs.present(ctx, LONG_AGO))
        except Exception as error:
            self._recover(error)
        return True

    def card(self, number: str) -> None:
        """Handle a guest's fob or badge, whose reader has typed these digits."""
        self.services.sensors.cards_read += 1
        self.act(partial(self.manager.card, number))

    def step_frozen(self, edges: Sequence[Edge]) -> None:
        """Step with the clock stopped and all but payments ignored, as there is no display."""
        now = self.services.clock()
        self._offset = self._pace.clock.to_real(self.manager.now) - now
        self.services.autosave.mark_resume_safe()
        if header := self.services.autosave.header:
            header.gestures.clear()
        self.step([e if e.button in PAYMENTS else Edge(e.button, Motion.LOST, now) for e in edges])

    def act(self, move: Move, pressed: float = LONG_AGO) -> None:
        """Take a step with this move, and recover from any exception.

        `pressed` is the time of the last button edge that the move handles.
        """
        try:
            self._act(move, pressed)
        except Exception as error:
            self._recover(error)

    def _act(self, move: Move, pressed: float = LONG_AGO) -> None:
        update = self.new_update()
        try:
            self._advance(move, update)
            self._committer.commit(update)
        except Exception:
            self._unsaved = update.changes[: self.manager.completed]
            raise
        self._present(update.now, pressed)

    def _advance(self, move: Move, update: ScreenUpdate) -> None:
        """Make the move, and keep the event's time, stock and marks up to date."""
        manager, moves, self._first_moves = self.manager, [*self._first_moves, move], []
        if self._unsaved:
            update.record(*self._unsaved)
        manager.completed, self._unsaved = len(update.changes), []
        resting = isinstance(manager.screen, RestScreen)
        self._timer.advance(update.real_now, update.books.event, resting=resting)
        for each in moves:
            each(update)
        self._contest.follow(update)
        if not (update.changes or isinstance(manager.screen, ServicePage | SettingsErrorScreen)):
            credits.add_for_spare_pulses(update)
        manager.till.unstored = update.unstored_credits
        self._one_go.follow(update)
        self._narrator.advance(update)
        self._pace.follow(manager.screen, update)
        if sources := size_list.copy_stock(update):
            pacing.follow_sizes(sources, update)
        self._guests.follow(update)
        if not update.changes:  # Or this step's books would have to be added up again.
            pacing.record_marks(update)
        if isinstance(manager.screen, IdleScreen):
            pacing.while_idle(update)
        if NEW_EVENT not in update.changes:
            update.changes += self._timer.take(writing_anyway=bool(update.changes))

    def _present(self, now: float, pressed: float) -> None:
        """Show the state as it is after the commit, and work out when the next step is due."""
        manager, ctx = self.manager, self.new_update()
        ctx.now, self.screen_name = now, manager.screen.name
        manager.chooser.follow(manager.screen, ctx)  # The settings or the credits may have changed.
        can_credit = bool(ctx.settings.credits.price) and ctx.trouble in (None, "overlay")
        self.can_take_coins = can_credit or manager.testing_payments
        self.redraw = self._from_play(self.outputs.present(ctx, pressed))
        self.outputs.log_notices(ctx)
        ctx.contest.standings(ctx.settings)  # They are cached, so a card will not wait for them.
        due = min(manager.due(ctx), manager.till.due(ctx), self._narrator.due, self._pace.due)
        self.due = self._from_play(due)

    def _recover(self, error: Exception) -> None:
        """Get past an exception, and past any that other games raise meanwhile."""
        for _attempt in range(len(installed().plugins) + 2):
            log.error("The %s screen failed", type(self.manager.screen).__name__, exc_info=error)
            try:
                return self._act(recover(error, self.manager))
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

    def state(self) -> StateFields:
        """Return the fields of the `state` line of `kiosk replay`."""
        return self.safely(lambda: state_line(self.manager, self.outputs.status, self.new_update()))

    def state_to_log(self) -> StateFields:
        """Return those fields with no guest's name in them, as a log cannot be made to forget."""
        status = self.outputs.status
        return self.safely(lambda: nameless_line(self.manager, status, self.new_update()))
