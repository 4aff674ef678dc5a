"""Playing a Party in a `Booth`."""

UNDER, OVER, SEVEN = (1, 2), (5, 6), (3, 4)


def pick(booth, *colours):
    """Tap a colour at each station in turn, skipping those with None."""
    for station, colour in enumerate(colours, start=1):
        if colour:
            booth.tap(f"p{station}.{colour}")


def pot_round(booth, dice, *colours):
    """Play a round of act 1 or 2 that these dice decide. The shooter's colour is left out."""
    pick(booth, *(None if at == booth.shooter else it for at, it in enumerate(colours, start=1)))
    booth.throw(*dice)


def finale_round(booth, *colours):
    pick(booth, *colours)
    booth.settle()


def to_act(booth, act):
    """Start a Party for every station, and play to the first picks of this act.

    Four people have 12, 0, 12 and 24 stars after act 1, and 24, 12, 24 and 36 after act 2.
    """
    people = booth.settings.cabinet.stations
    booth.start("party", people)
    booth.settle()
    for alone in (1, 3, 4, 4) if act > 1 else ():
        pot_round(
            booth, OVER, *("blue" if seat == alone else "red" for seat in range(1, people + 1))
        )
    while booth.act < act:
        pot_round(booth, SEVEN, *["blue"] * people)
