"""Installs the package outside the checkout, and plays the example game and a new one."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
SCRIPT = """\
game craps
tap roll
settle
shot craps.png
game red-or-blue
tap p1.red
settle
shot red-or-blue.png
state
"""

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    pins, example = ROOT / "systemd" / "constraints.txt", ROOT / "docs" / "example-game"
    install = [folder / "bin/pip", "install", "--quiet", "-c", pins, ROOT, example]
    subprocess.run(install, check=True)

    (installed,) = folder.glob("lib/*/site-packages/kiosk")
    for source, target in ((ROOT / "assets", installed / "assets"), (ROOT / "kiosk", installed)):
        for kind in ("*.png", "*.ogg", "*.mo", "*.toml", "*.ttf", "*.json", "*.css", "*.in"):
            for asset in source.rglob(kind):
                assert (target / asset.relative_to(source)).is_file(), asset

    (folder / "kiosk.toml").write_text('[booth]\nlanguage = "de"\n[red-or-blue]\nflips = 1\n')
    replay = [folder / "bin/kiosk", "replay", "--config", "kiosk.toml", "-"]
    done = subprocess.run(replay, input=SCRIPT, text=True, capture_output=True, cwd=folder)
    assert (done.returncode, done.stderr) == (0, ""), done.stderr
    assert json.loads(done.stdout)["headline"] in ("0 von 1", "1 von 1")
    assert (folder / "craps.png").is_file()

    subprocess.run([folder / "bin/kiosk", "new", "lucky-pig"], check=True, cwd=folder)
    pins = ROOT / ".ci" / "constraints.txt"
    install = [folder / "bin/pip", "install", "--quiet", "-c", pins, "./lucky-pig[test]"]
    subprocess.run(install, check=True, cwd=folder)
    script = "game lucky-pig\ndice 4 4\ntap roll\nsettle\nshot lucky-pig.png\n"
    subprocess.run(replay, input=script, text=True, check=True, cwd=folder)
    subprocess.run([folder / "bin/pytest", "--quiet"], check=True, cwd=folder / "lucky-pig")
