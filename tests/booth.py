"""`Booth`, the kiosk on a virtual clock, with helpers that play it and read its state."""

from kiosk.games import registry
from kiosk.resources.assets import LINES
from kiosk.runtime.virtual import VirtualKiosk
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.choices import choose
from kiosk.settings.schema import Settings
from kiosk.stall.measures import PRIZES
from kiosk.stall.prizes import unclaimed

NAMES = tuple(registry.installed().plugins)[:4]
"""The built-in games, which come first on the menu."""
FIGURES = [plugin.figures for plugin in registry.installed().plugins.values()]
"""What each game adds to the statistics report."""


def settings_with(**tables):
    """Return the default settings with changes: `settings_with(cabinet={"stations": 4})`."""
    settings = Settings()
    for table, values in tables.items():
        for name, value in values.items():
            settings = SETTINGS[f"{table}.{name}"].set(settings, value)
    return settings


def words(booth):
    """Return every piece of text on the screen."""
    return [each.text for layer in booth.frame() for call in layer.calls for each in call.texts]


def names(*pools):
    """Return the names of the lines in these pools."""
    return {line.name for pool in pools for line in pool}


class Booth(VirtualKiosk):
    """A virtual kiosk for tests. Extra keyword arguments are tables of settings.

    Each field of the `state` line is an attribute: `booth.screen`, `booth.shooter`.
    """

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
        """The station and bank of each unclaimed prize."""
        return [(win.station, win.bank) for win in unclaimed(self.books.event)]

    @property
    def playing(self):
        """The game in progress."""
        return self.app.manager.screen.game

    def seat(self, station=1):
        return next(seat for seat in self.seats if seat["seat"] == station)

    def bets(self, station=1):
        return self.seat(station)["bets"]

    def worth(self, station=1):
        """Return a seat's bank plus its bets."""
        return self.seat(station)["bank"] + sum(self.bets(station).values())

    @property
    def stations(self):
        """The stations of the seated players."""
        return [seat["seat"] for seat in self.seats]

    @property
    def points(self):
        """Each player's score in Split or Steal."""
        return tuple(seat["score"] for seat in self.seats)

    @property
    def lit(self):
        """The buttons whose lamps are on."""
        return {button for button, lit in self.lamps.items() if lit}

    def heard(self):
        """Return the names of the sounds played since the last call."""
        return self.state()["sounds"]

    def said(self):
        """Return the names of the lines among the sounds that `heard` would return."""
        lines = {line.name for line in LINES}
        return [name for name in self.heard() if name in lines]

    def high_scores(self, game="over-under"):
        """Return the initials and amount of each of this event's high scores, best first."""
        return [(score.initials, score.amount) for score in self.books.event.top(game)]

    def press(self, *buttons):
        """Tap each button, and wait for what it starts to finish."""
        for button in buttons:
            self.tap(button)
            self.settle()

    def throw(self, first, second):
        """Throw these dice and wait for the result, first answering "play again?" if asked."""
        if self.screen == "again":
            self.press("roll")
        self.rng.fix_next_dice((first, second))
        self.press("roll")

    def start_throw(self, first, second):
        """Throw these dice, and return while they are still in the air."""
        self.rng.fix_next_dice((first, second))
        self.tap("roll")

    def wait_for(self, phase):
        """Wait until the game is in this phase, to within 0.01 s."""
        for _ in range(2000):
            if self.phase == phase:
                return
            self.wait(0.01)
        raise AssertionError(f"{phase} never comes: {self.app.state()}")

    def land(self, first, second):
        """Throw these dice, and return as their pay-off begins."""
        self.start_throw(first, second)
        self.wait_for("paying")

    def win(self, amount=10):
        """Play Over/Under with one winning bet, and cash out to reach the summary."""
        self.start("over-under")
        self.bet("under", amount)
        self.throw(1, 2)
        self.press("p1.red")

    def bet(self, spot, amount, station=1):
        """Tap blue until the cursor is on the spot, then red until the bet is this amount."""
        self._tap_until(f"p{station}.blue", lambda: self.seat(station)["cursor"] == spot)
        self._tap_until(
            f"p{station}.red", lambda: self.seat(station)["bets"].get(spot, 0) == amount
        )

    def pick(self, *picks):
        """Play a round of Split or Steal, with one pick for each station in order."""
        for station, pick in enumerate(picks, start=1):
            self.tap(f"p{station}.{'red' if pick == 'steal' else 'blue'}")
        self.settle()

    def hold(self, *buttons, seconds):
        """Hold the buttons down together, then release them."""
        for button in buttons:
            self.edge(button, down=True)
        self.wait(seconds)
        for button in buttons:
            self.edge(button, down=False)

    def ask_to_leave(self, station=1):
        """Hold a station's red and blue for long enough to ask to leave."""
        self.hold(f"p{station}.red", f"p{station}.blue", seconds=2.1)

    def choose(self, *items):
        """Move to each menu item in turn, and choose it."""
        for item in items:
            self._tap_until("p1.blue", lambda item=item: self.item == item)
            self.press("roll")

    def sign(self, initials):
        """Enter initials for a high score."""
        for letter in initials:
            self._tap_until("p1.blue", lambda letter=letter: self.initials[-1] == letter)
            self.press("roll")

    def change(self, **tables):
        """Change settings while the kiosk runs, as the service menu does."""
        changes = [
            choose(self.settings, f"{table}.{name}", value)
            for table, values in tables.items()
            for name, value in values.items()
        ]
        self.app.act(lambda update: update.record(*changes))

    def restart(self, **changes):
        """Close and start again on the same data folder, with any changed options."""
        self.close()
        self.__init__(**self._options | changes)

    def close(self):
        """Close, and wait for the store to unlock its folder, however busy the machine is."""
        from unittest.mock import patch  # It would add 5 MiB to a kiosk that is being measured.

        with patch("kiosk.storage.store.CLOSE_WITHIN", 30):
            super().close()

    def _tap_until(self, button, done):
        for _ in range(50):
            if done():
                return
            self.tap(button)
        raise AssertionError(f"{button} never gets there: {self.app.state()}")
