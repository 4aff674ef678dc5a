"""The main loop's interface to sound. Files are read on a thread, so that no frame waits."""

from collections.abc import Sequence
from queue import SimpleQueue
from threading import Thread

from kiosk.audio.mixer import AudioRequest, Mixer
from kiosk.resources.assets import Cue, Line, Music
from kiosk.settings.schema import Settings


class AudioPlayer:
    """Plays effects, speech and music. Without a device it is silent, until one appears."""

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
        """Play these sounds, and set the music and the sound settings.

        Effects start at once or, if long, as soon as they are read. Lines are spoken in order, and
        cut off any earlier ones. `idle` means that nobody is playing.
        """
        lines = tuple(cue for cue in sounds if isinstance(cue, Line))
        switching = bool(
            self._request and self._request.settings.sound.device != settings.sound.device
        )
        queued = tuple(cue for cue in sounds if switching or cue in self._mixer.long_effects)
        for cue in sounds:
            if cue not in queued:
                self._mixer.play_effect(cue)
        request = AudioRequest(settings, music, idle)
        if lines or queued or request != self._request:
            if not self._request:
                self._thread.start()
            self._request = request
            self._requests.put(request._replace(lines=lines, effects=queued, reopen=switching))

    def stop_voice(self) -> None:
        """Stop the spoken line, and drop any that are queued."""
        if self._request:
            self._requests.put(self._request._replace(stop_voice=True))

    def reopen(self) -> None:
        """Reopen the sound device, after it has gone or may have changed with the display."""
        if self._request:
            self._requests.put(self._request._replace(reopen=True))

    def close(self) -> None:
        """Close the device, and wait for the sound thread to end."""
        if self._request:
            self._requests.put(None)
            self._thread.join()  # pygame hangs or crashes at exit if the mixer is still in use.
