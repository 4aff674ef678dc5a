"""The call to the final: taking seats, absentees, and goes that are still under way."""

import pytest

from kiosk.operator import final as actions
from kiosk.operator import guests
from kiosk.screens.final.call import LONGEST_GO, WAIT
from kiosk.storage.contest_rows import StillPlaying
from tests.support.final import act, called, contest, evening, named
from tests.support.guests import show


def calling(*scores, **options):
    booth = evening(*scores, **options)
    act(booth, actions.close_standings)
    return booth


def test_the_operator_closes_the_standings_and_the_leaders_sit_down_by_button_or_card():
    booth = evening(stations=3)
    booth.press("service")
    booth.choose("guests", "close", "yes")
    assert (booth.screen, called(booth)) == ("final", ["Lucky Duck", "Top Hat", "Boxcars"])
    booth.tap("p2.blue")
    show(booth, "Ace")
    assert booth.headline == "That card is not a finalist’s."
    booth.tap("roll")
    show(booth, "Boxcars")
    assert (booth.screen, called(booth)) == ("final", ["Lucky Duck", "TOP HAT", "BOXCARS"])
    booth.press("p1.red", "roll")
    assert [seat["name"] for seat in booth.seats] == ["Lucky Duck", "Top Hat", "Boxcars", None]


def test_the_standings_cannot_be_closed_before_anyone_has_a_score():
    booth = evening({})
    with pytest.raises(actions.NotNow):
        actions.close_standings(booth.app.new_update())
    booth.press("service")
    booth.choose("guests")
    assert "close" not in booth.rows


def test_the_clock_waits_for_the_first_to_sit_and_starts_again_for_each_replacement():
    booth = calling()
    booth.wait(WAIT + 5)
    assert (called(booth), booth.seconds_left) == (["Lucky Duck", "Top Hat"], None)
    booth.tap("p2.red")
    booth.heard()
    booth.wait(WAIT - 1)
    assert (called(booth), booth.said()[-1]) == (["Lucky Duck", "TOP HAT"], "last-call")
    booth.wait(1)
    assert (called(booth), booth.said()) == (["Boxcars", "TOP HAT"], ["new-finalist"])
    assert booth.seconds_left == WAIT


def test_roll_starts_the_clock_and_the_call_begins_again_if_nobody_is_left():
    booth = calling({"Ace": [2], "Deuce": [1]}, stations=1)
    for name in ("Deuce", "Ace"):
        booth.tap("roll")
        booth.wait(WAIT)
        assert called(booth) == [name]


def test_an_absentee_with_a_card_gets_the_place_back_until_someone_sits_in_it():
    booth = calling()
    booth.press("service")
    booth.choose("guests", "final", "seat-1")
    assert booth.note == "Lucky Duck gives up the seat to Boxcars."
    booth.choose("yes")
    assert called(booth) == ["Boxcars", "Top Hat"]
    show(booth, "Lucky Duck")
    assert called(booth) == ["LUCKY DUCK", "Top Hat"]
    act(booth, actions.replace_absentee, named(booth, "Top Hat"))
    show(booth, "Boxcars", "Top Hat")
    assert called(booth) == ["LUCKY DUCK", "BOXCARS"]
    act(booth, actions.call_again)
    assert called(booth) == ["Lucky Duck", "Top Hat"]


def test_the_call_follows_a_guest_who_is_renamed_hidden_or_merged():
    booth = calling()
    booth.press("p1.red", "p2.red")
    act(booth, guests.rename, named(booth, "Top Hat"), "Bowler")
    assert called(booth) == ["LUCKY DUCK", "BOWLER"]
    act(booth, guests.merge, named(booth, "Bowler"), named(booth, "Lucky Duck"))
    assert called(booth) == ["LUCKY DUCK", "Boxcars"]
    act(booth, guests.hide, named(booth, "Lucky Duck"))
    assert called(booth) == ["Boxcars", "Ace"]


def test_a_go_under_way_at_the_cabinet_is_finished_first_and_counts():
    booth = evening({"Lucky Duck": [105], "Top Hat": [104], "Boxcars": [103]})
    booth.start("over-under")
    show(booth, "Ace")
    booth.bet("under", 10)
    booth.throw(1, 2)
    act(booth, actions.close_standings)
    assert [row.guests for row in contest(booth).still_playing] == [(named(booth, "Ace").id,)]
    booth.press("p1.red", "roll")
    assert (booth.screen, called(booth), booth.waiting_for) == ("final", ["Ace", "Lucky Duck"], [])


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["finished", "operator", "vanished"])
def test_the_final_cannot_start_while_another_cabinet_has_a_go_under_way(ending):
    booth = calling()
    row = StillPlaying(id="playing bar", closed=contest(booth).final.closed)
    playing = StillPlaying(id=row.id, closed=row.closed, guests=(named(booth, "Ace").id,))
    act(booth, lambda update: update.amend_contest(playing))
    booth.press("p1.red", "p2.red", "roll")
    assert (booth.screen, booth.waiting_for) == ("final", ["Ace"])
    if ending == "vanished":
        booth.wait(LONGEST_GO)
    else:
        act(
            booth,
            actions.stop_waiting if ending == "operator" else lambda it: it.amend_contest(row),
        )
    booth.tap("roll")
    assert booth.game == "party"


@pytest.mark.parametrize("action", [actions.open_standings, guests.forget_all])
def test_the_cabinet_is_free_again_once_there_is_no_final(action):
    booth = calling()
    act(booth, action)
    assert (booth.screen, booth.showing) == ("attract", "title")
