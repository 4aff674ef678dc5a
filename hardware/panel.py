"""The one interface to the cabinet's buttons, coin acceptor, lamps, prize output and dispenser."""

import time
from collections import Counter
from collections.abc import Mapping, Sequence
from operator import attrgetter
from queue import Empty, SimpleQueue
from threading import TIMEOUT_MAX

from pygame.event import Event

from hardware.backend import Backend, Clock
from hardware.card_reader import CardReader
from hardware.edges import Button, Edge, Feed, Motion, Reading
from hardware.software import Software


class Panel:
    """The buttons of several back ends, merged into one set. Creating it starts the back ends.

    It has no thread: buttons are timed inside `wait`. Only `wake` may be called from another
    thread.
    """

    def __init__(self, backends: Sequence[Backend], *, clock: Clock = time.perf_counter) -> None:
        self._clock = clock
        self._software = Software()
        self._backends = [*backends, self._software]
        readers = (backend.reader for backend in backends if backend.reader)
        self.reader = next(readers, None) or CardReader(self.push)
        """The keyboard's reader of cards. Call its `time_out` after each pump of SDL's events."""
        # True makes `wait` return, and False makes it poll again. SimpleQueue.put is reentrant.
        self._wakeups: SimpleQueue[bool] = SimpleQueue()
        self._holds: Counter[Button] = Counter()
        """The number of back ends on which each button is down."""
        self._latest = clock()
        self.last_edges: list[Edge] = []
        """The edges that the last `wait` returned, so that shutdown can count their payments."""
        self._lamps: dict[Button, bool] = {}
        self._faults: tuple[frozenset[Button], str | None] = (frozenset(), None)
        for backend in self._backends:
            backend.attach(clock, lambda: self._wakeups.put(False))

    def wait(self, timeout: float) -> list[Edge]:
        """Sleep for up to `timeout` real seconds, and return the new edges, oldest first.

        An edge, `wake`, or a change in `faulty` or `trouble` ends the sleep early.
        """
        give_up = time.perf_counter() + timeout
        woken = False
        while True:
            for _ in range(self._wakeups.qsize()):
                woken |= self._wakeups.get()
            edges = self._collect()
            known, self._faults = self._faults, (self.faulty, self.trouble)
            left = give_up - time.perf_counter()
            if edges or woken or known != self._faults or left <= 0:
                self.last_edges = edges
                return edges
            woken = self._sleep(min(left, self.deadline - self._clock()))

    @property
    def deadline(self) -> float:
        """The next time at which there may be an edge without more input, as after a debounce."""
        return min(backend.deadline for backend in self._backends)

    @property
    def debounce(self) -> float:
        """The most seconds by which an edge's time is later than its button's movement."""
        return max(backend.timing.hold for backend in self._backends)

    def wake(self) -> None:
        """End the current or the next `wait`. Safe from any thread and from a signal handler."""
        self._wakeups.put(True)

    def handle(self, event: Event) -> None:
        """Handle one SDL event. Pass in all the events of one pump before the next `wait`."""
        for backend in self._backends:
            backend.handle(event)

    def push(self, button: Button, down: bool) -> None:
        """Press or release a button from software."""
        self._software.push(button, down)

    def light(self, lamps: Mapping[Button, bool]) -> None:
        """Switch the lamps named, leaving the others as they are."""
        changes = {lamp: lit for lamp, lit in lamps.items() if lit != self._lamps.get(lamp, False)}
        self._lamps.update(changes)
        for backend in self._backends:
            backend.light(changes)

    def pulse(self, seconds: float, count: int = 1) -> None:
        """Send `count` pulses of this many seconds on the prize output, with gaps of that length.

        The train follows any that is under way, and ends without any `wait`.
        """
        for backend in self._backends:
            backend.pulse(seconds, count)

    def feed_until(self, count: int, jam_seconds: float) -> None:
        """Feed tickets until `feed.fed` reaches this, or none has come for `jam_seconds`.

        The motor stops without any `wait`. A count that has been reached stops it at once, and is
        the only way to clear a fault.
        """
        for backend in self._backends:
            backend.feed_until(count, jam_seconds)

    @property
    def feed(self) -> Feed:
        """The state of the ticket dispenser."""
        return next(filter(None, (backend.feed for backend in self._backends)), Feed())

    def accept_coins(self, accept: bool) -> None:
        """Let the coin acceptor take coins, or make it refuse them, if it has an inhibit output.

        Call it on every step, and at least once a second: if the calls stop, coins are refused.
        They are also refused at the start, after `close`, and while the coin line is faulty or
        unreadable.
        """
        for backend in self._backends:
            backend.accept_coins(accept)

    @property
    def faulty(self) -> frozenset[Button]:
        """The buttons that are stuck or chattering. They give no edges until they recover."""
        return frozenset(button for backend in self._backends for button in backend.faulty)

    @property
    def taking_coins(self) -> bool:
        """Whether a coin acceptor may be in the middle of a train, which closing would cut off."""
        return any(backend.taking_coins for backend in self._backends)

    @property
    def trouble(self) -> str | None:
        """Why a back end is not working and how to fix it, or None. It clears by itself."""
        return next((backend.trouble for backend in self._backends if backend.trouble), None)

    @property
    def alive(self) -> bool:
        """Whether every back end is working or can recover. If not, only a restart helps."""
        return all(backend.alive for backend in self._backends)

    @property
    def polled(self) -> bool:
        """Whether a joystick is in use, so that SDL has to be pumped often."""
        return any(backend.polled for backend in self._backends)

    def readings(self) -> dict[Button, Reading]:
        """Return a reading for every button, even a faulty one.

        Its `source` comes from the first back end that has one for the button.
        """
        buttons = (name for b in self._backends for name in (*b.sources, *b.switches))
        found = [backend.readings() for backend in self._backends]
        return {button: self._reading(button, found) for button in dict.fromkeys(buttons)}

    def close(self) -> None:
        """Switch every output off, refuse coins, and release the pins."""
        for backend in self._backends:
            backend.close()

    def _sleep(self, seconds: float) -> bool:
        """Sleep until a wake-up or the time-out. Return whether `wait` was asked to return."""
        try:
            return self._wakeups.get(timeout=min(max(seconds, 0), TIMEOUT_MAX))
        except Empty:
            return False

    def _collect(self) -> list[Edge]:
        """Merge the back ends' edges: a button is held while any of its sources holds it."""
        now = self._clock()
        found = [edge for backend in self._backends for edge in backend.collect(now)]
        edges = []
        for edge in sorted(found, key=attrgetter("at")):
            was_held = self._holds[edge.button] > 0
            self._holds[edge.button] += 1 if edge.motion is Motion.DOWN else -1
            if was_held != (self._holds[edge.button] > 0):
                self._latest = max(self._latest, edge.at)  # Edge times never go backwards.
                edges.append(edge._replace(at=self._latest))
        return edges

    def _reading(self, button: Button, found: list[dict[Button, Reading]]) -> Reading:
        """Merge the readings that the back ends have for one button."""
        readings = [each[button] for each in found if button in each]
        return Reading(
            down=any(reading.down for reading in readings),
            presses=sum(reading.presses for reading in readings),
            chatter=sum(reading.chatter for reading in readings),
            source=next((b.sources[button] for b in self._backends if button in b.sources), ""),
        )
