"""Runs a probe in a process of its own."""

import json
import os
import subprocess
import time
from pathlib import Path

CHECKOUT = Path(__file__).parents[2]
HEADLESS = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "SDL_RENDER_BATCHING": "1"}
"""The probes' environment. Batching, SDL's default, leaves all rasterising to the present."""

# Only `tests` comes from the checkout, so that it is the installed kiosk that runs.
_BOOT = (
    "import sys, time; began = time.monotonic(); "
    "sys.path.insert(0, {checkout!r}); import tests; del sys.path[0]; "
    "from {module} import {function}; {function}(began)"
)


class Failed(Exception):
    """The program under a probe logged an error, or gave no result."""


def probe(python, entry, arguments=(), *, job=None, environment=HEADLESS, within=1800):
    """Call `entry`, a `module:function`. Return its result, and when the process was started."""
    module, function = entry.split(":")
    boot = _BOOT.format(checkout=str(CHECKOUT), module=module, function=function)
    environment = {
        **os.environ,
        **environment,
        "GPIOZERO_PIN_FACTORY": "mock",
        "PYGAME_HIDE_SUPPORT_PROMPT": "1",
        "PROBE_JOB": json.dumps(job),
    }
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # Or every start would be a first one.
    command = [python, "-P", "-c", boot, *arguments]
    started = time.monotonic()
    try:
        done = subprocess.run(
            command, env=environment, capture_output=True, text=True, timeout=within, check=False
        )
    except subprocess.TimeoutExpired:
        raise Failed(f"{entry} was still running after {within:g} s.") from None
    if done.returncode or not done.stdout or "Traceback" in done.stderr or "ERROR" in done.stderr:
        raise Failed(f"{entry} failed, with exit status {done.returncode}:\n{done.stderr[-8000:]}")
    return json.loads(done.stdout.splitlines()[-1]), started
