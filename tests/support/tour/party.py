"""The tour's stops in a Party."""

from tests.support.party import OVER, SEVEN, finale_round, pick, pot_round, to_act


def match(booth, stations):
    booth.start("party", stations)
    booth.wait(2)
    yield "party-lesson-1"
    booth.settle()
    yield "party-picking"
    pot_round(booth, SEVEN, *["red"] * stations)
    pick(booth, *["red", "red", "blue", "red"][:stations])
    yield "party-picked"
    yield from _throw(booth, "party", OVER)
    booth.settle()
    pot_round(booth, OVER, *["blue"] * stations)
    pick(booth, *["red"] * stations)
    booth.start_throw(1, 1)
    booth.wait_for("standings")
    booth.wait(2.5)
    yield "party-standings"
    booth.wait_for("lesson")
    booth.wait(2)
    yield "party-lesson-2"
    booth.settle()
    yield "party-craps"
    pick(booth, *(None if seat == booth.shooter else "red" for seat in range(1, stations + 1)))
    yield from _throw(booth, "party-craps", (3, 3))
    booth.rng.fix_next_dice(SEVEN)
    if booth.shooter <= stations:
        booth.tap("roll")
    booth.wait_for("result")
    booth.wait(2)
    yield "party-seven-out"
    booth.settle()
    while booth.rounds < 7:
        pot_round(booth, SEVEN, *["blue"] * stations)
    pick(booth, *(None if seat == booth.shooter else "red" for seat in range(1, stations + 1)))
    booth.start_throw(1, 1)
    booth.wait_for("lesson")
    booth.wait(2)
    yield "party-lesson-3"
    booth.wait_for("talk")
    booth.wait(0.5)
    yield "party-talk"


def _throw(booth, name, dice):
    booth.start_throw(*dice)
    booth.wait_for("called")
    booth.wait(0.5)
    yield f"{name}-called"
    booth.wait_for("landing")
    booth.wait(0.4)
    yield f"{name}-suspense"
    while booth.phase == "landing":
        booth.wait(0.1)
    booth.wait(0.6 if booth.phase == "point" else 1.6)
    yield f"{name}-{booth.phase}"


def finale(booth, stations):
    to_act(booth, 3)
    finale_round(booth, *["blue"] * stations)
    pick(booth, *["red", "blue", "blue", "blue"][:stations])
    booth.wait_for("result")
    booth.wait(0.5)
    yield "party-finale-result"
    booth.settle()
    pick(booth, "red")
    yield "party-last-round"
    pick(booth, *[None, "blue", "blue", "red"][:stations])
    yield "party-countdown"
    booth.wait_for("locked")
    for ball in (2, 3):
        booth.wait(1.2)
        yield f"party-{ball}-balls"
    booth.wait_for("result")
    booth.wait(1)
    yield "party-decided"
    booth.settle()
    yield "party-summary"


def absence(booth, stations):
    to_act(booth, 1)
    for _miss in range(2 * (stations > 1)):
        pick(booth, "red")
        booth.wait(6)
        yield "party-hurry"
        booth.wait(4.5)
        yield "party-too-late"
        booth.throw(*OVER)
    yield "party-cat-in-the-seat"
