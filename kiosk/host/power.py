"""Shuts the machine down. The installer's polkit rule lets the service's user ask for it."""

import logging

LOGIND = ("org.freedesktop.login1", "/org/freedesktop/login1", "org.freedesktop.login1.Manager")
TIMEOUT = 10  # seconds: less than the unit's WatchdogSec, since the main loop waits

log = logging.getLogger(__name__)


def power_off() -> bool:
    """Ask logind to shut the machine down. Return False, and log the reason, if that fails."""
    from kiosk.host.commands import CommandFailed, run  # Start-up does not wait for `subprocess`.

    command = ["busctl", "call", *LOGIND, "PowerOff", "b", "false"]  # false: ask for no password
    try:
        run(command, timeout=TIMEOUT)
    except CommandFailed as error:
        log.error("The shut-down failed: %s", error)
        return False
    return True
