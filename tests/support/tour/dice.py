"""The tour's stops in Over/Under Seven, and at what the dice games share."""


def over_under(booth, stations):
    booth.start("over-under")
    booth.settle()
    yield "over-under-alone"
    booth.start("over-under", stations)
    for station in range(1, stations + 1):
        booth.press(*[f"p{station}.red"] * 3)
    yield "over-under-bets"
    booth.wait(1)
    booth.edge("roll", down=True)
    booth.wait(0.5)
    yield "over-under-shaking"
    booth.rng.fix_next_dice((1, 2))
    booth.edge("roll", down=False)
    yield from beats(booth, "over-under")
    for dice in ((6, 6), (3, 4), (1, 1), (2, 2), (5, 6), (1, 3), (1, 2), (2, 3)):
        booth.throw(*dice)
    yield "over-under-again"
    booth.press("p1.red")
    yield "over-under-cashing"
    booth.press(*(f"p{station}.red" for station in range(2, stations + 1)))
    yield "over-under-summary"
    booth.press("roll")
    yield "prize-offered"
    booth.press("roll")
    yield "prize-claimed"
    booth.press(*["roll", "roll"] * (stations - 1))
    booth.press("roll", "roll", "p1.red")
    yield "initials"
    booth.press("roll", "roll", *["p1.red"] * 9, "roll", "roll")
    yield "initials-refused"
    while booth.screen == "initials":
        booth.press("roll")
    yield "scores"


def beats(booth, name):
    """Follow a throw that is in the air through its suspense and its pay-off."""
    booth.wait_for("landing")
    yield f"{name}-suspense"
    booth.wait_for("paying")
    booth.wait(0.5)
    yield f"{name}-result"
    booth.settle()


def sizes_of_win(booth, stations):
    """Play two losses, a comeback and a streak, then a jackpot, and then lose everything."""
    booth.start("over-under", stations)
    everyone, quarter = range(1, stations + 1), booth.settings.table.chips[-1]
    for number, dice in enumerate(((6, 6), (3, 4), (2, 2), (2, 3), (1, 1))):
        for station in everyone:
            booth.bet("under", quarter, station)
        booth.start_throw(*dice)
        yield from beats(booth, f"throw-{number}")
        booth.press("roll")
    for dice in ((3, 4), (6, 6)):
        for station in everyone:
            booth.bet("seven", booth.worth(station), station)
        booth.land(*dice)
        if booth.payoff == "jackpot":
            booth.wait(4)
            yield "jackpot"
            booth.settle()
            booth.press("roll")
    booth.wait_for("last-look")
    yield "out-of-chips"
    booth.settle()
    yield "summary-of-a-loss"
    if stations > 1:
        yield from rivalry(booth, stations)


def rivalry(booth, stations):
    """Wait for the last bets, overtake, go bust and guess, and chase the lead in the last round."""
    limit = booth.settings.booth.round_limit
    booth.change(booth={"round_limit": 3})
    booth.start("over-under", stations)
    booth.bet("under", booth.settings.table.chips[-1])
    booth.bet("over", booth.worth(stations), stations)
    booth.start_throw(1, 2)
    yield "last-bets"
    yield from beats(booth, "overtake-and-bust")
    yield "guess-invited"
    booth.press(f"p{stations}.red", "roll")
    yield "guess-made"
    booth.start_throw(2, 2)
    yield from beats(booth, "guess")
    booth.press("roll")
    yield "last-round-chase"
    booth.throw(6, 6)
    yield "summary-with-awards"
    booth.change(booth={"round_limit": limit})
