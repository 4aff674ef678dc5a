"""`check_game`, which plays a game at random to each kind of ending, and visits each view."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from random import Random
from typing import Any
from unittest.mock import patch

from kiosk.core import ROLL, Button
from kiosk.core.buttons import SERVICE, blue, red, station_of
from kiosk.games.outcome import Outcome
from kiosk.games.plugin import Plugin
from kiosk.screens.rematch.offer import REMATCH
from kiosk.settings.schema import Settings
from kiosk.testing.errors import GameError
from kiosk.testing.scripted import GameTest

_WIDE, _NARROW = (427, 240), (320, 240)
"""Screens of 16:9 and 4:3. They are small, as that changes only how long painting takes."""
_MOST_MOVES = 200
"""The moves after which random play stops waiting for a game to end."""
_PAUSES = (0.05, 0.05, 0.05, 0.3, 1)
"""The seconds that may pass after a move."""
_LESSON = 10
"""Seconds in which the rules page shows every step."""
_ATTRACT = 70
"""The most seconds that attract mode takes over one game's pages."""


def check_game(
    plugin: Plugin[Any], settings: Mapping[str, object] | None = None, *, seed: int = 0
) -> None:
    """Play a game at random, with the checks of a `GameTest`, and raise at the first fault.

    Each number of players plays to the end and starts a rematch, leaves, times out, and is stopped
    by the operator. That is on a cabinet of four stations, and then on one of a single station with
    prizes. The menu, the rules page, the demo and the scores are drawn too. `settings` override
    these choices.
    """
    game, ended = plugin.game, False
    ways_to_win = {it.key: True for it in plugin.settings if it.wins_prize and it.default is False}
    any_profit = Settings().table.starting_bank + 1
    prizes = {"prizes.stock": 99, "prizes.cash_out": any_profit, **ways_to_win}
    for size, cabinet in (
        (_WIDE, {"cabinet.stations": 4}),
        (_NARROW, {"cabinet.stations": 1, **prizes}),
    ):
        chosen = {"booth.round_limit": 3, **cabinet, **(settings or {})}
        with _noting(f"at the start, with {chosen}"):
            test = GameTest(plugin, 1, chosen, seed=seed, size=size)
        with test:
            bot = _Bot(test, Random(seed))
            seats = max(len(test.ctx.stations), 2 if game.ONE_STATION else 1)
            for players in range(1, min(seats, game.MOST_PLAYERS) + 1):
                for doing, ending in bot.endings().items():
                    with _noting(f"{doing}, with {players} playing, seed {seed} and {chosen}"):
                        ending(players)
            with _noting(f"outside a game, with seed {seed} and {chosen}"):
                bot.visit_pages()
                plugin.figures(test.ctx.books.event)
            ended |= bot.saw_summary
    if not ended:
        raise GameError(
            f"{game.NAME}: {game.__name__}.outcome was always None, even after {_MOST_MOVES} moves "
            "and after everyone tried to leave. Is a `return` missing?"
        )


@contextmanager
def _noting(when: str) -> Iterator[None]:
    """Add a note to any exception, which says what was being played."""
    try:
        yield
    except Exception as error:
        error.add_note(f"check_game found this {when}.")
        raise


