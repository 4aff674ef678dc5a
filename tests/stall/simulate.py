"""A seeded afternoon at a stall, played through the real kiosk. See `docs/reference/pacing.md`.

Run `python -m tests.stall.simulate [SEEDS [AFTERNOON ...]]` for a table of how the prizes lasted.
"""

import random
import sys
import tempfile
from collections import Counter
from itertools import pairwise, zip_longest
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from kiosk.settings.prizes import sizes
from kiosk.stall import event_time, pacing, prizes
from tests.booth import Booth

NAMES = ("Sweet", "Toy", "Teddy")
PRIZES = {"name": NAMES, "stock": (25, 10, 5), "hours": 4, "beat_the_house": True}
HOUR = 3600
AFTER_A_GO = ("menu", "attract", "initials", "scores")
COLUMNS = (
    "Afternoon",
    "On target",
    "Sweets",
    "Larger",
    "In an hour",
    "Sweets last until",
    "Withheld",
    "No offer",
)


class Player(NamedTuple):
    """How one person plays five rounds."""

    stake: int = 10
    """What they bet each round, or their whole bank if that is less."""
    spot: str = ""
    """Where they bet, if not where the game puts them."""
    content: bool = False
    """Whether they cash out as soon as they reach a mark, which a quick go does not offer."""
    rounds: int = 5
    """After these they cash out or, in a quick go, bet the least that they can."""

    def in_round(self, done):
        """Return how they bet after so many rounds."""
        return self if done < self.rounds else self._replace(stake=1)


ROLL_ONLY, ALL_IN = Player(), 10**9


def roll_only(rng):
    return "over-under", [ROLL_ONLY]


def timid(rng):
    return "over-under", [Player(rng.choice([1, 5, 5, 10]), content=rng.random() < 0.5)]


def smallest_chip(rng):
    return "over-under", [Player(1)]


def middling(rng):
    return "over-under", [Player(rng.choice([25, 50]), content=rng.random() < 0.7)]


def bold(rng):
    spot = rng.choice(["under", "over", "seven"])
    return "over-under", [Player(rng.choice([50, 100, ALL_IN]), spot, content=rng.random() < 0.7)]


def all_in(rng):
    return "over-under", [Player(ALL_IN, content=True)]


def one_seven(rng):
    return "over-under", [Player(ALL_IN, "seven", rounds=1)]


def craps(rng):
    return "craps", [Player(rng.choice([10, 10, 25]))]


def stealer(rng):
    return "split-or-steal", [ROLL_ONLY]


def pair(rng):
    return "over-under", [ROLL_ONLY, ROLL_ONLY]


def both_ways(rng):
    return "over-under", [Player(ALL_IN, "under", rounds=1), Player(ALL_IN, "over", rounds=1)]


def mixed(rng):
    return rng.choice([roll_only, roll_only, timid, timid, bold, bold, craps, stealer, pair])(rng)


class Afternoon(NamedTuple):
    """Who comes, when, and what the operator does after two hours."""

    crowd: object
    goes: tuple = (75, 75, 75, 75)
    """The goes in each of some equal parts of the four hours."""
    later_crowd: object = None
    half_time: str = ""
    cash_out: object = 0
    quick: bool = False

    @property
    def tables(self):
        """The stall's settings."""
        booth = {"round_limit": 5, "quick": self.quick}
        return {"prizes": PRIZES | {"cash_out": self.cash_out}, "booth": booth}

    def arrivals(self, rng):
        """Return the seconds at which each go arrives, in order."""
        part = 4 * HOUR / len(self.goes)
        return sorted(
            part * (number + rng.random())
            for number, goes in enumerate(self.goes)
            for _ in range(goes)
        )


