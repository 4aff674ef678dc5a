"""The rules of Over/Under Seven: which spot a throw wins, and what it pays."""

from kiosk.games.dice.rules import Bets, Decision, Spot

SPOTS = UNDER, SEVEN, OVER = Spot("under"), Spot("seven"), Spot("over")


def winner(total: int) -> Spot:
    """Return the spot that this total wins."""
    return UNDER if total < 7 else OVER if total > 7 else SEVEN


def returns(spot: Spot, seven_returns: int) -> int:
    """Return the multiple of the stake that a win pays back, the stake included."""
    return seven_returns if spot == SEVEN else 2


def decide(bets: Bets, total: int, seven_returns: int) -> tuple[Decision, ...]:
    """Return each bet's result. Every throw settles all bets."""
    odds = {winner(total): returns(winner(total), seven_returns) - 1}
    return tuple(Decision(spot, stake, stake * odds.get(spot, -1)) for spot, stake in bets.items())
