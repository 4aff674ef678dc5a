"""What the craps table shows: a seven-out, a live bet, the amounts, and the lesson."""

import pytest

from kiosk.games.craps.play import SEVEN_OUT_SECONDS
from kiosk.games.craps.plugin import PLUGIN
from kiosk.graphics import theme
from tests.booth import words
from tests.screens.test_layout import texts_of


def text(booth, wanted):
    return next(each for each in texts_of(booth.frame(), overlay=False) if each.text == wanted)


def lose_the_point(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.heard()
    booth.land(3, 4)


@pytest.mark.parametrize("size", [(800, 450), (640, 480), (450, 800)])
def test_a_seven_out_gives_its_reason_beside_the_dice_until_the_card_comes(build, size):
    booth = build(size=size)
    lose_the_point(booth)
    assert "seven-out" in booth.heard()
    for seconds in (0.5, SEVEN_OUT_SECONDS - 0.6):
        booth.wait(seconds)
        assert booth.phase == "paying"
        assert {"SEVEN OUT", "The 7 came before the 6."} <= set(words(booth))
    booth.wait(0.2)
    assert booth.screen == "again"


def test_a_seven_on_the_come_out_after_a_seven_out_is_not_another(booth):
    lose_the_point(booth)
    booth.settle()
    booth.press("roll")
    booth.heard()
    booth.land(3, 4)
    booth.wait(1)
    assert "seven-out" not in booth.heard()
    assert "SEVEN OUT" not in words(booth)


@pytest.mark.parametrize("calm", [False, True])
def test_a_seven_out_shakes_the_view_unless_motion_is_reduced(build, calm):
    booth = build(display={"reduced_motion": calm})
    lose_the_point(booth)
    places = []
    for seconds in (0.03, 0.5, 0.05):
        booth.wait(seconds)
        places.append(text(booth, "YOU LOSE $10").ink)
    assert (places[0] == places[1]) == calm
    assert places[1] == places[2]


def test_during_a_point_the_line_with_a_bet_is_lit_and_the_other_is_dark(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.press("p1.blue")
    booth.wait(1)
    assert text(booth, "PASS LINE").colour == theme.ink
    assert text(booth, "DON’T PASS").colour == theme.mist


def test_on_a_come_out_a_come_bet_keeps_its_number_lit_and_a_place_bet_does_not(booth):
    booth.start("craps")
    booth.throw(3, 3)
    booth.bet("come", 5)
    booth.throw(2, 2)
    booth.bet("place-9", 5)
    booth.throw(3, 3)
    booth.press("roll")
    booth.wait(1)
    assert text(booth, "4").colour != theme.mist
    assert text(booth, "9").colour == theme.mist


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1280, 720), (720, 1280)])
@pytest.mark.parametrize("table", ["standard", "full"])
def test_every_amount_at_a_table_of_four_is_large(build, table, size):
    booth = build(size=size, cabinet={"stations": 4}, table={"craps": table})
    booth.start("craps", 4)
    booth.throw(3, 3)
    for station in (1, 2, 3, 4):
        for spot in ("field", "place-4", "place-9"):
            booth.bet(spot, 25, station)
    booth.wait(1)
    amounts = [it for it in texts_of(booth.frame(), overlay=False) if it.text in ("$25", "25")]
    assert len(amounts) == 12
    assert min(each.size for each in amounts) >= 44


def test_the_lesson_teaches_all_three_buttons():
    assert {step.button for step in PLUGIN.diagram.steps} == {"red", "blue", "roll"}
