"""`Flow` gives the screens of a go in order, and skips those with nothing left to do."""

from kiosk.core.screen import Done, Vacated
from kiosk.flow.order import Flow
from kiosk.screens.menu.screen import GameChosen


def screens_after_the_summary(booth):
    seen = []
    while not seen or seen[-1] != "menu":
        booth.tap("roll")
        booth.wait(1)
        seen += [booth.screen] * (seen[-1:] != [booth.screen])
    return seen


def test_a_win_leads_to_its_prize_then_initials_then_the_scores(build):
    booth = build(prizes={"stock": 5, "cash_out": 105})
    booth.win()
    booth.settle()
    assert screens_after_the_summary(booth) == ["prize", "initials", "scores", "menu"]


def test_with_no_prize_it_starts_at_the_initials(booth):
    booth.win()
    booth.settle()
    assert screens_after_the_summary(booth) == ["initials", "scores", "menu"]


def test_choosing_a_game_leads_to_its_rules(booth):
    flow, screen = Flow().after(GameChosen("craps", 2), booth.app.new_update())
    assert (flow, screen.name, screen.chooser) == (Flow(game="craps"), "rules", 2)


def test_with_nothing_to_come_the_menu_opens_on_the_last_game(booth):
    flow, screen = Flow(game="craps").after(Done(), booth.app.new_update())
    assert (flow, screen.name, screen.game) == (Flow(), "menu", "craps")


def test_when_the_players_have_gone_nothing_is_left_to_come(booth):
    flow, screen = Flow(game="craps", signed=("a",)).after(Vacated(), booth.app.new_update())
    assert (flow, screen.name) == (Flow(), "attract")
