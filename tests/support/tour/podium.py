"""The tour's stop at a podium with one winner, and a different place for each other player."""


def ranked(booth, stations):
    booth.start("over-under", stations)
    _small, medium, large = booth.settings.table.chips
    bets = ("under", medium), ("under", large), ("over", medium), ("over", large)
    for station, (spot, amount) in enumerate(bets[:stations], start=1):
        booth.bet(spot, amount, station)
    booth.throw(1, 2)
    booth.press(*(f"p{station}.red" for station in range(1, stations + 1)))
    assert booth.screen == "summary"
    yield "ranked-summary"
