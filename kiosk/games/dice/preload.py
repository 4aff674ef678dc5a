"""Draws all that a dice game can show, so that no frame has to paint a sprite."""

from collections.abc import Callable, Generator, Iterator
from itertools import product
from typing import TypeVar, get_args

from kiosk.core import ROLL, Context, Update, replace
from kiosk.core.buttons import blue, red
from kiosk.core.rng import Dice
from kiosk.core.screen import NEVER
from kiosk.games.dice import chips_view
from kiosk.games.dice.last_bets import REST, WaitingRoll
from kiosk.games.dice.layout import lay_out
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Decision
from kiosk.games.dice.summary_view import summary
from kiosk.games.dice.views import needs, striker
from kiosk.games.game import Party
from kiosk.games.kit import crew, throw_view
from kiosk.graphics import Stage, cast
from kiosk.graphics.offscreen import EVERY_POSE, frames

G = TypeVar("G", bound=DiceGame)

_THROWS: tuple[Dice, ...] = ((1, 2), (6, 6), (3, 3), (4, 5), (3, 4), (5, 6), (2, 2), (3, 1))
"""Throws that between them win, lose, and set and make a point."""


def preloader(
    kind: type[G], draw: Callable[[Stage, G, Context], None]
) -> Callable[[Stage, Update], Iterator[None]]:
    """Return the `Plugin.preload` for a dice game with this view."""

    def preload(stage: Stage, update: Update) -> Iterator[None]:
        yield from throw_view.preload_faces(stage)
        for station, view in product(update.stations, (needs, chips_view)):
            view.preload(stage, station)
            yield
        for game in _games(kind, update):
            seconds = 3 if game.outcome or game.celebrating else game.phase == "paying"
            for _frame in frames(stage, update.now, seconds, 0.5):
                if game.outcome:
                    summary(stage, game, stage.body.inset(40, 0), update)
                else:
                    draw(stage, game, update)
                yield
        if update.settings.booth.quick and (
            box := lay_out(stage.body, len(update.stations)).towers
        ):
            striker.preload(stage, box, tuple(update.stations))
            yield
        for mood in get_args(cast.Mood):
            for _frame in frames(stage, 0, *EVERY_POSE):
                for gesture in ("rest", "stick"):
                    cast.host(stage, (0, 0), cast.SMALL, mood, gesture=gesture)
                cast.house(stage, (0, 0), crew.SIZE, mood)
                cast.house(stage, (0, 0), cast.MEDIUM, "idle")
                cast.dealer(stage, (0, 0), crew.SIZE, mood, None, raking=mood == "idle")
            yield

    return preload


def _games(kind: type[G], update: Update) -> Iterator[G]:
    """Yield the states of a go with a full table, and then those of each seat's own jackpot."""
    game = kind.start(Party(tuple(update.stations)), update)
    yield game
    for count, dice in enumerate(_THROWS):
        for station in update.stations:
            for button in (*[blue(station)] * (count and station), red(station)):
                if button in game.controls(update) and game.phase == "betting":
                    yield (game := game.press(button, update).release(button, update))
        if game.phase != "betting" or not game.may_throw():
            game = kind.start(Party(tuple(update.stations)), update)
        game = yield from _played(replace(game, dice=dice, phase="flying"), update)
        if game.phase == "again":
            game = game.press(ROLL, update)
    yield replace(game, phase="over", since=update.now)
    yield from _out_and_guessing(kind, update)
    for station in update.stations:
        game = kind.showcase(update)
        on_a_streak = (*game.seats[0].history, 1, 2, 3)
        seat = replace(game.seats[0], station=station, history=on_a_streak)
        game = yield from _played(replace(game, seats=(seat,)), update)
        yield replace(game, phase="over", since=update.now)


def _out_and_guessing(kind: type[G], update: Update) -> Iterator[G]:
    """Yield a Roll that waits for the bets, and then each seat going bust and guessing."""
    game = replace(kind.start(Party(tuple(update.stations)), update), totals=(7, 2))
    chosen = game.with_each(lambda seat: replace(seat, changed=update.now + REST))
    yield replace(chosen, waiting_roll=WaitingRoll(update.now)) if game.seats[1:] else game
    for seat in game.seats:
        lost = Decision(seat.cursor, seat.purse.worth, -seat.purse.worth)
        bust = game.with_seat(seat.after_throw((lost,), 2))
        yield replace(bust, phase="paying", dice=(1, 1), totals=(2,), landed=update.now)
        yield from (bust, bust.press(red(seat.station), update))
        yield bust.press(blue(seat.station), update)


def _played(game: G, update: Update) -> Generator[G, None, G]:
    """Yield each state that a game passes through by itself, and return the last."""
    update.writing = False  # Nothing is stored, so the dice need not wait for the disk.
    while (due := game.due(update)) < NEVER:
        update.now = max(update.now, due)
        before, game = game, game.tick(update)
        if game != before:
            yield game
    return game
