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

import pygame.mixer  # By its full name, as the start imports pygame without it.
from pygame import mixer

from kiosk.host.sound_cards import hdmi_output, outputs
from kiosk.resources.assets import EFFECTS, Cue, Effect, Line, Music
from kiosk.resources.language import as_spoken
from kiosk.settings.schema import Settings, SoundSettings

log = logging.getLogger(__name__)

CARD_POLL = 1.0
"""Seconds between checks for a new sound card, while no device is open."""
FIRST_RETRY, LAST_RETRY = 5.0, 600.0
"""The shortest and longest delays, in seconds, before retrying a device with no new card.

Each try freezes the picture for a tenth of a second and makes ALSA print eight lines, so tries are
made only while nobody is playing, and the delay doubles each time.
"""
_ENVIRONMENT_DEVICE = os.environ.get("AUDIODEV", "")
_LONG_EFFECT = 0.95
"""An effect of more than this many seconds is read when it is played, to save memory."""
_FADE_STEP = 0.03
"""Seconds between updates while a line is spoken or the music is fading back up."""
_MUSIC_GAIN, _DUCKED_GAIN = 0.5, 0.18
"""The music's gain: normally, and while a line is spoken."""
_LEAST_GAIN = 1 / 128
"""The quietest of SDL's levels. It rounds anything less down to silence."""


class AudioRequest(NamedTuple):
    """A message to the sound thread: the music and settings in force, and one-off actions."""

    settings: Settings
    music: Music | None
    idle: bool = False
    """Whether nobody is playing, so that a failed device may be retried."""
    lines: tuple[Line, ...] = ()
    effects: tuple[Cue, ...] = ()
    """Effects that must wait for a file to be read or a new device to open."""
    reopen: bool = False
    stop_voice: bool = False


