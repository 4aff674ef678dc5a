"""The screen that calls the leaders to their seats for the final."""

import math

from kiosk.contest import final as finals
from kiosk.contest.final import Finalist
from kiosk.contest.ids import card_id
from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import labels, station_of
from kiosk.core.screen import LONG_AGO, NEVER, Exit, StateFields, Vacated, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.screens.final import progress, words
from kiosk.storage.contest_rows import Final, Guest

WAIT = 120.0
"""Seconds that the others have to come, once a finalist has sat down or the clock is started."""
LAST_CALL = 30.0
"""The seconds that are left at the last call."""
LONGEST_GO = 600.0
"""The most seconds to wait for goes that were under way, as their cabinet may have gone."""
REFUSAL = 4.0
"""Seconds for which a card that is not a finalist's is answered."""
_IDLE = 24 * 3600.0
"""The time-out, after which the call only starts again."""


class FinalReady(Exit, frozen=True):
    """The finalists are seated, and the final has been recorded as started."""

    players: tuple[Finalist, ...]


class CallScreen(Screen, frozen=True, kw_only=True):
    """The call. Who has sat down is in the contest's rows, so this holds only the times."""

    NAME = "final"
    MUSIC = cues.CELEBRATION

    since: float
    called: tuple[tuple[int, str], ...] = ()
    """The seat and the id of each guest that has been called, for noticing a change."""
    changed: dict[int, float] = {}  # noqa: RUF012 - msgspec copies an empty default
    """When each seat was last taken, or given to another guest."""
    deadline: float = NEVER
    """When those who have not sat down are replaced."""
    warned: bool = False
    """Whether the last call has been made."""
    refused: float = LONG_AGO
    """When a card was last refused."""

    @staticmethod
    def is_due(ctx: ScreenContext) -> bool:
        """Return whether this cabinet should be calling finalists."""
        return bool(progress.held_here(ctx) and ctx.contest.standings(ctx.settings))

    @classmethod
    def open(cls, update: ScreenUpdate) -> "CallScreen":
        """Return the call. If a match was cut short, its players have to sit down again."""
        final = _final(update)
        if final.started or final.seats != len(update.stations):
            afresh = replace(final, started=False, players=(), seats=len(update.stations))
            progress.store(afresh, update)
        update.play(cues.FANFARE)
        update.say(cues.TAKE_YOUR_SEATS)
        return cls(since=update.now, called=_called(update))

    def _ready(self, ctx: ScreenContext) -> bool:
        called = _finalists(ctx)
        here = bool(called) and all(each.seated for each in called)
        return here and not finals.still_playing(ctx.contest)

    def _clock_may_run(self, ctx: ScreenContext) -> bool:
        """Return whether someone is missing, and it is settled who is called."""
        missing = any(not each.seated for each in _finalists(ctx))
        return missing and not finals.still_playing(ctx.contest)

    def _clock_runs(self, ctx: ScreenContext) -> bool:
        begun = self.deadline < NEVER or any(each.seated for each in _finalists(ctx))
        return begun and self._clock_may_run(ctx)

    def seconds_left(self, now: float) -> int | None:
        """Return the whole seconds on the clock, if it is running."""
        return max(0, math.ceil(self.deadline - now - 1e-3)) if self.deadline < NEVER else None

    def headline(self, ctx: ScreenContext) -> str:
        if ctx.now < self.refused + REFUSAL:
            return _("That card is not a finalist’s.")
        if playing := finals.still_playing(ctx.contest):
            return words.waiting_for(playing)
        if self._ready(ctx):
            return _("Everyone is here. Press Roll to start!")
        return _("Press a button at your seat, or show your card.")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return words.state_fields(ctx) | {"seconds_left": self.seconds_left(ctx.now)}

    def controls(self, ctx: ScreenContext) -> Controls:
        empty = [each.seat for each in _finalists(ctx) if not each.seated]
        controls = labels(empty, N_("I’m here"), N_("I’m here"))
        if self._ready(ctx):
            return {ROLL: N_("Start")}
        if self._clock_may_run(ctx) and not self._clock_runs(ctx):
            return controls | {ROLL: N_("Start the clock")}
        return controls

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button != ROLL:
            return self._seat(station_of(button), update)
        update.play(cues.CHOOSE)
        if not self._ready(update):
            update.say(cues.TAKE_YOUR_SEATS)
            return replace(self, deadline=update.now + WAIT, warned=False)
        players = _finalists(update)
        progress.store(
            replace(progress.with_players(_final(update), players), started=True), update
        )
        return FinalReady(tuple(players))

    def _seat(self, seat: int, update: ScreenUpdate) -> "CallScreen":
        seated = (each for each in _finalists(update) if each.seated or each.seat == seat)
        progress.store(progress.with_players(_final(update), seated), update)
        update.play(cues.JOIN)
        update.say()
        return replace(self, changed=self.changed | {seat: update.now}, refused=LONG_AGO)

    def card(self, number: str, update: ScreenUpdate) -> "CallScreen":
        """Seat the holder of a card. An absentee gets their place back if nobody has sat in it."""
        guest = update.contest.holder(card_id(number))
        if guest in finals.absentees(update.contest):
            _take_back(guest, update)
        for each in _finalists(update):
            if each.guest == guest:
                return replace(self._seat(each.seat, update), called=_called(update))
        update.play(cues.REFUSE)
        return replace(self, refused=update.now)

    def due(self, ctx: ScreenContext) -> float:
        if not self.is_due(ctx) or self.called != _called(ctx) or not self.called:
            return ctx.now
        if self._clock_runs(ctx) != (self.deadline < NEVER):
            return ctx.now
        gives_up = self.since + LONGEST_GO if finals.still_playing(ctx.contest) else NEVER
        clock = self.deadline - LAST_CALL * (not self.warned)
        return min(clock, gives_up, upcoming(ctx.now, self.refused + REFUSAL))

    @property
    def awaits_press(self) -> bool:
        return True

    def tick(self, update: ScreenUpdate) -> Screen:
        if not self.is_due(update):
            return Vacated()
        final, now = _final(update), update.now
        if final.started or not _called(update):  # Or everyone was absent, so start from the top.
            progress.store(replace(final, started=False, absent=(), players=()), update)
        elif finals.still_playing(update.contest) and now >= self.since + LONGEST_GO:
            progress.store(replace(final, waits=False), update)
        elif self.called == _called(update) and now >= self.deadline:
            missing = (each.guest.id for each in _finalists(update) if not each.seated)
            progress.store(replace(final, absent=(*final.absent, *missing)), update)
        return self._follow(update)

    def _follow(self, update: ScreenUpdate) -> "CallScreen":
        """Announce anyone who is newly called, and start or stop the clock."""
        called, screen = _called(update), self
        if called != self.called:
            changed = {seat: update.now for seat, _id in {*called} - {*self.called}}
            screen = replace(self, called=called, changed=self.changed | changed, deadline=NEVER)
            if {*dict(called).values()} - {*dict(self.called).values()}:
                update.play(cues.BELL)
                update.say(cues.NEW_FINALIST)
        if not screen._clock_runs(update):
            return replace(screen, deadline=NEVER)
        if screen.deadline == NEVER:
            return replace(screen, deadline=update.now + WAIT, warned=False)
        if not screen.warned and update.now >= screen.deadline - LAST_CALL:
            update.play(cues.BELL)
            update.say(cues.LAST_CALL)
            return replace(screen, warned=True)
        return screen

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return _IDLE


def _final(ctx: ScreenContext) -> Final:
    assert ctx.contest.final
    return ctx.contest.final


def _finalists(ctx: ScreenContext) -> list[Finalist]:
    return finals.finalists(ctx.contest, ctx.settings)


def _called(ctx: ScreenContext) -> tuple[tuple[int, str], ...]:
    return tuple((each.seat, each.guest.id) for each in _finalists(ctx))


def _take_back(guest: Guest | None, update: ScreenUpdate) -> None:
    """Strike a guest off the absentees, unless that would unseat someone."""
    final, contest = _final(update), update.contest
    final = replace(final, absent=tuple(it for it in final.absent if contest.guest(it) != guest))
    after = finals.finalists(contest.after([replace(final, at=final.at + 1)]), update.settings)
    seated = {each.guest for each in _finalists(update) if each.seated}
    if {guest, *seated} <= {each.guest for each in after}:
        progress.store(final, update)