AFTERNOONS = {
    "roll-only": Afternoon(roll_only),
    "timid": Afternoon(timid),
    "smallest-chip": Afternoon(smallest_chip),
    "middling": Afternoon(middling),
    "bold": Afternoon(bold),
    "all-in": Afternoon(all_in),
    "one-seven": Afternoon(one_seven),
    "mixed": Afternoon(mixed),
    "timid-then-bold": Afternoon(timid, later_crowd=bold),
    "bold-then-timid": Afternoon(bold, later_crowd=timid),
    "pairs": Afternoon(pair),
    "craps": Afternoon(craps),
    "rush": Afternoon(timid, goes=(50, 150, 50, 50)),
    "lull": Afternoon(timid, goes=(43, 43, 43, 0, 43, 43, 43, 42)),
    "quiet": Afternoon(timid, goes=(15, 15, 15, 15)),
    "restart": Afternoon(timid, half_time="restart"),
    "restock": Afternoon(timid, half_time="restock"),
    "both-ways": Afternoon(both_ways),
    "both-ways-in-a-crowd": Afternoon(
        lambda rng: (both_ways if rng.random() < 0.1 else timid)(rng)
    ),
    "stealers": Afternoon(stealer),
    "middling-low-floors": Afternoon(middling, cash_out=(110, 200, 300)),
    "mixed-low-floors": Afternoon(mixed, cash_out=(110, 200, 300)),
}


AFTERNOONS |= {f"quick-{name}": each._replace(quick=True) for name, each in AFTERNOONS.items()}
AFTERNOONS |= {
    f"quick-busy-{crowd.__name__}": Afternoon(crowd, goes=(130,) * 4, quick=True)
    for crowd in (timid, bold, mixed)
}

NO_TARGET = ("smallest-chip", "quiet", "quick-smallest-chip", "quick-quiet")
"""The afternoons in which fewer than 24 goes reach the lowest mark."""


class Given(NamedTuple):
    """A prize that was claimed, and the running time at which it was."""

    name: str
    seconds: float


