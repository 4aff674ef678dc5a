"""The tour's stops at each craps table."""

from tests.support.tour.dice import beats


def standard_table(booth, stations):
    booth.start("craps", stations)
    booth.settle()
    yield "craps-come-out"
    for spot in ("dont-pass", "field"):
        booth.press("p1.blue")
        yield f"craps-{spot}"
    booth.bet("pass", 0)
    yield "craps-no-line-bet"
    if stations > 1:
        booth.bet("dont-pass", booth.settings.table.chips[0], 2)
        booth.press("p1.red")
        yield "craps-opposite-lines"
        booth.bet("pass", 0)
    booth.press("p1.red")
    booth.throw(4, 4)
    yield "craps-point"
    for dice in ((4, 6), (2, 3)):
        for step in range(9):
            for station in range(1, stations + 1):
                booth.press(f"p{station}.red", f"p{station}.blue")
            yield f"craps-full-{step}"
        booth.start_throw(*dice)
        yield from beats(booth, "craps")
    yield "craps-crowded"
    booth.ask_to_leave()
    booth.settle()
    yield "leave"
    booth.press("roll")
    booth.throw(5, 3)
    yield "craps-again"
    booth.press(*(f"p{station}.red" for station in range(1, stations + 1)))
    yield "craps-summary"
    for dice in ((2, 2), (2, 3), (5, 5)):
        booth.start("craps", stations)
        booth.throw(*dice)
        yield f"craps-point-{sum(dice)}"
    booth.start("craps", stations)
    for dice in ((1, 1), (5, 6), (3, 3), (3, 4)):
        booth.throw(*dice)
        yield f"craps-{sum(dice)}"
    yield from _seven_out(booth, stations)


def _seven_out(booth, stations):
    """Lose a point with a Come bet on a number, with reduced motion and then without."""
    for calm in (True, False):
        booth.change(display={"reduced_motion": calm})
        booth.start("craps", stations)
        booth.throw(5, 5)
        booth.bet("come", booth.settings.table.chips[0])
        booth.throw(4, 5)
        booth.start_throw(4, 3)
        booth.wait_for("landing")
        yield "craps-seven-out-suspense"
        booth.wait_for("paying")
        booth.wait(1.2)
        yield "craps-seven-out"
        booth.settle()


def other_craps_tables(booth, stations):
    """Bet all over the full table, hold blue, and make three points. Then see the line table."""
    booth.change(table={"craps": "full"})
    booth.start("craps", stations)
    assert booth.playing.table == "full"
    booth.throw(4, 4)
    for area in range(7):
        for station in range(1, stations + 1):
            booth.hold(f"p{station}.blue", seconds=1.4 + 0.5 * area)
            booth.press(*[f"p{station}.red", f"p{station}.blue"] * 2, f"p{station}.red")
        yield f"full-table-{area}"
    booth.edge("p1.blue", down=True)
    booth.wait(0.6)
    yield "full-table-taking-down"
    booth.edge("p1.blue", down=False)
    booth.land(3, 3)
    while booth.phase == "paying":
        yield "full-table-result"
        booth.wait(0.95)
    booth.settle()
    for _roll in range(6):
        booth.throw(4, 4)
    yield "full-table-hot-shooter"
    booth.change(table={"craps": "line"})
    booth.start("craps", stations)
    booth.throw(2, 3)
    yield "line-table"
    booth.change(table={"craps": "standard"})
