"""Following the books, a few rows at a time."""

from random import Random

import pytest

from kiosk.contest.sources import Sources
from kiosk.storage.books import Books
from kiosk.storage.changes import NEW_EVENT, Score, put_contest
from kiosk.storage.contest_rows import Forgetting
from tests.support.contest import go, guest, played

OTHERS = [guest("Ace", cabinet="bar"), go("Ace", 70, id="0", cabinet="bar")]


def random_change(rng):
    """Return a change, which may rewrite a row with an earlier time than it had."""
    name, kind = rng.choice(["Ace", "Top Hat", "Boxcars"]), rng.random()
    own = {"at": rng.randrange(1, 10 ** rng.randint(1, 9)), "cabinet": "here"}
    if kind < 0.05:
        return NEW_EVENT
    if kind < 0.1:
        return put_contest(Forgetting(id=f"order {kind}", cabinets=("here",), **own))
    row = go(name, rng.randrange(500), id=f"{name} {rng.randrange(4)}", **own)
    return put_contest(*rng.sample([row, guest(name, **own)], rng.randint(1, 2)))


def following(books):
    sources = Sources()
    sources.replace("bar", OTHERS)
    sources.follow(books)
    return sources


@pytest.mark.parametrize("seed", range(10))
def test_following_each_change_gives_the_same_rows_as_starting_afresh(seed):
    rng, sources = Random(seed), following(books := Books())
    for _step in range(60):
        sources.follow(books := books.after(random_change(rng)))
        assert {*sources.contest.rows()} == {*following(books).contest.rows()}


def test_a_new_go_does_not_have_every_row_read_again(monkeypatch):
    sources = following(books := Books().after(put_contest(*played({"Ace": [100, 85]}))))
    monkeypatch.delattr(Books, "contest_rows")
    sources.follow(books.after(put_contest(latest := go("Ace", 5))))
    assert latest in sources.contest.rows()


def test_scores_are_in_one_order_whichever_cabinet_is_heard_first():
    kiosk, board = Sources(), Sources()
    for sources, cabinets in ((kiosk, "BC"), (board, "CB")):
        for cabinet in cabinets:
            sources.replace(cabinet, (), (Score(cabinet, "craps", 200),))
    assert kiosk.scores == board.scores
