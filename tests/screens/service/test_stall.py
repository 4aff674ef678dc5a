"""Setting up a stall from the service menu, with only the cabinet's buttons."""

import pytest

from kiosk.games.registry import on_menu
from kiosk.settings.presets import PRESETS


def in_force(booth):
    return booth.app.new_update().settings


def open_stall_menu(booth):
    booth.press("service")
    booth.choose("stall")


@pytest.mark.parametrize("before", PRESETS)
@pytest.mark.parametrize("name", PRESETS)
def test_a_preset_leaves_nothing_of_the_one_before(booth, before, name):
    open_stall_menu(booth)
    booth.choose("preset", before, "yes", "preset", name, "yes")
    assert [each for each in PRESETS if PRESETS[each].in_use(in_force(booth))] == [name]
    assert booth.rows["preset"] == PRESETS[name].title
    assert booth.notices == []


def test_a_paid_stall_with_prizes_takes_under_two_minutes_at_two_seconds_a_press(
    build, tmp_path, monkeypatch
):
    booth, presses = build(folder=tmp_path), []
    tap = booth.tap
    monkeypatch.setattr(booth, "tap", lambda button: presses.append(button) or tap(button))
    open_stall_menu(booth)
    booth.choose("preset", "school-fair", "yes", "price", "£1", "back", "hours", "3")
    booth.press("service", "service")
    assert 2 * len(presses) < 120

    booth.restart()
    settings = in_force(booth)
    assert (settings.credits.price, settings.prizes.stock) == ("£1", (25, 10, 5))
    assert (settings.prizes.hours, settings.booth.wording) == (3, "family")
    assert (booth.credits, len(booth.marks)) == (0, 3)
    assert booth.marks[0] > settings.table.starting_bank


def test_the_craps_table_applies_from_the_next_game(booth):
    booth.start("craps")
    open_stall_menu(booth)
    booth.choose("craps", "full", "back", "back", "back")
    assert booth.playing.table == "standard"
    booth.start("craps")
    assert booth.playing.table == "full"


def test_the_craps_table_is_not_offered_without_craps(build):
    booth = build(booth={"games": ["over-under"]})
    open_stall_menu(booth)
    assert "craps" not in booth.rows


PACED = {"name": ["Sweet", "Toy", "Teddy"], "stock": [25, 10, 5], "hours": 4}


def change_the_bank(booth, bank):
    open_stall_menu(booth)
    booth.choose("bank", str(bank), "back", "back", "back")


def test_the_school_fair_keeps_the_files_own_marks_and_consolation(build):
    booth = build(prizes=PACED | {"cash_out": [110, 200, 300], "consolation": "Sticker"})
    open_stall_menu(booth)
    booth.choose("preset", "party", "yes")
    assert in_force(booth).prizes.consolation == ""
    booth.choose("preset", "school-fair", "yes")
    prizes = in_force(booth).prizes
    assert (prizes.cash_out, prizes.consolation) == ((110, 200, 300), "Sticker")


def test_the_presets_for_a_queue_cut_the_menu_down_and_the_others_restore_it(booth):
    everything = on_menu(in_force(booth))
    open_stall_menu(booth)
    booth.choose("preset", "school-fair", "yes")
    fair = in_force(booth)
    assert (fair.booth.quick, fair.prizes.consolation) == (True, "Sticker")
    assert on_menu(fair) == ("over-under",)
    booth.choose("preset", "classroom", "yes")
    assert in_force(booth).booth.quick
    assert on_menu(in_force(booth)) == ("over-under", "split-or-steal")
    booth.choose("preset", "casino-night", "yes")
    assert (in_force(booth).booth.quick, on_menu(in_force(booth))) == (False, everything)
    booth.choose("quick", "True")
    assert in_force(booth).booth.quick


def test_a_latecomer_gets_the_bank_that_the_go_began_with(build):
    booth = build(prizes=PACED)
    booth.start("over-under")
    change_the_bank(booth, 1000)
    booth.press("p2.red")
    assert booth.worth(2) == 100


def test_a_go_with_another_bank_does_not_raise_the_marks(build):
    usual = build(prizes=PACED).marks
    booth = build(prizes=PACED, table={"starting_bank": 1000})
    booth.start("over-under")
    booth.throw(1, 2)
    change_the_bank(booth, 100)
    booth.press("p1.red", "roll")
    assert booth.screen == "initials"
    assert booth.marks == pytest.approx(usual, abs=50)


def test_paced_marks_are_within_reach_of_a_table_maximum(build):
    booth = build(prizes=PACED, table={"maximum": 5}, booth={"round_limit": 5})
    assert 100 < booth.marks[0] < booth.marks[1] < booth.marks[2] <= 125


def test_a_preset_shows_what_it_would_replace_and_no_changes_nothing(build):
    booth = build(credits={"price": "£1"}, prizes={"stock": 9, "cash_out": 150})
    booth.press("service")
    booth.choose("stall", "preset", "party")
    assert booth.item == "back"
    assert [booth.rows[row] for row in ("price", "prizes", "marks")] == [
        "£1 → Free",
        "9 → None",
        "150 → None",
    ]
    assert "bank" not in booth.rows
    booth.press("roll")
    assert (booth.item, booth.books.choices) == ("party", {})
