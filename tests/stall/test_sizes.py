"""Several sizes of prize, their marks, the consolation and the pulses."""

from unittest.mock import patch

import pytest

from kiosk.games.over_under.play import OverUnder
from kiosk.games.split_or_steal import rules
from kiosk.settings.choices import choose
from kiosk.stall import prizes
from tests.booth import words

SIZES = {"name": ["Sweet", "Toy", "Teddy"], "stock": [3, 2, 1], "cash_out": [110, 150, 200]}


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, prizes=SIZES)


def change(booth, key, value):
    """Change one setting, as the service menu or a USB stick does."""
    booth.app.act(lambda update: update.record(choose(update.file_settings, key, value)))
    booth.wait(0.1)


def claim_all(booth):
    """Leave the summary and claim everything. Return each claim's station and prize."""
    booth.press("roll")
    claims = []
    while booth.screen == "prize":
        claims.append((*booth.stations, booth.prize))
        booth.press("roll", "roll")
    return claims


def beat_the_house(booth):
    with patch.object(rules, "house_pick", return_value="split"):
        booth.start("split-or-steal")
        for _ in range(5):
            booth.pick("steal")


@pytest.mark.parametrize(
    ("gain", "won"), [(5, []), (10, ["Sweet"]), (25, ["Sweet"]), (50, ["Toy"]), (100, ["Teddy"])]
)
def test_a_seat_wins_the_best_prize_that_it_reaches(booth, gain, won):
    booth.win(gain)
    assert [prize for _station, prize in claim_all(booth)] == won


def test_a_size_that_runs_out_leaves_the_next_one_down(booth):
    booth.start("over-under", players=2)
    booth.bet("under", 100)
    booth.bet("under", 100, station=2)
    booth.throw(1, 2)
    booth.press("p1.red", "p2.red")
    assert claim_all(booth) == [(1, "Teddy"), (2, "Toy")]
    assert booth.marks == [110, 150, None]
    assert prizes.given_by_name(booth.books.event) == {"Toy": 1, "Teddy": 1}
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 3, "Toy": 1, "Teddy": 0}


def test_the_marks_are_shown_before_a_go(booth):
    for presses in ([], ["roll", "roll"]):
        booth.press(*presses)
        assert {"Sweet", "$110", "Toy", "$150", "Teddy", "$200"} <= set(words(booth))
        assert booth.marks == [110, 150, 200]


def test_the_ladder_shows_the_next_prize_and_the_claim_names_the_one_won(booth):
    booth.start("over-under")
    booth.bet("under", 50)
    booth.throw(1, 2)
    assert "Toy! Teddy at $200" in words(booth)
    booth.press("p1.red", "roll")
    assert "TOY" in words(booth)


def test_a_go_keeps_its_marks_through_a_change_of_settings_and_a_power_cut(booth):
    booth.start("over-under")
    booth.bet("under", 50)
    booth.press("service")
    change(booth, "prizes.cash_out", (300, 400, 500))
    assert booth.marks == [110, 150, 200]
    booth.restart()
    booth.throw(1, 2)
    booth.press("p1.red")
    assert claim_all(booth) == [(1, "Toy")]
    assert booth.marks == [300, 400, 500]


@pytest.mark.parametrize(
    ("key", "value", "marks"),
    [
        ("table.starting_bank", 500, [750, 1000, 1500]),
        ("prizes.cash_out", 150, [150, 200, 300]),
        ("prizes.cash_out", (200, 150), [200, 300, 500]),
        ("prizes.cash_out", 0, [0, None, None]),  # Party has no mark, and still gives the smallest.
        ("prizes.stock", 7, [110]),
        ("prizes.stock", (1, 0, 1, 1), [110, None, 200, 300]),
        ("prizes.stock", 0, []),
        ("prizes.name", "Lolly", [110, 150, 200]),
    ],
)
def test_any_one_setting_can_change_alone(booth, key, value, marks):
    change(booth, key, value)
    assert booth.marks == marks


def test_what_was_won_from_one_stock_counts_as_the_smallest_size(build, tmp_path):
    booth = build(folder=tmp_path, prizes={"stock": 6, "cash_out": 110})
    booth.win(100)
    claim_all(booth)
    booth.win(100)
    booth.wait(61)
    booth.restart(prizes=SIZES)
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 1, "Toy": 2, "Teddy": 1}
    booth.press("service")
    booth.choose("unclaimed", "1", "hand-over")
    assert (booth.prizes_given, booth.unclaimed) == (2, [])
    assert prizes.given_by_name(booth.books.event) == {"": 1, "Sweet": 1}


def test_a_prize_is_counted_by_its_name_when_the_list_changes(build, tmp_path):
    booth = build(folder=tmp_path, prizes={"name": "Toy", "stock": 2, "cash_out": 110})
    booth.win(100)
    claim_all(booth)
    booth.restart(prizes=SIZES)
    assert prizes.left_by_name(booth.books.event) == {"Sweet": 3, "Toy": 1, "Teddy": 1}


