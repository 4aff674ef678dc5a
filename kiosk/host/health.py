"""Temperature, power supply and storage, for the service menu and `kiosk doctor`."""

import os
import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kiosk.host.kernel import ROOT, read_text

_SEEN_UNDER_VOLTAGE = "run/red-blue-roll/under-voltage"


class Health(NamedTuple):
    """The machine's temperature, power and storage. None means that a value is unknown."""

    celsius: float | None
    under_voltage: bool | None
    free_bytes: int | None
    overlay_root: bool
    """Whether the root file system is an overlay, which loses its writes at a restart."""


def read_health(folder: Path | None, *, root: Path = ROOT) -> Health:
    """Return the machine's health, with the free space of the disk that holds `folder`."""
    weak = os.path.exists(root / _SEEN_UNDER_VOLTAGE) or under_voltage(root=root)  # noqa: PTH110
    return Health(_celsius(root), weak, _free_bytes(folder), _overlay_root(root))


def note_under_voltage(*, root: Path = ROOT) -> None:
    """Record an under-voltage as a file in the service's runtime folder, for `kiosk doctor`."""
    with suppress(OSError):
        (root / _SEEN_UNDER_VOLTAGE).touch()


def _celsius(root: Path) -> float | None:
    thousandths = read_text(root / "sys/class/thermal/thermal_zone0/temp")
    return int(thousandths) / 1000 if thousandths else None


def under_voltage(*, root: Path = ROOT) -> bool | None:
    """Return whether the supply voltage has dropped in the last two seconds, or None if unknown."""
    for sensor in root.glob("sys/class/hwmon/hwmon*"):
        if read_text(sensor / "name") == "rpi_volt":
            alarm = read_text(sensor / "in0_lcrit_alarm")
            return None if alarm is None else alarm == "1"
    return None


def _free_bytes(folder: Path | None) -> int | None:
    try:
        return None if folder is None else shutil.disk_usage(folder).free
    except OSError:
        return None


def _overlay_root(root: Path) -> bool:
    mounts = (read_text(root / "proc/self/mounts") or "").splitlines()
    return any(mount.split()[1:3] == ["/", "overlay"] for mount in mounts)
