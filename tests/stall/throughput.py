"""How fast a queue that never empties moves at a school fair, played through the real kiosk.

`python -m tests.stall.throughput [GOES]` makes the table in `docs/reference/pacing.md`.
"""

import random
import sys
from typing import NamedTuple

from kiosk.games.registry import on_menu
from kiosk.operator import actions
from kiosk.settings.presets import PRESETS
from kiosk.stall import prizes
from tests.booth import Booth
from tests.stall.simulate import HOUR, ROLL_ONLY, bet, bold, roll_only, timid

_LOOK_EVERY = 0.05
"""Seconds between a player's looks at whether Roll is offered."""


class Go(NamedTuple):
    """What one go took, from its credit until the kiosk was ready for the next."""

    seconds: float
    presses: int
    """Presses of Roll, and of red to cash out. Those that change a bet are left out."""


def school_fair(*, quick=True, **options):
    """Return a booth with the School fair preset, whose quick goes can be switched off."""
    booth = Booth(**options)
    booth.app.act(lambda update: actions.apply_preset(PRESETS["school-fair"], update))
    booth.change(booth={"quick": quick})
    assert on_menu(booth.app.new_update().settings) == ("over-under",)
    return booth


def play(booth, player=ROLL_ONLY, pause=1.0, until=(), dice=()):
    """Pay, and play a go in which each press comes `pause` seconds after Roll is offered.

    It ends when the next player could start, or at any screen in `until`.
    Any `dice` are thrown first.
    """
    manager, started, presses, played = booth.app.manager, booth.now, 0, False
    booth.tap("credit")
    while not (played and manager.screen.name in ("attract", "menu", "rules", *until)):
        assert booth.now < started + HOUR, "The go never ends."
        played |= manager.screen.name == "play"
        if manager.controls(booth.app.new_update()).get("roll", "Skip") == "Skip":
            booth.wait(_LOOK_EVERY)
            continue
        booth.wait(pause)
        if "roll" in manager.controls(booth.app.new_update()):
            if presses < len(dice):
                booth.rng.fix_next_dice(dice[presses])
            booth.tap(_next_press(booth, player))
            presses += 1
    return Go(booth.now - started, presses)


def _next_press(booth, player):
    """Set the player's bet if betting is open, and return the button that moves play on."""
    state = booth.app.state()
    if state.get("phase") == "betting" and player != ROLL_ONLY:
        bet(booth, 1, player.in_round(state["rounds"]))
    reached = state["screen"] == "again" and any(
        it and booth.worth() >= it for it in state["marks"]
    )
    return "p1.red" if reached and player.content else "roll"


def row(crowd, pause, goes, *, quick):
    """Return the goes an hour, the presses in a go, and the share of goes that win a prize."""
    booth, rng = school_fair(quick=quick), random.Random(0)
    played = []
    for _go in range(goes):
        booth.wait(pause)  # The next player steps up and pays.
        played.append(play(booth, crowd(rng)[1][0], pause))
    given, hours = sum(prizes.given_by_name(booth.books.event).values()), booth.now / HOUR
    booth.close()
    return goes / hours, sum(go.presses for go in played) / goes, given / goes


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100
    print("| Players | Pause | Goes an hour | Quick | Presses | Quick |\n" + "|---" * 6 + "|")
    for each in roll_only, timid, bold:
        for seconds in 1, 4:
            usual, fast = (row(each, seconds, count, quick=it) for it in (False, True))
            figures = f"{usual[0]:.0f} | {fast[0]:.0f} | {usual[1]:.1f} | {fast[1]:.1f}"
            print(f"| {each.__name__.replace('_', '-')} | {seconds} s | {figures} |", flush=True)
