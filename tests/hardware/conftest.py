"""Fixtures for a panel on mock pins."""

import pytest

from tests.hardware.bench import wired_bench


@pytest.fixture
def unstarted():
    """Yield a bench with mock pins but no panel yet."""
    with wired_bench() as bench:
        yield bench


@pytest.fixture
def bench(unstarted):
    """Return a bench whose panel has the default wiring."""
    return unstarted.start(unstarted.gpio())
