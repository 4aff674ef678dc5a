"""Makes the named sounds, or all of them: python -m assets.audio.build [--new] [CUE ...]"""

import argparse
import shutil

import numpy as np
import soundfile

from assets.audio import band, foley, studio, voices
from assets.audio.jingles import JINGLES
from assets.audio.scores import SCORES
from assets.audio.spec import RECORDINGS, Family, path
from kiosk.resources.assets import Effect, Line, Music


def render(cue: Effect | Music | Line) -> np.ndarray:
    """Return a cue's audio, before mastering."""
    name = cue.name
    if isinstance(cue, Music):
        return studio.looped(band.perform(SCORES[name], room=1.5), SCORES[name].seconds)
    if isinstance(cue, Line):
        return voices.record(cue)
    return foley.render(name) if name in foley.FOLEY else JINGLES[name].render()


def build(cue: Effect | Music | Line, family: Family) -> None:
    """Render and master a cue, and write its file."""
    audio = studio.mastered(render(cue), family)
    path(cue).parent.mkdir(parents=True, exist_ok=True)
    studio.save(audio, path(cue), family, title=cue.words() if isinstance(cue, Line) else "")


def is_new(cue: Effect | Music | Line) -> bool:
    """Return whether a cue has no file, or is a line that was recorded with other words."""
    if not path(cue).is_file():
        return True
    with soundfile.SoundFile(path(cue)) as file:
        return isinstance(cue, Line) and file.title != cue.words()


def main() -> None:
    """Build the cues named on the command line, or all of them."""
    known = [cue.name for cue, _ in RECORDINGS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cues", nargs="*", metavar="CUE", default=known)
    parser.add_argument("--new", action="store_true", help="only missing or reworded sounds")
    arguments = parser.parse_args()
    wanted = arguments.cues
    if unknown := [cue for cue in wanted if cue not in known]:
        parser.error(f"no such cue is declared: {', '.join(unknown)}")
    if not shutil.which("fluidsynth") or not band.SOUNDFONT.is_file():
        parser.error(
            f"needs fluidsynth and {band.SOUNDFONT} (or set SOUNDFONT): see docs/contributing.md"
        )
    misheard = []
    for cue, family in RECORDINGS:
        if cue.name in wanted and (not arguments.new or is_new(cue)):
            print(path(cue), flush=True)
            try:
                build(cue, family)
            except voices.MisheardError as error:
                print(f"  {error}", flush=True)
                misheard.append(cue.name)
    if misheard:
        raise SystemExit(f"Reword these lines, or try them again: {' '.join(misheard)}")


if __name__ == "__main__":
    main()
