"""Shuts the machine down. The installer's polkit rule lets the service's user ask for it."""

import logging

LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")
TIMEOUT = 10  # seconds: less than the unit's WatchdogSec, since the main loop waits

log = logging.getLogger(__name__)


def power_off() -> bool:
    """Ask logind to shut the machine down. Return False, and log the reason, if that fails."""
    import subprocess

    command = ["busctl", "call", *LOGIND, "PowerOff", "b", "false"]  # false: ask for no password
    try:
        answer = subprocess.run(command, capture_output=True, text=True, timeout=TIMEOUT)
    except (OSError, subprocess.TimeoutExpired) as error:
        log.error("Could not ask for a shut-down: %s", error)
        return False
    if answer.returncode:
        log.error("The shut-down was refused: %s", answer.stderr.strip())
    return answer.returncode == 0