class Result(NamedTuple):
    """What an afternoon gave and offered."""

    given: list
    offered: list
    """The marks of each go, with None for a size that was not on offer."""
    withheld: int
    """The kiosk's own count of the goes that began with a size withheld."""
    sweets_left: int

    @property
    def sweets(self):
        """The running times at which Sweets were won."""
        return [prize.seconds for prize in self.given if prize.name == NAMES[0]]

    @property
    def lasted(self):
        """The running time for which there were Sweets, up to the four hours."""
        return 4 * HOUR if self.sweets_left else min(4 * HOUR, self.sweets[-1])

    @property
    def hourly(self):
        """The prizes in each hour of running time. The last go may end just after the fourth."""
        hours = Counter(min(3, int(prize.seconds // HOUR)) for prize in self.given)
        return [hours[hour] for hour in range(4)]

    @property
    def on_target(self):
        return len(self.sweets) >= 24 and all(3 <= count <= 16 for count in self.hourly)


def overlap(offered):
    """Return whether any of these marks is as low as one that was shown for a smaller size."""
    by_size = [set(marks) - {None} for marks in zip_longest(*offered)]
    return any(max(low) >= min(high) for low, high in pairwise(filter(None, by_size)))


def result_of(given, offered, ctx):
    """Return the result of an afternoon, whose marks must not have overlapped."""
    assert not overlap(offered)
    left = prizes.left(sizes(ctx.settings.prizes), ctx.books.event)
    return Result(given, offered, pacing.withheld_goes(ctx.books.event), left[0])


def bet(booth, station, player):
    """Tap blue to the player's spot, and red to the largest stake that is within theirs."""
    while player.spot and booth.playing.seat(station).cursor != player.spot:
        booth.tap(f"p{station}.blue")
    stakes = booth.playing.amounts(booth.playing.seat(station), booth.app.new_update())
    stake = max((each for each in stakes if each <= player.stake), default=stakes[0])
    while booth.playing.seat(station).purse.staked != stake:
        booth.tap(f"p{station}.red")


def _play_dice(booth, players, marks):
    """Make the next move in a dice game."""
    game = booth.playing
    seats = [(seat, players[seat.station - 1]) for seat in game.seats if seat.status == "playing"]
    for seat, player in seats:
        reached = any(mark and seat.purse.worth >= mark for mark in marks)
        if game.phase == "again" and (game.rounds >= player.rounds or (player.content and reached)):
            booth.press(f"p{seat.station}.red")
        elif game.phase == "betting" and player != ROLL_ONLY and not getattr(game, "point", None):
            bet(booth, seat.station, player.in_round(game.rounds))
    if game.quick_go:
        booth.press("roll")
    elif booth.playing.phase != "over":
        booth.tap("roll")
        booth.wait(0.4)
        while booth.app.manager.screen.name == "play" and booth.playing.throwing:
            booth.wait(1)
        booth.wait(0.4)


def _go(booth, game, players):
    """Play one game through to the menu. Return its marks and the prizes that were claimed."""
    booth.start(game, len(players))
    marks, given = booth.marks, []
    while (screen := booth.app.manager.screen).name not in AFTER_A_GO:
        if screen.name == "summary" and not screen.claim:
            won = [win.name for win in screen.on_podium]
            given += [Given(name, event_time.seconds(booth.books.event)) for name in won]
        if screen.name == "prize" and screen.phase == "offered":
            given.append(Given(screen.win.name, event_time.seconds(booth.books.event)))
        if screen.name in ("prize", "summary"):
            booth.settle()
            (booth.press if booth.settings.booth.quick else booth.tap)("roll")
        elif game == "split-or-steal":
            booth.pick("steal")
        else:
            _play_dice(booth, players, marks)
    return marks, given


def restock(update):
    """Add 16 prizes."""
    for size, count in enumerate((10, 4, 2)):
        prizes.restock(size, count, update)


def simulate(afternoon, seed, folder=None):
    """Play an afternoon, in which people arrive at random and queue. A restart needs a folder."""
    rng = random.Random(seed)
    arrivals = afternoon.arrivals(rng)
    booth = Booth(seed=seed, folder=folder, **afternoon.tables)
    opened, crowd, half_time = -arrivals[0], afternoon.crowd, False
    given, offered = [], []
    while (goes := len(offered)) < len(arrivals):
        booth.wait(opened + arrivals[goes] - booth.now)
        if arrivals[goes] > 2 * HOUR and not half_time:
            crowd, half_time = afternoon.later_crowd or crowd, True
            if afternoon.half_time == "restock":
                booth.app.act(restock)
            elif afternoon.half_time == "restart":
                opened -= booth.now
                booth.restart(seed=seed + 1000)
        game, players = crowd(rng)
        marks, won = _go(booth, game, players)
        given += won
        offered += [marks] * len(players)
    result = result_of(given, offered, booth.app.new_update())
    booth.close()
    return result


def _span(values):
    low, high = min(values), max(values)
    return f"{low}–{high}" if low < high else f"{low}"


def _row(name, results):
    offered = [marks for result in results for marks in result.offered]
    hours, minutes = divmod(round(mean(result.lasted for result in results) / 60), 60)
    cells = (
        name,
        "–" if name in NO_TARGET else f"{sum(it.on_target for it in results)} of {len(results)}",
        _span([len(result.sweets) for result in results]),
        _span([len(result.given) - len(result.sweets) for result in results]),
        _span([count for result in results for count in result.hourly]),
        f"{hours}:{minutes:02}",
        f"{sum(result.withheld for result in results) / len(offered):.0%}",
        f"{sum(not any(marks) for marks in offered) / len(offered):.0%}",
    )
    return f"| {' | '.join(cells)} |"


def print_table(play, seeds, *names):
    """Print a row for each afternoon, from calling `play` with it and each seed."""
    print(f"| {' | '.join(COLUMNS)} |")
    print("|---" * len(COLUMNS) + "|")
    for name in names or AFTERNOONS:
        print(_row(name, [play(AFTERNOONS[name], seed) for seed in range(int(seeds))]), flush=True)


def _simulate_in_a_folder(afternoon, seed):
    with tempfile.TemporaryDirectory() as folder:
        return simulate(afternoon, seed, Path(folder) if afternoon.half_time == "restart" else None)


if __name__ == "__main__":
    print_table(_simulate_in_a_folder, *sys.argv[1:] or ["3"])
