"""The tour's stops in Split or Steal."""

from kiosk.core.state import replace
from kiosk.games.split_or_steal.rules import CHARACTERS


def _play_picks(booth, stations, first, second):
    for station, colour in ((1, first), (min(stations, 2), second)):
        booth.tap(f"p{station}.{colour}")
        booth.wait(1.3)
    booth.wait(3.6)


def matches(booth, stations):
    booth.start("split-or-steal", 2)
    booth.settle()
    yield "split-or-steal-picking"
    booth.press("p1.red")
    yield "split-or-steal-picked"
    booth.tap(f"p{min(stations, 2)}.red")
    booth.wait(0.5)
    yield "split-or-steal-countdown"
    endings = {"winner": ("red", "blue"), "big": ("blue", "blue"), "scumbags": ("red", "red")}
    for name, picks in endings.items():
        booth.start("split-or-steal", 2)
        _play_picks(booth, stations, *picks)
        yield f"split-or-steal-reveal-{name}"
        while booth.screen == "play":
            _play_picks(booth, stations, *picks)
        booth.settle()
        yield f"split-or-steal-summary-{name}"
    for character in CHARACTERS:
        booth.start("split-or-steal")
        manager = booth.app.manager
        manager.screen = replace(manager.screen, game=replace(manager.screen.game, house=character))
        while booth.screen == "play":
            booth.press("p1.red" if booth.rounds % 3 == 1 else "p1.blue")
        yield f"split-or-steal-house-{character}"
    booth.start("split-or-steal", 2)
    booth.ask_to_leave()
    booth.press("p1.red")
    yield "split-or-steal-conceded"
