"""Both dice tables, as they look with each kind of colour blindness."""

from contextlib import closing

import pygame
import pytest

from kiosk.games.craps import felt, spots
from kiosk.games.dice.layout import lay_out
from kiosk.graphics import Box, die
from tests.support.tour import craps, dice, tour_booth
from tests.support.vision import COLOUR_BLIND, contrast, texts_on_backgrounds

DISTINCT = 3
"""WCAG's least contrast for large text, and for a picture that carries meaning."""


def least_contrast(one, other):
    return min(contrast(one, other, vision) for vision in COLOUR_BLIND.values())


def colours_in(booth, *boxes):
    """Return the average colour in each box."""
    shot, stage = booth.shot(), booth.presenter.display.stage
    return [pygame.transform.average_color(shot, stage.pixels(box)) for box in boxes]


def test_the_simulation_sees_red_merge_with_green():
    red, green = (255, 58, 84), (13, 127, 83)
    assert contrast(red, green, COLOUR_BLIND["protanopia"]) < 1.3


@pytest.mark.parametrize(("game", "finish"), [("over-under", die.IVORY), ("craps", die.CASINO)])
def test_the_dice_stand_out_from_the_felt_and_their_pips_from_them(booth, game, finish):
    booth.start(game)
    booth.wait(1)
    shot, calls = booth.shot(), [call for layer in booth.frame() for call in layer.calls]
    pip = [call for call in calls if call.tint == finish[1] and not call.texts][-1].bounds
    body = next(
        call for call in reversed(calls) if call.bounds.contains(pip.inflate(20, 20))
    ).bounds
    face, cloth = shot.get_at(body.center), shot.get_at(body.move(-4, 0).topleft)
    assert least_contrast(face, cloth) >= DISTINCT
    assert least_contrast(face, finish[1]) >= DISTINCT


@pytest.mark.parametrize("station", [1, 2, 3, 4])
def test_a_cursor_differs_from_the_point_in_shape_and_lightness(build, station):
    booth = build(size=(960, 540), cabinet={"stations": 4})
    booth.start("craps", 4)
    booth.throw(3, 3)
    booth.bet("place-9", 0, station)
    booth.wait(1)
    booth.frame()
    stage = booth.presenter.display.stage
    cloth = felt.divide(lay_out(stage.body, 4).felt, 4, False, "standard")
    boxes = dict(felt.placed(cloth, "place"))
    point, cursor, neither = (boxes[spots.PLACE[number]] for number in (6, 9, 4))
    heads = (Box(box.right - 50, box.y + 10, 30, 6) for box in (point, cursor))
    assert least_contrast(*colours_in(booth, *heads)) >= DISTINCT
    corners = (Box(box.x - 6, box.y - 6, 6, 6) for box in (cursor, neither))
    assert least_contrast(*colours_in(booth, *corners)) >= DISTINCT


@pytest.mark.slow
@pytest.mark.parametrize(
    "walk", [dice.sizes_of_win, craps.standard_table, craps.other_craps_tables]
)
def test_every_text_on_the_tables_can_be_read(walk):
    faint, count = {}, 0
    with closing(tour_booth(4, size=(960, 540), bank=100)) as booth:
        for stop in walk(booth, 4):
            booth.wait(0.3)
            if booth.screen not in ("play", "again") or stop.endswith("result"):  # Chips pass.
                continue
            for text, behind in texts_on_backgrounds(booth):
                count += 1
                if least_contrast(text.colour, behind) < DISTINCT:
                    faint[text.text] = stop
    assert count > 100
    assert not faint
