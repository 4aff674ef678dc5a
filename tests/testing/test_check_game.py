"""`check_game`, on good games and on broken ones."""

import dataclasses
import logging
import random
import subprocess
import sys

import msgspec
import pytest

from kiosk.games import registry
from kiosk.games.api import Outcome, replace
from kiosk.games.over_under.play import OverUnder
from kiosk.games.over_under.plugin import PLUGIN as OVER_UNDER
from kiosk.stall.measures import REMATCHES
from kiosk.testing import GameError, check_game
from tests.booth import NAMES
from tests.support.processes import HANG_TIMEOUT, ROOT


def forgets(*_arguments):
    """Stand in for a hook that has no `return`."""


def fails(*_arguments):
    raise ZeroDivisionError("a slip")


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
def test_the_built_in_games_pass(name):
    check_game(registry.plugin_named(name))


@pytest.mark.slow
def test_the_example_passes_uninstalled_and_without_pytest():
    script = (
        "import sys; from kiosk.testing import check_game; from red_or_blue.plugin import PLUGIN\n"
        "check_game(PLUGIN); assert not {'pytest', 'tests'} & set(sys.modules)"
    )
    done = subprocess.run(
        [sys.executable, "-c", script],
        cwd=ROOT / "docs" / "example-game",
        capture_output=True,
        timeout=HANG_TIMEOUT,
    )
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.slow
def test_every_view_is_drawn_both_ways_up_even_if_random_play_never_wins(variant):
    drawn = set()

    def view(name):
        return lambda stage, *_arguments: drawn.add((name, stage.portrait))

    names = "draw", "summary", "icon", "diagram", "score_board"
    plugin = variant(_so_far=lambda self: Outcome(ending="lost"))
    check_game(dataclasses.replace(plugin, **{name: view(name) for name in names}))
    assert drawn == {(name, portrait) for name in names for portrait in (False, True)}


@pytest.mark.slow
def test_each_number_of_players_reaches_each_ending(monkeypatch):
    game, calls = registry.game_named("split-or-steal"), set()

    def spy(name, hook):
        def noted(self, *arguments):
            calls.add((name, self.people))
            return hook(self, *arguments)

        monkeypatch.setattr(game, name, noted)

    monkeypatch.setattr(game, "people", property(lambda self: len(self.occupied)), raising=False)
    hooks = "leave", "cut_short", "call_off", "delayed"
    for name in hooks:
        spy(name, getattr(game, name))
    check_game(registry.plugin_named(game.NAME))
    assert calls == {(name, count) for name in hooks for count in range(1, game.MOST_PLAYERS + 1)}


@pytest.mark.slow
def test_a_rematch_is_played(monkeypatch):
    game, rematches = registry.game_named("over-under"), set()
    start = game.start

    def noted(party, update):
        rematches.add(update.books.event[REMATCHES].total())
        return start(party, update)

    monkeypatch.setattr(game, "start", staticmethod(noted))
    check_game(registry.plugin_named(game.NAME))
    assert rematches == {0, 1, 2, 3, 4}


