"""The sound thread: it opens the device, reads the files and mixes voice over music."""

import logging
import os
import time
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock
from typing import NamedTuple

import pygame
from pygame import mixer

from kiosk.host.sound_cards import hdmi_output, outputs
from kiosk.resources.assets import EFFECTS, Cue, Line, Music
from kiosk.settings.schema import Settings

log = logging.getLogger(__name__)

LOOK_EVERY = 1.0
"""Seconds between looks for a new sound card, while there is no sound."""
FIRST_RETRY, LAST_RETRY = 5.0, 600.0
"""Seconds between tries with no new card. Each try freezes the picture for a tenth of a second,
and has ALSA print eight lines, so they are made only while nobody plays, and ever more rarely."""
_FROM_THE_ENVIRONMENT = os.environ.get("AUDIODEV", "")
_FADE_STEP = 0.03
_MUSIC, _DUCKED = 0.5, 0.18


class AudioRequest(NamedTuple):
    """What should be heard."""

    settings: Settings
    music: Music | None
    idle: bool = False
    """Nobody is playing."""
    lines: tuple[Line, ...] = ()
    effects: tuple[Cue, ...] = ()
    """Those that have to wait for a newly chosen device."""
    reopen: bool = False
    stop_voice: bool = False


class Mixer:
    """The sound thread's side."""

    def __init__(self) -> None:
        self._open = Lock()
        """Held while the device is being opened or closed."""
        self._effects: dict[Cue, mixer.Sound] = {}
        self._lines: deque[Path] = deque()
        self._music: Music | None = None
        self._level = _MUSIC
        self._playing = False
        self._failed_with: Mapping[str, str] | None = None
        """The sound cards that there were at the last try, if it failed."""
        self._next_try, self._pause = 0.0, FIRST_RETRY
        self._unreadable: set[Path] = set()

    def effect(self, cue: Cue) -> None:
        if self._open.acquire(blocking=False):
            if sound := self._effects.get(cue):
                sound.stop()
                sound.play()
            self._open.release()

    def serve(self, requests: SimpleQueue[AudioRequest | None]) -> None:
        request = requests.get()
        while request:
            timeout = self.apply(request, time.monotonic())
            request = request._replace(lines=(), effects=(), reopen=False, stop_voice=False)
            with suppress(Empty):
                request = requests.get(timeout=timeout)
        self.close()

    def apply(self, request: AudioRequest, now: float) -> float | None:
        """Gives the seconds until there is more to do."""
        if self._failed_with is not None:
            changed = request.reopen or outputs() != self._failed_with
            if not changed and not (request.idle and now >= self._next_try):
                return LOOK_EVERY
            self._pause = FIRST_RETRY if changed else min(2 * self._pause, LAST_RETRY)
        cards = None if self._playing else outputs()
        try:
            timeout = self._mix(request)
        except pygame.error as error:
            if self._failed_with is None:
                log.warning("No sound, until a device appears: %s", error)
            self.close()
            self._failed_with, self._next_try = (
                outputs() if cards is None else cards,
                now + self._pause,
            )
            return LOOK_EVERY
        self._failed_with, self._pause = None, FIRST_RETRY
        return timeout

    def _mix(self, request: AudioRequest) -> float | None:
        sound = request.settings.sound
        if request.reopen:
            self.close()
        if not self._playing:
            self._start(sound.device)
        gain = (sound.volume / 100) ** 2
        for effect in self._effects.values():
            effect.set_volume(gain)
        for cue in request.effects:
            self.effect(cue)
        files = [line.file(request.settings.booth.language) for line in request.lines]
        if sound.voice and (recorded := [file for file in files if file.parent.is_dir()]):
            self._lines = deque(recorded)
        voice = mixer.Channel(0)
        if request.stop_voice:
            self._lines.clear()
            voice.fadeout(80)
        if self._lines and (request.lines or not voice.get_busy()):
            voice.stop()
            with self._skipping(self._lines.popleft()) as file:
                line = mixer.Sound(file)
                line.set_volume(gain)
                voice.play(line)
        speaking = voice.get_busy()
        self._level = (
            max(_DUCKED, self._level - 0.12) if speaking else min(_MUSIC, self._level + 0.02)
        )
        mixer.music.set_volume(gain * self._level)
        self._change_music(request.music if sound.music and gain else None)
        return _FADE_STEP if speaking or self._lines or self._level < _MUSIC else None

    def _change_music(self, music: Music | None) -> None:
        if music == self._music:
            return
        self._music = music
        mixer.music.stop()
        if music:
            with self._skipping(music.file) as file:
                mixer.music.load(file)
                mixer.music.play(loops=-1, fade_ms=400)

    @contextmanager
    def _skipping(self, file: Path) -> Iterator[Path]:
        """Leaves out a sound whose file is missing or damaged, and logs that once."""
        try:
            yield file
        except (pygame.error, OSError) as error:
            if file not in self._unreadable:
                self._unreadable.add(file)
                log.warning("%s is left out: %s", file.name, error)

    def _start(self, device: str) -> None:
        with self._open:
            open_mixer(device)
            mixer.set_num_channels(12)
            mixer.set_reserved(1)
        self._playing = True
        for cue in EFFECTS:
            with self._skipping(cue.file) as file:
                self._effects[cue] = mixer.Sound(file)

    def close(self) -> None:
        with self._open:
            self._effects, self._music, self._playing = {}, None, False
            self._lines.clear()
            mixer.quit()


def open_mixer(device: str) -> str:
    """Opens an ALSA device, such as `hdmi:0`, and returns its name.

    With none named it takes a Pi's HDMI or, if the screen has no speakers, the system's choice.
    """
    device = device or _FROM_THE_ENVIRONMENT
    if not device and (hdmi := hdmi_output()):
        with suppress(pygame.error):
            return open_mixer(hdmi)
    os.environ.pop("AUDIODEV", None)
    if device:
        os.environ["AUDIODEV"] = device
    mixer.init(48000, -16, 2, 1024)
    return device
