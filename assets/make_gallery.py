"""Makes the pictures in `docs/gallery` from the replay scripts there: `python3 .run gallery`.

Each `shot` in a script becomes a JPEG. A script's first line may give options for `kiosk replay`
after a `#`. In `film.replay` every wait is captured as frames, which become `film.webp`.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

GALLERY = Path(__file__).resolve().parent.parent / "docs" / "gallery"
FRAME_SECONDS = 0.0625


def run_replay(script: Path, lines: list[str], folder: Path) -> list[Path]:
    """Run these lines of a script in `folder`, and return the screenshots in order of name."""
    options = lines[0].split()[1:] if lines[0].startswith("# --") else []
    for name in (word for word in options if word.endswith(".toml")):
        shutil.copy(GALLERY / name, folder)  # Or the kiosk would report the pictures beside it.
    shutil.copy(GALLERY / "guests.csv", folder)
    command = [sys.executable, "-m", "kiosk", "replay", *options, "-"]
    print(script.name)
    subprocess.run(command, input="\n".join(lines), text=True, check=True, cwd=folder)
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
        lines = script.read_text(encoding="utf-8").splitlines()
        with tempfile.TemporaryDirectory() as folder:
            if script.stem == "film":
                first, *rest = run_replay(script, with_frame_shots(lines), Path(folder))
                options = {"duration": round(FRAME_SECONDS * 1000), "loop": 0, "quality": 50}
                frames = [Image.open(frame) for frame in rest]
                Image.open(first).save(
                    GALLERY / "film.webp", append_images=frames, save_all=True, **options
                )
                continue
            for shot in run_replay(script, lines, Path(folder)):
                picture = Image.open(shot).convert("RGB")
                picture.save(GALLERY / f"{shot.stem}.jpg", quality=86, subsampling=0)


if __name__ == "__main__":
    main()
