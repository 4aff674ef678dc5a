"""A program that runs only as long as this process does, even if this one is killed."""

import os
import subprocess
from collections.abc import Sequence
from pathlib import Path

_END_WITH_PARENT = 'exec 3<&0; (read -r _ <&3; kill 0) & exec "$@" </dev/null 3<&-'
"""Runs a program, and ends its process group when the pipe from the parent closes."""
_STOP_WITHIN = 5.0


class Child:
    """A running program. Making one raises `OSError` if it cannot be started."""

    def __init__(self, command: Sequence[str | Path]) -> None:
        if os.name == "posix":
            command = ["/bin/sh", "-c", _END_WITH_PARENT, "sh", *command]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True)

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def stop(self) -> None:
        """End the program if it is still running, and wait for that."""
        with self._process as process:
            process.terminate()
            try:
                process.wait(_STOP_WITHIN)
            except subprocess.TimeoutExpired:
                process.kill()
