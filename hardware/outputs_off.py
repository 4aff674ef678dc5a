"""Switches a stopped kiosk's outputs off. systemd runs this module after the kiosk exits.

A Pi's pin keeps its level when its process dies, so a killed kiosk could leave a dispenser running
or an acceptor taking coins. The kiosk lists its outputs before it drives them, since the settings
may change later.
"""

import json
import os
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hardware.errors import GpioError
from hardware.factory import pin_factory


def _list_file() -> Path | None:
    folder = os.environ.get("RUNTIME_DIRECTORY")
    return Path(folder, "outputs.json") if folder else None


def save_off_levels(levels: Mapping[int, bool]) -> None:
    """Save each output's off level to a file, if systemd has provided a runtime directory."""
    if file := _list_file():
        file.write_text(json.dumps(levels))


def switch_outputs_off(given: Any = None) -> list[str]:
    """Drive each listed output to its off level, and return any error messages.

    `given` is a pin factory to use in place of the default.
    """
    file = _list_file()
    if not file or not file.exists() or not (levels := json.loads(file.read_text())):
        return []
    faults = []
    # The factory is never closed, because that would let the pins float.
    factory = pin_factory(given).__enter__()
    for number, level in levels.items():
        try:
            factory.pin(int(number)).output_with_state(level)
        except GpioError as error:
            faults.append(str(error))
    return faults


if __name__ == "__main__":
    try:
        report = switch_outputs_off()
    except GpioError as error:
        report = [str(error)]
    print(*report, sep="\n", end="\n" * bool(report), file=sys.stderr, flush=True)
    os._exit(bool(report))  # gpiozero's exit handler would let the pins float too.
