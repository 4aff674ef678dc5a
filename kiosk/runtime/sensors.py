"""The live readings that the service menu shows."""

import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from pathlib import Path

from hardware.backend import Backend
from hardware.board import on_a_pi
from hardware.edges import Reading
from hardware.encoder import Encoder
from hardware.panel import Panel
from kiosk.core import Button
from kiosk.host.health import Health, note_under_voltage, read_health, under_voltage
from kiosk.host.performance import Performance
from kiosk.host.sound_cards import outputs
from kiosk.runtime.pace import Pace


class LiveSensors:
    """Reads the panel and the machine. It implements `Sensors`."""

    def __init__(
        self, panel: Panel, folder: Path | None, pace: Pace, backends: Iterable[Backend]
    ) -> None:
        self._panel, self._pace = panel, pace
        self.encoder = next((each for each in backends if isinstance(each, Encoder)), None)
        self._health = lru_cache(1)(lambda _second: read_health(folder))
        pi = on_a_pi()
        self._outputs = lru_cache(1)(lambda _second: outputs() if pi else {})
        self.cards_read = 0
        self.under_voltage = False
        """Whether the supply has been too weak at any `watch_power`."""

    def watch_power(self) -> None:
        """Note a weak supply. Call it every second or so: the kernel clears its alarm every two."""
        if not self.under_voltage and under_voltage():
            self.under_voltage = True
            note_under_voltage()

    def sound_outputs(self) -> Mapping[str, str]:
        return self._outputs(int(time.monotonic()))

    def buttons(self) -> Mapping[Button, Reading]:
        return self._panel.readings()

    def health(self) -> Health:
        return self._health(int(time.monotonic()))

    def performance(self) -> Performance:
        return self._pace.performance()

    def set_learning(self, on: bool) -> None:
        if self.encoder and on:
            self.encoder.learn()
        elif self.encoder:
            self.encoder.stop_learning()

    def learned(self) -> str | None:
        return self.encoder.learned if self.encoder else None
