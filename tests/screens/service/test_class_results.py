"""The class results: their numbers, their pages, and the simulated throws."""

from random import Random

import pytest

from kiosk.screens.menu.screen import RESULTS, MenuScreen
from kiosk.screens.service.results import simulation
from kiosk.stall.measures import WAYS
from kiosk.storage.changes import NEW_EVENT
from tests.booth import words
from tests.support.classroom import record_class


def open_results(booth, page="totals"):
    booth.press("service")
    booth.choose("results")
    booth.press(*["p1.blue"] * booth.pages.index(page))
    return booth


def shown(booth, field="value"):
    return {column["label"]: column[field] for column in booth.columns}


def play_over_under(booth):
    """Bear ends with 105 and Rabbit with 120, after a 3 and then a 7."""
    booth.start("over-under", 2)
    booth.bet("under", 10, 1)
    booth.bet("seven", 10, 2)
    booth.throw(1, 2)
    booth.press("roll")
    booth.bet("over", 5, 1)
    booth.throw(3, 4)
    booth.press("p1.red", "p2.red")
    assert booth.screen == "summary"


def test_the_pages_have_what_was_played(booth):
    play_over_under(booth)
    open_results(booth)
    assert (booth.screen, booth.headline) == ("results", "Our 2 throws")
    assert {total for total, count in shown(booth).items() if count} == {"3", "7"}
    assert shown(booth, "expected")["7"] == pytest.approx(2 / 6, abs=0.001)
    booth.press("p1.blue")
    assert shown(booth, "base") == {"Under": 10, "Seven": 20, "Over": 5}
    assert shown(booth) == {"Under": 20, "Seven": 40, "Over": 0}
    expected = {"Under": 10 * 30 / 36, "Seven": 20 * 24 / 36, "Over": 5 * 30 / 36}
    assert shown(booth, "expected") == pytest.approx(expected, abs=0.002)
    booth.press("p1.blue")
    assert [list(each) for each in shown(booth, "members")["100+"]] == [[105, 1], [120, 1]]
    assert booth.summary == "Start: 100. Average finish: 112. Ahead: 2 of 2"


def test_the_expected_value_is_that_of_the_odds_when_the_bet_was_made(booth):
    for returns in (4, 6):
        booth.change(table={"seven_returns": returns})
        booth.start("over-under")
        booth.bet("seven", 10)
        booth.throw(1, 2)
    open_results(booth, "over-under bets")
    assert shown(booth, "expected")["Seven"] == pytest.approx(40 / 6 + 10, abs=0.002)


def test_craps_expects_the_pass_lines_chance_over_both_stages(booth):
    booth.start("craps")
    booth.bet("pass", 10)
    booth.throw(3, 4)
    open_results(booth, "craps bets")
    assert shown(booth) == {"Pass and Come": 20}
    assert shown(booth, "expected") == pytest.approx({"Pass and Come": 20 * 244 / 495}, abs=0.001)


def test_splits_by_round_and_the_four_outcomes(booth):
    booth.start("split-or-steal", 2)
    for picks in (("split", "split"), ("steal", "split"), ("steal", "steal")):
        booth.pick(*picks)
    booth.tap("p1.blue")  # This pick is never revealed.
    open_results(booth, "split-or-steal rounds")
    assert shown(booth) == {"1": 100, "2": 50, "3": 0}
    booth.press("p1.blue")
    assert list(shown(booth).values()) == [1, 1, 0, 1]


def test_a_new_event_has_only_the_marks_of_theory(booth):
    record_class(booth, 1)
    booth.app.act(lambda update: update.record(NEW_EVENT))
    open_results(booth)
    assert (booth.pages, booth.headline) == (["totals"], "No throws yet")
    assert list(shown(booth, "expected").values()) == list(WAYS.values())
    booth.press("roll")
    assert sum(shown(booth).values()) == booth.simulated == 1000


def test_roll_simulates_up_to_100_000_throws_which_are_marked_and_then_cleared(booth):
    record_class(booth, 2)
    open_results(booth)
    for throws in (1000, 10_000, 100_000):
        booth.press("roll")
        assert (booth.simulated, sum(shown(booth).values())) == (throws, throws + 10)
        assert f"{throws:,} simulated throws" in words(booth)
    assert shown(booth) == pytest.approx(shown(booth, "expected"), rel=0.06)
    booth.press("roll")
    assert (booth.simulated, booth.headline) == (0, "Our 10 throws")


def test_simulated_returns_settle_at_the_expected_value(booth):
    play_over_under(booth)
    open_results(booth, "over-under bets").press("roll", "roll", "roll")
    assert shown(booth) == pytest.approx(shown(booth, "expected"), rel=0.03)
    booth.press("p1.blue")
    assert booth.simulated == 0
    booth.press("roll")
    assert (booth.page, booth.simulated) == ("totals", 1000)


def test_simulating_records_nothing_and_leaves_the_dice_alone(build):
    found = []
    for presses in (0, 3):
        booth = open_results(build())
        booth.press(*["roll"] * presses)
        counts = {key: it for key, it in booth.books.event.counts.items() if key == "totals"}
        found.append((counts, [booth.rng.roll_dice() for _ in range(20)]))
    assert found[0] == found[1]
    assert found[0][0] == {}


def test_every_throw_has_the_same_number_of_bytes():
    class EveryByte(Random):
        def randbytes(self, n):
            return bytes(range(256))

    assert simulation.throw(252, EveryByte()) == [7 * ways for ways in WAYS.values()]


@pytest.mark.parametrize("calm", [False, True])
def test_throws_come_in_small_batches(calm):
    pouring, sizes = simulation.Simulation(target=100_000, due=0), []
    while pouring.pouring:
        pouring, before = pouring.after_batch(pouring.due, calm=calm), pouring.throws
        sizes.append(pouring.throws - before)
    assert sum(sizes) == 100_000
    assert max(sizes) < (40_000 if calm else 5000)


def test_either_end_goes_back_to_the_service_menu(booth):
    record_class(booth, 1)
    open_results(booth).press("p1.red")
    assert (booth.screen, booth.item) == ("service", "results")
    booth.press("roll")
    booth.press(*["p2.blue"] * len(booth.pages))
    assert booth.screen == "service"


def test_the_guests_menu_has_them_only_if_asked_and_never_leads_to_the_service_menu(build):
    booth = build()
    booth.press("roll", "p1.red")
    assert booth.item != "results"
    booth = build(booth={"class_results": True})
    booth.press("roll", "p1.red")
    assert (booth.item, booth.headline) == ("results", "Class results")
    booth.press("roll")
    booth.wait(900)
    assert booth.screen == "results"
    booth.press("p1.red")
    assert (booth.screen, booth.item) == ("menu", "results")


def test_the_menus_card_works_with_large_text_and_one_switch(build):
    booth = build(booth={"class_results": True}, access={"large_text": True, "one_switch": True})
    booth.app.act(lambda update: booth.app.manager.jump_to(MenuScreen(game=RESULTS), update))
    assert "Class results" in words(booth)
    booth.tap("roll")
    assert booth.screen == "results"
    booth.wait(1.2 * booth.settings.access.highlight_seconds + 0.5)
    booth.tap("roll")
    assert booth.screen == "menu"
