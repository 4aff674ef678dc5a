"""Fixtures for the tests of craps."""

import pytest


@pytest.fixture
def start(build):
    """Return a function that starts a game of craps, by default for one player who has $1,000."""

    def start(craps="standard", /, *, players=1, table=(), **options):
        booth = build(table={"craps": craps, "starting_bank": 1000, **dict(table)}, **options)
        booth.start("craps", players)
        return booth

    return start


@pytest.fixture
def full(start):
    """Return a booth at the full table."""
    return start("full")
