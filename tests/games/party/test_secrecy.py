"""Nothing that a Party shows or plays depends on a pick or a die that is still hidden."""

import pygame
import pytest

from kiosk.core.state import replace
from tests.support.party import finale_round, pick


def observed(booth, until):
    """Return all that the room sees and hears, every 0.15 s until a condition holds."""
    moments = []
    while not until(booth):
        moments.append((pygame.image.tobytes(booth.shot(), "RGB"), booth.state()))
        booth.wait(0.15)
    booth.close()
    return moments


@pytest.mark.parametrize("act", [1, 2])
def test_picks_of_people_and_cats_are_secret_until_they_are_held_up(party, act):
    seen = []
    for colour in ("red", "blue"):
        booth = party(act, people=2, size=(400, 240))
        manager, game = booth.app.manager, booth.playing
        choices = game.picks.choices | {seat: colour for seat in (3, 4) if seat != game.shooter}
        game = replace(game, picks=replace(game.picks, choices=choices))
        manager.screen = replace(manager.screen, game=game)
        pick(booth, *(None if seat == booth.shooter else colour for seat in (1, 2)))
        booth.tap("roll")
        seen.append(observed(booth, lambda booth: booth.phase == "called"))
    assert seen[0] == seen[1] != []


def test_the_last_ball_gives_nothing_away_until_it_opens(party):
    seen = []
    for colour in ("red", "blue"):
        booth = party(3, size=(400, 240))
        for _ in range(2):
            finale_round(booth, *["blue"] * 4)
        pick(booth, colour, "blue", "blue", "red")
        seen.append(observed(booth, lambda booth: booth.phase == "result"))
    assert seen[0] == seen[1]
    assert len(seen[0]) > 40


def test_the_second_die_gives_nothing_away_until_it_topples(party):
    seen = []
    for face in (1, 6):
        booth = party(size=(400, 240))
        pick(booth, "red", "red", "blue", "red")
        booth.start_throw(3, face)
        booth.wait_for("landing")
        topples = booth.now + 0.9
        seen.append(observed(booth, lambda booth, topples=topples: booth.now > topples))
    assert seen[0] == seen[1] != []