class _Bot:
    """Presses the buttons of a `GameTest` at random, as its players and as the operator."""

    def __init__(self, test: GameTest[Any], random: Random) -> None:
        self._test, self._random = test, random
        self.saw_summary = False

    def endings(self) -> dict[str, Callable[[int], None]]:
        """Return each way to play a game, given the number of players, by what it does."""
        return {
            "while playing to the end": self._play_to_the_end,
            "while leaving": partial(self._interrupt, self._leave),
            "while timing out": partial(self._interrupt, self._time_out),
            "while the operator ended the game": partial(self._interrupt, self._call_off),
        }

    def visit_pages(self) -> None:
        """Show the operator's page of prizes, attract mode, the menu and the rules page."""
        test = self._test
        if not test.ctx.books.all_time.top(test.game.NAME):
            self._set_a_score()
        test.tap(SERVICE)
        if self._choose("prizes"):
            test.tap(SERVICE)
        test.tap(SERVICE)
        self._wait_for_attract()
        test.wait(_ATTRACT)
        test.press(ROLL, ROLL)
        test.wait(_LESSON)
        test.press(ROLL)
        self._play(8)

    def _play_to_the_end(self, players: int) -> None:
        self._test.start(players)
        self._play(_MOST_MOVES)
        self._test.settle()
        if self._start_rematch():
            self._play(4)
        self._finish()

    def _start_rematch(self) -> bool:
        """Ask for a rematch, and go through any prizes and initials. Return whether it started."""
        test = self._test
        asking = [each for each, label in test.state()["controls"].items() if label == REMATCH]
        if not (asking and test.game.outcome):
            return False
        self.saw_summary = True
        test.tap(self._random.choice(asking))
        for _press in range(40):
            if test.state()["screen"] not in ("summary", "prize", "initials"):
                break
            test.press(ROLL)
        test.settle()
        return not test.game.outcome

    def _interrupt(self, interrupt: Callable[[], bool], players: int) -> None:
        """Interrupt a game after a few moves, or after fewer if it ended first.

        A single player is also interrupted before any move.
        """
        for moves in (6, 2, 1):
            self._test.start(players)
            self._play(moves)
            if interrupted := interrupt():
                break
        if players == 1 or not interrupted:
            self._test.start(players)
            interrupt()

    def _leave(self) -> bool:
        """Have each player leave, once the game lets them. Return whether anyone could."""
        test, left = self._test, False
        for station in [each for each in test.game.occupied if each in test.ctx.stations]:
            for _try in range(10):
                if self._await_controls() and test.game.may_leave(station):
                    test.leave(station)
                    left = True
                    break
                self._play(1)
            self._play(1)
        self._finish()
        return left

    def _time_out(self) -> bool:
        """Have a friend try to join, and then walk away. Return whether the game was still on."""
        test = self._test
        if free := [each for each in test.ctx.stations if each not in test.game.occupied]:
            test.tap(red(free[0]))
        self._wait_for_attract()
        return not test.game.outcome

    def _call_off(self) -> bool:
        """Pause the game with the service menu, and then end it. Return whether it was still on."""
        test = self._test
        test.tap(SERVICE)
        test.wait(3)
        test.tap(SERVICE)
        self._end_from_the_menu()
        return not test.game.outcome

    def _end_from_the_menu(self) -> None:
        self._test.tap(SERVICE)
        if not (self._choose("end-game") and self._choose("yes")):
            self._test.tap(SERVICE)

    def _set_a_score(self) -> None:
        """End a game with a made-up win, as random play had none and the scores page needs one."""
        test = self._test
        test.start()
        win = Outcome(ending="test", winners=(1,), banks={1: 1})
        with patch.object(type(test.game), "call_off", lambda *_: win):
            self._end_from_the_menu()

    def _play(self, moves: int) -> None:
        """Make random moves until the game is over."""
        test, random = self._test, self._random
        for _move in range(moves):
            if not (buttons := self._await_controls()):
                return
            button = ROLL if ROLL in buttons and random.random() < 0.3 else random.choice(buttons)
            test.hold(button, seconds=random.choice((0.05, 0.05, 0.3)))
            test.wait(random.choice(_PAUSES))

    def _await_controls(self) -> list[Button]:
        """Wait until the players have buttons to press. Return them, or none if the game ends."""
        test = self._test
        while not test.game.outcome and (state := test.state())["screen"] != "attract":
            stations = (0, *test.game.occupied)
            if buttons := [each for each in state["controls"] if station_of(each) in stations]:
                return buttons
            test.wait(1)
        return []

    def _finish(self) -> None:
        """Go from the summary, if there is one, through any prizes and initials to the menu."""
        test = self._test
        test.settle()
        if test.state()["screen"] == "summary":
            self.saw_summary = True
            for _press in range(40):
                test.press(ROLL)
                if test.state()["screen"] in ("menu", "attract"):
                    return

    def _wait_for_attract(self) -> None:
        for _wait in range(self._test.ctx.settings.timeouts.idle):
            if self._test.state()["screen"] == "attract":
                return
            self._test.wait(4)

    def _choose(self, row: str) -> bool:
        """Choose a row of a service page. Return whether the page has it."""
        state = self._test.state()
        rows = list(state.get("rows", ()))
        if row not in rows:
            return False
        steps = (rows.index(row) - rows.index(state["item"])) % len(rows)
        for button in min([blue(1)] * steps, [red(1)] * (len(rows) - steps), key=len):
            self._test.tap(button)
        self._test.tap(ROLL)
        return True
