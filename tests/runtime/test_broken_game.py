"""An exception in any hook or view of a game is named, costs nobody a credit, and stops nothing."""

import dataclasses
from inspect import getattr_static

import pytest

from kiosk.games import faults, registry
from kiosk.games.over_under.play import OverUnder
from kiosk.games.over_under.plugin import PLUGIN
from kiosk.stall import credits
from tests.booth import words
from tests.stall.fair import pay, report, start

pytestmark = pytest.mark.usefixtures("forgiving_kiosk")


@pytest.fixture
def booth(build, tmp_path):
    stock = {"stock": 5, "cash_out": 110, "consolation": "Sticker"}
    return build(folder=tmp_path, size=(320, 240), credits={"price": "50p"}, prizes=stock)


@pytest.fixture
def sabotage(monkeypatch):
    """Return a function that makes one of Over/Under's hooks or views raise."""

    def raising(name, first):
        scope = {}
        exec(f"def {name}({first}, *given, **named): return 1 / 0", scope)
        return scope[name]

    def make_raise(name):
        if name in PLUGIN.__dataclass_fields__:
            plugin = dataclasses.replace(PLUGIN, **{name: raising(name, "stage")})
            plugins = registry.installed().plugins
            monkeypatch.setitem(plugins, OverUnder.NAME, registry._with_named_hooks(plugin))
        elif isinstance(hook := getattr_static(OverUnder, name), classmethod):
            monkeypatch.setattr(OverUnder, name, classmethod(raising(name, "cls")))
        else:
            wrap = (lambda function: function) if callable(hook) else property
            monkeypatch.setattr(OverUnder, name, wrap(raising(name, "self")))

    return make_raise


def play_on(booth, *buttons):
    """Press each button and draw its frame, until the apology shows."""
    for button in buttons:
        if booth.screen != "apology":
            booth.rng.fix_next_dice((1, 2))
            booth.tap(button)
            booth.frame()
            for _second in range(5 * (booth.screen != "apology")):
                booth.wait(1 * (booth.screen != "apology"))


def is_named(booth, hook):
    [notice] = booth.notices
    return notice.startswith("Over / Under 7: an error in over-under.") and hook in notice


IN_A_GO = [
    "draw", "summary", "press", "release", "tick", "due", "controls", "outcome", "occupied",
    "outcome_so_far", "screen", "secret", "last_win", "celebrating", "headline", "prompts",
    "state_fields", "may_leave", "earns_prize", "decide", "prize_offer",
]  # fmt: skip


@pytest.mark.sweep
@pytest.mark.parametrize("hook", IN_A_GO)
def test_a_fault_in_a_go_gives_the_apology_the_refund_and_a_notice(booth, sabotage, hook):
    pay(booth, 1)
    start(booth)
    sabotage(hook)
    play_on(booth, "roll", "p1.red", "roll")
    booth.wait(0.1)
    assert (booth.screen, booth.credits, booth.books.in_play) == ("apology", 1, [])
    assert is_named(booth, hook), booth.notices
    assert any("You have your credit back." in text for text in words(booth))
    booth.wait(5)
    start(booth, "craps")
    assert (booth.credits, credits.tally(booth.books.event).refunded) == (0, 1)


def test_a_fault_in_start_spends_nothing(booth, sabotage):
    sabotage("start")
    pay(booth, 1)
    play_on(booth, "roll", "roll")
    assert (booth.screen, booth.credits, is_named(booth, "start")) == ("apology", 1, True)


@pytest.mark.parametrize("hook", ["cut_short", "call_off", "delayed"])
def test_a_fault_in_ending_or_resuming_a_go_gives_the_credit_back(booth, sabotage, hook):
    pay(booth, 1)
    start(booth)
    booth.throw(6, 6)
    sabotage(hook)
    booth.press("service")
    booth.restart() if hook == "delayed" else booth.wait(301)
    booth.wait(0.1)
    assert (booth.credits, is_named(booth, hook)) == (1, True)


