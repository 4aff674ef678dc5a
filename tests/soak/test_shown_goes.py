"""The count of guests' goes that is made from outside."""

from contextlib import closing

import pytest

from kiosk.core import replace
from tests.support.contest import go
from tests.support.guests import guest_booth, show
from tests.support.shown_goes import count_standings, goes_in, wrong_goes


@pytest.mark.parametrize(
    ("spoil", "fault"),
    [
        (lambda row: [], "is lost"),
        (lambda row: [row, replace(row, id="twin")], "stands for 0 goes"),
        (lambda row: [replace(row, points=row.points + 1)], "was shown as"),
        (lambda row: [replace(row, guest="another")], "was shown as"),
    ],
)
def test_one_wrong_go_is_found(spoil, fault):
    with closing(guest_booth()) as booth:
        booth.start("over-under", 1)
        show(booth, "Ace")
        booth.throw(1, 2)
        booth.wait(2)
        booth.tap("p1.red")
        shown = goes_in(booth.app.manager.session, starting_bank=100)
        [[row]] = booth.app.new_update().contest.goes.values()
    assert not wrong_goes(shown, {row.id: row})
    assert fault in " ".join(wrong_goes(shown, {each.id: each for each in spoil(row)}))


def test_the_best_of_the_first_goes_are_added_up():
    goes = [go("Ace", points) for points in (10, 30, 20, 900)] + [go("Hidden", 5)]
    names = {goes[0].guest: "Ace"}
    assert count_standings(goes[::-1], names.get, best=2, first=3) == {"Ace": 50}
