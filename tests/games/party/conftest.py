import pytest

from tests.booth import Booth
from tests.support.party import to_act


@pytest.fixture
def party():
    """Return a function that gives a booth at the first picks of an act, for so many people."""
    booths = []

    def at(act=1, people=4, **options):
        booths.append(Booth(cabinet={"stations": people}, **options))
        to_act(booths[-1], act)
        return booths[-1]

    yield at
    for booth in booths:
        booth.close()
