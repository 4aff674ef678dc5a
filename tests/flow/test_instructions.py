"""The labels that are written out where they are used still have their spoken lines."""

import pytest

from kiosk.core import ROLL, cues
from kiosk.flow.instructions import what_to_press
from kiosk.operator.final import close_standings
from tests.support.final import act, decide, evening, start_final


def explained(booth, controls=None):
    """Return the lines for the current screen's controls, or for these."""
    screen, ctx = booth.app.manager.screen, booth.app.new_update()
    return what_to_press(screen, controls or screen.controls(ctx), ctx)


def wait_for(booth, line, tapping=()):
    """Wait until a line explains the controls, while tapping these buttons whenever they work."""
    for _ in range(600):
        if line in explained(booth):
            return
        for button in tapping:
            if button in booth.controls:
                booth.tap(button)
        booth.wait(0.5)
    pytest.fail(f"{line.name} was never offered")


@pytest.mark.parametrize(
    ("label", "line"),
    [
        ("Start", cues.PRESS_TO_START),
        ("Continue", cues.PRESS_TO_GO_ON),
        ("Finish", cues.PRESS_TO_GO_ON),
    ],
)
def test_a_plug_in_may_write_out_the_labels_in_the_game_api(booth, label, line):
    booth.start("craps")
    assert explained(booth, {ROLL: label}) == [line]


def test_split_or_steal_explains_its_picks_and_how_to_stop_waiting(build):
    booth = build(cabinet={"stations": 4})
    booth.start("split-or-steal", 4)
    wait_for(booth, cues.PRESS_TO_STEAL)
    wait_for(booth, cues.PRESS_TO_GO_ON, tapping=("p1.red", "p2.red"))
    assert booth.screen != "summary"


def test_party_explains_its_throw_and_its_finale(booth):
    booth.start("party")
    wait_for(booth, cues.PRESS_TO_PICK)
    booth.tap("p1.red")
    wait_for(booth, cues.PRESS_TO_THROW)
    assert booth.phase == "picking"
    wait_for(booth, cues.PRESS_TO_STEAL, tapping=(ROLL, "p1.red"))


def test_the_call_to_the_final_explains_how_to_sit_down_and_start():
    booth = evening()
    act(booth, close_standings)
    assert explained(booth) == [cues.PRESS_TO_JOIN]
    booth.press(*(f"p{each['seat']}.red" for each in booth.finalists))
    assert explained(booth) == [cues.PRESS_TO_START]


def test_the_champions_screen_explains_how_to_finish():
    booth = evening()
    start_final(booth)
    decide(booth, 9, 5, 3, 1)
    wait_for(booth, cues.PRESS_TO_GO_ON)
    assert booth.screen == "champion"
