"""Makes the pictures in `docs/gallery` from the replay scripts there: `python3 .run gallery`.

Each `shot` in a script becomes a JPEG. A script's first line may give options for `kiosk replay`
after a `#`. In `film.replay` every wait is captured as frames, which become `film.webp`.

A comment such as `# screen=play game=craps` gives fields of the `state` that its line must end in.
Every `shot` needs one with its `screen`. If any is wrong, no picture of that script is saved.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

GALLERY = Path(__file__).resolve().parent.parent / "docs" / "gallery"
FRAME_SECONDS = 0.0625
EXPECTED = re.compile(r"[^#]+ #((?: [\w-]+=\S+)+)")


def expectations(script: Path) -> dict[int, dict[str, str]]:
    """Return the fields that a script expects, by the number of the line that they follow."""
    found = {}
    for number, line in enumerate(script.read_text(encoding="utf-8").splitlines(), 1):
        if match := EXPECTED.fullmatch(line):
            found[number] = dict(word.split("=", 1) for word in match[1].split())
        if line.startswith("shot ") and "screen" not in found.get(number, {}):
            sys.exit(f"{script.name}, line {number}: say what it shows, as in `# screen=menu`")
    return found


def check(script: Path, expected: dict[int, dict[str, str]], output: str) -> None:
    """Exit with a message unless each `state` line of the output has its expected fields."""
    states = map(json.loads, output.splitlines())
    wrong = [
        f"{script.name}, line {number}: {field} is {state.get(field)}, and not {value}"
        for (number, fields), state in zip(expected.items(), states, strict=True)
        for field, value in fields.items()
        if str(state.get(field)) != value
    ]
    if wrong:
        sys.exit("\n".join(wrong))


def run_replay(script: Path, folder: Path) -> list[Path]:
    """Run and check a script in `folder`, and return the screenshots in order of name."""
    lines, expected = [], expectations(script)
    for number, line in enumerate(script.read_text(encoding="utf-8").splitlines(), 1):
        lines += [line, "state"] if number in expected else [line]
    if script.stem == "film":
        lines = with_frame_shots(lines)
    options = lines[0].split()[1:] if lines[0].startswith("# --") else []
    for name in (word for word in options if word.endswith(".toml")):
        shutil.copy(GALLERY / name, folder)  # Or the kiosk would report the pictures beside it.
    shutil.copy(GALLERY / "guests.csv", folder)
    command = [sys.executable, "-m", "kiosk", "replay", *options, "-"]
    print(script.name)
    output = subprocess.check_output(command, input="\n".join(lines), text=True, cwd=folder)
    check(script, expected, output)
    return sorted(folder.glob("*.png"))


def with_frame_shots(lines: list[str]) -> list[str]:
    """Return a script's lines with each wait split into frames, and a `shot` after each frame."""
    film = []
    for line in lines:
        if line.startswith("wait "):
            for _ in range(round(float(line.split()[1]) / FRAME_SECONDS)):
                film += [f"wait {FRAME_SECONDS}", f"shot {len(film):05}.png"]
        else:
            film.append(line)
    return film


def main() -> None:
    """Run every script in the gallery, and save its pictures."""
    for script in sorted(GALLERY.glob("*.replay")):
        with tempfile.TemporaryDirectory() as folder:
            if script.stem == "film":
                first, *rest = run_replay(script, Path(folder))
                options = {"duration": round(FRAME_SECONDS * 1000), "loop": 0, "quality": 50}
                frames = [Image.open(frame) for frame in rest]
                Image.open(first).save(
                    GALLERY / "film.webp", append_images=frames, save_all=True, **options
                )
                continue
            for shot in run_replay(script, Path(folder)):
                picture = Image.open(shot).convert("RGB")
                picture.save(GALLERY / f"{shot.stem}.jpg", quality=86, subsampling=0)


if __name__ == "__main__":
    main()
