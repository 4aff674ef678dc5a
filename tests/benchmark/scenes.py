"""The screens that take a press, at a stall with four seats taken, and how to get to each."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import pygame

from hardware.edges import Edge, Motion
from kiosk.core.buttons import CREDIT, ROLL, SERVICE, blue, pair, red
from kiosk.flow.current_screen import LastPress
from kiosk.flow.till import Message
from kiosk.games.game import Party
from kiosk.games.registry import installed
from kiosk.runtime.virtual import VirtualKiosk
from kiosk.screens.attract.screen import PAGE, AttractScreen, RestScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.scores.screen import InitialsScreen, ScoresScreen
from kiosk.screens.service.results.screen import ResultsScreen
from kiosk.screens.session.screen import Session
from kiosk.settings.catalogue import SETTINGS
from kiosk.settings.load import parse
from kiosk.settings.source import Source
from kiosk.stall import credits
from kiosk.stall.placings import Placing
from kiosk.stall.prizes import Win
from kiosk.storage.changes import Score
from kiosk.storage.rows import FREE
from tests.benchmark import guest_scenes
from tests.support.classroom import record_child
from tests.support.evening import GUESTS

STATIONS = (1, 2, 3, 4)
COLOURS = tuple(button for station in STATIONS for button in pair(station))
_DUELLISTS = COLOURS[:4]
SETTINGS_FILE = """
[cabinet]
stations = 4
[credits]
price = "50p"
[prizes]
name = ["Sweet", "Toy", "Teddy"]
stock = [2500, 1000, 500]
cash_out = [2000, 3000, 4000]
consolation = "Sticker"
"""
"""The settings for every scene. Each seat's card has a ladder of prizes, which are out of reach."""
_ONE_ROUND = "[booth]\nround_limit = 1\n"
_QUICK = _ONE_ROUND + 'quick = true\ngames = ["over-under"]\n'
_ONE_SWITCH = "[access]\none_switch = true\n"


def write_stall(folder, more=""):
    """Write the settings and a slide in a folder, and return the settings file."""
    slide = pygame.Surface((1600, 900))
    slide.fill("teal")
    pygame.image.save(slide, folder / "slide.jpg")
    (folder / "kiosk.toml").write_text(SETTINGS_FILE + more)
    return folder / "kiosk.toml"


def virtual_stall(folder, size, more=""):
    """Return the kiosk that the scenes are for, on virtual time."""
    installed()  # It adds the settings that name the games.
    file = write_stall(folder, more)
    return VirtualKiosk(parse(file.read_text(), file), size=size, source=Source(file))


class Script:
    """Plays the live kiosk forward in no time, by winding its clock on, and keeps no record."""

    def __init__(self, app):
        self._app, self.manager = app, app.manager
        self._begin()

    def act(self, move):
        """Make a move that is recorded after all, and begin again."""
        self._app.act(move)
        self._begin()

    def _begin(self):
        self.update = self._app.new_update()
        self.manager.jump_to(AttractScreen.open(self.update), self.update)
        self.manager.last_press, self.manager.till.message = LastPress(), Message()

    def wait(self, seconds):
        self._app._offset += seconds
        self.update.now += seconds
        self.update.writing = False
        self.manager.run([], self.update)

    def move(self, motion, *buttons):
        self.manager.run([Edge(button, motion, self.update.now) for button in buttons], self.update)

    def tap(self, *buttons):
        for button in buttons:
            self.move(Motion.DOWN, button)
            self.move(Motion.UP, button)

    def tap_together(self, *buttons):
        self.wait(1)
        self.move(Motion.DOWN, *buttons)
        self.move(Motion.UP, *buttons)
        self.wait(1)

    def set(self, key, value):
        self.update.settings = SETTINGS[key].set(self.update.settings, value)

    def show(self, screen):
        self.manager.show(screen, self.update)

    def read_rules(self, game):
        self.tap(ROLL, *[blue(1)] * list(installed().plugins).index(game), ROLL)

    def pay(self):
        for _station in STATIONS:
            credits.add(FREE, self.update)
        self.update.unstored_credits = 0

    def start(self, game):
        self.read_rules(game)
        self.pay()
        self.tap(*map(red, STATIONS), ROLL)

    def throw(self, dice):
        self.update.rng.fix_next_dice(dice)
        self.tap(ROLL)

    def wait_for(self, phase):
        while self.manager.screen.game.phase != phase:
            self.wait(0.01)

    def choose(self, item):
        while self.manager.screen.state_fields(self.update)["item"] != item:
            self.tap(blue(1))
        self.tap(ROLL)


class Scene(NamedTuple):
    reach: Callable[[Script], None]
    screen: str
    """The name of the screen that `reach` has to end on."""
    buttons: tuple[str, ...] = COLOURS
    lasts: float = 1.0
    """The seconds from its start over which presses are spread, and frames are watched."""
    on_release: bool = False
    """Whether the release is timed, and not the press."""
    settings: str = ""
    """What it needs in the settings file, besides `SETTINGS_FILE`."""
    cards: int = 0
    """If cards are timed in place of presses, how many there are to choose from."""

    def set_up(self, app, age):
        script = Script(app)
        self.reach(script)
        assert app.manager.screen.name == self.screen, app.manager.screen
        script.wait(age)
        app.manager.presses.clear()


