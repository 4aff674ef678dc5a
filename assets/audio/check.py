"""Measures every sound file, and fails on a fault: python -m assets.audio.check"""

from collections.abc import Iterator

import numpy as np
import soundfile

from assets.audio import recogniser, studio
from assets.audio.spec import AUDIBLE, FAMILIES, MUSIC, RATE, VOICE, Family, path
from kiosk.resources.assets import Cue

LOUDNESS_TOLERANCE = 1
"""How far, in LU, a file may be from its family's loudness."""


def true_peak(audio: np.ndarray) -> float:
    """Return the true peak in dBTP."""
    return 20 * np.log10(studio.true_peaks(audio).max())


def start(audio: np.ndarray) -> float:
    """Return the time in seconds of the first audible sample."""
    return np.argmax(np.abs(audio) > AUDIBLE * np.abs(audio).max()) / RATE


def seam(loop: np.ndarray) -> float:
    """Return the jump at a loop's join, divided by the largest in the 50 ms before it.

    A value over 1 is heard as a click.
    """
    steps = np.abs(np.diff(loop[-studio.frames(0.05) :], axis=0))
    return np.abs(loop[0] - loop[-1]).max() / steps.max()


def findings(cue: Cue, family: Family) -> Iterator[tuple[str, bool]]:
    """Yield each measurement of a cue's file as text, and whether it passes."""
    audio, rate = soundfile.read(path(cue))
    yield f"{len(audio) / rate:5.2f} s at {rate} Hz", rate == RATE
    lufs = studio.loudness(audio)
    yield f"{lufs:.1f} LUFS", abs(lufs - family.lufs) <= LOUDNESS_TOLERANCE
    peak = true_peak(audio)
    yield f"{peak:5.1f} dBTP", peak <= family.ceiling
    if family is MUSIC:
        yield f"seam {seam(audio):.2f}", seam(audio) <= 1
    else:
        yield f"starts at {1000 * start(audio):.1f} ms", start(audio) <= family.latest_start
    if family is VOICE:
        heard = recogniser.transcript(
            audio, recogniser.CAREFUL, names=recogniser.has_names(cue.words())
        )
        yield f"heard {heard!r}", recogniser.same_words(heard, cue.words())


def main() -> None:
    """Print every file's measurements, and exit with an error if any fails."""
    faults = []
    for family in FAMILIES:
        print(family.title)
        for cue in family.cues:
            found = list(findings(cue, family))
            print(f"  {cue.name:18}", ", ".join(words for words, _ in found), flush=True)
            faults += [f"{cue.name}: {words}" for words, passes in found if not passes]
    if faults:
        raise SystemExit("\n  ".join(["Faults", *faults]))
    print("No faults")


if __name__ == "__main__":
    main()
