"""Choosing lines that have not been heard."""

import pytest

from kiosk.core.commentary import Commentary
from kiosk.games.kit import lines


@pytest.fixture
def update(booth):
    return booth.app.new_update()


def test_pools_are_used_up_in_order_and_then_nothing_is_said(update):
    commentary = Commentary()
    for _ in range(10):
        commentary = commentary.say(update, (), lines.EVEN, lines.RECORD)
    assert tuple(update.sounds) == update.caption == lines.EVEN + lines.RECORD


def test_another_start_begins_further_into_the_pool_and_wraps_round(update):
    commentary = Commentary(start=len(lines.EVEN) + 1)
    for _ in lines.EVEN:
        commentary = commentary.say(update, lines.EVEN)
    assert update.caption == lines.EVEN[1:] + lines.EVEN[:1]