def _over_under(script):
    script.start("over-under")


def _over_under_throw(script):
    _over_under(script)
    script.wait(1)
    script.throw((1, 2))


def _until(phase, reach):
    def reach_and_wait(script):
        reach(script)
        script.wait_for(phase)

    return reach_and_wait


def _staking(taps, *, on_seven=False):
    """Return the way to a win for all four seats, after each has tapped red so many times."""

    def reach(script):
        _over_under(script)
        script.tap(*map(red, STATIONS * taps), *map(blue, STATIONS * on_seven))
        script.wait(1)
        script.throw((3, 4) if on_seven else (1, 2))

    return _until("paying", reach)


_again = _until("again", _over_under_throw)


def _summary(script):
    _again(script)
    script.wait(2)
    script.tap(*map(red, STATIONS))


def _leave(script):
    _over_under(script)
    script.move(Motion.DOWN, *pair(1))
    script.wait(2.01)
    script.move(Motion.UP, *pair(1))


def _craps(script):
    """Set up craps with a point on, and every seat's chips all over the felt."""
    script.start("craps")
    script.throw((4, 4))
    script.wait(4)
    for _spot in range(8):
        script.tap(*map(blue, STATIONS), *map(red, STATIONS))


def _craps_throw(script):
    _craps(script)
    script.wait(1)
    script.throw((4, 4))


def _full_table(script):
    """Set up the full craps table with a point on, and every seat's chips on every page."""
    script.set("table.craps", "full")
    script.set("table.starting_bank", 1000)
    script.start("craps")
    script.throw((4, 4))
    script.wait(4)
    for _spot in range(32):
        script.tap(*map(blue, STATIONS), *map(red, STATIONS))


def _full_table_throw(script):
    _full_table(script)
    script.wait(1)
    script.throw((3, 4))


def _countdown(script):
    script.start("split-or-steal")
    script.wait(1)
    script.tap(red(1), blue(2))


def _party(script):
    script.start("party")
    script.wait_for("picking")


def _party_throw(script):
    _party(script)
    script.tap(red(1), red(2), blue(3), red(4))
    script.throw((4, 5))


def _party_finale(script):
    _party(script)
    while (game := script.manager.screen.game).act < 3:
        script.tap(*map(blue, game.picks.waiting_for))
        script.throw((5, 6))
        script.wait(1)
        script.wait_for("picking")
    script.tap(red(1), blue(2), blue(3), red(4))
    script.wait_for("locked")


def _rematch(script):
    _summary(script)
    script.wait(4)
    script.pay()
    script.tap(*map(red, STATIONS))
    while script.manager.screen.name != "rematch":
        script.tap(ROLL)
        script.wait(0.5)


def _open_table(script):
    script.tap(ROLL)
    script.pay()
    script.tap(*map(red, STATIONS))


def _quick_throw(script):
    _open_table(script)
    script.wait(1)
    script.throw((1, 2))


def _results(script):
    """Open the class results, for a class of thirty."""
    for child in range(30):
        record_child(script.update, Random(child))
    script.show(ResultsScreen().opened(script.update))


def _pouring(script):
    _results(script)
    script.wait(1)
    script.tap(ROLL)


def _with_one_switch(game):
    """Return the way to a game for one, whose choices are then scanned."""
    return lambda script: script.show(Session.start(game, Party((1,)), script.update, paying=False))


def _placing(script):
    return Placing(1, Score(script.update.rng.unique_id(), "craps", 250))


def _attract(showing):
    """Return the way to the first page of attract that shows this."""

    def reach(script):
        while script.manager.screen.state_fields(script.update)["showing"] != showing:
            script.wait(PAGE + 0.01)

    return reach


def _paid(script):
    script.manager.pay([CREDIT], script.update)
    script.wait(0)


def _service(*items):
    def reach(script):
        script.tap(SERVICE)
        for item in items:
            script.choose(item)

    return reach


