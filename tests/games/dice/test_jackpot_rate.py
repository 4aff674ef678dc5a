"""How often the stall's model players win a jackpot, in goes of five rounds."""

from random import Random

import pytest

from kiosk.core import replace
from kiosk.games.craps import rules as craps
from kiosk.games.craps import spots
from kiosk.games.craps.play import Craps
from kiosk.games.over_under import rules as over_under
from kiosk.games.over_under.play import OverUnder
from tests.stall import simulate

GOES = 2000
CONTENT_WITH = 200


def total(rng):
    return rng.randint(1, 6) + rng.randint(1, 6)


def over_under_go(rng, crowd):
    """Yield the seat after each throw."""
    (player,), seat = crowd(rng)[1], OverUnder.new_seat(1, 100)
    for _ in range(player.rounds):
        purse = seat.purse.bet(player.spot or "under", min(player.stake, seat.purse.bank))
        thrown = total(rng)
        seat = replace(seat, purse=purse).after_throw(over_under.decide(purse.bets, thrown, 4), 0)
        yield seat
        if seat.bust or (player.content and seat.purse.worth >= CONTENT_WITH):
            return


def craps_go(rng, stake):
    """Yield the seat after each throw, for a Pass bet with the largest odds behind it."""
    seat, point, rounds = Craps.new_seat(1, 100), None, 0
    while rounds < 5 and not seat.bust:
        spot = spots.ODDS if point else spots.PASS
        most = craps.most(spot, seat.purse, point)
        purse, thrown = seat.purse.bet(spot, most if point else min(stake, most)), total(rng)
        seat = replace(seat, purse=purse).after_throw(craps.decide(purse.bets, thrown, point), 0)
        yield seat
        point = craps.next_point(thrown, point)
        rounds += not point


def rate(go, how):
    """Return the share of goes with a jackpot, each of which must leave its winner ahead."""
    rng = Random(1)
    goes = [[seat for seat in go(rng, how) if seat.payoff == "jackpot"] for _ in range(GOES)]
    assert all(seat.net > 0 for jackpots in goes for seat in jackpots)
    return sum(map(bool, goes)) / GOES


def test_a_bold_player_has_a_jackpot_in_about_one_go_in_ten():
    assert 0.06 < rate(over_under_go, simulate.bold) < 0.14


@pytest.mark.slow
def test_so_does_a_craps_player_who_takes_full_odds():
    assert 0.06 < rate(craps_go, 25) < 0.16


@pytest.mark.parametrize("crowd", [simulate.timid, simulate.middling, simulate.all_in])
def test_even_money_is_never_a_jackpot(crowd):
    assert rate(over_under_go, crowd) == 0
