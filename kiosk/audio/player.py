"""Sound as the main loop uses it. Files are read on a thread, so that no frame waits for one."""

from collections.abc import Sequence
from queue import SimpleQueue
from threading import Thread

from kiosk.audio.mixer import AudioRequest, Mixer
from kiosk.resources.assets import Cue, Line, Music
from kiosk.settings.schema import Settings


class AudioPlayer:
    """Silent while there is no sound device, and picks one up when it appears."""

    def __init__(self) -> None:
        self._requests: SimpleQueue[AudioRequest | None] = SimpleQueue()
        self._request: AudioRequest | None = None
        self._mixer = Mixer()
        self._thread = Thread(
            target=self._mixer.serve, args=(self._requests,), name="sound", daemon=True
        )

    def play(
        self, sounds: Sequence[Cue], music: Music | None, settings: Settings, idle: bool
    ) -> None:
        """Effects start at once. Lines are spoken in turn, and cut off any earlier ones."""
        lines = tuple(cue for cue in sounds if isinstance(cue, Line))
        moving = bool(
            self._request and self._request.settings.sound.device != settings.sound.device
        )
        for cue in () if moving else sounds:
            self._mixer.effect(cue)
        request = AudioRequest(settings, music, idle)
        if lines or request != self._request:
            if not self._request:
                self._thread.start()
            self._request = request
            self._requests.put(
                request._replace(lines=lines, effects=tuple(sounds) * moving, reopen=moving)
            )

    def stop_voice(self) -> None:
        """The caption has gone, and so the voice stops."""
        if self._request:
            self._requests.put(self._request._replace(stop_voice=True))

    def reopen(self) -> None:
        """The device has gone, or may have changed with the display."""
        if self._request:
            self._requests.put(self._request._replace(reopen=True))

    def close(self) -> None:
        if self._request:
            self._requests.put(None)
            self._thread.join()  # pygame hangs or crashes at exit if the mixer is still in use.
