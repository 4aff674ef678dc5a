"""One turn of the kiosk: presses -> screen -> sound, records, lamps and picture.

The live loop drives this in real time, and `kiosk.virtual` on a clock of its own.
"""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol

from hardware.edges import Edge, Motion
from hardware.panel import Panel
from kiosk.clerk import Clerk
from kiosk.director import Director, let_go
from kiosk.flow.buttons import partners, station_of
from kiosk.flow.luck import Luck
from kiosk.flow.screen import Facts, Screen
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Order, Turn
from kiosk.instruments import Instruments
from kiosk.records.entries import Mapped
from kiosk.screens.attract import Attract, Waiting
from kiosk.screens.notices import Apology
from kiosk.screens.service.notices import notices
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source
from kiosk.views.picture import Status

log = logging.getLogger(__name__)


class Listener(Protocol):
    def play(
        self, sounds: Sequence[str], music: str | None, settings: Settings, idle: bool
    ) -> None: ...

    def hush(self) -> None: ...


@dataclass(kw_only=True)
class Parts:
    clock: Callable[[], float]
    luck: Luck
    panel: Panel
    clerk: Clerk
    instruments: Instruments
    speaker: Listener
    draw: Callable[[Director, Status, Turn, Tempo], None]
    power_off: Callable[[], None]
    play_on: Callable[[], None] = lambda: None
    overlay_root: bool = False
    source: Source = Source()  # noqa: RUF009 - it is frozen


class App:
    def __init__(self, parts: Parts, first: Screen | None = None) -> None:
        self.parts = parts
        resumed, now = parts.clerk.resume()
        self._offset = now - parts.clock()
        self.director = Director(first or resumed or Attract(entered=now, since=now), now)
        if resumed:
            turn = self.turn()
            self.director.cut_to(let_go(resumed, turn).resumed(0, turn), turn)
        self._logged: set[object] = set()
        self.status = Status({})
        self.due = self.redraw = parts.clock()
        """When play and the picture next change by themselves, on the clock that was handed in."""

    def turn(self) -> Turn:
        parts, clerk = self.parts, self.parts.clerk
        now = parts.clock() + self._offset
        writing, trouble = clerk.disk(now)
        return Turn(
            now=now,
            settings=clerk.settings,
            file=clerk.file,
            books=clerk.store.books,
            gauges=parts.instruments,
            writing=writing,
            trouble=trouble or ("overlay" if parts.overlay_root else None),
            recovered=clerk.store.recovered,
            under_voltage=parts.instruments.under_voltage,
            source=parts.source,
            secret=self.director.secret,
            luck=parts.luck,
        )

    def step(self, edges: Sequence[Edge] = ()) -> None:
        timed = [edge._replace(at=edge.at + self._offset) for edge in edges]
        try:
            self.act(lambda turn: self.director.run(timed, turn))
        except Exception:
            log.exception("The %s screen failed", type(self.director.screen).__name__)
            self.act(self._apologise)

    def _apologise(self, turn: Turn) -> None:
        """Scores are kept, unless the game is too broken to tell them."""
        with suppress(Exception):
            if game := self.director.in_progress:
                game.abandon(turn)
        turn.sounds, turn.caption = [], None
        self.director.cut_to(Apology(turn.now), turn)

    def stand_still(self, edges: Sequence[Edge]) -> None:
        """A turn in which no time has passed and no press counts, for when nobody can see."""
        now = self.parts.clock()
        self._offset = self.director.now - now
        self.parts.clerk.end_trial()
        self.step([Edge(edge.button, Motion.LOST, now) for edge in edges])

    def act(self, play: Callable[[Turn], None]) -> None:
        """Takes a turn, carries out its effects, and shows the result."""
        parts, director = self.parts, self.director
        turn, captioned = self.turn(), director.caption
        play(turn)
        if captioned and not director.caption:
            parts.speaker.hush()
        parts.clerk.keep(turn, director)
        idle = isinstance(director.screen, Waiting)
        parts.speaker.play(turn.sounds, director.screen.music, parts.clerk.settings, idle)
        self._obey(turn)

        after = self.turn()
        after.now = turn.now
        tempo = self.tempo(after)
        faulty = parts.panel.set_aside
        shown_faulty = faulty
        if after.secret:  # A stuck button may be a held pick, so only its station is named.
            shown_faulty = frozenset(both for each in faulty for both in partners(each))
            faulty = frozenset(button for button in faulty if not station_of(button))
        lamps = {
            button: lit and button not in faulty
            for button, lit in director.lamps(after, tempo).items()
        }
        parts.panel.light(lamps)
        self.status = Status(lamps, shown_faulty, parts.panel.trouble)
        for notice in notices(after):
            if self._first_time(notice.id):
                log.warning("%s. %s", notice.title, " ".join(notice.details))
        try:
            parts.draw(director, self.status, after, tempo)
        except Exception as error:
            if self._first_time((type(director.screen), type(error))):
                log.exception("A frame of the %s screen was not drawn", director.screen.name)
        self.due, self.redraw = director.due(after) - self._offset, tempo.wake - self._offset

    def _first_time(self, message: object) -> bool:
        """Keeps something that happens every frame from filling the log."""
        first = message not in self._logged
        self._logged.add(message)
        return first

    def tempo(self, turn: Turn) -> Tempo:
        return Tempo(turn.now, calm=turn.settings.display.reduced_motion)

    def _obey(self, turn: Turn) -> None:
        parts = self.parts
        if Order.PULSE in turn.orders:
            parts.panel.pulse(turn.settings.prizes.pulse_seconds)
        if Order.POWER_OFF in turn.orders:
            parts.power_off()
        if Order.PLAY_ON in turn.orders:
            parts.play_on()
        for entry in turn.entries:
            if isinstance(entry, Mapped) and parts.instruments.encoder:
                parts.instruments.encoder.remap(entry.controls)

    def state(self) -> Facts:
        """What is going on, as the `state` line of `kiosk replay` tells it."""
        screen, turn = self.director.screen, self.turn()
        return {
            "screen": screen.name,
            "game": None,
            "headline": screen.headline(turn),
            "dice": None,
            "point": None,
            "shooter": None,
            "seats": [],
            **screen.facts(turn),
            "lamps": self.status.lamps,
            "controls": screen.controls(turn),
            "caption": self.director.caption,
            "set_aside": sorted(self.status.set_aside),
            "trouble": turn.trouble or self.status.fault,
            "notices": [notice.title for notice in notices(turn)],
        }
