"""The service menu's pages for the books, the prizes and the machine's health."""

from unittest.mock import patch

from kiosk.host.health import Health
from tests.support.disk import failing_writes


def test_the_books_show_this_event_or_all_time(booth):
    booth.win()
    booth.press("roll", "service")
    booth.choose("new-event", "yes", "books")
    assert (booth.rows["games"], booth.rows["rounds"]) == ("0", "0")
    booth.press("p1.blue")
    assert (booth.rows["games"], booth.rows["rounds"], booth.rows["p2"]) == ("1", "1", "0 / 0")


def test_the_prizes_page_counts_the_stock(build):
    booth = build(prizes={"cash_out": 150, "stock": 5})
    booth.win(50)
    booth.press("roll", "roll", "service")
    booth.choose("prizes")
    assert (booth.rows["won"], booth.rows["left"]) == ("1", "4")


def test_health_shows_the_machines_readings(booth):
    health = Health(celsius=71.6, under_voltage=True, free_bytes=2 * 10**9, overlay_root=False)
    sensors = booth.app.services.sensors
    with (
        patch.object(sensors, "health", return_value=health),
        patch.object(sensors, "frame_times", return_value=[0.001, 0.002, 0.009]),
    ):
        booth.press("service")
        booth.choose("health")
        assert list(booth.rows.values()) == [
            "72 °C",
            "Too weak: change the supply",
            "2,000 MB",
            "Yes",
            "Good",
            "None",
            "2.0 / 9.0 ms",
        ]


def test_health_says_when_scores_are_not_being_saved(build, tmp_path):
    booth = build(folder=tmp_path)
    with failing_writes():
        booth.press("service")
        booth.choose("health")
        assert booth.rows["kept"] == "No"
