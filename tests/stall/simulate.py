"""A seeded afternoon at a stall, played through the real kiosk. See `docs/prizes.md`.

Run `python -m tests.stall.simulate [SEEDS [AFTERNOON ...]]` for a table of how the prizes lasted.
"""

import random
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import median
from typing import NamedTuple

from kiosk.stall import event_time, prizes
from tests.booth import Booth

NAMES = ("Sweet", "Toy", "Teddy")
PRIZES = {"name": NAMES, "stock": (25, 10, 5), "hours": 4, "beat_the_house": True}
HOUR = 3600
COLUMNS = (
    "Afternoon",
    "On target",
    "Prizes",
    "In an hour",
    "Teddies by half time",
    "Median banks",
    "No offer",
)


class Player(NamedTuple):
    """How one person plays five rounds."""

    stake: int = 10
    """What they bet each round, or their whole bank if that is less."""
    spot: str = ""
    """Where they bet, if not where the game puts them."""
    content: bool = False
    """Whether they cash out as soon as they reach a mark."""
    rounds: int = 5


ROLL_ONLY, ALL_IN = Player(), 10**9


def roll_only(rng):
    return "over-under", [ROLL_ONLY]


def timid(rng):
    return "over-under", [Player(rng.choice([1, 5, 5, 10]), content=rng.random() < 0.5)]


def smallest_chip(rng):
    return "over-under", [Player(1)]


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


AFTERNOONS = {
    "roll-only": Afternoon(roll_only),
    "timid": Afternoon(timid),
    "smallest-chip": Afternoon(smallest_chip),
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
    "restart": Afternoon(timid, half_time="restart"),
    "restock": Afternoon(timid, half_time="restock"),
    "both-ways": Afternoon(both_ways),
    "both-ways-in-a-crowd": Afternoon(
        lambda rng: (both_ways if rng.random() < 0.1 else timid)(rng)
    ),
    "stealers": Afternoon(stealer),
}


OTHER_STOCK = ("restock", "stealers")
"""The afternoons with more or fewer than 40 prizes to win, to which the target does not apply."""


class Given(NamedTuple):
    """A prize that was claimed, and the running time and bank at which it was."""

    name: str
    seconds: float
    bank: int


class Result(NamedTuple):
    """An afternoon's prizes, its goes, and how many of them were offered no prize."""

    given: list
    goes: int
    unoffered: int

    @property
    def hourly(self):
        """The prizes in each hour of running time. The last go may end just after the fourth."""
        hours = Counter(min(3, int(prize.seconds // HOUR)) for prize in self.given)
        return [hours[hour] for hour in range(4)]

    @property
    def on_target(self):
        return 34 <= len(self.given) <= 40 and all(5 <= count <= 15 for count in self.hourly)


def _bet(booth, station, player):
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
            _bet(booth, seat.station, player)
    if booth.playing.phase != "over":
        booth.tap("roll")
        booth.wait(0.4)
        while booth.app.manager.screen.name == "play" and booth.playing.throwing:
            booth.wait(1)
        booth.wait(0.4)


def _go(booth, game, players):
    """Play one game through to the menu. Return its marks and the prizes that were claimed."""
    booth.start(game, len(players))
    marks, given = booth.marks, []
    while (screen := booth.app.manager.screen).name not in ("menu", "initials", "scores"):
        if screen.name == "prize" and screen.phase == "offered":
            given.append(
                Given(screen.prize_name, event_time.seconds(booth.books.event), screen.bank)
            )
        if screen.name in ("prize", "summary"):
            booth.settle()
            booth.tap("roll")
        elif game == "split-or-steal":
            booth.pick("steal")
        else:
            _play_dice(booth, players, marks)
    return marks, given


def _restock(update):
    for size, count in enumerate((10, 4, 2)):
        prizes.restock(size, count, update)


def simulate(afternoon, seed, folder=None):
    """Play an afternoon, in which people arrive at random and queue. A restart needs a folder."""
    rng = random.Random(seed)
    part = 4 * HOUR / len(afternoon.goes)
    arrivals = sorted(
        part * (number + rng.random())
        for number, goes in enumerate(afternoon.goes)
        for _ in range(goes)
    )
    booth = Booth(seed=seed, folder=folder, prizes=PRIZES, booth={"round_limit": 5})
    opened, crowd, half_time = -arrivals[0], afternoon.crowd, False
    given, goes, unoffered = [], 0, 0
    while goes < len(arrivals):
        booth.wait(opened + arrivals[goes] - booth.now)
        if arrivals[goes] > 2 * HOUR and not half_time:
            crowd, half_time = afternoon.later_crowd or crowd, True
            if afternoon.half_time == "restock":
                booth.app.act(_restock)
            elif afternoon.half_time == "restart":
                opened -= booth.now
                booth.restart(seed=seed + 1000)
        game, players = crowd(rng)
        marks, won = _go(booth, game, players)
        given += won
        goes += len(players)
        unoffered += len(players) * all(mark is None for mark in marks)
    booth.close()
    return Result(given, goes, unoffered)


def _span(values):
    values = list(values)
    return f"{min(values)}–{max(values)}"


def _row(name, results):
    banks = (
        median([it.bank for result in results for it in result.given if it.name == prize] or [0])
        for prize in NAMES
    )
    teddies = [[it for it in result.given if it.name == "Teddy"] for result in results]
    cells = (
        name,
        "–" if name in OTHER_STOCK else f"{sum(it.on_target for it in results)} of {len(results)}",
        _span(len(result.given) for result in results),
        _span(count for result in results for count in result.hourly),
        _span(sum(it.seconds < 2 * HOUR for it in each) for each in teddies),
        " / ".join(f"{bank:.0f}" if bank else "–" for bank in banks),
        f"{sum(it.unoffered for it in results) / sum(it.goes for it in results):.0%}",
    )
    return f"| {' | '.join(cells)} |"


def main(seeds="10", *names):
    """Print a row of the table for each afternoon."""
    print(f"| {' | '.join(COLUMNS)} |")
    print("|---" * len(COLUMNS) + "|")
    for name in names or AFTERNOONS:
        results = []
        for seed in range(int(seeds)):
            with tempfile.TemporaryDirectory() as folder:
                stored = Path(folder) if AFTERNOONS[name].half_time == "restart" else None
                results.append(simulate(AFTERNOONS[name], seed, stored))
        print(_row(name, results), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
