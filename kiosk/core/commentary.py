"""Choosing spoken lines so that none is heard twice in a game."""

from kiosk.core.context import Update
from kiosk.core.state import State
from kiosk.resources.assets import Lines


class Commentary(State, frozen=True):
    """The lines that a game has spoken. Keep one in a field, and replace it with what `say` gives.

    It never uses the random source, so what is said cannot change the dice or give away a pick.
    """

    start: int = 0
    """The index at which to start in each pool. Vary it to give each game different lines."""
    said: tuple[str, ...] = ()

    def say(self, update: Update, *pools: Lines) -> "Commentary":
        """Speak one unheard line, from the first pool that has any, after this update's others.

        Nothing is spoken once all these pools are used up.
        """
        for pool in filter(None, pools):
            first = self.start % len(pool)
            for line in pool[first:] + pool[:first]:
                if line.name not in self.said:
                    update.sounds.append(line)
                    update.caption = (*(update.caption or ()), line)
                    return Commentary(self.start, (*self.said, line.name))
        return self