@pytest.mark.parametrize(
    ("lists", "left"),
    [
        ([["Toy", "Teddy"]], [2, 2]),
        ([["Toy", "Teddy", "Bike"]], [2, 2, 2]),
        ([["Lolly", "Toy", "Teddy"]], [1, 2, 2]),
        ([["Lolly", "Toy", "Teddy"], ["Toy", "Teddy"]], [2, 2]),
        ([["Toy", "Teddy"], ["Sweet", "Toy", "Teddy"]], [1, 2, 2]),
        ([["Toy", "Teddy"], ["Sweet", "Toy", "Teddy"], ["Lolly", "Toy", "Teddy"]], [1, 2, 2]),
    ],
)
def test_a_sweet_that_was_won_counts_against_a_new_name_but_no_other_size(booth, lists, left):
    booth.win(10)
    assert claim_all(booth) == [(1, "Sweet")]
    for names in lists:
        marks = SIZES["cash_out"][: len(names)]
        booth.restart(prizes={"name": names, "stock": [2] * len(names), "cash_out": marks})
    assert prizes.left_by_name(booth.books.event) == dict(zip(lists[-1], left, strict=True))
    assert prizes.given_by_name(booth.books.event) == {"Sweet": 1}


def test_beating_the_house_wins_only_the_smallest(build):
    booth = build(prizes=SIZES | {"stock": [1, 2, 1], "beat_the_house": True})
    beat_the_house(booth)
    assert booth.marks == [110, None, None]
    assert claim_all(booth) == [(1, "Sweet")]
    booth.start("split-or-steal")
    assert not any("prize" in text for text in words(booth))
    beat_the_house(booth)
    assert claim_all(booth) == []


def test_a_dice_game_with_its_own_way_to_win_gives_the_smallest_and_sees_no_list(booth):
    def earns_prize(self, station, bank, settings):
        return bank >= settings.prizes.cash_out + settings.prizes.stock

    with patch.object(OverUnder, "earns_prize", earns_prize):
        booth.win(100)
        assert claim_all(booth) == [(1, "Sweet")]


def test_running_out_is_said_before_anyone_pays(build):
    booth = build(prizes={"stock": 1, "cash_out": 110}, credits={"price": "50p"})
    booth.win(10)
    claim_all(booth)
    booth.wait(61)
    assert booth.notices == ["The prizes have run out"]
    booth.press("roll", "roll")
    assert (booth.screen, "The prizes have run out" in words(booth)) == ("rules", True)


def test_everyone_who_wins_no_prize_gets_the_consolation_at_the_end(build, tmp_path):
    booth = build(folder=tmp_path, cabinet={"stations": 3}, prizes=SIZES | {"consolation": "Badge"})
    booth.start("over-under", players=3)
    booth.bet("over", 100, station=2)
    booth.bet("over", 10, station=3)
    booth.throw(1, 2)
    booth.press("p1.red", "p3.blue")
    assert (booth.stations, booth.prize) == ([1], "Sweet")
    booth.press("roll", "roll")
    booth.restart()
    booth.throw(1, 2)
    booth.press("p3.red")
    assert claim_all(booth) == [(2, "Badge"), (3, "Badge")]
    assert (booth.prizes_given, prizes.consolations(booth.books.event)) == (1, 2)


def test_two_people_at_one_station_each_get_a_consolation(build):
    booth = build(cabinet={"stations": 1}, prizes={"consolation": "Badge"})
    booth.start("split-or-steal", players=2)
    booth.ask_to_leave()
    booth.press("p1.red")
    assert claim_all(booth) == [(1, "Badge"), (2, "Badge")]


def test_a_consolation_is_quick_and_counts_even_if_it_is_left(build):
    booth = build(prizes={"consolation": "Badge"})
    booth.win(10)
    booth.press("roll")
    booth.tap("roll")
    booth.wait(0.8)
    assert booth.controls == {"roll": "Continue"}
    booth.win(10)
    booth.press("roll")
    booth.wait(61)
    assert (booth.unclaimed, prizes.consolations(booth.books.event)) == ([], 2)


@pytest.mark.parametrize(("gain", "calls"), [(10, []), (50, [(0.5, 1)]), (100, [(0.5, 80)])])
def test_each_size_has_its_number_of_pulses(build, gain, calls):
    booth = build(prizes=SIZES | {"pulses": [0, 1, 80]})
    booth.win(gain)
    with patch.object(booth.panel, "pulse") as pulse:
        booth.press("roll")
        booth.tap("roll")
    assert [call.args for call in pulse.call_args_list] == calls


def test_a_claim_stays_up_until_its_last_pulse(build):
    booth = build(prizes=SIZES | {"pulses": 80})
    booth.win(10)
    with patch.object(booth.panel, "pulse"):
        booth.press("roll")
        booth.tap("roll")
    booth.wait(79)
    assert (booth.screen, booth.controls) == ("prize", {})
    booth.wait(1)
    assert booth.controls == {"roll": "Continue"}
