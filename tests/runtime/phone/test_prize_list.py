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

NAMES = {"name": ("Sweet", "Toy", "Teddy"), "stock": (5, 3, 2)}
FIXED = NAMES | {"cash_out": (105, 115, 400), "pulses": (1, 2, 3)}
SWEET, TOY, TEDDY, YOYO = ("Sweet", 5), ("Toy", 3), ("Teddy", 2), ("Yoyo", 3)
BADGE = "Badge", 9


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
    assert save(booth := build(prizes=FIXED), BADGE, SWEET, TOY, TEDDY) == "Saved."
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


def paced(build, seconds):
    """Return a booth at which one go has won nothing, and the marks have had this long to fall."""
    (booth := build(prizes=NAMES | {"hours": 4})).win(5)
    booth.wait(seconds)
    return booth


@pytest.mark.parametrize(
    ("rows", "marks"),
    [
        ((BADGE, SWEET, TOY, TEDDY), [120, 130, 400, 700]),
        ((SWEET, YOYO, TOY, TEDDY), [130, 350, 400, 700]),
        ((SWEET, TOY, TEDDY, YOYO), [130, 400, 700, 800]),
        ((None, TOY, TEDDY), [400, 700]),
    ],
)
def test_paced_sizes_keep_their_marks_when_another_comes_or_goes(build, rows, marks):
    assert (booth := paced(build, 130)).marks == [130, 400, 700]
    assert save(booth, *rows) == "Saved."
    assert booth.marks == marks


def test_a_mark_with_no_room_below_it_rises_only_as_far_as_smaller_sizes_need(build):
    assert (booth := paced(build, 400)).marks == [110, 400, 700]
    assert save(booth, BADGE, YOYO, SWEET, TOY, TEDDY) == "Saved."
    assert booth.marks == [110, 120, 130, 400, 700]


@pytest.mark.parametrize(
    ("rows", "marks"),
    [((None, TOY, TEDDY), [400, 700]), ((BADGE, SWEET, TOY, TEDDY), [110, 120, 400, 700])],
)
def test_the_marks_of_another_starting_bank_stay_with_their_sizes(build, rows, marks):
    operate(booth := paced(build, 400), "stall", "bank", "500")
    assert save(booth, *rows) == "Saved."
    operate(booth, "stall", "bank", "100")
    assert booth.marks == marks


def test_sizes_keep_their_counts_and_marks_while_the_prizes_are_off(build):
    (booth := paced(build, 130)).app.act(lambda update: prizes.restock(0, 20, update))
    assert save(booth) == save(booth, TOY, TEDDY) == "Saved."
    assert prizes.left_by_name(booth.books.event) == {"Toy": 3, "Teddy": 2}
    assert booth.marks == [400, 700]


def test_a_size_that_is_added_leaves_a_single_fixed_mark_and_keeps_its_own(build):
    booth = build(prizes={"name": "Toy", "stock": 3, "cash_out": 200})
    assert (save(booth, BADGE, TOY, TEDDY), booth.marks) == ("Saved.", [150, 200, 300])
    assert (save(booth, BADGE, None, TEDDY), booth.marks) == ("Saved.", [150, 300])


def test_a_new_size_needs_a_name_if_it_would_take_another_sizes_count(build):
    booth, rows = build(prizes={"stock": (5, 3), "cash_out": (105, 115)}), (("", 5), ("", 3))
    booth.win(25)
    booth.press("roll", "roll")
    assert "its own name" in save(booth, *rows, ("", 9))
    assert save(booth, *rows, BADGE) == "Saved."
    assert [*prizes.left_by_name(booth.books.event).values()] == [5, 2, 9]


@pytest.mark.parametrize("path", [("prizes", "sizes", "3"), ("preset", "school-fair", "yes")])
def test_a_new_size_does_not_take_the_count_of_one_that_once_had_its_name(build, path):
    (booth := build(prizes={"stock": (5, 3), "cash_out": (105, 115)})).win(25)
    booth.press("roll", "roll")
    assert save(booth, SWEET, TOY) == "Saved."
    assert "its own name" in save(booth, SWEET, TOY, ("", 9))
    operate(booth, "stall", *path)
    assert prizes.given(size_list.copied(booth.books.event), booth.books.event) == [0, 1, 0]


