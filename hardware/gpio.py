"""The back end for everything that is wired to the Pi's header, by BCM number."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from math import inf
from typing import TYPE_CHECKING, Any

from hardware.backend import Backend, Clock, Wake
from hardware.coins import CoinLine
from hardware.debounce import WIRED
from hardware.dispenser import Dispenser
from hardware.edges import COIN, Button, Edge, Feed, Gesture, Motion, Reading
from hardware.errors import GpioError
from hardware.factory import pin_factory
from hardware.inhibit import Inhibit, SupplyRelay
from hardware.layout import Layout
from hardware.numbering import pin_name
from hardware.outputs import Output, PulseOutput
from hardware.outputs_off import save_off_levels
from hardware.pins import Input

if TYPE_CHECKING:
    from hardware.listener import Listener

RETRY = 1.0
"""Seconds between attempts to open the pins."""


class Gpio(Backend):
    """The devices wired to the GPIO pins.

    Attaching it to a panel opens the pins, and retries after a failure. Call `open` first to get
    the error at once instead.

    `factory` is a gpiozero pin factory to use, and to leave open, in place of the Pi's own.
    """

    timing = WIRED

    def __init__(
        self,
        *,
        buttons: Mapping[Button, int],
        lamps: Mapping[Button, int],
        prize: int | None = None,
        coin: int | None = None,
        inhibit: int | None = None,
        dispenser: tuple[int, int] | None = None,
        buttons_active_low: bool = True,
        lamps_active_high: bool = True,
        prize_active_high: bool = True,
        coin_active_low: bool = True,
        notch_active_low: bool = True,
        inhibit_relay: bool = False,
        factory: Any = None,
    ) -> None:
        super().__init__()
        self._lay_out(Layout(dict(buttons), dict(lamps), prize, coin, inhibit, dispenser))
        self.gestures: list[Gesture] = []
        """What has been done on the layout's unknown pins, oldest first, for the caller to take."""
        self.heard: set[int] = set()
        """The pins that have read as a button since the caller last emptied this."""
        self._listener: Listener | None = None
        self._on_news: Wake = lambda: None
        self._buttons_active_low = buttons_active_low
        self._lamps_active_high = lamps_active_high
        self._prize_active_high = prize_active_high
        self._inhibit_relay = inhibit_relay
        self._given_factory = factory
        self._factory: Any = None
        self._driving = False
        """Whether the outputs are open, as well as the inputs."""
        self._claims = ExitStack()
        self._inputs: list[Input] = []
        self._lamps: dict[Button, Output] = {}
        self._prize: PulseOutput | None = None
        self._inhibit: Inhibit | None = None
        # `_clock` and `_wake` are looked up at each call, as `attach` may follow `open`.
        self._now, self._wake_panel = lambda: self._clock(), lambda: self._wake()
        self._coins = CoinLine(
            self._edges_out, active_low=coin_active_low, clock=self._now, wake=self._wake_panel
        )
        self._dispenser = Dispenser(
            active_low=notch_active_low, clock=self._now, wake=self._wake_panel
        )
        self._fed = self._dispenser.feed
        self._lit: dict[Button, bool] = {}
        self._retry_at = inf

    def open(self) -> None:
        """Claim every pin, or none and raise GpioError."""
        if not self._driving:
            self.open_inputs()
            with self._closing_on_failure():
                self._set_up_outputs(self._claim(self._layout.output_pins))
            self._driving, self.trouble = True, None
            self._retry_at = inf

    def open_inputs(self) -> None:
        """Claim the buttons and the coin line, or raise GpioError. No other pin is touched.

        Their edges are queued from now on, and `open` keeps them.
        """
        if self._factory is None:
            with self._closing_on_failure():
                self._check_pins()
                self._factory = self._claims.enter_context(pin_factory(self._given_factory))
                self._set_up_inputs(self._claim(self._layout.inputs.values()))

    def rewire(self, layout: Layout, on_news: Wake) -> None:
        """Change the use of the pins, reopening them if they are in use. Any press is LOST.

        `on_news` is called after each gesture, and each change in `feed`.
        """
        self._on_news = on_news
        if layout != self._layout:
            started = self._factory is not None or self._retry_at < inf
            self.close()
            self._lay_out(layout)
            if started:
                with self._retrying_on_failure():
                    self.open()

    def close(self) -> None:
        with suppress(Exception):  # Ignore a pin that has failed, and go on to reset the others.
            self._claims.close()
        self._factory = self._prize = self._inhibit = self._listener = None
        self._driving = False
        self.gestures.clear()
        self._inputs, self._lamps = [], {}
        self._retry_at = inf
        self._lose_all()

    def attach(self, clock: Clock, wake: Wake) -> None:
        super().attach(clock, wake)
        with self._retrying_on_failure():
            self.open()

    def collect(self, now: float) -> list[Edge]:
        edges = super().collect(now)
        for edge in edges:
            if edge.motion is Motion.DOWN and (pin := self._layout.inputs.get(edge.button)):
                self.heard.add(pin)
        return edges

    @property
    def deadline(self) -> float:
        parts = self._coins, self._inhibit, self._dispenser, self._listener, *self._inputs
        return min(self._retry_at, *(part.deadline for part in parts if part))

    @property
    def alive(self) -> bool:
        return bool(getattr(self._factory, "alive", True))

    @property
    def faulty(self) -> set[Button]:
        return super().faulty | {COIN} if (self._inhibit or self._coins).faulty else super().faulty

    @property
    def taking_coins(self) -> bool:
        return self._coins.busy

    @property
    def feed(self) -> Feed:
        return self._dispenser.feed

    def readings(self) -> dict[Button, Reading]:
        readings = super().readings()
        if self._layout.coin is not None:
            readings[COIN] = self._coins.reading
        return readings

    def light(self, lamps: Mapping[Button, bool]) -> None:
        self._lit.update(lamps)
        with self._retrying_on_failure():
            for lamp in lamps.keys() & self._lamps.keys():
                self._lamps[lamp].set(lamps[lamp])

    def pulse(self, seconds: float, count: int) -> None:
        """Send a train of pulses on the prize output, if the pins are open.

        The train is never saved for a retry, because a dispenser must not fire with nobody there.
        """
        if self._prize:
            with self._retrying_on_failure():
                self._prize.pulse(seconds, count)

    def feed_until(self, count: int, jam_seconds: float) -> None:
        with self._retrying_on_failure():
            self._dispenser.feed_until(count, jam_seconds)

    def accept_coins(self, accept: bool) -> None:
        if self._inhibit:
            with self._retrying_on_failure():
                self._inhibit.ask(accept and self._layout.coin is not None and self.alive)

    def _advance(self, now: float) -> None:
        with self._retrying_on_failure():
            if self._retry_at <= now:
                self.open()
            for line in self._inputs:
                line.advance(now)
            self._coins.advance(now)
            if self._inhibit:
                self._inhibit.advance(now)
            if self._listener:
                known = len(self.gestures)
                self._listener.advance(now)
                if len(self.gestures) > known:
                    self._on_news()
            self._dispenser.advance(now)
        before, self._fed = self._fed, self.feed
        if before._replace(in_notch=self._fed.in_notch) != self._fed:
            self._on_news()

    def _lay_out(self, layout: Layout) -> None:
        self._layout, self.pins = layout, layout.pins
        self.sources = {button: pin_name(number) for button, number in layout.inputs.items()}

    def _check_pins(self) -> None:
        for number in self.pins:
            if self.pins.count(number) > 1:
                raise GpioError(f"GPIO {number} is used twice. Give each wire a pin of its own.")

    def _claim(self, numbers: Iterable[int]) -> dict[int, Any]:
        """Claim these pins as inputs, so that a busy one is found before any is driven."""
        pins = {}
        for number in numbers:
            pins[number] = self._factory.pin(number)
            self._claims.callback(pins[number].close)
        return pins

    def _set_up_inputs(self, pins: Mapping[int, Any]) -> None:
        for button, number in self._layout.buttons.items():
            self._claims.callback(setattr, pins[number], "when_changed", None)
            line = Input(
                pins[number],
                self._switch(button),
                active_low=self._buttons_active_low,
                clock=self._now,
                wake=self._wake_panel,
            )
            self._inputs.append(line)
        if self._layout.coin is not None:
            self._claims.callback(self._coins.close)
            self._claims.callback(setattr, pins[self._layout.coin], "when_changed", None)
            if self._inhibit_relay and self._layout.inhibit is not None:
                self._coins.ignore_until(inf)  # Until `SupplyRelay` takes over, it has no power.
            self._coins.open(pins[self._layout.coin])

    def _set_up_outputs(self, pins: Mapping[int, Any]) -> None:
        """Configure the claimed outputs, and restore the lamps that should be lit."""
        levels = dict.fromkeys(self._layout.lamps.values(), not self._lamps_active_high)
        if self._layout.prize is not None:
            levels = {self._layout.prize: not self._prize_active_high} | levels
        if self._layout.inhibit is not None:
            levels = {self._layout.inhibit: False} | levels
        if self._layout.dispenser:
            levels = {self._layout.dispenser[0]: False} | levels
        save_off_levels(levels)
        if self._layout.inhibit is not None:
            kind = SupplyRelay if self._inhibit_relay else Inhibit
            self._inhibit = kind(pins[self._layout.inhibit], self._coins, self._now)
            self._claims.callback(self._inhibit.close)
        if self._layout.prize is not None:
            self._prize = PulseOutput(pins[self._layout.prize], active_high=self._prize_active_high)
            self._claims.callback(self._prize.off)
        for lamp, number in self._layout.lamps.items():
            self._lamps[lamp] = Output(pins[number], active_high=self._lamps_active_high)
            self._claims.callback(self._lamps[lamp].off)
            self._lamps[lamp].set(self._lit.get(lamp, False))
        if self._layout.dispenser:  # Last, so that closing stops its motor first.
            enable, notch = (pins[number] for number in self._layout.dispenser)
            self._claims.callback(setattr, notch, "when_changed", None)
            self._claims.callback(self._dispenser.close)
            self._dispenser.open(enable, notch)
        if self._layout.unknown:
            self._listen()

    def _listen(self) -> None:
        from hardware.listener import Listener  # Imported late, as few starts need it.

        self._listener = Listener(self.gestures, self.heard)
        self._claims.callback(self._listener.close)
        self._listener.open(
            self._factory,
            self._layout.unknown,
            active_low=self._buttons_active_low,
            clock=self._now,
            wake=self._wake_panel,
        )

    @contextmanager
    def _closing_on_failure(self) -> Iterator[None]:
        """Release the pins on any error, and raise it as a GpioError.

        It catches every exception, because pin libraries share no base class for theirs.
        """
        try:
            yield
        except GpioError:
            self.close()
            raise
        except Exception as error:
            self.close()
            raise GpioError(
                f"The GPIO pins cannot be used: {error}. Check the pins in the settings."
            ) from error

    @contextmanager
    def _retrying_on_failure(self) -> Iterator[None]:
        """Release the pins on any error, report it in `trouble`, and schedule a retry."""
        try:
            with self._closing_on_failure():
                yield
        except GpioError as error:
            self.trouble = str(error)
            self._retry_at = self._clock() + RETRY
