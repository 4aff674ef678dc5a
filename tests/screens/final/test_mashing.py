"""Random presses, cards and operator's actions around the final raise nothing and strand nobody."""

from contextlib import suppress
from random import Random

import pytest

from kiosk.contest import final as finals
from kiosk.operator import actions, final, guests
from tests.support.contest import played
from tests.support.final import SCORES, contest, decide, evening
from tests.support.guests import CARDS

_ON_THE_FINAL = final.open_standings, final.take_over, final.call_again, final.stop_waiting


def _interfere(rng, update):
    one, other = (rng.choice([*update.contest.guests, None]) for _each in range(2))
    moves = [*[final.close_standings] * 8, *_ON_THE_FINAL, actions.end_game, guests.forget_all]
    moves += [lambda it: actions.start_event(it, keep_credits=False)]
    moves += [lambda it: it.amend_contest(*played(SCORES))] * 3
    if one and other:
        moves += [
            lambda it: guests.hide(one, it, hidden=not one.hidden),
            lambda it: guests.merge(one, other, it),
            lambda it: final.replace_absentee(one, it),
        ]
    with suppress(final.NotNow):
        rng.choice(moves)(update)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [0, 3])
def test_a_final_that_has_not_been_decided_is_always_being_called_or_played(seed):
    rng, booth = Random(seed), evening(stations=seed % 4 + 1, size=(480, 360), prizes={"stock": 3})
    phases = set()
    for _move in range(500):
        luck, manager = rng.random(), booth.app.manager
        if luck < 0.07:
            booth.app.act(lambda update: _interfere(rng, update))
        elif luck < 0.12:
            booth.card(rng.choice([*CARDS.values(), "9"]))
        elif (
            luck < 0.17
            and booth.screen == "play"
            and not (manager.session.counted or booth.playing.busy)
        ):
            decide(booth, *(rng.randrange(3) for _seat in range(4)))
        elif luck < 0.25:
            booth.wait(rng.choice([1, 5, 5, 130]))
        else:
            booth.tap(rng.choice([*booth.settings.buttons * 12, "service"]))
        booth.frame()
        booth.wait(0.01)
        phases.add(phase := finals.phase(now := contest(booth)))
        if phase in ("calling", "playing") and now.standings(booth.settings):
            assert booth.screen not in ("attract", "rest", "menu", "rules")
    assert {"calling", "playing"} <= phases
    booth.close()