def _guest_scenes(times):
    """Return the scenes with so many times the usual guests. Each size has a kiosk of its own."""
    guests = GUESTS * times
    scenes = {
        "card": Scene(guest_scenes.rules, "rules", cards=guests * 3 // 2),
        "chooser": Scene(guest_scenes.chooser, "who", pair(1)),
        "speller": Scene(guest_scenes.speller, "who", pair(1)),
        "standings": Scene(_attract("standings"), "attract", lasts=2.0),
        "call": Scene(guest_scenes.call, "final", (*COLOURS, ROLL), lasts=2.0),
    }
    return {
        f"{name}-{guests}": scene._replace(
            reach=guest_scenes.with_guests(times, scene.reach),
            settings=f"[guests]  # {guests}\nenabled = true\n",
        )
        for name, scene in scenes.items()
    }


SCENES = {
    "attract": Scene(lambda script: None, "attract"),
    "slide": Scene(_attract("slide"), "attract"),
    "demo": Scene(_attract("over-under"), "attract", lasts=2.0),
    "rest": Scene(lambda script: script.show(RestScreen()), "rest"),
    "menu": Scene(lambda script: script.tap(ROLL), "menu", (*COLOURS, ROLL)),
    "credit": Scene(_paid, "menu", (*COLOURS, ROLL)),
    "rules": Scene(lambda script: script.read_rules("craps"), "rules", (*COLOURS, ROLL)),
    "over-under": Scene(_over_under, "play", (*COLOURS, ROLL)),
    "let-go": Scene(_over_under, "play", (ROLL,), on_release=True),
    "throw": Scene(_over_under_throw, "play", lasts=1.8),
    "small-win": Scene(_staking(0), "play", lasts=1.2),
    "big-win": Scene(_staking(2), "play", lasts=2.8),
    "jackpot": Scene(_staking(3, on_seven=True), "play", lasts=4.0),
    "again": Scene(_again, "again", lasts=2.0),
    "leave": Scene(_leave, "leave", pair(1)),
    "craps": Scene(_craps, "play", (*COLOURS, ROLL)),
    "craps-throw": Scene(_craps_throw, "play", lasts=1.8),
    "craps-payout": Scene(_until("paying", _craps_throw), "play", lasts=1.2),
    "full-table": Scene(_full_table, "play", (*COLOURS, ROLL)),
    "full-payout": Scene(_until("paying", _full_table_throw), "play", lasts=4.0),
    "split-or-steal": Scene(lambda script: script.start("split-or-steal"), "play", _DUELLISTS),
    "countdown": Scene(_countdown, "play", _DUELLISTS, lasts=1.8),
    "reveal": Scene(_until("opening", _countdown), "play", _DUELLISTS, lasts=2.5),
    "party": Scene(_party, "play"),
    "party-throw": Scene(_until("throwing", _party_throw), "play", lasts=1.8),
    "party-pot": Scene(_until("result", _party_throw), "play", lasts=3.0),
    "party-finale": Scene(_party_finale, "play", lasts=5.0),
    "rematch": Scene(_rematch, "rematch", lasts=2.4),
    "summary": Scene(_summary, "summary", (ROLL,), lasts=3.0),
    "prize": Scene(lambda s: s.show(PrizeScreen.open(Win("craps", 1), s.update)), "prize", (ROLL,)),
    "initials": Scene(lambda s: s.show(InitialsScreen(placing=_placing(s))), "initials"),
    "scores": Scene(
        lambda s: s.show(ScoresScreen(game="craps", since=s.update.now)), "scores", (ROLL,)
    ),
    "last-round": Scene(_full_table, "play", (*COLOURS, ROLL), settings=_ONE_ROUND),
    "quick-table": Scene(_open_table, "rules", (*COLOURS, ROLL), settings=_QUICK),
    "quick-win": Scene(_until("paying", _quick_throw), "play", lasts=0.6, settings=_QUICK),
    "quick-podium": Scene(_until("over", _quick_throw), "summary", (ROLL,), 3.0, settings=_QUICK),
    "switch-menu": Scene(lambda s: s.tap(ROLL), "menu", (ROLL,), 3.0, settings=_ONE_SWITCH),
    "switch-craps": Scene(_with_one_switch("craps"), "play", (ROLL,), 3.0, settings=_ONE_SWITCH),
    "results": Scene(_results, "results", (*COLOURS, ROLL)),
    "pouring": Scene(_pouring, "results", (*COLOURS, ROLL), lasts=2.0),
    "service": Scene(_service(), "service"),
    "stall": Scene(_service("stall"), "service"),
    "prizes": Scene(_service("prizes"), "service", (ROLL,)),
    "winners": Scene(_service("winners"), "winners", (ROLL,)),
    "health": Scene(_service("health"), "health", (ROLL,)),
    "books": Scene(_service("books"), "books", (ROLL,)),
    "wiring": Scene(_service("wiring"), "wiring"),
    "test-card": Scene(_service("test-card"), "test-card"),
    **_guest_scenes(1),
    **_guest_scenes(10),
}


def by_settings(names=None):
    """Return these scenes' names, or all, grouped by the settings that they need."""
    groups = {}
    for name in names or SCENES:
        groups.setdefault(SCENES[name].settings, []).append(name)
    return groups


class Still(NamedTuple):
    """A scene on which the idle load is measured, its settings, and any goal in % of a core."""

    name: str
    reduced_motion: bool
    music: bool
    goal: float | None = None
    speech: bool = True
    """Whether the host says what to press, as he does for the first seconds at a still table."""


STILL = (
    Still("rest", reduced_motion=False, music=True, goal=0.5),
    Still("over-under", reduced_motion=True, music=True, goal=1),
    Still("over-under", reduced_motion=True, music=False),
    Still("over-under", reduced_motion=True, music=True, speech=False),
    Still("over-under", reduced_motion=False, music=True, goal=1),
)
