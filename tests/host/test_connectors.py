"""Finding the connected displays."""

from kiosk.host.connectors import connected_displays


def test_a_machine_without_drm_cannot_tell(fake_root):
    assert connected_displays(root=fake_root({})) is None


def test_a_pulled_cable_leaves_no_display(fake_root):
    root = fake_root({"sys/class/drm/card1-HDMI-A-1/status": "disconnected"})
    assert connected_displays(root=root) == frozenset()


def test_only_connectors_with_a_display_are_named(fake_root):
    root = fake_root(
        {
            "sys/class/drm/card1-HDMI-A-1/status": "disconnected",
            "sys/class/drm/card1-HDMI-A-2/status": "connected",
            "sys/class/drm/card1-Writeback-1/status": "unknown",
        }
    )
    assert connected_displays(root=root) == {"card1-HDMI-A-2"}
