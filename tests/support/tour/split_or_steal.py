"""The tour's stops in Split or Steal."""

from kiosk.games.split_or_steal.rules import CHARACTERS
from kiosk.games.split_or_steal.state import PATIENCE
from tests.games.split_or_steal.moves import BOTH_STEAL, FIRST_STEALS, arrange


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
        arrange(booth, house=character)
        while booth.screen == "play":
            booth.press("p1.red" if booth.rounds % 3 == 1 else "p1.blue")
        yield f"split-or-steal-house-{character}"
    booth.start("split-or-steal", 2)
    booth.ask_to_leave()
    booth.press("p1.red")
    yield "split-or-steal-conceded"
    if stations > 2:
        yield from _two_matches(booth, stations)


def _two_matches(booth, stations):
    booth.start("split-or-steal", stations)
    yield "split-or-steal-two-picking"
    right = ["p3.red", "p4.blue"][: stations - 2]
    arrange(booth, 0, history=(BOTH_STEAL,) * 2)
    arrange(booth, 1, history=(FIRST_STEALS,) * 4, picks=(None, "split"))
    for button in ("p1.red", "p2.red"):
        booth.tap(button)
    booth.wait(2.6)
    yield "split-or-steal-two-match-point"
    booth.wait(3)
    yield "split-or-steal-two-fallen"
    booth.settle()
    booth.wait(PATIENCE)
    yield "split-or-steal-two-one-over"
    for button in right:
        booth.tap(button)
    booth.wait(2.6)
    yield "split-or-steal-two-last-ball"
    booth.settle()
    yield "split-or-steal-two-summary"
    booth.start("split-or-steal", stations)
    booth.ask_to_leave(3)
    booth.press("p3.red")
    booth.wait(PATIENCE)
    yield "split-or-steal-two-conceded"
    booth.press("roll")
    yield "split-or-steal-two-unfinished"
