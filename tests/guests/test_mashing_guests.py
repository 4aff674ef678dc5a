"""Random presses, cards, pauses and power cuts, which must keep the guests' rules."""

import logging
from random import Random

import pytest

from kiosk.screens.session.screen import Session
from kiosk.stall.measures import GOES
from tests.booth import NAMES
from tests.support.guests import CARDS, tap_both


def move(booth, rng):
    kind = rng.random()
    if kind < 0.12:
        booth.card(rng.choice([*CARDS.values(), "7", "8", str(rng.randrange(10**6))]))
    elif kind < 0.17:
        tap_both(booth, rng.choice(booth.app.new_update().stations))
    elif kind < 0.2:
        booth.ask_to_leave(rng.choice(booth.app.new_update().stations))
    elif kind < 0.21:
        booth.restart()
    elif kind < 0.22:
        booth.press("service", "service")
    elif kind < 0.23:
        booth.wait(70)
    else:
        booth.tap(rng.choice(["roll", "roll", "credit", *booth.settings.buttons]))
        booth.wait(rng.choice([0, 0.5, 3]))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_names_stay_fixed_and_each_go_counts_once(cabinet, tmp_path, caplog, seed):
    rng = Random(seed)
    booth = cabinet(
        folder=tmp_path,
        seed=seed,
        stations=seed % 3 + 1,
        booth={"games": (NAMES[seed % 4],), "quick": seed in (4, 5), "round_limit": 2},
        credits={"price": "50p" * (seed in (1, 4, 7))},
    )
    fixed, begun = {}, set()
    for _ in range(400):
        move(booth, rng)
        manager, contest = booth.app.manager, booth.app.new_update().contest
        seated = [contest.guest(each) for each in manager.seated_guests.values()]
        assert len({*seated}) == len(seated)
        if isinstance(session := manager.session, Session):
            begun |= {entry.id for entry in session.entries.values()}
            for seat in session.begun:
                guest = session.guests.get(seat)
                assert fixed.setdefault((session.started, seat), guest) == guest
        else:
            fixed.clear()
    booth.wait(200)
    assert [each.message for each in caplog.records if each.levelno >= logging.ERROR] == []
    recorded = {go.id for own in booth.app.new_update().contest.goes.values() for go in own}
    assert begun <= recorded
    assert len(recorded) <= booth.books.event[GOES].total()
    assert booth.app.manager.seated_guests == {}
