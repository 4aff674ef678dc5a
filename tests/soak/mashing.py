"""An endless stream of random button edges, like a crowd's."""

from kiosk.core.buttons import BUNDLE, COIN, CREDIT, ROLL, SERVICE, pair, red, station_of
from tests.soak import guests
from tests.soak.moves import hold

PULSE = 0.05
"""Seconds for which a coin acceptor's pulse lasts, and the gap before it."""
_HAMMER_GAP = 0.006
"""The mean seconds between edges when everyone hammers at once."""
_PRESS_HANDLED = 1.1
"""Seconds within which the kiosk has handled a press."""


def mash(rng, settings, *, look, longest_idle, in_service=None, start=0.0):
    """Yield each edge as the seconds since the start, the button, and whether it goes down.

    A card is a button whose name starts with `guests.CARD`. `look()` returns the state line.
    The first edge is a payment, just after `start`. The service menu is visited only if there is
    an `in_service()` to say when it has been left.
    """
    at = start
    for gap, button, down in _activities(rng, settings, look, longest_idle, in_service):
        at += gap
        yield at, button, down


def _activities(rng, settings, look, longest_idle, in_service):
    """Yield the edges of random activities, each with the seconds since the edge before.

    They are idling, the hold to leave, long holds, the service menu, rematches, play, and
    hammering. Payments and what guests do come between them.
    """
    buttons = settings.buttons
    yield from guests.opening(rng, look)
    while True:
        yield from guests.between_activities(rng, look)
        if rng.random() < 0.2:
            yield from _payments(rng, settings)
        kind = rng.random()
        if kind < 0.002:
            yield from hold([ROLL], 0.1, after=rng.uniform(0.85, 1) * longest_idle)
        elif kind < 0.012:
            yield from hold([ROLL], 0.1, after=rng.uniform(45, 70))
        elif kind < 0.1:
            yield from hold(pair(station_of(rng.choice(buttons)) or 1), rng.uniform(1.5, 3))
        elif kind < 0.15:
            yield from hold([rng.choice(buttons)], rng.uniform(0.5, 5))
        elif kind < 0.17 and in_service:
            yield from hold([SERVICE], _PRESS_HANDLED, after=_PRESS_HANDLED)
            yield from _random_edges(rng, buttons, 0.2, 40)
            yield from hold([ROLL], _PRESS_HANDLED)
            while in_service():
                yield from hold([SERVICE], _PRESS_HANDLED)
        elif kind < 0.25:
            yield from _ask_for_a_rematch(rng, settings)
        elif kind < 0.45:
            few = [ROLL, *rng.sample(buttons, rng.randint(1, 3))]
            yield from _random_edges(rng, few, 0.12, rng.randint(10, 60))
        else:
            yield from _random_edges(rng, buttons, _HAMMER_GAP, rng.randint(100, 1700))


def _ask_for_a_rematch(rng, settings):
    """Press some of the reds twice, with the pauses that cashing out and then a rematch need."""
    stations = range(1, settings.cabinet.stations + 1)
    reds = [red(station) for station in rng.sample(stations, rng.randint(1, len(stations)))]
    for _press in range(2):
        yield from hold(reds, 0.1, after=1.0)


def _payments(rng, settings):
    """Pay for up to one go or bundle at each station, with coins or the attendant's buttons."""
    for _go in range(rng.randint(1, settings.cabinet.stations)):
        ways = [CREDIT], [COIN] * settings.credits.pulses, [BUNDLE]
        for button in rng.choices(ways, (4, 4, bool(settings.credits.bundle)))[0]:
            yield from hold([button], PULSE, after=PULSE)


def _random_edges(rng, buttons, gap, edges):
    held = set()
    for button in rng.choices(buttons, k=edges):
        held ^= {button}
        yield rng.expovariate(1 / gap), button, button in held
    for button in sorted(held):
        yield gap, button, False