class Mixer:
    """Plays sound on the audio device, from the sound thread.

    Other threads may use only `play_effect` and `long_effects`.
    """

    def __init__(self) -> None:
        self._device_lock = Lock()
        """Held while the device is being opened or closed."""
        self._effects: dict[Cue, mixer.Sound] = {}
        self.long_effects: set[Effect] = set()
        """The effects that are read from disk each time, and so are played by a request."""
        self._lines: deque[Path] = deque()
        self._music: Music | None = None
        self._music_gain = _MUSIC_GAIN
        self._is_open = False
        self._cards_at_failure: Mapping[str, str] | None = None
        """The sound cards that were present when opening last failed, or None if it worked."""
        self._next_try, self._delay = 0.0, FIRST_RETRY
        self._unreadable: set[Path] = set()

    def play_effect(self, cue: Cue) -> None:
        """Play an effect from its start, without blocking. It is dropped if no device is open."""
        if self._device_lock.acquire(blocking=False):
            if sound := self._effects.get(cue):
                sound.stop()
                sound.play()
            self._device_lock.release()

    def serve(self, requests: SimpleQueue[AudioRequest | None]) -> None:
        """Run the sound thread: apply requests until None arrives, and then close the device."""
        request = requests.get()
        while request:
            timeout = self.apply(request, time.monotonic())
            request = request._replace(lines=(), effects=(), reopen=False, stop_voice=False)
            with suppress(Empty):
                request = requests.get(timeout=timeout)
        self.close()

    def apply(self, request: AudioRequest, now: float) -> float | None:
        """Apply a request, opening the device if need be.

        Return the seconds until it should be called again, or None to wait for the next request.
        """
        if self._cards_at_failure is not None:
            changed = request.reopen or outputs() != self._cards_at_failure
            if not changed and not (request.idle and now >= self._next_try):
                return CARD_POLL
            self._delay = FIRST_RETRY if changed else min(2 * self._delay, LAST_RETRY)
        cards = None if self._is_open else outputs()
        try:
            timeout = self._mix(request)
        except pygame.error as error:
            if self._cards_at_failure is None:
                log.warning("No sound, until a device appears: %s", error)
            self.close()
            self._cards_at_failure, self._next_try = (
                outputs() if cards is None else cards,
                now + self._delay,
            )
            return CARD_POLL
        self._cards_at_failure, self._delay = None, FIRST_RETRY
        return timeout

    def _mix(self, request: AudioRequest) -> float | None:
        """Update the effects, the voice and the music. Return the time-out for `apply`."""
        sound = request.settings.sound
        if request.reopen:
            self.close()
        if not self._is_open:
            self._open(sound.device)
        self._effects = {
            cue: effect
            for cue, effect in self._effects.items()
            if cue not in self.long_effects or effect.get_num_channels()
        }
        for unread in self.long_effects.intersection(request.effects).difference(self._effects):
            self._read_effect(unread)
        for effect in self._effects.values():
            effect.set_volume(_gain(sound, sound.effects_volume))
        for cue in request.effects:
            self.play_effect(cue)
        language, wording = request.settings.booth.language, request.settings.booth.wording
        files = [as_spoken(line, language, wording).file(language) for line in request.lines]
        recorded = [file for file in files if file.parent.is_dir()]
        if recorded and sound.voice and sound.voice_volume:
            self._lines = deque(recorded)
        voice = mixer.Channel(0)
        if request.stop_voice:
            self._lines.clear()
            voice.fadeout(80)
        if self._lines and (request.lines or not voice.get_busy()):
            voice.stop()
            with self._skip_if_unreadable(self._lines.popleft()) as file:
                line = mixer.Sound(file)
                line.set_volume(_gain(sound, sound.voice_volume))
                voice.play(line)
        speaking = voice.get_busy()
        self._music_gain = (
            max(_DUCKED_GAIN, self._music_gain - 0.12)
            if speaking
            else min(_MUSIC_GAIN, self._music_gain + 0.02)
        )
        gain = _gain(sound, sound.music_volume)
        mixer.music.set_volume(gain and max(gain * self._music_gain, _LEAST_GAIN))
        self._change_music(request.music if sound.music and gain else None)
        return _FADE_STEP if speaking or self._lines or self._music_gain < _MUSIC_GAIN else None

    def _change_music(self, music: Music | None) -> None:
        if music == self._music:
            return
        self._music = music
        mixer.music.stop()
        if music:
            with self._skip_if_unreadable(music.file) as file:
                mixer.music.load(file)
                mixer.music.play(loops=-1, fade_ms=400)

    @contextmanager
    def _skip_if_unreadable(self, file: Path) -> Iterator[Path]:
        """Suppress the error from a sound file that is missing or damaged, and log it once."""
        try:
            yield file
        except (pygame.error, OSError) as error:
            if file not in self._unreadable:
                self._unreadable.add(file)
                log.warning("%s is left out: %s", file.name, error)

    def _open(self, device: str) -> None:
        """Open the device, reserve a channel for the voice, and load the effects."""
        with self._device_lock:
            open_mixer(device)
            mixer.set_num_channels(12)
            mixer.set_reserved(1)
        self._is_open = True
        for cue in EFFECTS:
            self._read_effect(cue)
            if cue in self._effects and self._effects[cue].get_length() > _LONG_EFFECT:
                self.long_effects.add(cue)
                del self._effects[cue]

    def _read_effect(self, cue: Effect) -> None:
        with self._skip_if_unreadable(cue.file) as file:
            self._effects[cue] = mixer.Sound(file)

    def close(self) -> None:
        """Stop all sound, and close the device."""
        with self._device_lock:
            self._effects, self._music, self._is_open = {}, None, False
            self._lines.clear()
            mixer.quit()


def _gain(sound: SoundSettings, percent: int) -> float:
    """Return the gain of a sound that is played at this percentage of the overall volume.

    It is squared, so that equal steps sound about equal. Only 0 is silent.
    """
    level = sound.volume / 100 * percent / 100
    return max(level**2, _LEAST_GAIN) if level else 0.0


def open_mixer(device: str) -> str:
    """Open an ALSA device, such as `hdmi:0`, and return its name.

    If neither `device` nor AUDIODEV names one, use a Pi's HDMI or, if the screen has no speakers,
    the system's default, whose name is "".
    """
    device = device or _ENVIRONMENT_DEVICE
    if not device and (hdmi := hdmi_output()):
        with suppress(pygame.error):
            return open_mixer(hdmi)
    os.environ.pop("AUDIODEV", None)
    if device:
        os.environ["AUDIODEV"] = device
    mixer.init(48000, -16, 2, 1024)
    return device
