"""The operator's actions count the game that is waiting behind the service menu."""

import pytest

from kiosk.stall import prizes
from kiosk.stall.measures import GAMES
from tests.stall.fair import operate, pay, start


@pytest.fixture
def booth(build, tmp_path):
    return build(folder=tmp_path, prizes={"stock": 3, "cash_out": 150, "consolation": "Sticker"})


def held(ledger):
    return ledger[GAMES].total(), len(ledger.scores), len(prizes.unclaimed(ledger))


@pytest.mark.parametrize("presses", [[], ["p1.red"], ["p1.red", "roll"]], ids=len)
def test_a_trial_game_stays_in_the_old_event(booth, presses):
    booth.start("over-under")
    booth.bet("under", 50)
    booth.throw(1, 2)
    booth.press(*presses)
    operate(booth, "new-event", "end-game", "yes")
    assert booth.screen == "attract"
    booth.restart()
    assert (booth.screen, held(booth.books.event)) == ("attract", (0, 0, 0))
    assert held(booth.books.all_time)[:2] == (1, 1)


@pytest.mark.parametrize(("answer", "credits"), [("yes", 0), ("keep", 1)])
def test_a_new_event_asks_about_the_credit_of_the_go_that_it_ends(build, answer, credits):
    booth = build(credits={"price": "50p"})
    pay(booth, 1)
    start(booth)
    booth.press("service")
    booth.choose("new-event", "end-game", answer)
    assert (booth.item, booth.credits, "end-game" in booth.rows) == ("new-event", credits, False)


def test_the_winners_include_a_game_on_its_podium_which_then_counts_once(booth):
    booth.win(50)
    booth.press("service")
    booth.choose("winners")
    booth.press("roll")
    assert [step["amount"] for step in booth.podium] == [150]
    booth.restart()
    booth.settle()
    assert (booth.screen, booth.controls) == ("summary", {"p1.red": "Rematch!", "roll": "Finish"})
    booth.press("roll", "roll", "roll")
    booth.sign("ANN")
    assert (booth.high_scores(), booth.prizes_given) == ([("ANN", 150)], 1)
    assert booth.books.event[GAMES].total() == 1


def test_a_prize_handed_over_in_the_menu_is_not_offered_again(booth):
    booth.win(50)
    operate(booth, "unclaimed", "1", "hand-over")
    booth.press("roll")
    assert (booth.screen, booth.prizes_given) == ("initials", 1)


@pytest.mark.parametrize("presses", [0, 3])
def test_a_score_that_is_removed_cannot_be_signed_back_in(booth, presses):
    booth.win(10)
    booth.press(*["roll"] * presses, "service")
    booth.choose("remove-score", booth.books.event.scores[0].id, "yes", "back", "back")
    while booth.screen in ("summary", "prize"):
        booth.press("roll")
    assert (booth.screen, booth.high_scores()) == ("menu", [])


@pytest.mark.parametrize("phase", ["paying", "last-look"])
@pytest.mark.parametrize(("dice", "scores"), [((6, 6), []), ((1, 2), [("", 110)])])
def test_a_go_whose_last_throw_is_being_shown_counts_as_played(build, phase, dice, scores):
    booth = build(credits={"price": "50p"}, booth={"round_limit": 1})
    pay(booth, 1)
    start(booth)
    booth.start_throw(*dice)
    booth.wait_for(phase)
    booth.press("service")
    assert booth.high_scores() == scores
    booth.choose("end-game", "yes")
    booth.wait(1)
    assert (booth.credits, booth.books.event[GAMES].total()) == (0, 1)


def test_a_duel_whose_last_reveal_is_being_shown_counts_as_played(build):
    booth = build(booth={"round_limit": 1})
    booth.start("split-or-steal", 2)
    booth.tap("p1.red")
    booth.tap("p2.blue")
    booth.wait_for("result")
    booth.press("service")
    assert booth.books.event[GAMES].total() == 1
    booth.press("service")
    booth.frame()
    assert booth.screen == "summary"
