"""What is heard in Split or Steal. Nothing here depends on a pick until both balls are open."""

from typing import TypeVar

from kiosk.games.api import Lines, Update, cues, replace
from kiosk.games.split_or_steal import sounds
from kiosk.games.split_or_steal.state import Duel

G = TypeVar("G", bound=Duel)
"""Each function returns the game with its spoken lines noted."""


def say(game: G, update: Update, *pools: Lines) -> G:
    """Speak an unheard line, if these pools have one. Any earlier step's caption is cleared."""
    update.caption = update.caption or ()
    return replace(game, commentary=game.commentary.say(update, *pools))


def new_round(game: G, update: Update, *, asking: bool) -> G:
    """Open a round. The host is not `asking` for picks if a pick is what opened it.

    Against the House he asks only in the first round, or once the House has run out of lines.
    """
    question = sounds.QUESTION if asking else ()
    if game.is_last_round(update):
        update.play(cues.BELL)
        game = say(game, update, (cues.LAST_ROUND,))
    else:
        game = say(game, update, () if game.house and game.history else question)
    return say(game, update, sounds.HOUSE_LINES[game.house], question) if game.house else game


def countdown(game: G, update: Update) -> G:
    """Clear the caption. The House is left to finish its line, however quick the player."""
    return game if game.house else say(game, update)


def opening(game: G, update: Update) -> G:
    """Play the first ball opening, and a heartbeat if the second could end the game."""
    update.play(sounds.BALL_OPENS)
    if not game.is_match_point(update):
        return game
    update.play(sounds.HEARTBEAT)
    return say(game, update, sounds.MATCH_POINT)


def result(game: G, update: Update) -> G:
    """Give the verdict. It sounds like a win only if a person did well."""
    won = game.last_win[1]
    update.play(*(cues.WIN, cues.CHIPS_PAY) if won else (cues.LOSE, cues.CHIPS_RAKE))
    return say(game, update, sounds.VERDICTS[game.history[-1].count("steal")])


def ending(game: G, update: Update) -> G:
    """Play the sound and speak the line for how the game has ended."""
    effect, line = {
        "big-winners": (sounds.BIG_WINNERS, sounds.BOTH_WIN),
        "scumbags": (sounds.SCUMBAGS, sounds.BOTH_LOSE),
        "draw": (cues.GAME_OVER, sounds.A_DRAW),
    }.get(game.ending or "") or (
        (cues.FANFARE, sounds.A_WINNER)
        if game.outcome and game.outcome.winners
        else (cues.GAME_OVER, sounds.HOUSE_WINS)
    )
    update.play(effect)
    return say(game, update, (line,))
