"""Random presses, holds and interruptions at each table, after which the money must be right."""

from random import Random

import pytest

from kiosk.games.craps import rules, spots

COLOURS = ["p1.blue", "p1.blue", "p1.red", "p2.blue", "p2.red"]
IN_THE_AIR = ("flying", "landing")


def check_stakes(game, table, maximum):
    """Check that each seat's stakes are ones that it could have made."""
    every = dict.fromkeys(spots.KINDS, 1)
    allowed = {*spots.open_spots(table, every, None), *spots.open_spots(table, every, 4)}
    for seat in game.seats:
        bets = seat.purse.bets
        assert seat.purse.bank >= 0
        assert len(bets.keys() & spots.LINE) <= 1
        for spot, stake in bets.items():
            kind = spots.KINDS[spot][0]
            assert spot in allowed or (kind in ("come", "dont-come") and kind in allowed)
            assert stake > 0 == stake % game.unit(spot, bets)
            if (flat := rules.flat_bet(spot, bets)) is None:
                assert stake <= (maximum or stake)
            else:
                number = rules.number_of(spot, game.point)
                times = 6 if rules.is_against(spot, bets) else 6 - abs(number - 7)
                assert stake <= times * flat


@pytest.mark.slow
@pytest.mark.parametrize("maximum", [0, 45])
@pytest.mark.parametrize("table", ["line", "standard", "full"])
def test_only_a_throw_changes_a_seats_worth_and_every_stake_is_legal(start, table, maximum):
    random, held, throws = Random(f"{table} {maximum}"), set(), 0
    booth = start(table, players=2, table={"maximum": maximum}, booth={"round_limit": 12})
    for _ in range(2500):
        if booth.screen not in ("play", "again", "leave"):
            booth.start("craps", players=2)
        before = booth.playing
        button = "roll" if random.random() < 0.15 else random.choice(COLOURS)
        if random.random() < 0.01:
            booth.tap("service")
            booth.tap("service")
        elif button in held or random.random() < 0.08:
            held ^= {button}
            booth.edge(button, down=button in held)
        elif booth.screen == "play" or not button.endswith("red") or random.random() < 0.05:
            booth.hold(button, seconds=random.choice([0.05, 0.05, 0.05, 0.6, 1]))
        booth.wait(random.choice([0.1, 0.1, 0.5]))
        if booth.screen not in ("play", "again", "leave"):
            continue
        game = booth.playing
        thrown = before.phase in IN_THE_AIR and game.phase not in IN_THE_AIR
        throws += thrown
        check_stakes(game, table, maximum)
        for old, new in zip(before.seats, game.seats, strict=True):
            forfeit = before.forfeit(old) if old.present and not new.present and not thrown else 0
            assert new.purse.worth == old.purse.worth + new.won * thrown - forfeit
    assert throws > 80
