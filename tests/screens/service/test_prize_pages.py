"""The service pages that set up, restock and report the prizes."""

import pytest

from kiosk.screens.service.prizes import PrizeHours, PrizeSetup, PrizesPage, Restock
from kiosk.stall import prizes
from kiosk.storage.changes import NEW_EVENT

SIZES = {"name": ["Sweet", "Toy"], "stock": [3, 1], "cash_out": [110, 150]}


def open_page(booth, page):
    booth.app.act(lambda update: booth.app.manager.jump_to(page().opened(update), update))


def test_prizes_are_set_up_with_the_buttons_alone(build, tmp_path):
    booth = build(folder=tmp_path)
    open_page(booth, PrizeSetup)
    booth.choose("sizes", "3", "3", "3", "consolation", "Sticker")
    booth.restart()
    open_page(booth, PrizeSetup)
    assert list(booth.rows.values()) == ["3", "25", "10", "3", "Sticker", ""]
    assert (booth.notices, booth.marks[0]) == ([], 150)
    assert booth.app.new_update().settings.prizes.hours == 4


def test_prizes_can_be_turned_off_and_back_to_those_of_the_file(build):
    booth = build(prizes=SIZES)
    open_page(booth, PrizeSetup)
    booth.choose("sizes", "0")
    assert booth.marks == []
    booth.choose("sizes", "2")
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 3, "Toy": 1}
    assert booth.marks == [110, 150]


def test_the_hours_are_chosen_from_a_list(build):
    booth = build(prizes=SIZES)
    open_page(booth, PrizeHours)
    booth.choose("1.5")
    assert PrizeHours().summary(booth.app.new_update()) == "1 h 30 min"


def test_a_restock_lasts_for_the_event(build, tmp_path):
    booth = build(folder=tmp_path, prizes=SIZES)
    open_page(booth, Restock)
    booth.choose("2", "-5")
    assert booth.marks == [110, None]
    booth.choose("+5", "+1")
    booth.restart()
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 3, "Toy": 6}
    booth.app.act(lambda update: update.record(NEW_EVENT))
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 3, "Toy": 1}


def test_the_report_has_each_size_with_its_mark(build):
    booth = build(prizes=SIZES | {"consolation": "Badge"})
    booth.win(50)
    booth.press("roll", "roll")
    rows = PrizesPage().rows(booth.app.new_update())
    assert [row[1:] for row in rows[4:7]] == [
        ("Sweet: 0 given, 3 left", "$110"),
        ("Toy: 1 given, 0 left", "Not on offer"),
        ("Consolation", "0"),
    ]


@pytest.mark.parametrize("page", [PrizeSetup, PrizeHours, Restock, PrizesPage])
def test_every_page_draws_with_no_prizes(booth, page):
    open_page(booth, page)
    assert booth.frame()


def test_the_latest_prizes_are_listed_by_number_name_and_seat_after_a_restart(build, tmp_path):
    booth = build(folder=tmp_path, prizes=SIZES)
    for gain in (50, 10):
        booth.win(gain)
        booth.press("roll", "roll")
    booth.restart()
    assert [row[1:] for row in PrizesPage().latest(booth.app.new_update())] == [
        ("#2 Sweet", "Bear"),
        ("#1 Toy", "Bear"),
    ]
