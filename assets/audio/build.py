"""Makes the named sounds, or all of them: python -m assets.audio.build [CUE ...]"""

import argparse
import shutil

import numpy as np

from assets.audio import band, foley, studio, voices
from assets.audio.jingles import JINGLES
from assets.audio.scores import SCORES
from assets.audio.spec import MUSIC, RECORDINGS, VOICE, Family, path
from kiosk.resources.assets import Cue


def render(cue: Cue, family: Family) -> np.ndarray:
    """Return a cue's audio, before mastering."""
    name = cue.name
    if family is MUSIC:
        return studio.looped(band.perform(SCORES[name], room=1.5), SCORES[name].seconds)
    if family is VOICE:
        return voices.record(cue)
    return foley.render(name) if name in foley.FOLEY else JINGLES[name].render()


def build(cue: Cue, family: Family) -> None:
    """Render and master a cue, and write its file."""
    audio = studio.mastered(render(cue, family), family)
    path(cue).parent.mkdir(parents=True, exist_ok=True)
    studio.save(audio, path(cue), title=cue.text if family is VOICE else "")


def main() -> None:
    """Build the cues named on the command line, or all of them."""
    known = [cue.name for cue, _ in RECORDINGS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cues", nargs="*", metavar="CUE", default=known)
    wanted = parser.parse_args().cues
    if unknown := [cue for cue in wanted if cue not in known]:
        parser.error(f"no such cue is declared: {', '.join(unknown)}")
    if not shutil.which("fluidsynth") or not band.SOUNDFONT.is_file():
        parser.error(f"needs fluidsynth and {band.SOUNDFONT} (or set SOUNDFONT): see docs/sound.md")
    for cue, family in RECORDINGS:
        if cue.name in wanted:
            print(path(cue), flush=True)
            build(cue, family)


if __name__ == "__main__":
    main()
