"""Crowns, which count the matches that each player of a group has won."""

from collections.abc import Sequence

from kiosk.core.players import Player
from kiosk.games.outcome import Outcome

Crowns = dict[int, int]
"""Each player's count, by their number. All the computer's players share `COMPUTER`."""

COMPUTER = 0


def number_of(player: Player) -> int:
    """Return a player's key in `Crowns`."""
    return COMPUTER if player.computer else player.seat


def player_of(number: int) -> Player:
    """Return the player that a key of `Crowns` stands for."""
    return Player(number, computer=number == COMPUTER)


def crowned(outcome: Outcome, players: Sequence[Player]) -> set[int]:
    """Return the numbers of those among these players who get a crown.

    A game that gives its own `results` crowns those who won. Any other crowns all who are placed
    first, even with a loss, unless they have nothing left.
    """
    results = [result for result in outcome.ranking(players) if result.player in players]
    if outcome.results:
        return {number_of(result.player) for result in results if result.won}
    first = (each for each in results if each.place == 1 and (each.won or each.score > 0))
    return {number_of(result.player) for result in first}


def tally(before: Crowns, players: Sequence[Player], outcome: Outcome | None) -> Crowns:
    """Return these players' crowns, with this match's once it has an outcome.

    The computer comes last. Someone who plays alone has no tally.
    """
    if len(players) < 2:
        return {}
    won = crowned(outcome, players) if outcome else set()
    numbers = sorted({*map(number_of, players)}, key=lambda each: (each == COMPUTER, each))
    return {number: before.get(number, 0) + (number in won) for number in numbers}


def leaders(crowns: Crowns) -> list[int]:
    """Return the numbers of those who have the most crowns, if anyone has one."""
    return [number for number, count in crowns.items() if 0 < count == max(crowns.values())]
