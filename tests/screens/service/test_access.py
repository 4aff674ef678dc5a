"""The Accessibility page, and how long its settings last."""

import pytest

from tests.booth import Booth, words
from tests.support.switch import take


def set_up(booth, *rows):
    booth.press("service")
    booth.choose("access", *rows)
    booth.press("service", "service")


def on(booth):
    return {name for name in ("one_switch", "slow", "large_text") if booth.access[name]}


def lose_and_finish(booth):
    booth.start("over-under")
    booth.throw(6, 6)
    booth.press("p1.red", "roll")
    assert booth.screen == "menu"


def test_it_sets_every_aid_and_volume():
    booth = Booth()
    volumes = ["music_volume", *["effects_volume"] * 2, *["voice_volume"] * 4]
    set_up(booth, "one_switch", "slow", "large_text", "read_aloud", "highlight_seconds", *volumes)
    settings = booth.app.new_update().settings
    assert on(booth) == {"one_switch", "slow", "large_text"}
    assert (settings.access.read_aloud, settings.access.highlight_seconds) == (False, 2)
    sound = settings.sound
    assert (sound.music_volume, sound.effects_volume, sound.voice_volume) == (75, 50, 0)
    assert "The next go: One switch, Slow pace, Large text" in words(booth)


def test_it_reduces_motion_for_one_go():
    booth = Booth()
    set_up(booth, "reduced_motion")
    booth.start("craps")
    assert booth.app.new_update().settings.display.reduced_motion
    booth.wait(61)
    assert not booth.app.new_update().settings.display.reduced_motion


def test_a_title_page_tells_guests_what_they_can_ask_for():
    booth = Booth()
    while not (booth.showing == "title" and booth.app.manager.screen.offers_help):
        booth.wait(3)
    assert "Need one button, more time or large text? Just ask!" in words(booth)


@pytest.mark.slow
def test_the_next_go_lasts_through_power_cuts_a_prize_and_initials(tmp_path):
    booth = Booth(folder=tmp_path, prizes={"cash_out": 110, "stock": 5})
    set_up(booth, "one_switch")
    booth.press("roll")
    booth.wait(200)  # Nobody has had a go yet.
    booth.restart()
    booth.tap("roll")
    take(booth, "Play", "Start")
    booth.restart()
    booth.rng.fix_next_dice((1, 2))
    take(booth, "Throw", "Cash out", "Finish")
    while booth.screen == "prize":
        booth.press("roll")
    booth.restart()
    take(booth, "Choose", "Next", "Choose", "Choose")
    booth.settle()
    assert (booth.screen, on(booth)) == ("scores", {"one_switch"})
    booth.restart()
    assert (on(booth), booth.books.choices) == (set(), {})
    booth.close()


def test_it_ends_when_the_guest_walks_away():
    booth = Booth()
    set_up(booth, "slow")
    booth.start("craps")
    booth.wait(119)
    assert on(booth) == {"slow"}
    booth.wait(2)
    assert (booth.screen, on(booth)) == ("attract", set())


def test_set_during_a_game_it_is_for_that_go():
    booth = Booth()
    booth.start("over-under")
    booth.throw(6, 6)
    set_up(booth, "large_text")
    assert booth.access["span"] == "go"
    booth.press("p1.red", "roll")
    assert on(booth) == set()


def test_set_during_a_podium_it_is_for_the_guest_who_follows():
    booth = Booth()
    booth.start("over-under")
    booth.throw(6, 6)
    booth.press("p1.red")
    set_up(booth, "large_text")
    booth.press("roll")
    assert (booth.screen, on(booth)) == ("menu", {"large_text"})
    lose_and_finish(booth)
    assert on(booth) == set()


def test_a_game_that_the_operator_ends_does_not_use_it_up():
    booth = Booth()
    set_up(booth, "slow")
    booth.start("craps")
    booth.press("service")
    booth.choose("end-game", "yes")
    assert (on(booth), booth.access["span"]) == ({"slow"}, "next")


@pytest.mark.parametrize("rows", [("span", "slow"), ("slow", "span")])
def test_the_day_outlasts_goes_and_ends_with_the_event(rows):
    booth = Booth()
    set_up(booth, *rows)
    lose_and_finish(booth)
    assert (on(booth), booth.access["span"]) == ({"slow"}, "day")
    booth.press("service")
    booth.choose("new-event", "yes")
    assert on(booth) == set()


def test_one_go_overrides_the_day_which_then_comes_back():
    booth = Booth()
    set_up(booth, "span", "slow")
    set_up(booth, "slow", "large_text", "span", "span")
    assert on(booth) == {"large_text"}
    lose_and_finish(booth)
    assert on(booth) == {"slow"}


@pytest.mark.parametrize("undo", ["slow", "usual"])
def test_a_change_can_be_taken_back(undo):
    booth = Booth()
    set_up(booth, "slow", undo)
    assert (on(booth), booth.access["span"]) == (set(), None)


def test_a_lasting_choice_replaces_a_temporary_one():
    booth = Booth()
    set_up(booth, "span", "music_volume")
    booth.press("service")
    booth.choose("mix", "music", "30")
    assert booth.app.new_update().settings.sound.music_volume == 30
