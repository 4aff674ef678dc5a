"""Everything that the app uses outside itself. The live and virtual kiosks each have their own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from hardware.panel import Panel
from kiosk.animator import Animator
from kiosk.core import ScreenUpdate
from kiosk.core.files import Files
from kiosk.core.rng import Rng
from kiosk.core.screen_context import Command
from kiosk.flow.manager import ScreenManager
from kiosk.hud.frame import PanelStatus
from kiosk.resources.assets import Cue, Music
from kiosk.runtime.autosave import Autosave
from kiosk.runtime.sensors import LiveSensors
from kiosk.settings.schema import Settings
from kiosk.settings.source import Source


class Audio(Protocol):
    """Where sounds go: the real audio player, or the virtual kiosk's list of names."""

    def play(
        self, sounds: Sequence[Cue], music: Music | None, settings: Settings, idle: bool
    ) -> None: ...

    def stop_voice(self) -> None: ...


@dataclass(kw_only=True)
class Services:
    """The clock, the dice, the panel, the records, the sound and the display."""

    clock: Callable[[], float]
    rng: Rng
    panel: Panel
    autosave: Autosave
    sensors: LiveSensors
    files: Files
    audio: Audio
    draw: Callable[[ScreenManager, PanelStatus, ScreenUpdate, Animator], None]
    end_run: Callable[[Command], None]
    """Handles a command that ends this run of the kiosk."""
    overlay_root: bool = False
    """The root file system is an overlay in memory, so records will be lost at power-off."""
    source: Source = Source()  # noqa: RUF009 - it is frozen