def test_a_third_size_needs_no_name_before_the_event_begins(build):
    assert save(build(prizes={"stock": (5, 3), "hours": 4}), ("", 5), ("", 3), ("", 9)) == "Saved."


def test_a_new_size_cannot_share_a_name_that_the_kiosk_gave(build):
    assert save(booth := build(prizes=FIXED | {"name": ""}), ("", 5), None, ("", 2)) == "Saved."
    assert "its own name" in save(booth, *Caller(booth).sees.prizes.sizes, ("", 9))


def test_the_form_has_no_names_left_over_from_a_shorter_list(build):
    booth = build(prizes=FIXED | {"name": ""})
    assert save(booth, None, ("", 3), ("", 2)) == "Saved."
    operate(booth, "stall", "prizes", "sizes", "3")
    assert Caller(booth).sees.prizes.sizes == (("", 5), ("", 3), ("", 2))


def test_a_withheld_size_stays_withheld_when_a_smaller_one_is_added(build):
    (booth := build(prizes=NAMES | {"hours": 4})).win(50)
    booth.press("roll", "roll")
    booth.wait(130)
    assert booth.marks[0] is None
    assert save(booth, BADGE, SWEET, TOY, TEDDY) == "Saved."
    booth.wait(130)
    assert [mark is None for mark in booth.marks] == [False, True, False, False]


def test_a_size_that_is_put_back_has_the_files_mark_and_pulses(build):
    assert save(booth := build(prizes=FIXED), SWEET, None, TEDDY) == save(booth, SWEET, TOY, TEDDY)
    assert lists(booth) == (FIXED["cash_out"], FIXED["pulses"])


@pytest.mark.parametrize("presets", [["school-fair"], ["party", "school-fair"]])
@pytest.mark.parametrize("rows", [(None, TOY, TEDDY), (SWEET, None, None)])
def test_a_preset_brings_back_a_size_that_was_removed(build, rows, presets):
    booth = build(prizes=FIXED)
    assert save(booth, *rows) == "Saved."
    for preset in presets:
        operate(booth, "stall", "preset", preset, "yes")
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 25, "Toy": 10, "Teddy": 5}
    assert lists(booth) == (FIXED["cash_out"], FIXED["pulses"])


def test_a_preset_keeps_names_that_only_the_phone_gave(booth):
    assert save(booth, SWEET, TOY, TEDDY) == save(booth, SWEET, TOY, None)
    operate(booth, "stall", "preset", "school-fair", "yes")
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 25, "Toy": 10, "Large prize": 5}


def test_changing_the_files_list_replaces_the_whole_of_the_phones(build, tmp_path):
    booth = build(folder=tmp_path, prizes=FIXED)
    assert save(booth, None, TOY, TEDDY) == "Saved."
    booth.restart(prizes=FIXED | {"stock": (5, 3, 4)})
    booth.wait(0.1)
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 5, "Toy": 3, "Teddy": 4}
    assert lists(booth) == (FIXED["cash_out"], FIXED["pulses"])


class Pictured(Stall):
    """A booth to which a phone can send pictures."""

    @property
    def caller(self):
        return Caller(self, self._options["root"] / "data")

    def send(self, size):
        file = uploads_folder(self._options["root"] / "data") / hashed(str(size))
        picture(file, (size * 100, 0, 0), (8, 8), format="PNG")
        assert self.caller.ask(AddPicture(file.name, "prize", size=size)).done

    def shown(self):
        return matched(self.pictures.prizes, self.in_force.prizes)


@pytest.fixture
def pictured(tmp_path):
    """Make a booth that has a different picture of each name beside its settings file."""
    made = []

    def make(names, **table):
        for at, name in enumerate(names):
            picture(tmp_path / "boot" / f"{name}.png", (0, at * 100, 255), (8, 8))
        made.append(Pictured(tmp_path, prizes={key: list(it) for key, it in table.items()}))
        return made[-1]

    yield make
    for each in made:
        each.close()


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
@pytest.mark.parametrize(("beside", "sent"), [((), (0, 1, 2)), ((0, 1, 2), ()), ((0, 1, 2), (1,))])
def test_each_picture_stays_with_its_prize(pictured, rows, kept, beside, sent):
    booth = pictured([f"prize{size + 1}" for size in beside], **NAMES)
    for size in sent:
        booth.send(size)
    before = booth.shown().copies
    assert booth.caller.ask(SetPrizes(rows, "")).done
    after = {at: before[old] for at, old in enumerate(kept) if old is not None}, ()
    assert booth.shown() == after
    booth.restart()
    assert booth.shown() == after


