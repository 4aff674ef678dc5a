"""Removing, adding and renaming sizes of prize on a phone, in the middle of an event."""

import pytest

from kiosk.operator.pictures.prizes import matched
from kiosk.protocol.pairing import hashed
from kiosk.protocol.paths import uploads_folder
from kiosk.protocol.requests import AddPicture, SetPrizes
from kiosk.stall import prizes, size_list
from tests.stall.fair import operate
from tests.support.phone import Caller
from tests.support.pictures import Stall, picture
from tests.support.web import eventually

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


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        ((None, TOY, TEDDY), [1, 2]),
        ((SWEET, None, TEDDY), [0, 2]),
        ((SWEET, TOY, None), [0, 1]),
        ((SWEET, YOYO, TEDDY), [0, 1, 2]),
        ((SWEET, YOYO, TOY, TEDDY), [0, None, 1, 2]),
        ((TEDDY, TOY, SWEET), [2, 1, 0]),
    ],
)
def test_each_picture_stays_with_its_prize(tmp_path, rows, kept):
    booth = Stall(tmp_path, prizes={key: list(value) for key, value in NAMES.items()})
    caller, uploads = Caller(booth, tmp_path / "data"), uploads_folder(tmp_path / "data")
    for size in range(3):
        picture(uploads / (name := hashed(str(size))), (size * 100, 0, 0), format="PNG")
        assert caller.ask(AddPicture(name, "prize", size=size)).done

    def shown():
        ctx = booth.app.new_update()
        return matched(ctx.files.pictures.prizes, ctx.settings.prizes)

    before = shown().copies
    assert caller.ask(SetPrizes(rows, "")).done
    after = {at: before[old] for at, old in enumerate(kept) if old is not None}, ()
    eventually(shown, lambda it: it == after)
    booth.restart()
    assert shown() == after
    booth.close()


@pytest.mark.parametrize(
    ("in_file", "preset", "stock"), [({}, "school-fair", 40), (FIXED, "party", 0)]
)
def test_new_marks_in_the_file_leave_a_presets_stock(build, tmp_path, in_file, preset, stock):
    operate(booth := build(folder=tmp_path, prizes=in_file), "stall", "preset", preset, "yes")
    booth.restart(prizes=in_file | {"cash_out": (150, 250, 400)})
    assert prizes.in_stock(booth.app.new_update().settings, booth.books) == stock


def test_a_prize_that_was_renamed_after_it_was_won_keeps_its_pulses(build):
    (booth := build(prizes=FIXED)).win(25)
    assert save(booth, SWEET, YOYO, TEDDY) == save(booth, ("Badge", 9), SWEET, YOYO, TEDDY)
    [win] = prizes.unclaimed(booth.books.event)
    assert win.prize(booth.app.new_update()).pulses == 2


def test_a_rename_that_an_older_version_did_not_record_survives_a_removal(build, monkeypatch):
    give_a_toy(booth := build(prizes=FIXED))
    with monkeypatch.context() as older:
        older.setattr(size_list, "_renames_after", lambda *_given: {})
        assert save(booth, SWEET, YOYO, TEDDY) == "Saved."
    assert save(booth, None, YOYO, TEDDY) == "Saved."
    assert prizes.left_by_name(booth.books.event) == {"Yoyo": 2, "Teddy": 2}
