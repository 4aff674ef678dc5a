"""Finding the USB socket that a joystick is plugged into."""

import sys

import pytest

from hardware import usb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="sysfs is Linux's")


@pytest.mark.parametrize(
    ("device", "port"),
    [
        ("0000:01:00.0/usb1/1-1/1-1.2/1-1.2:1.0/0003:0079:0006.0001/input/input3", "1-1.2"),
        ("xhci-hcd.1/usb3/3-2/3-2:1.0/0003:0079:0006.0002/input/input4", "3-2"),
        ("virtual/input/input5", None),
    ],
)
def test_the_socket_is_read_from_sysfs(tmp_path, monkeypatch, device, port):
    (tmp_path / "event3").symlink_to(tmp_path / device / "event3")
    monkeypatch.setattr(usb, "INPUTS", tmp_path)
    monkeypatch.setattr(usb, "_device_path", lambda index: "/dev/input/event3")
    assert usb.usb_port(0) == port