def test_the_files_pictures_follow_one_change_after_another_and_come_back(pictured):
    booth = pictured(["prize1", "prize2", "prize3"], **NAMES)
    sweet, toy, teddy = booth.shown().copies.values()
    for rows in ((SWEET, YOYO, TEDDY), (None, YOYO, TEDDY)):
        assert booth.caller.ask(SetPrizes(rows, "")).done
    assert booth.shown() == ({0: toy, 1: teddy}, ())
    assert booth.caller.ask(SetPrizes((SWEET, YOYO, TEDDY), "")).done
    assert booth.shown() == ({0: sweet, 1: toy, 2: teddy}, ())


def test_a_new_sizes_picture_does_not_replace_the_files_of_the_same_number(pictured):
    [sweet] = (booth := pictured(["prize1"], **NAMES)).shown().copies.values()
    assert booth.caller.ask(SetPrizes((BADGE, SWEET, TOY, TEDDY), "")).done
    booth.send(0)
    assert booth.shown().copies[0] != booth.shown().copies[1] == sweet


def test_pictures_go_by_their_names_again_once_they_or_the_files_list_change(pictured, tmp_path):
    booth = pictured(["prize2", "prize3"], **NAMES)
    toy, teddy = booth.shown().copies.values()
    assert booth.caller.ask(SetPrizes((None, TOY, TEDDY), "")).done
    (tmp_path / "boot" / "prize3.png").replace(tmp_path / "boot" / "prize2.png")
    booth.restart()
    assert booth.shown().copies == {1: teddy}
    assert booth.caller.ask(SetPrizes((None, TEDDY), "")).done
    booth.restart(prizes={"name": ["Hat", "Kite"], "stock": [4, 4]})
    assert booth.shown().copies == {1: teddy} != {1: toy}


def test_pictures_follow_the_service_menu_and_a_preset(pictured):
    (booth := pictured(["prize1", "prize2"], stock=(5, 3, 2))).send(2)
    before = booth.shown()
    operate(booth, "stall", "prizes", "sizes", "2")
    assert booth.shown() == ({0: before.copies[0], 1: before.copies[2]}, ())
    operate(booth, "stall", "preset", "school-fair", "yes")
    assert booth.shown() == before


@pytest.mark.parametrize(
    ("stock", "names"),
    [((5, 3), ["prize1", "prize2", "prize3"]), ((5,), ["small prize", "prize2", "large prize"])],
)
def test_pictures_that_were_named_for_the_new_list_go_by_their_names(pictured, stock, names):
    booth = pictured(names, stock=stock)
    operate(booth, "stall", "preset", "school-fair", "yes")
    copies = {each.name: each.copy for each in booth.pictures.prizes}
    assert booth.shown() == ({at: copies[f"{it}.png"] for at, it in enumerate(names)}, ())


@pytest.mark.parametrize(
    ("in_file", "preset", "stock"), [({}, "school-fair", 40), (FIXED, "party", 0)]
)
def test_new_marks_in_the_file_leave_a_presets_stock(build, tmp_path, in_file, preset, stock):
    operate(booth := build(folder=tmp_path, prizes=in_file), "stall", "preset", preset, "yes")
    booth.restart(prizes=in_file | {"cash_out": (150, 250, 400)})
    assert prizes.in_stock(booth.app.new_update().settings, booth.books) == stock


def test_a_prize_that_was_renamed_after_it_was_won_keeps_its_pulses(build):
    (booth := build(prizes=FIXED)).win(25)
    assert save(booth, SWEET, YOYO, TEDDY) == save(booth, BADGE, SWEET, YOYO, TEDDY)
    [win] = prizes.unclaimed(booth.books.event)
    assert win.prize(booth.app.new_update()).pulses == 2


def test_a_rename_that_an_older_version_did_not_record_survives_a_removal(build, monkeypatch):
    give_a_toy(booth := build(prizes=FIXED))
    with monkeypatch.context() as older:
        older.setattr(size_list, "_renames_after", lambda *_given: {})
        assert save(booth, SWEET, YOYO, TEDDY) == "Saved."
    assert save(booth, None, YOYO, TEDDY) == "Saved."
    assert prizes.left_by_name(booth.books.event) == {"Yoyo": 2, "Teddy": 2}
