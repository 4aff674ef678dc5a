"""Choosing spoken lines so that repeats are as far apart as they can be."""

from kiosk.core.context import Update
from kiosk.core.state import State
from kiosk.resources.assets import Line, Lines


class Commentary(State, frozen=True):
    """The lines that a game has spoken. Keep one in a field, and replace it with what `say` gives.

    It never uses the random source, so what is said cannot change the dice or give away a pick.
    """

    start: int = 0
    """The index at which to start in each pool. Vary it to give each game different lines."""
    said: tuple[str, ...] = ()
    """The name of each line that has been heard, once, with the most recently heard last."""

    def say(self, update: Update, *pools: Lines, once: bool = False) -> "Commentary":
        """Speak one line after this update's others: an unheard one, from the first pool with any.

        When these pools are used up, it is the one of their lines that was heard longest ago,
        but never the line that was spoken last. With `once`, nothing is spoken then.
        """
        line = self._unheard(pools) or (None if once else self._least_recent(pools))
        if not line:
            return self
        update.sounds.append(line)
        update.caption = (*(update.caption or ()), line)
        others = (name for name in self.said if name != line.name)
        return Commentary(self.start, (*others, line.name))

    def _unheard(self, pools: tuple[Lines, ...]) -> Line | None:
        for pool in filter(None, pools):
            first = self.start % len(pool)
            for line in pool[first:] + pool[:first]:
                if line.name not in self.said:
                    return line
        return None

    def _least_recent(self, pools: tuple[Lines, ...]) -> Line | None:
        lines = {line.name: line for pool in pools for line in pool}
        return next((lines[name] for name in self.said[:-1] if name in lines), None)
