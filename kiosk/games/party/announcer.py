"""What is heard in a Party. Nothing here reads a pick or a die that is not on show."""

from collections.abc import Mapping
from typing import TypeVar

from kiosk.games.api import Lines, Update, cues, replace
from kiosk.games.party import rules, sounds
from kiosk.games.party.rules import CRAPS, FINALE, Round
from kiosk.games.party.state import Match

M = TypeVar("M", bound=Match)


def _say(game: M, update: Update, *pools: Lines) -> M:
    """Speak a line from each of these pools."""
    update.say()
    for pool in filter(None, pools):
        game = replace(game, commentary=game.commentary.say(update, pool))
    return game


def _about(game: Match, seat: int, person: Mapping[int, Lines], cat: Lines) -> Lines:
    """Return the lines that name a seat's person, or those for a cat."""
    return cat if game.is_cat(seat) else person[seat]


def lesson(game: M, update: Update) -> M:
    """Introduce an act."""
    update.play(cues.BELL)
    update.say(*sounds.LESSONS[game.act])
    return game


def new_round(game: M, update: Update) -> M:
    """Call for the picks, or for the talk."""
    if game.is_last_round:
        update.play(cues.BELL)
        return _say(game, update, sounds.DOUBLE)
    if game.act == FINALE:
        people_meet = any({*pair} <= {*game.playing} for pair in game.pairs)
        return _say(game, update, sounds.TALK if people_meet else sounds.FACE_A_CAT)
    if game.shooter:
        return _say(game, update, _about(game, game.shooter, sounds.SHOOTER, sounds.CAT_SHOOTER))
    return _say(game, update, sounds.BIG_POT if game.pot > rules.STAKE else sounds.PICK)


def called(game: M, update: Update) -> M:
    """Tell the room whom to watch."""
    if seat := rules.alone(game.shown):
        return _say(game, update, _about(game, seat, sounds.ALONE, sounds.CAT_ALONE))
    divided = len({*game.shown.values()}) > 1
    return _say(game, update, sounds.TWO_SIDES if divided else sounds.ALL_AGREE)


def point(game: M, update: Update) -> M:
    """Remark on a throw that sets the point, and on the one after which the throws quicken."""
    pools = {1: sounds.POINT, rules.QUICKEN_AFTER: sounds.QUICKER}
    return _say(game, update, pools.get(game.throws, ()))


def last_ball(game: M, update: Update) -> M:
    """Name whoever decides the match, if the last ball does."""
    if (seat := game.last_to_open) and game.in_doubt:
        return _say(game, update, _about(game, seat, sounds.DECIDER, sounds.CAT_DECIDER))
    return game


def result(game: M, update: Update) -> M:
    """Tell the story of the round, and of any change of leader. Only people's wins are cheered."""
    played = game.history[-1]
    if champions := game.champions:
        update.play(cues.BIG_WIN if game.celebrating else cues.LOSE)
        winner = _about(game, champions[0], sounds.WINS, sounds.CAT_WINS)
        tie = sounds.LEVEL if game.closed else sounds.SHARED_CROWN
        return _say(game, update, tie if champions[1:] else winner)
    if {*played.winners} & {*game.playing}:
        update.play(cues.WIN if played.winners[1:] else cues.GOOD_WIN)
    else:
        update.play(cues.SEVEN_LOSES if game.act != FINALE and game.throw.total == 7 else cues.LOSE)
    story = _meeting(game, played) if game.act == FINALE else _pot(game, played)
    now, before = game.leaders, rules.leaders(rules.totals(game.history[:-1]), game.contenders)
    told_already = played.winners == now and game.act != FINALE
    overtaken = len(now) == 1 and now != before and not told_already
    return _say(game, update, story, _lead(game) if overtaken else ())


def _pot(game: Match, played: Round) -> Lines:
    if not played.winners:
        last = game.act == CRAPS and game.number + 1 == rules.ROUNDS_IN[CRAPS]
        return sounds.DROPPED if last else sounds.CARRIED
    if played.winners[1:]:
        return sounds.SHARED
    return _about(game, played.winners[0], sounds.TAKES_ALL, sounds.CAT_TAKES_ALL)


def _meeting(game: Match, played: Round) -> Lines:
    if any(all(played.choices[seat] == "red" for seat in pair) for pair in played.pairs):
        return sounds.BOTH_STOLE
    if people := [seat for seat in played.robbed if seat in game.playing]:
        return sounds.ROBBED[people[0]]
    return sounds.A_THEFT if played.robbed else sounds.ALL_SPLIT


def _lead(game: Match) -> Lines:
    leader, *level = game.leaders
    return sounds.LEVEL if level else _about(game, leader, sounds.LEADS, sounds.CAT_LEADS)


def standings(game: M, update: Update) -> M:
    """Say who leads after an act."""
    update.play(cues.DRUM_ROLL)
    return _say(game, update, _lead(game))


def cat_steps_in(game: M, update: Update) -> M:
    """Say that a person has left."""
    update.say(sounds.CAT_STEPS_IN)
    return game


def ending(game: M, update: Update) -> M:
    """Close the match."""
    won = {*game.champions} & {*game.playing}
    update.play(cues.FANFARE if won else cues.GAME_OVER)
    update.say(sounds.WHAT_A_PARTY if won else cues.BETTER_LUCK)
    return game
