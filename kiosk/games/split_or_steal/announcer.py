"""What is heard in Split or Steal. Nothing here depends on a pick whose ball is shut.

With two matches one line is spoken at a time. A result or an ending waits for its turn, and any
other line is left out unless both matches are quiet.
"""

from typing import TypeVar

from kiosk.games.api import Lines, Update, cues, replace
from kiosk.games.split_or_steal import rules, sounds, story
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.state import Matches

G = TypeVar("G", bound=Matches)
"""Each function returns the game with its spoken lines noted."""

LINE = 2.2
"""Seconds that are allowed for a line about one of two matches."""


def welcome(game: G, update: Update) -> G:
    """Open the game."""
    if game.second:
        return _say(game, update, (sounds.TWO_MATCHES,))
    return new_round(game, 0, update, asking=True)


def new_round(game: G, index: int, update: Update, *, asking: bool) -> G:
    """Open a match's round. The host is not `asking` for picks if a pick is what opened it.

    Against the House he asks only in the first round.
    """
    match = game.matches[index]
    if match.round_number == update.settings.booth.round_limit:
        update.play(cues.BELL)
        game = _remark(game, index, update, (cues.LAST_ROUND,))
    else:
        asks = asking and len(game.live) == 1 and not (match.house and match.history)
        game = _remark(game, index, update, sounds.QUESTION if asks else ())
    return _remark(game, index, update, sounds.HOUSE_LINES[match.house]) if match.house else game


def phase_began(game: G, index: int, update: Update) -> G:
    """Play what goes with the phase that a match has entered, unless that is picking."""
    match = game.matches[index]
    match match.phase:
        case "swapping":
            return _say(game, update, sounds.LOOK_AWAY)
        case "countdown" if not match.house:  # The House may finish, however quick the player.
            return _remark(game, index, update, ())
        case "opening":
            update.play(sounds.BALL_OPENS)
            if match.in_suspense(update):
                update.play(sounds.HEARTBEAT)
                return _remark(game, index, update, sounds.MATCH_POINT)
        case "result" | "over":
            (_play_result if match.phase == "result" else _play_ending)(match, update)
            waiting = dict.fromkeys((*game.untold, index)) if game.live else (index,)
            return tell(replace(game, untold=tuple(waiting)), update)
    return game


def tell(game: G, update: Update) -> G:
    """Tell the result or ending that has waited longest, if the host is free and it is on show."""
    while game.untold and (update.now >= game.speaking_until or not game.live):
        match, game = game.matches[game.untold[0]], replace(game, untold=game.untold[1:])
        if match.phase == "result":
            game = _say(game, update, *story.result_lines(match))
        elif match.phase == "over":
            game = _say(game, update, story.ending_lines(match))
    return game


def _remark(game: G, index: int, update: Update, pool: Lines) -> G:
    """Speak a line that is not news, unless that would talk over either of two matches."""
    if game.second:
        quiet = game.matches[1 - index].phase in ("picking", "over") and not game.untold
        if not (pool and quiet and update.now >= game.speaking_until):
            return game
    return _say(game, update, pool)


def _say(game: G, update: Update, *pools: Lines) -> G:
    """Speak a line, if these pools have one. Any earlier step's caption is cleared."""
    update.caption = update.caption or ()
    game = replace(game, commentary=game.commentary.say(update, *pools))
    return replace(game, speaking_until=update.now + LINE) if game.second else game


def _play_result(match: Match, update: Update) -> None:
    """Play a round's result, which sounds like a win only if a person did well."""
    won = match.round_winners
    update.play(*(cues.WIN, cues.CHIPS_PAY) if won else (cues.LOSE, cues.CHIPS_RAKE))
    if won and rules.leader(match.scores) != rules.leader(match.scores_before):
        update.play(cues.COMEBACK)


def _play_ending(match: Match, update: Update) -> None:
    effects = {"big-winners": sounds.BIG_WINNERS, "scumbags": sounds.SCUMBAGS}
    otherwise = cues.FANFARE if match.outcome.winners else cues.GAME_OVER
    update.play(effects.get(match.ending or "", otherwise))
