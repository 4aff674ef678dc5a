"""Which spot a throw wins, and what it returns."""

from kiosk.games.dice.rules import Bets, Decision, Spot

SPOTS = UNDER, SEVEN, OVER = Spot("under"), Spot("seven"), Spot("over")


def winner(total: int) -> Spot:
    return UNDER if total < 7 else OVER if total > 7 else SEVEN


def returns(spot: Spot, seven_returns: int) -> int:
    """How many times the stake a win gives back, the stake included."""
    return seven_returns if spot == SEVEN else 2


def decide(bets: Bets, total: int, seven_returns: int) -> tuple[Decision, ...]:
    odds = {winner(total): returns(winner(total), seven_returns) - 1}
    return tuple(Decision(spot, stake, stake * odds.get(spot, -1)) for spot, stake in bets.items())
