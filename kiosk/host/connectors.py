"""Detection of connected displays. SDL's KMSDRM driver does not report hot-plugging."""

from pathlib import Path

from kiosk.host.kernel import ROOT, read_text


def connected_displays(*, root: Path = ROOT) -> frozenset[str] | None:
    """Return the connectors that have a display, such as `card1-HDMI-A-1`, or None without DRM."""
    statuses = list(root.glob("sys/class/drm/*/status"))
    if not statuses:
        return None
    return frozenset(path.parent.name for path in statuses if read_text(path) == "connected")
