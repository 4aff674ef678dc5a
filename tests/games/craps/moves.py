"""Moves that the tests of craps share."""


def throw(booth, *totals):
    """Throw each of these totals, as a double if it is even."""
    for total in totals:
        booth.throw(total // 2, total - total // 2)


def place(booth, bets, station=1):
    """Make each of these bets, by tapping."""
    for spot, amount in bets.items():
        booth.bet(spot, amount, station)


def cursor_spots(booth):
    """Return the spots that blue steps through, starting with the one under the cursor."""
    spots = []
    while (spot := booth.seat()["cursor"]) not in spots:
        spots.append(spot)
        booth.tap("p1.blue")
    return spots


def bet_amounts(booth, spot):
    """Return the amounts that red steps through on a spot, starting from no bet."""
    booth.bet(spot, 0)
    amounts = []
    booth.tap("p1.red")
    while spot in booth.bets():
        amounts.append(booth.bets()[spot])
        booth.tap("p1.red")
    return amounts
