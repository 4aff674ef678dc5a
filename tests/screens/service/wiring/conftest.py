"""A new card, and cabinets that run on it."""

import pytest

from kiosk.storage.folder import NEW_CARD_MARKER
from tests.support.cabinet import Cabinet


@pytest.fixture
def card(tmp_path):
    """Return the data folder of a new card."""
    (tmp_path / NEW_CARD_MARKER).touch()
    return tmp_path


@pytest.fixture
def plug_in(card):
    """Yield a function that starts a cabinet on the card."""
    started = []

    def start(**options):
        started.append(Cabinet(folder=card, **options))
        return started[-1]

    yield start
    for cabinet in reversed(started):
        cabinet.close()
