"""Running the system's programs."""

import subprocess
from collections.abc import Mapping, Sequence


class CommandFailed(Exception):
    """A command did not succeed. The message says why, for the log."""


class CommandMissing(CommandFailed):
    """A command's program could not be started."""


def run(command: Sequence[str], *, timeout: float, env: Mapping[str, str] | None = None) -> str:
    """Run a command and return its output. Raises `CommandFailed`, which quotes its arguments."""
    try:
        ended = subprocess.run(
            command,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            env=env,
            timeout=timeout,
        )
    except OSError as error:
        raise CommandMissing(f"{command[0]}: {error}") from None
    except subprocess.TimeoutExpired as error:
        raise CommandFailed(f"{command[0]}: {error}") from None
    if ended.returncode:
        raise CommandFailed(f"{' '.join(command)}: {ended.stderr.strip()}")
    return ended.stdout
