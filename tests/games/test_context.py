"""A game's hooks and views are given only what the game API lists."""

import sys

import pytest

from kiosk.core import ScreenContext
from kiosk.games.api import Context, Game
from kiosk.games.faults import Hook
from tests.booth import NAMES


@pytest.mark.sweep
@pytest.mark.parametrize("name", NAMES)
def test_no_hook_or_view_is_given_a_screens_context(build, name):
    booth = build(size=(320, 240), prizes={"stock": 5, "cash_out": 105})
    given = {}

    def watch(frame, event, _result):
        if event != "call" or frame.f_code.co_name == "<genexpr>":  # `Hook` narrows in one.
            return
        caller = frame.f_back.f_locals.get("self")
        owner = frame.f_locals.get("cls", type(frame.f_locals.get("self")))
        if Game in getattr(owner, "__mro__", ()) or isinstance(caller, Hook):
            for each in frame.f_locals.values():
                if isinstance(each, Context):
                    given.setdefault(frame.f_code.co_name, set()).add(type(each))

    sys.setprofile(watch)
    try:
        booth.press("roll")
        booth.frame()
        booth.start(name, 2)
        for button in ("p1.blue", "p1.red", "p2.blue", "roll", "service", "service"):
            booth.press(button)
            booth.frame()
        booth.ask_to_leave()
        booth.press("p1.red")
        booth.frame()
        booth.wait(300)
    finally:
        sys.setprofile(None)
    assert {"start", "press", "controls", "tick", "leave"} <= given.keys()
    assert [hook for hook, types in given.items() if any(map(is_a_screens, types))] == []


def is_a_screens(kind):
    return issubclass(kind, ScreenContext)


def test_a_games_update_holds_nothing_of_the_cabinet(booth):
    fields = vars(booth.app.new_update().game_update())
    assert fields.keys() == {
        *("now", "settings", "books", "writing", "last_refused"),
        *("rng", "sounds", "caption", "changes", "revealed"),
    }
