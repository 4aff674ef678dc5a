"""Random presses at random times, with random settings."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.dice.play import DiceGame
from kiosk.runtime import saved_game
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session
from kiosk.stall.measures import GAMES, REMATCHES
from tests.booth import NAMES, Booth
from tests.support.balance import imbalances

PAUSES = (0, 0, 0.01, 0.05, 0.05, 0.1, 0.3, 0.45, 0.8, 1.3, 2.1, 3)


def settings_table(**choices):
    """Return a strategy for a table of settings, given the choices for each key."""
    return st.fixed_dictionaries({key: st.sampled_from(each) for key, each in choices.items()})


CABINETS = st.fixed_dictionaries(
    {
        "cabinet": settings_table(stations=[2, 1, 3, 4]),
        "booth": settings_table(round_limit=[0, 0, 1, 3]),
        "table": settings_table(
            starting_bank=[100, 1, 13, 1_000_000],
            chips=[(1, 5, 10, 25, 50, 100), (7,), (500, 3)],
            seven_returns=[4, 10],
        ),
        "timeouts": settings_table(idle=[60, 15], rest=[900, 5]),
        "display": settings_table(reduced_motion=[False, True]),
        "prizes": settings_table(cash_out=[0, 101], beat_the_house=[False, True], stock=[2]),
    }
)


class Auditor:
    """A stand-in for drawing that checks the saved game and the money after every update."""

    def __init__(self, booth):
        self.booth = booth
        self.game_number = None
        self.worth = {}
        """What each seat should have, by the throws that have landed."""
        self.forfeits = {}
        """What each seat stood to lose by leaving, when it was last present."""
        self.last = None
        booth.app.services.draw = self.check

    def check(self, manager, status, update, anim):
        if screen := manager.in_progress:
            saved = saved_game.SavedGame(screen, manager.flow, update.now)
            restored = saved_game.restore(saved_game.save(saved)).screen
            assert getattr(restored, "game", None) == getattr(screen, "game", None)
        if isinstance(screen, Session) and isinstance(screen.game, DiceGame) and not screen.rewards:
            self._check_money(screen.game, update)

    def _check_money(self, game, update):
        if self.game_number != (number := update.books.all_time[GAMES].total()):
            self.game_number, self.worth, self.last = number, {}, game
        if self.last.phase in ("flying", "landing") and not game.throwing:
            self._pay(self.last, update)
        for seat in game.seats:
            assert seat.purse.bank >= 0
            assert all(stake > 0 for stake in seat.purse.bets.values())
            worth = self.worth.setdefault(seat.station, update.settings.table.starting_bank)
            if seat.present:
                self.forfeits[seat.station] = game.forfeit(seat)
            else:
                worth = max(0, worth - self.forfeits[seat.station])
            assert seat.purse.worth == worth
        self.last = game

    def _pay(self, thrown, update):
        for seat in thrown.seats:
            decisions = thrown.decide(seat.purse.bets, sum(thrown.dice), update)
            self.worth[seat.station] += sum(decision.won for decision in decisions)


def mash(booth, random, moves, service=0.01):
    """Press and release random buttons, and check that every press makes a sound."""
    buttons = [*booth.settings.buttons, "roll", "roll"]
    held = set()
    for _ in range(moves):
        in_service = isinstance(booth.app.manager.screen, ServicePage)
        button = "service" if random.random() < (0.1 if in_service else service) else None
        button = button or random.choice(buttons)
        before = len(booth.sounds)
        held ^= {button}
        booth.edge(button, down=button in held)
        if button in held:
            assert len(booth.sounds) > before, f"{button} made no sound"
            if random.random() < 0.7:
                held.remove(button)
                booth.edge(button, down=False)
        booth.wait(70 if random.random() < 0.003 else random.choice(PAUSES))
        if random.random() < 0.005:
            assert booth.frame()
    for button in sorted(held):
        booth.edge(button, down=False)


def check_no_dead_end(booth):
    """Check that the buttons can end any game, and that the time-out can end any screen."""
    booth.settle()
    for station in [*booth.app.new_update().stations] * 3:
        if booth.screen in ("play", "again"):
            assert booth.controls
            booth.ask_to_leave(station)
        if booth.screen == "leave":
            booth.press(next(button for button in booth.controls if button.endswith("red")))
        booth.settle()
    assert booth.screen not in ("play", "again", "leave")
    booth.now += 301
    booth.wait(0.01)
    assert booth.screen in ("attract", "rest")


@pytest.mark.slow
@settings(max_examples=40)
@given(CABINETS, st.sampled_from([*NAMES, None]), st.integers(0, 2**32))
def test_mashing_breaks_nothing_and_conserves_money(tables, game, seed):
    booth = Booth(size=(320, 240), seed=seed, **tables)
    random = Random(seed)
    try:
        Auditor(booth)
        if game:
            booth.start(game, players=random.randint(1, tables["cabinet"]["stations"]))
        mash(booth, random, moves=200)
        check_no_dead_end(booth)
    finally:
        booth.close()


@pytest.mark.slow
@pytest.mark.parametrize("price", ["", "50p"])
@pytest.mark.parametrize("game", NAMES)
def test_mashing_gets_to_rematches_and_the_books_add_up(build, game, price):
    tables = {"booth": {"round_limit": 1, "games": [game]}, "credits": {"price": price}}
    booth, random = build(size=(320, 240), **tables), Random(1)
    Auditor(booth)
    for _burst in range(600):
        if booth.credits < 2:
            booth.tap("credit")
        mash(booth, random, moves=10, service=0)
        assert not (price and imbalances(booth.books, booth.settings))
        if booth.books.all_time[REMATCHES].total() > 1:
            break
    assert booth.books.all_time[REMATCHES].total() > 1
    check_no_dead_end(booth)
