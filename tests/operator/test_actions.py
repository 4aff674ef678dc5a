"""The operator's actions work with no service page open, as a second interface would call them."""

from functools import partial

import pytest

from kiosk.operator import actions
from kiosk.settings.presets import PRESETS
from kiosk.stall.prizes import unclaimed
from tests.stall.fair import start


@pytest.fixture
def booth(build):
    return build(credits={"price": "50p"}, prizes={"stock": 5, "cash_out": 105})


def add_credits(booth, count):
    for _credit in range(count):
        booth.app.act(partial(actions.add_credit, paid=True))
    booth.wait(1)


def test_credits_are_added_and_taken_back(booth):
    add_credits(booth, 3)
    booth.app.act(actions.take_credit_back)
    assert booth.credits == 2


def test_ending_a_game_that_has_won_nothing_gives_its_credit_back(booth):
    add_credits(booth, 1)
    start(booth, "craps")
    assert booth.credits == 0
    booth.app.act(actions.end_game)
    booth.wait(1)
    assert (booth.screen, booth.credits) == ("attract", 1)


@pytest.mark.parametrize(("keep", "left"), [(True, 2), (False, 0)])
def test_a_new_event_ends_the_game_and_keeps_or_clears_the_credits(booth, keep, left):
    add_credits(booth, 2)
    start(booth, "craps")
    event = booth.books.event_number
    booth.app.act(partial(actions.start_event, keep_credits=keep))
    booth.wait(1)
    assert (booth.screen, booth.credits, booth.books.event_number) == ("attract", left, event + 1)


def test_an_unclaimed_prize_is_handed_over(booth):
    add_credits(booth, 1)
    booth.win()
    booth.wait(300)
    [win] = unclaimed(booth.books.event)
    booth.app.act(partial(actions.hand_over, win))
    assert (booth.unclaimed, booth.prizes_given) == ([], 1)


def test_a_score_is_removed(booth):
    add_credits(booth, 1)
    booth.win()
    booth.wait(300)
    [score] = booth.books.event.top("over-under")
    booth.app.act(partial(actions.remove_score, score.id))
    assert booth.high_scores() == []


def test_settings_change_and_a_bad_value_changes_none(booth):
    booth.app.act(partial(actions.change_settings, {"booth.language": "fr"}))
    assert booth.app.new_update().settings.booth.language == "fr"
    update = booth.app.new_update()
    with pytest.raises(ValueError, match="language"):
        actions.change_settings({"credits.price": "1", "booth.language": "xx"}, update)
    assert update.changes == []


@pytest.mark.parametrize("preset", PRESETS.values(), ids=PRESETS)
def test_a_preset_gives_the_settings_that_it_promised(booth, preset):
    promised = actions.settings_with_preset(preset, booth.app.new_update())
    booth.app.act(partial(actions.apply_preset, preset))
    assert booth.app.new_update().settings == promised
