"""What is heard in a dice game. Each function returns the game with its spoken lines noted."""

from typing import TypeVar

from kiosk.core import Update, cues, replace
from kiosk.core.rng import Dice
from kiosk.games.dice.table import DiceState
from kiosk.games.kit import lines, payoff
from kiosk.games.kit.throw import LONG
from kiosk.resources.assets import Effect, Lines

G = TypeVar("G", bound=DiceState)


def new_round(game: G, update: Update) -> G:
    """Open a round, with a bell if it is the last."""
    update.say()
    if game.rounds + 1 == update.settings.booth.round_limit:
        update.play(cues.BELL)
        return _say(game, update, game.LAST_ROUND)
    return _say(game, update, game.round_lines(), lines.NEXT_ROUND)


def suspense(game: G, update: Update) -> G:
    """Speak while the second die rocks, if the stakes are high."""
    return _say(game, update, lines.HIGH_STAKES) if game.rocking == LONG else game


def result(game: G, dice: Dice, update: Update) -> G:
    """Play the sounds of a throw whose bets have been settled, call it, and react to it."""
    update.play(*_result_sounds(game, sum(dice)))
    update.say()
    game = _say(_say(game, update, game.call_lines(dice)), update, *_reaction(game, sum(dice)))
    if game.payoff == "jackpot" and not game.anyone_lost:  # It has time for a further line.
        return _say(game, update, *_run_of_luck(game))
    return game


def ending(game: G, update: Update) -> G:
    """Play the fanfare or the sound of a lost game, and say a last word."""
    update.say()
    if not any(seat.net > 0 for seat in game.final_seats):
        update.play(cues.GAME_OVER)
        return _say(game, update, (cues.BETTER_LUCK, *lines.LOST_GAME))
    record = game.record_breakers(update)
    update.play(cues.RECORD if record else cues.FANFARE)
    return _say(game, update, lines.RECORD if record else (), (cues.WELL_PLAYED, *lines.WON_GAME))


def _say(game: G, update: Update, *pools: Lines) -> G:
    return replace(game, commentary=game.commentary.say(update, *pools))


def _comeback(game: DiceState) -> bool:
    return any(seat.came_back for seat in game.seats)


def _streak(game: DiceState) -> bool:
    return any(seat.won > 0 < seat.streak for seat in game.seats)


def _result_sounds(game: DiceState, total: int) -> list[Effect]:
    """Return the effects for a result. A win that is cheered adds any comeback or streak."""
    sounds = payoff.sounds(game.payoff, anyone_lost=game.anyone_lost)
    if game.payoff == "loss" and total == 7:
        return [cues.SEVEN_LOSES, *sounds[1:]]
    if game.payoff not in payoff.WINS or payoff.WINS[game.payoff][0] not in sounds:
        return sounds
    return sounds + ([cues.COMEBACK] if _comeback(game) else [cues.STREAK] * _streak(game))


def _reaction(game: DiceState, total: int) -> list[Lines]:
    """Return the pools for the host's reaction to a result, the most fitting first."""
    size, remark = game.payoff, game.remark_lines(total)
    if size in ("none", "even"):
        return [remark, lines.EVEN if size == "even" else ()]
    usual = payoff.reactions(size, anyone_lost=game.anyone_lost)
    if size == "loss":
        bust = any(seat.won and not seat.present for seat in game.seats)
        return [lines.BUST if bust else remark, *usual]
    if game.anyone_lost or size == "jackpot":
        return usual
    feats = game.feat_lines(total), *_run_of_luck(game)
    return [*feats, remark if size == "small" else (), *usual, remark]


def _run_of_luck(game: DiceState) -> list[Lines]:
    """Return the pools for a comeback and for a streak, if the last throw made either."""
    return [lines.COMEBACK if _comeback(game) else (), lines.STREAK if _streak(game) else ()]
