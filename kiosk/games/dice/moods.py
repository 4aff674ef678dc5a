"""How each character feels about what is happening at the table."""

from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.kit.characters import mood_of
from kiosk.graphics import Stage
from kiosk.graphics.cast import Mood

_LINGERS = 4.0
"""Seconds for which a result stays in view when bets open again in the middle of a round."""
_FELT_FOR = 2.4
"""The least seconds for which a character reacts to a result."""


def shows_result(stage: Stage, game: DiceGame, seat: Seat) -> bool:
    """Return whether a seat's last result is in view, on its bets and on its card."""
    untouched = game.phase == "betting" and seat.changed < game.landed and not game.round_ended
    lingering = untouched and stage.anim.within(game.landed, _LINGERS)
    return bool(seat.decisions) and (game.showing_result or lingering)


def _reacting(stage: Stage, game: DiceGame) -> bool:
    return game.phase == "paying" or (
        game.showing_result and stage.anim.within(game.landed, _FELT_FOR)
    )


def of_seat(stage: Stage, game: DiceGame, seat: Seat) -> Mood:
    """Return the mood of a seat's mascot, which cares only for its own result."""
    if game.phase in ("flying", "landing") and (seat.purse.bets or seat.guesses.side):
        return "tense"
    if seat.guesses.was_right and stage.anim.within(game.landed, _FELT_FOR):
        return "cheer"
    if seat.bust and not seat.guesses.side:
        return "wince" if seat.went_bust and _reacting(stage, game) else "sad"
    return mood_of(seat.won) if _reacting(stage, game) else "idle"


def of_host(stage: Stage, game: DiceGame) -> Mood:
    """Return the mood of the host, who is on the players' side, and takes none between them."""
    if game.phase == "landing":
        return "tense"
    if not _reacting(stage, game) or game.anyone_won == game.anyone_lost:
        return "idle"
    return "wince" if game.anyone_lost else "cheer"
