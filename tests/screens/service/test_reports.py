"""The service menu's pages for the books, the prizes and the machine's health."""

from unittest.mock import patch

import pytest

from kiosk.host.health import Health
from kiosk.host.performance import Detail, Performance
from kiosk.stall import credits
from kiosk.storage.rows import FREE
from tests.screens.test_layout import faults_in, texts_of
from tests.stall.fair import pay, play_a_go
from tests.support.disk import failing_writes
from tests.support.rows import played


def test_the_books_show_this_event_or_all_time(booth):
    booth.win()
    booth.press("roll", "service")
    booth.choose("new-event", "yes", "books")
    assert (booth.rows["games"], booth.rows["rounds"]) == ("0", "0")
    booth.press("p1.blue")
    assert (booth.rows["games"], booth.rows["rounds"], booth.rows["p2"]) == ("1", "1", "0 / 0")


def test_the_books_show_goes_credits_and_takings_once_there_are_any(build):
    booth = build(credits={"price": "50p"})
    booth.press("service")
    booth.choose("books")
    assert not {"goes", "seats", "paid", "free", "takings"} & booth.rows.keys()
    booth.press("service", "service")
    play_a_go(booth)
    pay(booth, 2)
    booth.press("service")
    booth.choose("credits", "add-free", "back", "books")
    assert list(booth.rows.values())[:5] == ["1", "1 / 0", "3", "1 / 0", "£1.50"]


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1920, 1080), (1080, 1920)])
def test_the_fullest_books_fit(build, size):
    booth = build(size=size, cabinet={"stations": 4})
    booth.store.record(*(played(seat, count=12_345) for seat in range(1, 5)))
    for price in ("£999.99", "CHF 1000", "1000,50 €", "$1", FREE):
        booth.app.act(lambda update, price=price: credits.add(price, update))
    booth.press("service")
    booth.choose("books")
    booth.wait(1)
    texts = texts_of(booth.frame(), overlay=False)
    assert not list(faults_in(texts, booth.presenter.display.stage))
    assert len(booth.rows) == 13


def test_the_prizes_page_counts_the_stock(build):
    booth = build(prizes={"cash_out": 150, "stock": 5})
    booth.win(50)
    booth.press("roll", "roll", "service")
    booth.choose("prizes")
    assert (booth.rows["won"], booth.rows["left"]) == ("1", "4")


def test_health_shows_the_machines_readings(booth):
    health = Health(celsius=71.6, under_voltage=True, free_bytes=2 * 10**9, overlay_root=False)
    speed = Performance([1 / 61, 1 / 60, 1 / 20], [0.001, 0.002, 0.009], [0.012], Detail.LESS)
    sensors = booth.app.services.sensors
    with (
        patch.object(sensors, "health", return_value=health),
        patch.object(sensors, "performance", return_value=speed),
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
            "60 / 20",
            "2.0 / 9.0 ms",
            "12.0 / 12.0 ms",
            "Fewer, to keep up",
        ]


def test_health_says_when_scores_are_not_being_saved(build, tmp_path):
    booth = build(folder=tmp_path)
    with failing_writes():
        booth.press("service")
        booth.choose("health")
        assert booth.rows["kept"] == "No"
