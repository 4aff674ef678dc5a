"""Any buttons at any times, on any cabinet."""

from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.games.dice.play import DiceGame
from kiosk.runtime import saved_game
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session.screen import Session
from kiosk.stall.measures import GAMES
from tests.booth import NAMES, Booth

PAUSES = (0, 0, 0.01, 0.05, 0.05, 0.1, 0.3, 0.45, 0.8, 1.3, 2.1, 3)


def table_of(**choices):
    return st.fixed_dictionaries({key: st.sampled_from(each) for key, each in choices.items()})


CABINETS = st.fixed_dictionaries(
    {
        "cabinet": table_of(stations=[2, 1, 3, 4]),
        "booth": table_of(round_limit=[0, 0, 1, 3]),
        "table": table_of(
            starting_bank=[100, 1, 13, 1_000_000],
            chips=[(1, 5, 10, 25, 50, 100), (7,), (500, 3)],
            seven_returns=[4, 10],
        ),
        "timeouts": table_of(idle=[60, 15], rest=[900, 5]),
        "display": table_of(reduced_motion=[False, True]),
        "prizes": table_of(cash_out=[0, 101], beat_the_house=[False, True], stock=[2]),
    }
)


class Auditor:
    """Looks over the kiosk's shoulder at the end of every turn."""

    def __init__(self, booth):
        self.booth = booth
        self.game_number = None
        self.worth = {}
        """What each seat should have, by the throws that have landed."""
        self.forfeits = {}
        """What each seat stood to lose by leaving, when it was last present."""
        self.last = None
        booth.app.services.draw = self.look

    def look(self, manager, status, update, anim):
        if screen := manager.in_progress:
            restored, _ = saved_game.restore(saved_game.save(screen, update.now))
            assert getattr(restored, "game", None) == getattr(screen, "game", None)
        if isinstance(screen, Session) and isinstance(screen.game, DiceGame):
            self._count_the_money(screen.game, update)

    def _count_the_money(self, table, update):
        if self.game_number != (number := update.books.all_time[GAMES].total()):
            self.game_number, self.worth, self.last = number, {}, table
        if self.last.phase in ("flying", "landing") and not table.throwing:
            self._pay(self.last, update)
        for seat in table.seats:
            assert seat.purse.bank >= 0
            assert all(stake > 0 for stake in seat.purse.bets.values())
            worth = self.worth.setdefault(seat.station, update.settings.table.starting_bank)
            if seat.present:
                self.forfeits[seat.station] = table.forfeit(seat)
            else:
                worth = max(0, worth - self.forfeits[seat.station])
            assert seat.purse.worth == worth
        self.last = table

    def _pay(self, thrown, update):
        for seat in thrown.seats:
            decisions = thrown.decide(seat.purse.bets, sum(thrown.dice), update)
            self.worth[seat.station] += sum(decision.won for decision in decisions)


def mash(booth, random, moves):
    buttons = [*booth.settings.buttons, "roll", "roll"]
    held = set()
    for _ in range(moves):
        in_service = isinstance(booth.app.manager.screen, ServicePage)
        button = "service" if random.random() < (0.1 if in_service else 0.01) else None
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


def check_there_is_a_way_on(booth):
    """Any game can be ended with the buttons, and any screen by walking away."""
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
        check_there_is_a_way_on(booth)
    finally:
        booth.close()
