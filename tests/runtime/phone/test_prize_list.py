"""Removing, adding and renaming sizes of prize on a phone, in the middle of an event."""

import pytest

from kiosk.protocol.requests import SetPrizes
from kiosk.stall import prizes
from tests.support.phone import Caller

NAMES = {"name": ("Sweet", "Toy", "Teddy"), "stock": (5, 3, 2)}
FIXED = NAMES | {"cash_out": (105, 115, 400), "pulses": (1, 2, 3)}
SWEET, TOY, TEDDY, YOYO = ("Sweet", 5), ("Toy", 3), ("Teddy", 2), ("Yoyo", 3)


def save(booth, *rows):
    answer = Caller(booth).ask(SetPrizes(rows, ""))
    booth.wait(0.1)
    return answer.text


def give_a_toy(booth):
    booth.win(25)
    booth.press("roll", "roll")
    assert prizes.given_by_name(booth.books.event).keys() & {"Toy", "Medium prize"}


def lists(booth):
    table = booth.app.new_update().settings.prizes
    return table.cash_out, table.pulses


@pytest.mark.parametrize(
    ("names", "rows", "left", "kept"),
    [
        (NAMES["name"], (None, TOY, TEDDY), {"Toy": 2, "Teddy": 2}, ((115, 400), (2, 3))),
        (NAMES["name"], (TOY, TEDDY, None), {"Toy": 2, "Teddy": 2}, ((115, 400), (2, 3))),
        (NAMES["name"], (SWEET, None, TEDDY), {"Sweet": 5, "Teddy": 2}, ((105, 400), (1, 3))),
        (NAMES["name"], (SWEET, YOYO, None), {"Sweet": 5, "Yoyo": 2}, ((105, 115), (1, 2))),
        ("", (None, ("", 3), ("", 2)), {"Medium prize": 2, "Large prize": 2}, ((115, 400), (2, 3))),
        ("", (("", 5), ("", 3), None), {"Small prize": 5, "Medium prize": 2}, ((105, 115), (1, 2))),
    ],
)
def test_removing_a_size_leaves_the_others_their_marks_and_counts(build, names, rows, left, kept):
    give_a_toy(booth := build(prizes=FIXED | {"name": names}))
    assert save(booth, *rows) == "Saved."
    assert (prizes.left_by_name(booth.books.event), lists(booth)) == (left, kept)


@pytest.mark.parametrize("first", [(None, TOY, TEDDY), (SWEET, YOYO, TEDDY)])
def test_a_size_keeps_its_count_through_a_rename_and_a_removal_in_either_order(build, first):
    give_a_toy(booth := build(prizes=FIXED))
    assert "before you add or rename" in save(booth, None, YOYO, TEDDY)
    assert [save(booth, *first), save(booth, YOYO, TEDDY)] == ["Saved."] * 2
    assert prizes.left_by_name(booth.books.event) == {"Yoyo": 2, "Teddy": 2}


def test_a_renamed_size_that_is_removed_and_put_back_still_has_its_count(build):
    give_a_toy(booth := build(prizes=FIXED))
    for middle in (YOYO, None, YOYO):
        assert save(booth, SWEET, middle, TEDDY) == "Saved."
    assert prizes.left_by_name(booth.books.event)["Yoyo"] == 2


def test_adding_a_smaller_size_leaves_the_others_their_marks(build):
    assert save(booth := build(prizes=FIXED), ("Badge", 9), SWEET, TOY, TEDDY) == "Saved."
    assert lists(booth) == ((103, 105, 115, 400), (1, 1, 2, 3))


def test_a_size_with_an_unclaimed_prize_cannot_be_removed(build):
    (booth := build(prizes=FIXED)).win(25)
    assert "unclaimed" in save(booth, SWEET, None, TEDDY)
    assert save(booth, None, TOY, TEDDY) == "Saved."


def test_a_size_that_is_removed_during_a_go_cannot_be_won(build):
    (booth := build(prizes=FIXED)).start("over-under")
    assert save(booth, SWEET, None, TEDDY) == "Saved."
    booth.bet("under", 25)
    booth.throw(1, 2)
    booth.press("p1.red", "roll")
    assert booth.prize == "Sweet"


def test_a_paced_size_keeps_its_mark_when_a_smaller_one_is_removed(build):
    (booth := build(prizes=NAMES | {"hours": 4})).win(5)
    booth.wait(130)
    sweet, _toy, teddy = booth.marks
    assert save(booth, SWEET, None, TEDDY) == "Saved."
    assert booth.marks == [sweet, teddy]


def test_changing_the_files_list_replaces_the_whole_of_the_phones(build, tmp_path):
    booth = build(folder=tmp_path, prizes=FIXED)
    assert save(booth, None, TOY, TEDDY) == "Saved."
    booth.restart(prizes=FIXED | {"stock": (5, 3, 4)})
    booth.wait(0.1)
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 5, "Toy": 3, "Teddy": 4}
    assert lists(booth) == (FIXED["cash_out"], FIXED["pulses"])
