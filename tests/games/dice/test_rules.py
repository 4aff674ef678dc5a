"""The bet steps and the bank history that the dice games share."""

from hypothesis import given
from hypothesis import strategies as st

from kiosk.core.state import replace
from kiosk.games.dice import rules
from kiosk.games.dice.rules import Purse
from kiosk.games.dice.seat import Seat


@given(st.lists(st.integers(1, 500), min_size=1), st.integers(1, 6), st.integers(0, 1000))
def test_steps_are_affordable_whole_units_that_end_with_all_in(chips, unit, most):
    bet_amounts = rules.bet_amounts(chips, unit=unit, most=most)
    assert bet_amounts == sorted(set(bet_amounts))
    assert all(0 < step <= most and step % unit == 0 for step in bet_amounts)
    assert most - max(bet_amounts, default=0) < unit


def test_a_long_bank_history_is_thinned_but_keeps_both_ends():
    seat = Seat(station=1, purse=Purse(100, {}), cursor="under", default_bet=None, history=(100,))
    for bank in range(1000):
        seat = replace(seat, purse=Purse(bank, {})).with_history()
    assert len(seat.history) <= 120
    assert (seat.history[0], seat.history[-1]) == (100, 999)
