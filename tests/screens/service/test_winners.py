"""Announcing the winners."""

import pytest

from kiosk.screens.service import menu
from kiosk.screens.service.winners.screen import DRUM_ROLL, WinnersScreen
from kiosk.storage.changes import NEW_EVENT, Score, put_score
from tests.booth import words
from tests.screens.test_layout import faults_in, in_motion, texts_of

FOUR = [("AMY", 400), ("BOB", 300), ("CAT", 200), ("DAN", 150)]
CROWDED = [("WWW", 99_999_999), ("", 5000), *((f"WW{n}", 5000) for n in range(8))]


@pytest.fixture
def announce(build, monkeypatch):
    """Return a function that opens the announcement, given each game's scores."""
    monkeypatch.setitem(menu.PAGES, "winners", WinnersScreen)

    def start(games, **options):
        booth = build(**options)
        booth.store.record(put_score(Score("old", "craps", 9999, "OLD")), NEW_EVENT)
        for game, scores in games.items():
            for at, (initials, amount) in enumerate(scores):
                booth.store.record(put_score(Score(f"{game}{at}", game, amount, initials)))
        booth.press("service")
        booth.choose("winners")
        booth.wait(1)
        return booth

    return start


def podium(booth):
    return [(step["place"], *step["initials"]) for step in booth.podium]


def test_each_game_has_its_third_second_and_first_and_nothing_is_recorded(announce):
    booth = announce({"craps": [("ZOE", 120)], "over-under": FOUR})
    before = booth.books.event
    for place in ((3, "CAT"), (2, "BOB"), (1, "AMY")):
        booth.press("roll")
        assert (booth.game, podium(booth)[-1]) == ("over-under", place)
    assert {"AMY", "$400", "BOB", "CAT", "Well played!"} <= set(words(booth))
    booth.press("roll", "roll")
    assert (booth.game, podium(booth)) == ("craps", [(1, "ZOE")])
    booth.press("roll")
    assert booth.screen == "attract"
    after = booth.books.event
    assert (after.scores, after.counts.keys()) == (before.scores, {"presses"})


def test_a_place_stays_hidden_until_the_drum_roll_ends_whatever_is_pressed(announce):
    booth = announce({"craps": FOUR})
    booth.heard()
    for button in ("roll", "roll", "p1.red"):
        booth.tap(button)
    booth.wait(DRUM_ROLL / 2)
    assert booth.heard() == ["drum-roll"]
    assert not {"CAT", "$200"} & set(words(booth))
    booth.wait(DRUM_ROLL / 2)
    assert {"CAT", "$200"} <= set(words(booth))
    assert "BOB" not in words(booth)


def test_equal_scores_share_a_step_and_an_unsigned_one_keeps_its_place(announce):
    booth = announce({"craps": [("AMY", 400), ("BOB", 400), ("", 200), ("DAN", 150)]})
    booth.press("roll", "roll")
    assert podium(booth) == [(3, ""), (1, "AMY", "BOB")]
    assert {"AMY", "BOB", "Mystery player"} <= set(words(booth))


def test_with_no_scores_it_says_so_and_goes_back(announce):
    booth = announce({})
    assert "NO SCORES YET" in words(booth)
    booth.press("roll")
    assert booth.item == "winners"


def test_with_reduced_motion_no_frame_is_continuous(announce):
    booth = announce({"craps": FOUR[:1]}, display={"reduced_motion": True})
    booth.tap("roll")
    for _ in range(12):
        booth.wait(0.25)
        assert not in_motion(booth)
    assert "AMY" in words(booth)


@pytest.mark.parametrize("size", [(800, 480), (1024, 768), (1080, 1920)])
def test_text_fits(announce, size):
    mixed = [("WWW", 99_999_999), ("", 12_345_678), ("WWW", 100), ("MMM", 100), ("WMW", 100)]
    booth = announce({"over-under": mixed, "craps": CROWDED}, size=size)
    while booth.screen == "winners":
        booth.wait(1)
        texts = texts_of(booth.frame(), overlay=False)
        assert not list(faults_in(texts, booth.presenter.display.stage))
        booth.press("roll")
