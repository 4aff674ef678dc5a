"""The service pages that set up, restock and report the prizes."""

import pytest

from kiosk.screens.service.prizes import PrizeHours, PrizeSetup, PrizesPage, Restock
from kiosk.settings.prizes import DEFAULT_NAMES, sizes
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


THREE = {"stock": [8, 6, 4], "cash_out": [110, 150, 200], "pulses": [1, 2, 3]}
NAMED = THREE | {"name": ["Sweet", "Toy", "Teddy"]}
SMALL, MEDIUM, LARGE = DEFAULT_NAMES


@pytest.mark.parametrize(
    ("table", "counts", "listed"),
    [
        (NAMED, "2", [("Sweet", 75, 110, 1), ("Toy", 6, 150, 2)]),
        (NAMED, "123", [("Sweet", 75, 110, 1), ("Toy", 6, 150, 2), ("Teddy", 4, 200, 3)]),
        (NAMED, "203", [("Sweet", 8, 110, 1), ("Toy", 6, 150, 2), ("Teddy", 4, 200, 3)]),
        (THREE, "2", [(SMALL, 75, 110, 1), (LARGE, 4, 200, 3)]),
        (THREE, "123", [(SMALL, 75, 110, 1), (MEDIUM, 6, 150, 2), (LARGE, 4, 200, 3)]),
        (SIZES, "3", [("Sweet", 75, 110, 1), ("Toy", 1, 150, 1), (LARGE, 5, 200, 1)]),
        (SIZES, "13", [("Sweet", 75, 110, 1), ("Toy", 1, 150, 1), (LARGE, 5, 200, 1)]),
        ({"stock": 9}, "23", [(SMALL, 75, 0, 1), (MEDIUM, 10, 0, 1), (LARGE, 10, 0, 1)]),
        (
            SIZES | {"name": ""},
            "3",
            [(SMALL, 75, 110, 1), (MEDIUM, 10, 130, 1), (LARGE, 1, 150, 1)],
        ),
        (
            SIZES | {"name": [LARGE, "Bike"]},
            "3",
            [(LARGE, 75, 110, 1), ("Bike", 1, 150, 1), ("#3", 5, 200, 1)],
        ),
    ],
)
def test_another_number_of_sizes_keeps_what_was_set_for_the_rest(build, table, counts, listed):
    open_page(booth := build(prizes=table), PrizeSetup)
    booth.choose("1", "75")
    for count in counts:
        booth.choose("sizes", count)
    assert list(sizes(booth.app.new_update().settings.prizes)) == listed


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
