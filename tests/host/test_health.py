"""Reading the temperature, under-voltage, free space and overlay root."""

import pytest

from kiosk.host.health import Health, note_under_voltage, read_health


def test_a_machine_with_no_sensors_tells_nothing(fake_root):
    assert read_health(None, root=fake_root({})) == Health(None, None, None, False)


def test_the_temperature_is_in_degrees(fake_root):
    root = fake_root({"sys/class/thermal/thermal_zone0/temp": 61835})
    assert read_health(None, root=root).celsius == 61.835


@pytest.mark.parametrize(("alarm", "low"), [(0, False), (1, True)])
def test_under_voltage_comes_from_the_pi_s_own_sensor(fake_root, alarm, low):
    root = fake_root(
        {
            "sys/class/hwmon/hwmon0/name": "cpu_thermal",
            "sys/class/hwmon/hwmon1/name": "rpi_volt",
            "sys/class/hwmon/hwmon1/in0_lcrit_alarm": alarm,
        }
    )
    assert read_health(None, root=root).under_voltage is low


@pytest.mark.parametrize(
    ("mounts", "overlay"),
    [
        ("overlayroot / overlay rw,lowerdir=/media/root-ro 0 0", True),
        ("/dev/mmcblk0p2 / ext4 rw 0 0\noverlay /srv/box overlay rw 0 0", False),
    ],
)
def test_only_an_overlay_on_the_root_counts(fake_root, mounts, overlay):
    assert read_health(None, root=fake_root({"proc/self/mounts": mounts})).overlay_root is overlay


def test_free_space_is_known_only_for_a_folder_that_exists(tmp_path):
    assert read_health(tmp_path).free_bytes > 0
    assert read_health(tmp_path / "absent").free_bytes is None


def test_under_voltage_that_the_kiosk_saw_is_still_reported(tmp_path):
    (tmp_path / "run/red-blue-roll").mkdir(parents=True)
    note_under_voltage(root=tmp_path)
    assert read_health(None, root=tmp_path).under_voltage
