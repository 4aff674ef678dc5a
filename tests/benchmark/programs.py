"""The two programs that are measured, each started afresh for every probe."""

import shutil
import subprocess
import sys
import venv
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from platformdirs import user_cache_path

from tests.benchmark.process import HEADLESS, probe
from tests.benchmark.scenes import write_stall
from tests.storage.history import fill

CACHE = user_cache_path("red-blue-roll-benchmark")
DISPLAY = "display"
"""In place of a size: the real display, and the real sound device."""
STORES = {"empty": 0, "million": 1_000_000}

_PIBOOTH = "2.1.1"
_ITS_NEEDS = (
    "colorzero==2.0",
    "pillow>=10.4",
    "pluggy",
    "psutil",
    "pygame-menu==4.5.2",
    "pygame-vkeyboard==2.0.9",
    "pyperclip",
    "typing_extensions",
)
_ITS_SETTINGS = "[WINDOW]\nsize = (1920, 1080)\n[CONTROLS]\ndebounce_delay = 0.01\n"


class Setup(NamedTuple):
    inputs: str = "gpio"
    size: str = "1920x1080"
    store: str = "empty"

    def __str__(self):
        return ", ".join(self)


class Kiosk:
    def __init__(self, scratch, python=sys.executable):
        self._scratch, self._python = scratch, python
        self._history = cache(self._fill)

    def probe(self, entry, setup, *, more="", within=1800, **job):
        """Run a probe in a new kiosk with the scenes' settings, and any `more` as text."""
        return self.cabinet(setup, more)(entry, within=within, **job)

    def cabinet(self, setup, more=""):
        """Set up a new kiosk, and return a function that runs a probe in it at each call."""
        folder = Path(mkdtemp(dir=self._scratch))
        shutil.copytree(self._history(setup.store), folder / "data")
        settings = write_stall(folder, more)
        arguments = ["--config", settings, "--data-dir", folder / "data", "--input", setup.inputs]
        real = setup.size == DISPLAY
        return lambda entry, within=1800, **job: probe(
            self._python,
            entry,
            arguments if real else [*arguments, "--size", setup.size],
            job={"inputs": setup.inputs, **job},
            environment={} if real else HEADLESS,
            within=within,
        )

    def floor(self, entry, setup):
        """Run a probe that has nothing of the kiosk in it, in the kiosk's Python."""
        real = setup.size == DISPLAY
        arguments, environment = ([], {}) if real else (setup.size.split("x"), HEADLESS)
        return probe(self._python, entry, arguments, environment=environment)

    def _fill(self, store):
        fill(self._scratch / store, STORES[store])
        return self._scratch / store


class Pibooth:
    """pibooth, run with a temporary home folder because it overwrites files there."""

    def __init__(self, scratch, python=None):
        self._python = python or _install()
        self._home = scratch / "pibooth"
        settings = self._home / ".config/pibooth/pibooth.cfg"
        settings.parent.mkdir(parents=True)
        settings.write_text(_ITS_SETTINGS)

    def probe(self, entry, **job):
        environment = HEADLESS | {"HOME": str(self._home), "TMPDIR": str(self._home)}
        return probe(self._python, entry, ["--nolog"], job=job, environment=environment)


def _install():
    """Install pibooth. Its dependencies are listed here, to put pygame-ce in place of pygame."""
    shared = [f"{name}=={version(name)}" for name in ("pygame-ce", "gpiozero")]
    folder = CACHE / "-".join(["pibooth", _PIBOOTH, sys.implementation.cache_tag, *shared]).replace(
        "==", "-"
    )
    python, complete = folder / "bin/python", folder / "complete"
    if not complete.exists():
        print(f"Installing pibooth in {folder}", file=sys.stderr)
        venv.create(folder, clear=True, symlinks=True, with_pip=True)
        wanted = [f"pibooth=={_PIBOOTH}", *shared, *_ITS_NEEDS]
        install = [python, "-m", "pip", "install", "--quiet", "--no-deps", *wanted]
        subprocess.run(install, check=True, stdout=sys.stderr)
        complete.touch()
    return python
