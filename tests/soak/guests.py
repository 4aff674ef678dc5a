"""What the crowd does as guests: it shows cards, gives names, and plays Parties to their end."""

from kiosk.core.buttons import CREDIT, ROLL, blue, pair, red
from tests.soak.moves import hold, pause, tap
from tests.support.reader import card_number

CARD = "card "
LISTED, UNLISTED = 80, 40
"""How many guests are in guests.csv, and how many more cards there are."""
_STATIONS = 1, 2, 3, 4
_MOST_TURNS = 400
"""The most looks at the screen that one activity takes. The soak fails if it achieves nothing."""


def between_activities(rng, look):
    """Play the final if it is on, and sometimes do what else guests do."""
    state, kind = look(), rng.random()
    if state["screen"] == "final":
        yield from _play_the_final(rng, look)
    elif state["game"] == "party" and kind < 0.02:
        yield from _play_to_the_end(rng, look)
    elif kind < 0.4:
        for _guest in range(rng.randint(1, 3)):
            yield from _show(rng.randrange(LISTED + UNLISTED))
    elif state["screen"] in ("rules", "name") or kind < 0.45:
        yield from _give_a_name(rng, look, rng.choice(_STATIONS), spelling=rng.random() < 0.2)


def opening(rng, look):
    """Do once what mashing may take long to do, so that a short soak has it too."""
    yield from tap(*[CREDIT] * (1 + 2 * len(_STATIONS)))
    yield from _a_round_of_craps(look)
    yield from _a_party(rng, look)


def _choose(game, look):
    yield from pause()
    for _state in _looks(look, lambda state: state.get("item") != game):
        yield from tap(blue(1))
        yield from pause()
    yield from tap(ROLL)
    yield from pause()


def _a_round_of_craps(look):
    yield from _choose("craps", look)
    yield from _show(0)
    for state in _looks(look, lambda state: state["screen"] != "menu"):
        yield from tap(red(1) if state["screen"] == "again" else ROLL)
        yield from pause()
        yield from pause()  # Red does not cash out straight after another press.


def _a_party(rng, look):
    """Play a Party and start its rematch, with a guest at each seat who is named in another way."""
    yield from _choose("party", look)
    yield from tap(*map(red, _STATIONS))
    yield from _give_a_name(rng, look, 1, spelling=False)
    yield from _give_a_name(rng, look, 2, spelling=True)
    yield from _show(LISTED - 1)
    yield from _show(LISTED)
    yield from tap(ROLL)
    yield from pause()
    yield from _play_to_the_end(rng, look)
    for state in _looks(look, lambda state: state["screen"] not in ("play", "menu", "attract")):
        if state["screen"] == "name":
            yield from _give_a_name(rng, look, state["naming"], spelling=True)
        elif state["screen"] == "summary":
            yield from tap(*(it for it, label in state["controls"].items() if label == "Rematch!"))
        elif state["screen"] != "rematch":
            yield from tap(ROLL)
        yield from pause()


def _looks(look, going_on):
    """Yield the state for as long as `going_on` accepts it."""
    for _turn in range(_MOST_TURNS):
        if not going_on(state := look()):
            return
        yield state


def _show(index):
    yield 0.2, CARD + card_number(index), True


def _give_a_name(rng, look, station, *, spelling):
    """Open the list at a station, unless it is open. Choose a guest from it, or spell a name."""
    if "sides" not in look():
        yield from (*pause(), *pause())
        yield from hold(pair(station), 0.1)
        yield from (*pause(), *pause())
    for state in _looks(look, lambda state: "sides" in state):
        buttons, sides = pair(state["naming"]), state["sides"]
        if state["spelt"] is not None:
            yield from tap(*rng.choices(buttons, k=5) if len(state["spelt"]) < 3 else [ROLL])
        elif spelling and (
            leads := [it for it in (0, 1) if "Spell a new name" in [*sides.values()][it]]
        ):
            yield from tap(buttons[leads[0]])
        else:  # Blue leads to everyone, and then confirms.
            choosing = sides["blue"] and "Spell a new name" not in sides["red"]
            yield from tap(rng.choice(buttons) if choosing else buttons[1])
        yield from pause()


def _play_to_the_end(rng, look):
    """Pick a colour at every station and throw, until the game is over."""
    for _state in _looks(look, lambda state: state["screen"] == "play"):
        yield from tap(*(rng.choice(pair(station)) for station in _STATIONS), ROLL)
        yield from pause()


def _play_the_final(rng, look):
    for _state in _looks(look, lambda state: state["screen"] == "final"):
        yield from _show(rng.randrange(LISTED))
        yield from tap(*map(red, _STATIONS), ROLL)
        yield from pause()
    yield from _play_to_the_end(rng, look)
