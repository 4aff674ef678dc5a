"""The kiosk as a test plays it."""

from unittest.mock import patch

from kiosk.games import registry
from kiosk.runtime.virtual import VirtualKiosk
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.schema import Settings
from kiosk.stall.measures import PRIZES
from kiosk.stall.prizes import unclaimed

NAMES = tuple(registry.installed().plugins)[:3]
"""The built-in games, which come first on the menu."""
FIGURES = [plugin.figures for plugin in registry.installed().plugins.values()]


def settings_with(**tables):
    """`settings_with(cabinet={"stations": 4})`."""
    settings = Settings()
    for table, values in tables.items():
        for name, value in values.items():
            settings = SETTINGS[f"{table}.{name}"].set(settings, value)
    return settings


def words(booth):
    """Every piece of text on the screen."""
    return [each.text for layer in booth.frame() for call in layer.calls for each in call.texts]


class Booth(VirtualKiosk):
    """Each field of the `state` line is an attribute: `booth.screen`, `booth.shooter`."""

    def __init__(self, *, size=(1280, 720), folder=None, seed=0, backends=(), **tables):
        self.settings = settings_with(**tables)
        self._options = {"size": size, "folder": folder, "backends": backends, **tables}
        super().__init__(self.settings, size=size, folder=folder, seed=seed, backends=backends)

    def __getattr__(self, field):
        try:
            return self.__dict__["app"].state()[field]
        except KeyError:
            raise AttributeError(field) from None

    @property
    def books(self):
        return self.store.books

    @property
    def prizes_given(self):
        return self.books.event[PRIZES].total()

    @property
    def unclaimed(self):
        return [(win.station, win.bank) for win in unclaimed(self.books.event)]

    def seat(self, station=1):
        return next(seat for seat in self.seats if seat["seat"] == station)

    def bets(self, station=1):
        return self.seat(station)["bets"]

    def worth(self, station=1):
        return self.seat(station)["bank"] + sum(self.bets(station).values())

    @property
    def stations(self):
        return [seat["seat"] for seat in self.seats]

    @property
    def points(self):
        return tuple(seat["score"] for seat in self.seats)

    @property
    def lit(self):
        return {button for button, lit in self.lamps.items() if lit}

    def heard(self):
        """The sounds since the last call."""
        return self.state()["sounds"]

    def high_scores(self, game="over-under"):
        return [(score.initials, score.amount) for score in self.books.event.top(game)]

    def press(self, *buttons):
        """Taps each button, and lets what follows play out."""
        for button in buttons:
            self.tap(button)
            self.settle()

    def throw(self, first, second):
        """Plays on if the table is asking, and throws these dice."""
        if self.screen == "again":
            self.press("roll")
        self.rng.fix_next_dice((first, second))
        self.press("roll")

    def let_fly(self, first, second):
        """Throws these dice, and leaves them in the air."""
        self.rng.fix_next_dice((first, second))
        self.tap("roll")

    def win(self, amount=10):
        """A game of Over/Under with one winning bet, as far as its summary."""
        self.start("over-under")
        self.bet("under", amount)
        self.throw(1, 2)
        self.press("p1.red")

    def bet(self, spot, amount, station=1):
        """Steps blue to the spot, and red to the amount."""
        self._tap_until(f"p{station}.blue", lambda: self.seat(station)["cursor"] == spot)
        self._tap_until(
            f"p{station}.red", lambda: self.seat(station)["bets"].get(spot, 0) == amount
        )

    def pick(self, *picks):
        """One round of Split or Steal, station by station."""
        for station, pick in enumerate(picks, start=1):
            self.tap(f"p{station}.{'red' if pick == 'steal' else 'blue'}")
        self.settle()

    def hold(self, *buttons, seconds):
        for button in buttons:
            self.edge(button, down=True)
        self.wait(seconds)
        for button in buttons:
            self.edge(button, down=False)

    def ask_to_leave(self, station=1):
        self.hold(f"p{station}.red", f"p{station}.blue", seconds=2.1)

    def choose(self, *items):
        """Steps to each item of a menu in turn, and chooses it."""
        for item in items:
            self._tap_until("p1.blue", lambda item=item: self.item == item)
            self.press("roll")

    def sign(self, initials):
        for letter in initials:
            self._tap_until("p1.blue", lambda letter=letter: self.initials[-1] == letter)
            self.press("roll")

    def restart(self, **changes):
        """Starts again on the same records, perhaps with other settings."""
        self.close()
        self.__init__(**self._options | changes)

    def close(self):
        """Waits for the store to let go of its folder, however busy the machine is."""
        with patch("kiosk.storage.store.CLOSE_WITHIN", 30):
            super().close()

    def _tap_until(self, button, done):
        for _ in range(50):
            if done():
                return
            self.tap(button)
        raise AssertionError(f"{button} never gets there: {self.app.state()}")
