"""The back end for everything that is wired to the Pi's header, by BCM number."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from math import inf
from typing import Any

from hardware.backend import Backend, Clock, Wake
from hardware.coins import CoinLine
from hardware.debounce import WIRED
from hardware.edges import COIN, Button, Reading
from hardware.errors import GpioError
from hardware.factory import pin_factory
from hardware.numbering import pin_name
from hardware.outputs import Output, PulseOutput
from hardware.outputs_off import save_off_levels
from hardware.pins import Input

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
        buttons_active_low: bool = True,
        lamps_active_high: bool = True,
        prize_active_high: bool = True,
        coin_active_low: bool = True,
        factory: Any = None,
    ) -> None:
        super().__init__()
        inputs: Mapping[Button, int] = buttons if coin is None else {**buttons, COIN: coin}
        self.sources = {button: pin_name(number) for button, number in inputs.items()}
        self.pins = [*inputs.values(), *lamps.values(), *([] if prize is None else [prize])]
        self._button_pins = dict(buttons)
        self._lamp_pins = dict(lamps)
        self._prize_pin = prize
        self._coin_pin = coin
        self._buttons_active_low = buttons_active_low
        self._lamps_active_high = lamps_active_high
        self._prize_active_high = prize_active_high
        self._given_factory = factory
        self._factory: Any = None
        self._claims = ExitStack()
        self._inputs: list[Input] = []
        self._lamps: dict[Button, Output] = {}
        self._prize: PulseOutput | None = None
        # `_clock` and `_wake` are looked up at each call, as `attach` may follow `open`.
        self._now, self._wake_panel = lambda: self._clock(), lambda: self._wake()
        self._coins = CoinLine(
            self._edges_out, active_low=coin_active_low, clock=self._now, wake=self._wake_panel
        )
        self._lit: dict[Button, bool] = {}
        self._retry_at = inf

    def open(self) -> None:
        """Claim every pin, or none and raise GpioError."""
        if self._factory is None:
            with self._closing_on_failure():
                self._factory = self._claims.enter_context(pin_factory(self._given_factory))
                self._set_up(self._claim_pins())
            self.trouble = None
            self._retry_at = inf

    def close(self) -> None:
        with suppress(Exception):  # A pin that has failed cannot be reset; the rest still are.
            self._claims.close()
        self._factory = self._prize = None
        self._inputs, self._lamps = [], {}
        self._retry_at = inf
        self._lose_all()

    def attach(self, clock: Clock, wake: Wake) -> None:
        super().attach(clock, wake)
        with self._retrying_on_failure():
            self.open()

    @property
    def deadline(self) -> float:
        return min(
            [self._retry_at, self._coins.deadline, *(line.deadline for line in self._inputs)]
        )

    @property
    def alive(self) -> bool:
        return bool(getattr(self._factory, "alive", True))

    @property
    def faulty(self) -> set[Button]:
        return super().faulty | {COIN} if self._coins.faulty else super().faulty

    @property
    def taking_coins(self) -> bool:
        return self._coins.busy

    def readings(self) -> dict[Button, Reading]:
        readings = super().readings()
        if self._coin_pin is not None:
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

    def _advance(self, now: float) -> None:
        with self._retrying_on_failure():
            if self._retry_at <= now:
                self.open()
            for line in self._inputs:
                line.advance(now)
            self._coins.advance(now)

    def _claim_pins(self) -> dict[int, Any]:
        """Claim all the pins as inputs, so that a busy one is found before any is driven."""
        pins = {}
        for number in self.pins:
            if number in pins:
                raise GpioError(f"GPIO {number} is used twice. Give each wire a pin of its own.")
            pins[number] = self._factory.pin(number)
            self._claims.callback(pins[number].close)
        return pins

    def _set_up(self, pins: Mapping[int, Any]) -> None:
        """Configure the claimed pins, and restore the lamps that should be lit."""
        for button, number in self._button_pins.items():
            self._claims.callback(setattr, pins[number], "when_changed", None)
            line = Input(
                pins[number],
                self._switch(button),
                active_low=self._buttons_active_low,
                clock=self._now,
                wake=self._wake_panel,
            )
            self._inputs.append(line)
        if self._coin_pin is not None:
            self._claims.callback(self._coins.close)
            self._claims.callback(setattr, pins[self._coin_pin], "when_changed", None)
            self._coins.open(pins[self._coin_pin])
        levels = dict.fromkeys(self._lamp_pins.values(), not self._lamps_active_high)
        if self._prize_pin is not None:
            levels = {self._prize_pin: not self._prize_active_high} | levels
        save_off_levels(levels)
        if self._prize_pin is not None:
            self._prize = PulseOutput(pins[self._prize_pin], active_high=self._prize_active_high)
            self._claims.callback(self._prize.off)
        for lamp, number in self._lamp_pins.items():
            self._lamps[lamp] = Output(pins[number], active_high=self._lamps_active_high)
            self._claims.callback(self._lamps[lamp].off)
            self._lamps[lamp].set(self._lit.get(lamp, False))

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
