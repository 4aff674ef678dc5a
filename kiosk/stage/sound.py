"""Effects, voice and music. Files are read on a thread, so that no frame waits for one."""

import logging
import os
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import NamedTuple

import pygame
from pygame import mixer

from kiosk import cues
from kiosk.host.sound_cards import hdmi_output, outputs
from kiosk.paths import ASSETS
from kiosk.settings.schema import Settings

log = logging.getLogger(__name__)

_SOUNDS = ASSETS / "sounds"
LOOK_EVERY = 1.0
"""Seconds between looks for a new sound card, while there is no sound."""
FIRST_RETRY, LAST_RETRY = 5.0, 600.0
"""Seconds between tries with no new card. Each try freezes the picture for a tenth of a second,
and has ALSA print eight lines, so they are made only while nobody plays, and ever more rarely."""
_FROM_THE_ENVIRONMENT = os.environ.get("AUDIODEV", "")
_FADE_STEP = 0.03
_MUSIC, _DUCKED = 0.5, 0.18


class Wish(NamedTuple):
    """What should be heard."""

    settings: Settings
    music: str | None
    idle: bool = False
    """Nobody is playing."""
    lines: tuple[str, ...] = ()
    effects: tuple[str, ...] = ()
    """Those that have to wait for a newly chosen device."""
    reopen: bool = False
    hush: bool = False


class Speaker:
    """Silent while there is no sound device, and picks one up when it appears."""

    def __init__(self) -> None:
        self._wishes: SimpleQueue[Wish | None] = SimpleQueue()
        self._wish: Wish | None = None
        self._mixer = Mixer()
        self._thread = Thread(
            target=self._mixer.serve, args=(self._wishes,), name="sound", daemon=True
        )

    def play(
        self, sounds: Sequence[str], music: str | None, settings: Settings, idle: bool
    ) -> None:
        """Effects start at once. Lines are spoken in turn, and cut off any earlier ones.

        A game that has no tune of its own gets the attract music.
        """
        lines = tuple(cue for cue in sounds if cue in cues.LINES)
        moving = bool(self._wish and self._wish.settings.sound.device != settings.sound.device)
        for cue in () if moving else sounds:
            self._mixer.effect(cue)
        wish = Wish(settings, music if music in (None, *cues.MUSIC) else "attract", idle)
        if lines or wish != self._wish:
            if not self._wish:
                self._thread.start()
            self._wish = wish
            self._wishes.put(
                wish._replace(lines=lines, effects=tuple(sounds) * moving, reopen=moving)
            )

    def hush(self) -> None:
        """The caption has gone, and so the voice stops."""
        if self._wish:
            self._wishes.put(self._wish._replace(hush=True))

    def reopen(self) -> None:
        """The device has gone, or may have changed with the display."""
        if self._wish:
            self._wishes.put(self._wish._replace(reopen=True))

    def close(self) -> None:
        if self._wish:
            self._wishes.put(None)
            self._thread.join()  # pygame hangs or crashes at exit if the mixer is still in use.


class Mixer:
    """The sound thread's side."""

    def __init__(self) -> None:
        self._open = Lock()
        """Held while the device is being opened or closed."""
        self._effects: dict[str, mixer.Sound] = {}
        self._lines: deque[str] = deque()
        self._music: str | None = None
        self._level = _MUSIC
        self._playing = False
        self._failed_with: Mapping[str, str] | None = None
        """The sound cards that there were at the last try, if it failed."""
        self._next_try, self._pause = 0.0, FIRST_RETRY
        self._unreadable: set[Path] = set()

    def effect(self, cue: str) -> None:
        if self._open.acquire(blocking=False):
            if sound := self._effects.get(cue):
                sound.stop()
                sound.play()
            self._open.release()

    def serve(self, wishes: SimpleQueue[Wish | None]) -> None:
        wish = wishes.get()
        while wish:
            patience = self.grant(wish, time.monotonic())
            wish = wish._replace(lines=(), effects=(), reopen=False, hush=False)
            with suppress(Empty):
                wish = wishes.get(timeout=patience)
        self.close()

    def grant(self, wish: Wish, now: float) -> float | None:
        """Gives the seconds until there is more to do."""
        if self._failed_with is not None:
            changed = wish.reopen or outputs() != self._failed_with
            if not changed and not (wish.idle and now >= self._next_try):
                return LOOK_EVERY
            self._pause = FIRST_RETRY if changed else min(2 * self._pause, LAST_RETRY)
        cards = None if self._playing else outputs()
        try:
            patience = self._mix(wish)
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
        return patience

    def _mix(self, wish: Wish) -> float | None:
        sound = wish.settings.sound
        if wish.reopen:
            self.close()
        if not self._playing:
            self._start(sound.device)
        gain = (sound.volume / 100) ** 2
        for effect in self._effects.values():
            effect.set_volume(gain)
        for cue in wish.effects:
            self.effect(cue)
        voices = _SOUNDS / "voice" / wish.settings.booth.language
        if wish.lines and sound.voice and voices.is_dir():
            self._lines = deque(wish.lines)
        voice = mixer.Channel(0)
        if wish.hush:
            self._lines.clear()
            voice.fadeout(80)
        if self._lines and (wish.lines or not voice.get_busy()):
            voice.stop()
            with self._skipping(voices / f"{self._lines.popleft()}.ogg") as file:
                line = mixer.Sound(file)
                line.set_volume(gain)
                voice.play(line)
        speaking = voice.get_busy()
        self._level = (
            max(_DUCKED, self._level - 0.12) if speaking else min(_MUSIC, self._level + 0.02)
        )
        mixer.music.set_volume(gain * self._level)
        self._change_music(wish.music if sound.music and gain else None)
        return _FADE_STEP if speaking or self._lines or self._level < _MUSIC else None

    def _change_music(self, music: str | None) -> None:
        if music == self._music:
            return
        self._music = music
        mixer.music.stop()
        if music:
            with self._skipping(_SOUNDS / "music" / f"{music}.ogg") as file:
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
        for cue in cues.EFFECTS:
            with self._skipping(_SOUNDS / "effects" / f"{cue}.ogg") as file:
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