@pytest.mark.parametrize("hook", ["icon", "diagram", "rules", "start_label", "prize_offer"])
def test_a_fault_before_a_go_takes_only_that_game_off_the_menu(booth, sabotage, hook):
    pay(booth, 1)
    sabotage(hook)
    booth.frame()
    if booth.item == "over-under":
        play_on(booth, "roll")
    assert (booth.screen, booth.item, is_named(booth, hook)) == ("menu", "craps", True)
    assert "OVER / UNDER 7" not in words(booth)
    start(booth, "craps")


@pytest.mark.parametrize("hook", ["showcase", "demo_press", "draw", "has_scores"])
def test_a_fault_in_attract_is_named_and_the_other_games_still_have_their_turn(
    booth, sabotage, hook
):
    sabotage(hook)
    shown = set()
    for _page in range(20):
        booth.wait(5)
        booth.frame()
        shown.add((booth.screen, booth.showing))
    assert (is_named(booth, hook), ("attract", "craps") in shown) == (True, True)


def test_a_fault_in_a_games_figures_leaves_the_takings_in_the_report(booth, sabotage, tmp_path):
    pay(booth, 2)
    sabotage("figures")
    text = report(tmp_path, registry.game_figures())
    assert ("Takings: £1.00" in text, "figures of over-under are left out" in text) == (True, True)
    assert is_named(booth, "figures")


@pytest.mark.slow
def test_a_fault_in_preloading_is_named_and_the_rest_is_still_preloaded(booth, sabotage, caplog):
    booth.frame()
    sabotage("preload")
    for _start in range(2):
        while booth.presenter.preload(booth.app.new_update()) and not caplog.text:
            pass
    assert is_named(booth, "preload")
    while booth.presenter.preload(booth.app.new_update()):
        pass
    assert caplog.text.count("Preloading failed") == 1


def test_a_payment_in_the_step_that_fails_is_kept(booth, sabotage):
    pay(booth, 1)
    start(booth)
    sabotage("celebrating")
    booth.tap("credit")
    assert (booth.screen, booth.credits) == ("apology", 2)


def refusing(hook):
    """A decorator that fails before its hook is called."""
    return lambda *_given: 1 / 0


MISWRITTEN = {
    "prize_offer": classmethod(lambda cls: ""),
    "rules": classmethod(lambda cls: ("", "", "")),
    "start": classmethod(lambda cls, party: None),
    "start_label": lambda self, players: "",
    "press": refusing(OverUnder.press),
    "celebrating": property(lambda game: 1 / 0),
}


@pytest.mark.parametrize("hook", MISWRITTEN)
def test_a_hook_that_fails_with_no_frame_of_its_own_is_named(booth, monkeypatch, hook):
    game = type(OverUnder)("Miswritten", (OverUnder,), {hook: MISWRITTEN[hook]})
    faults.name_hooks(game)
    plugin = registry._with_named_hooks(dataclasses.replace(PLUGIN, game=game))
    monkeypatch.setitem(registry.installed().plugins, OverUnder.NAME, plugin)
    booth.restart()
    pay(booth, 1)
    for button in ("roll", "roll", "p1.blue"):
        play_on(booth, *[button] * (not booth.notices))
    booth.wait(300)
    assert is_named(booth, hook), booth.notices
    start(booth, "craps")
    assert booth.credits == 0


def test_a_released_games_own_field_called_players_is_left_alone(booth, monkeypatch):
    class WithPlayers(OverUnder, frozen=True, kw_only=True):
        players: int = 1

    plugin = dataclasses.replace(PLUGIN, game=WithPlayers)
    monkeypatch.setitem(registry.installed().plugins, OverUnder.NAME, plugin)
    booth.win()
    booth.press("roll")
    assert (booth.screen, booth.notices) == ("prize", [])
