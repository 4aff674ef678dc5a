"""Choosing with a highlight: one-switch play, and the "More" row that stands in for holds."""

from kiosk.core import N_, ROLL, Button, Controls, Screen, ScreenContext, ScreenUpdate, cues
from kiosk.core.button_labels import CHOOSE, PREVIOUS
from kiosk.core.buttons import direction_of, labels, station_of
from kiosk.core.screen import LONG_AGO, Exit
from kiosk.flow import choices
from kiosk.flow.choices import CLOSE, MORE, Choice
from kiosk.flow.highlight import Highlight

LAPS = 2
"""How many times the highlight passes a new choice before a time limit may take it away."""
MORE_STAYS = 15.0
"""Seconds for which "More" stays open with no press, beyond the highlight's laps."""


class Chooser:
    """Keeps the row of choices up to date with the screen, and turns presses into choices."""

    def __init__(self) -> None:
        self.highlight = Highlight()
        self.more: tuple[int, ...] = ()
        """The stations for which "More" is open."""
        self.patience = 0.0
        """Seconds to add to a wait for a press, for laps of the longest row since the last one."""
        self._scene = ""
        self._since, self._laps = LONG_AGO, 0
        """When a choice last appeared or was taken, and the laps that the guest has from then."""
        self._held: Screen | None = None
        """The screen whose time limit is waiting for those laps."""

    def reset_patience(self) -> None:
        """Work out `patience` from the present row alone."""
        self.patience = LAPS * self.highlight.lap

    @property
    def more_closes(self) -> float:
        """When "More" closes by itself."""
        return self._since + MORE_STAYS + self.patience

    def follow(self, screen: Screen, ctx: ScreenContext) -> None:
        """Work out the row for the current screen."""
        access, row = ctx.settings.access, self.highlight
        if screen.scene != self._scene:
            self._scene, self.more = screen.scene, ()
            row.clear()
        found = choices.more(screen, self.more, ctx) if ctx.now < self.more_closes else []
        if found:
            naming = [] if access.one_switch else choices.naming(screen, self.more, ctx)
            found = [CLOSE, *found, *naming]
        else:
            self.more = ()
            if access.one_switch and screen.for_guests:
                found = choices.for_one_switch(screen, ctx)
        if any(each.button and each.station and each not in row.choices for each in found):
            self._since, self._laps = ctx.now, LAPS
        row.offer(tuple(found), access.highlight_seconds if access.one_switch else 0, ctx.now)
        self.patience = max(self.patience, LAPS * row.lap)

    def open_more(self, stations: tuple[int, ...], now: float) -> None:
        """Open "More" for these stations."""
        self.more, self._since, self._laps = stations, now, LAPS

    @property
    def controls(self) -> Controls:
        """The buttons that work the row, in place of what the screen does with them."""
        moving = labels(self.more, PREVIOUS, N_("Next"))
        return moving | {ROLL: CHOOSE} if self.highlight.choices else {}

    def press(self, button: Button, at: float, update: ScreenUpdate) -> Choice | None:
        """Handle one of the `controls` that went down at time `at`.

        Return the choice that it takes, if that is one for the screen to carry out.
        """
        row, now = self.highlight, update.now
        if not (choice := row.at(at)):
            update.play(cues.REFUSE)
            return None
        self._since, self._laps = now, 1
        if station_of(button):
            update.play(cues.MOVE)
            row.move(choice, direction_of(button), now)
            return None
        row.move(choice, 0, now)
        if choice not in (MORE, CLOSE):
            return choice
        update.play(cues.CHOOSE)
        self.more = (max(each.station for each in row.choices),) if choice == MORE else ()
        return None

    @property
    def _offered_until(self) -> float:
        return self._since + self._laps * self.highlight.lap

    def earliest_tick(self, screen: Screen) -> float:
        """Return the time before which this screen must not move on by itself."""
        return self._offered_until if screen is self._held else LONG_AGO

    def holds_back(self, screen: Screen, update: ScreenUpdate) -> bool:
        """Put off a tick that would take a choice away too soon, and return whether it has.

        It finds out by trying the tick on a copy, so that it works for any game's time limit.
        """
        offered = [each for each in self.highlight.choices if each.button and each.station]
        if not offered or update.now >= self._offered_until:
            return False
        after = screen.tick(trial := update.sandbox(seed=0))
        left = {} if isinstance(after, Exit) else after.controls(trial)
        if all((each.button, each.label) in left.items() for each in offered):
            return False
        self._held = screen
        return True
