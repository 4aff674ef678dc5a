"""What large text shows under the picture. `test_layout.py` checks that it fits."""

import pytest

from kiosk.hud.large_text import PAGE
from kiosk.screens.session.screen import REVEAL


@pytest.fixture
def booth(build):
    return build(size=(640, 360), access={"large_text": True}, cabinet={"stations": 4})


def under_the_picture(booth):
    """Return the texts in the hint bar, each with the height of its letters in pixels."""
    texts = [each for layer in booth.frame() for call in layer.calls for each in call.texts]
    stage = booth.presenter.display.stage
    top = stage.pixels(stage.hint_bar).y
    return {each.text: each.size * stage.scale for each in texts if each.box.y >= top}


def test_it_is_switched_on_and_off_during_a_game(build):
    booth = build(size=(640, 360))
    booth.start("over-under")
    booth.wait(2)
    usual, pixels = under_the_picture(booth), booth.shot().get_buffer().raw
    booth.change(access={"large_text": True})
    large = under_the_picture(booth)
    assert {"$90", "Under: $10 becomes $20 • Needs 6 or less", *usual} <= set(large)
    assert min(large.values()) >= 1.6 * max(usual.values())
    booth.change(access={"large_text": False})
    assert booth.shot().get_buffer().raw == pixels


def test_the_bet_is_that_of_whoever_pressed_last(booth):
    booth.start("over-under", players=3)
    booth.bet("over", 25, station=2)
    for _ in range(3):
        shown = under_the_picture(booth)
        assert {"Rabbit • Over: $25 becomes $50 • Needs 8 or more", "$75", "$90"} <= set(shown)
        booth.wait(PAGE)


def test_split_or_steal_shows_the_points(booth):
    booth.start("split-or-steal", players=2)
    booth.pick("steal", "split")
    scores = {str(points).replace("-", "−") for points in booth.points}
    assert len(scores) == 2
    assert scores <= set(under_the_picture(booth))


@pytest.mark.parametrize("game", ["split-or-steal", "party"])
def test_it_does_not_give_away_a_pick(build, game):
    pictures = set()
    for button in ("p1.red", "p1.blue"):
        booth = build(size=(640, 360), access={"large_text": True})
        booth.start(game, players=2)
        booth.settle()
        booth.tap(button)
        assert booth.app.manager.secret
        pictures.add(booth.shot().get_buffer().raw)
        booth.presenter.display.close()
    assert len(pictures) == 1


def test_the_winner_is_not_named_before_the_podium_shows_it(booth):
    booth.start("over-under", players=2)
    booth.bet("over", 25, station=2)
    booth.throw(6, 6)
    booth.tap("p1.red")
    booth.tap("p2.red")
    while booth.screen != "summary":
        booth.wait(0.1)
    assert booth.headline not in under_the_picture(booth)
    booth.wait(REVEAL)
    assert {booth.headline, "$125"} <= set(under_the_picture(booth))


def test_words_that_do_not_fit_are_shown_in_turn_and_none_is_lost(build):
    title = "The Saint Bartholomew Primary School Summer Fair Dice Stall"
    booth = build(size=(480, 360), access={"large_text": True}, booth={"title": title})
    booth.wait(0.5)
    first = next(text for text in under_the_picture(booth) if text in title)
    booth.wait(PAGE)
    second = next(text for text in under_the_picture(booth) if text in title)
    assert title in (f"{first} {second}", f"{second} {first}")


def test_paying_is_explained_in_it(build):
    booth = build(size=(640, 360), access={"large_text": True}, credits={"price": "50p"})
    booth.press("roll", "roll")
    assert "50p a go • Credits: 0" in under_the_picture(booth)
    booth.tap("roll")
    assert booth.told in under_the_picture(booth)


def test_one_switch_shows_the_highlighted_choice_in_it(build):
    booth = build(size=(640, 360), access={"large_text": True, "one_switch": True})
    booth.press("roll")
    seen = set()
    for _ in range(4):
        seen |= set(under_the_picture(booth))
        booth.wait(booth.settings.access.highlight_seconds)
    assert {"Play", "Previous", "Next"} <= seen


@pytest.mark.parametrize(("players", "shown"), [(1, "Prize number 1"), (2, "Bear: #1, Rabbit: #2")])
def test_a_quick_podium_shows_the_numbers_of_its_prizes(build, players, shown):
    booth = build(
        size=(640, 360),
        access={"large_text": True},
        booth={"quick": True, "round_limit": 1},
        prizes={"cash_out": 101, "stock": 5},
    )
    booth.start("over-under", players)
    booth.throw(1, 2)
    booth.tap("roll")
    assert shown in under_the_picture(booth)
