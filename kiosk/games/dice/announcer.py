"""What is heard in a dice game. Each function returns the game with its spoken lines noted."""

from typing import TypeVar

from kiosk.core import Update, cues, replace
from kiosk.core.rng import Dice
from kiosk.games.dice import lead, story
from kiosk.games.dice.table import DiceState
from kiosk.games.kit import lines, payoff
from kiosk.games.kit.throw import LONG
from kiosk.resources.assets import Effect, Lines

G = TypeVar("G", bound=DiceState)


def new_round(game: G, update: Update) -> G:
    """Open a round, with a bell if it is the last. Tell a player who is out how to go on."""
    last = game.rounds + 1 == update.settings.booth.round_limit
    if game.quick_go and game.rounds and not last:  # The host is still calling the last throw.
        return game
    update.say()
    if last:
        update.play(cues.BELL)
        leader = lead.sole_leader(game.seats)
        chased = leader and any(seat.active and seat.station != leader for seat in game.seats)
        game = _say(game, update, game.LAST_ROUND)
        game = _say(game, update, lines.TO_CATCH[leader] if chased else ())
    else:
        game = _say(game, update, game.round_lines(), lines.NEXT_ROUND)
    return _say(game, update, lines.MAY_GUESS * any(seat.bust for seat in game.seats), once=True)


def suspense(game: G, update: Update) -> G:
    """Speak while the second die rocks, if the stakes are high."""
    return _say(game, update, lines.HIGH_STAKES) if game.rocking == LONG else game


def result(game: G, dice: Dice, update: Update) -> G:
    """Play the sounds of a throw whose bets have been settled, call it, and tell its story."""
    total = sum(dice)
    update.play(*_with_events(game, _result_sounds(game, total)))
    update.say()
    game = _say(game, update, game.call_lines(dice))
    events = story.events(game, total)
    feat = game.feat_lines(total) if game.anyone_won and not game.anyone_lost else ()
    if game.payoff == "jackpot":  # It lasts long enough for all of these.
        events = [lines.JACKPOT, story.jackpot_winner(game), *events[:1]]
    elif events:
        events = [feat, *events[-1:]] if feat else events
    else:
        game = _say(game, update, feat, *_reaction(game, total))
    for pool in events:
        game = _say(game, update, pool)
    return game if events[1:] else _say(game, update, *story.right_guesses(game), once=True)


def ending(game: G, update: Update) -> G:
    """Play the fanfare or the sound of a lost game, name who is top, and say a last word."""
    update.say()
    top = lead.sole_leader(game.final_seats)
    game = _say(game, update, lines.FINISHES_TOP[top] if top else ())
    if game.prize_ladder and game.prize_ladder.kept:
        update.play(cues.FANFARE)
        return _say(game, update, (cues.WON_A_PRIZE,))
    if not any(seat.net > 0 for seat in game.final_seats):
        if game.quick_go and game.prize_ladder and game.prize_ladder.consolation:
            update.play(cues.CASH_OUT)
            return _say(game, update, (cues.WELL_PLAYED,))
        update.play(cues.GAME_OVER)
        return _say(game, update, (cues.BETTER_LUCK, *lines.LOST_GAME))
    record = game.record_breakers(update)
    update.play(cues.RECORD if record else cues.FANFARE)
    return _say(game, update, lines.RECORD if record else (), (cues.WELL_PLAYED, *lines.WON_GAME))


def _say(game: G, update: Update, *pools: Lines, once: bool = False) -> G:
    return replace(game, commentary=game.commentary.say(update, *pools, once=once))


def _result_sounds(game: DiceState, total: int) -> list[Effect]:
    """Return the effects for a result. A win that is cheered adds any comeback or streak."""
    sounds = payoff.sounds(game.payoff, anyone_lost=game.anyone_lost)
    if game.payoff == "loss" and total == 7:
        return [cues.SEVEN_LOSES, *sounds[1:]]
    if game.payoff not in payoff.WINS or payoff.WINS[game.payoff][0] not in sounds:
        return sounds
    if any(seat.came_back for seat in game.seats):
        return [*sounds, cues.COMEBACK]
    return sounds + [cues.STREAK] * any(seat.won > 0 < seat.streak for seat in game.seats)


def _with_events(game: DiceState, sounds: list[Effect]) -> list[Effect]:
    """Add a chord for an overtake, and a sad trombone for a bust while others play on.

    A big win's own fanfare is left to play alone.
    """
    if game.payoff in ("big", "jackpot"):
        return sounds
    if any(seat.went_bust for seat in game.seats) and any(seat.present for seat in game.seats):
        sounds = [cues.GAME_OVER, *(it for it in sounds if it not in (cues.LOSE, cues.SEVEN_LOSES))]
    return sounds + [cues.REVEAL] * bool(lead.overtaker(game.seats))


def _reaction(game: DiceState, total: int) -> list[Lines]:
    """Return the pools for the reaction to a throw that has no event, the most fitting first."""
    size, remark = game.payoff, game.remark_lines(total)
    if size in ("none", "even"):
        return [remark, lines.EVEN if size == "even" else ()]
    usual = payoff.reactions(size, anyone_lost=game.anyone_lost)
    if size == "loss":
        return [remark, *usual]
    if game.anyone_lost:
        return [named] if (named := story.odd_one_out(game)) else usual
    return [remark if size == "small" else (), *usual, remark]