METHODS = (
    "press release drop tick due delayed controls headline prompts state_fields may_leave undo "
    "leave_warning leave cut_short call_off earns_prize"
)
CLASS_METHODS = "start rules start_label score_text has_scores prize_offer prize_chances"


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("name", "hook"),
    [
        *((name, forgets) for name in METHODS.split()),
        *((name, classmethod(forgets)) for name in CLASS_METHODS.split()),
        *((name, property(forgets)) for name in ("occupied", "last_win")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_forgotten_return_is_named(variant, name, hook):
    with pytest.raises(GameError, match=rf"^broken: Broken\.{name} returned None. Is a `return`"):
        check_game(variant(**{name: hook}), {"red-or-blue.flips": 2})


@pytest.mark.slow
def test_a_forgotten_return_in_outcome_is_named(variant, monkeypatch):
    monkeypatch.setattr("kiosk.testing.random_play._MOST_MOVES", 5)
    with pytest.raises(GameError, match=r"^broken: Broken\.outcome was always None"):
        check_game(variant(outcome=property(forgets)))


def test_a_forgotten_return_in_a_dice_tables_hook_is_named():
    class Table(OverUnder, frozen=True, kw_only=True):
        after_throw = forgets

    with pytest.raises(GameError, match=r"^over-under: Table\.after_throw returned None"):
        check_game(dataclasses.replace(OVER_UNDER, game=Table))


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("change", "why"),
    [
        ({"flips": 2.5}, "`flips` holds 2.5, which does not match.*Expected `int`, got `float`"),
        ({"flips": 10 / 2}, "`flips` holds 5.0, which does not match"),
        ({"gave_up": 0}, "`gave_up` holds 0, which does not match"),
        ({"coin": "green"}, "`coin` holds 'green', which does not match"),
        ({"results": [True]}, r"`results` holds \[True\], which comes back as \(True,\)"),
        ({"thrown": float("inf")}, "`thrown` holds inf, which comes back as None"),
        ({"call": object()}, "`call` holds <object.*cannot be stored as JSON"),
    ],
)
def test_a_value_that_would_not_be_restored_is_named(variant, change, why):
    plugin = variant(tick=lambda self, update: replace(self, **{"thrown": None, **change}))
    with pytest.raises(GameError, match=rf"^broken: Broken\.tick returned a state that .*{why}"):
        check_game(plugin)


def test_a_float_is_blamed_on_the_games_hook_and_not_on_the_kiosks_that_called_it():
    class Table(OverUnder, frozen=True, kw_only=True):
        unsaved: int | msgspec.UnsetType = msgspec.UNSET
        average: int = 0

        def after_throw(self, total):
            return replace(self, average=total / 2)

    with pytest.raises(GameError, match=r"Table\.after_throw returned a state .*`average`"):
        check_game(dataclasses.replace(OVER_UNDER, game=Table))


def test_a_float_in_an_outcome_is_named(variant):
    plugin = variant(cut_short=lambda self, update: Outcome(ending="left", banks={1: 0.5}))
    with pytest.raises(GameError, match=r"Broken\.cut_short .*`banks` holds \{1: 0.5\}") as caught:
        check_game(plugin)
    assert "while timing out, with 1 playing, seed 0" in caught.value.__notes__[0]


def test_a_change_in_place_is_named(example):
    class Lists(example.game, frozen=True, kw_only=True):
        calls: list[str] = []  # noqa: RUF012

        def press(self, button, update):
            self.calls.append(button)
            return super().press(button, update)

    with pytest.raises(GameError, match=r"Lists\.press changed the game in place"):
        check_game(dataclasses.replace(example, game=Lists))


@pytest.mark.parametrize(
    ("hooks", "why"),
    [
        ({"press": lambda *_: 5}, r"\.press returned 5, and not the next state"),
        ({"tick": lambda self, _: replace(self, flips=self.flips + 1)}, r"\.tick never stops"),
        ({"state_fields": lambda _: {"seen": {1}}}, r"\.state_fields must return plain data"),
        (
            {"press": lambda self, *_: replace(self, thrown=random.random())},
            " played the same presses in two different ways",
        ),
    ],
)
def test_other_broken_rules_are_named(variant, hooks, why):
    with pytest.raises(GameError, match=f"^broken: Broken{why}"):
        check_game(variant(**hooks))


def test_a_missing_sprite_is_named(example):
    hat = example.assets.sprite("hat")
    plugin = dataclasses.replace(example, draw=lambda stage, *_: stage.sprite(hat, at=(0, 0)))
    with pytest.raises(GameError, match=r"^red-or-blue: .*hat\.png"):
        check_game(plugin)


@pytest.mark.sweep
@pytest.mark.parametrize("view", ["draw", "summary", "icon", "diagram", "score_board", "figures"])
def test_an_exception_in_a_view_is_raised(example, view):
    with pytest.raises(ZeroDivisionError):
        check_game(dataclasses.replace(example, **{view: fails}))


@pytest.mark.sweep
@pytest.mark.parametrize("hook", ["press", "tick", "leave", "cut_short", "demo_press"])
def test_an_exception_in_a_hook_is_raised_even_with_logging_off(variant, hook):
    logging.disable()
    try:
        with pytest.raises(ZeroDivisionError):
            check_game(variant(**{hook: fails}))
    finally:
        logging.disable(logging.NOTSET)
