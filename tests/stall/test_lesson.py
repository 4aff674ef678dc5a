"""A lesson fits its hour."""

from contextlib import closing

import pytest

from kiosk.stall.measures import GOES
from tests.booth import words
from tests.stall.lesson import CHILDREN, Lesson


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
def test_thirty_play_both_games_in_25_minutes_and_one_press_shows_the_results(seed):
    lesson = Lesson(seed)
    with closing(lesson.booth) as booth:
        assert lesson.run() <= 25
        assert booth.books.event[GOES].total() == 2 * CHILDREN
        booth.press("roll")
        assert (booth.screen, len(booth.pages)) == ("results", 5)
        booth.press("p1.blue", "p1.blue")
        assert sum(column["value"] for column in booth.columns) == CHILDREN
        booth.press("p1.blue")
        assert f"of {CHILDREN}" in " ".join(words(booth))
