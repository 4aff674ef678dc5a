"""A class of thirty plays Over/Under and Split or Steal at four stations, through the real kiosk.

`python -m tests.stall.lesson [CLASSES]` prints the minutes that each class takes.
"""

import sys
from random import Random

from kiosk.operator import actions
from kiosk.screens.menu.screen import RESULTS, items
from kiosk.settings.presets import PRESETS
from tests.booth import Booth

CHILDREN, STATIONS = 30, 4
GAMES = "over-under", "split-or-steal"

THINK = 2, 6
"""The least and most seconds that a child takes over each decision."""
TAP = 0.5
"""Seconds from one tap to the next, once a child has decided."""
CHANGE_OVER = 15
"""Seconds for one group to leave the buttons, and the next to take them."""
_LOOK_EVERY = 0.25


class Lesson:
    """The Classroom preset, and children who watch every result and want no rematch."""

    def __init__(self, seed):
        self.booth, self.random = Booth(seed=seed, cabinet={"stations": STATIONS}), Random(seed)
        self.booth.app.act(lambda update: actions.apply_preset(PRESETS["classroom"], update))

    def run(self):
        """Play until the last child has finished, and return the minutes that it took."""
        for first in range(0, CHILDREN, STATIONS):
            self.booth.wait(CHANGE_OVER * bool(first))
            for game in GAMES:
                self._play(game, range(1, min(STATIONS, CHILDREN - first) + 1))
        return self.booth.now / 60

    def _think(self):
        return self.random.uniform(*THINK)

    def _together(self, *plans):
        """Let each child think, and then tap their own list of buttons."""
        booth, taps = self.booth, []
        for buttons in plans:
            decided = booth.now + self._think()
            taps += [(decided + TAP * at, button) for at, button in enumerate(buttons)]
        for time, button in sorted(taps):
            booth.wait(max(0, time - booth.now))
            booth.tap(button)

    def _play(self, game, stations):
        booth = self.booth
        if booth.screen == "attract":
            self._together(["roll"])
        offered = items(booth.app.new_update().settings)
        steps = offered.index(game) - offered.index(booth.item.replace("results", RESULTS))
        ways = ["p1.blue"] * (steps % len(offered)), ["p1.red"] * (-steps % len(offered))
        self._together([*min(ways, key=len), "roll"])
        assert (booth.screen, booth.game) == ("rules", game)
        self._together(*([f"p{station}.blue"] for station in stations))
        picking = {}
        while (state := booth.app.state())["screen"] not in ("menu", "attract"):
            assert booth.now < 2 * 3600, state
            self._step(state, stations, picking)

    def _step(self, state, stations, picking):
        booth, on_roll = self.booth, state["controls"].get("roll")
        if state["screen"] == "initials":
            blue = next(button for button in state["controls"] if button.endswith("blue"))
            self._together([blue] * 7 + ["roll"])  # A letter is seven taps away on average.
        elif state["screen"] == "play" and "matches" in state:
            self._pick(state, picking)
        elif on_roll and state.get("phase") == "betting" and not state["roll_waits"]:
            self._together(*map(self._bet, stations))
            booth.wait(1)
            booth.tap("roll")
        elif on_roll and state["screen"] != "play":
            self._together(["roll"])
        else:
            booth.wait(_LOOK_EVERY)

    def _bet(self, station):
        """Return up to two taps that move the bet, and one that may change its size."""
        moves, sizes = self.random.randint(0, 2), self.random.randint(0, 1)
        return [f"p{station}.blue"] * moves + [f"p{station}.red"] * sizes

    def _pick(self, state, picking):
        """Make the picks that are due. `picking` has the time of each, by seat and round."""
        booth = self.booth
        for seats, match in zip(state["pairs"], state["matches"], strict=True):
            for seat in seats if match["phase"] == "picking" else ():
                key = seat, match["rounds"]
                if booth.now >= picking.setdefault(key, booth.now + self._think()):
                    picking[key] = float("inf")
                    booth.tap(f"p{seat}.{self.random.choice(('blue', 'blue', 'red'))}")
        booth.wait(_LOOK_EVERY)


if __name__ == "__main__":
    for number in range(int(sys.argv[1]) if sys.argv[1:] else 10):
        lesson = Lesson(number)
        print(f"{lesson.run():.1f}", flush=True)
        lesson.booth.close()
