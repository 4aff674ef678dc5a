"""How a Party moves from phase to phase. Each function returns the next state."""

from typing import TypeVar

from kiosk.games.api import ROUNDS, Update, cues, replace
from kiosk.games.kit import throw
from kiosk.games.kit.picks import COUNTDOWN, Picks
from kiosk.games.party import announcer, figures, rules
from kiosk.games.party.rules import CHOICES, FINALE, SEATS, Round
from kiosk.games.party.state import WORDS, Match, Phase

M = TypeVar("M", bound=Match)

_QUICK_ROCKING = 0.3
_FIRST_PAIR, _LAST_BALL, _DECIDING_BALL = 1.8, 1.0, 3.2
"""Seconds to wait after the first pair, before the last ball, and if that decides."""


def _enter(game: M, phase: Phase, update: Update) -> M:
    return replace(game, phase=phase, since=update.now)


def start_act(game: M, act: int, update: Update) -> M:
    """Open an act with its lesson. A pot that nobody has won is dropped at the finale."""
    pot = 0 if act == FINALE else rules.next_pot(game.history)
    game = replace(game, act=act, number=0, pot=pot)
    return announcer.lesson(_enter(game, "lesson", update), update)


def start_round(game: M, update: Update) -> M:
    """Make the cats' picks, and then open the people's or, in the finale, the talk."""
    coins = {seat: update.rng.pick(CHOICES) for seat in SEATS}
    characters = {seat: each.character for seat, each in game.contestants.items()}
    cats = rules.cat_choices(characters, game.pairs, game.history, coins)
    words, countdown = WORDS[game.act], COUNTDOWN if game.act == FINALE else None
    picks = Picks(red=words["red"], blue=words["blue"], countdown=countdown)
    game = replace(game, picks=picks, cat_picks=cats, first_pick=None, throws=0, point=None)
    game = _enter(game, "talk", update) if game.act == FINALE else open_picks(game, update)
    return announcer.new_round(game, update)


def open_picks(game: M, update: Update) -> M:
    """Ask the people for their picks. The shooter has none to make, and is with."""
    made = {seat: choice for seat, choice in game.cat_picks.items() if game.is_cat(seat)}
    if game.shooter:
        made[game.shooter] = "blue"
    picks = game.picks.ask([seat for seat in SEATS if seat not in made], update, made)
    return _enter(replace(game, picks=picks), "picking", update)


def lock(game: M, update: Update) -> M:
    """Lock the picks. In the finale the leader's pair will open second."""
    update.record(ROUNDS.add(game.NAME))
    first = next((pair for pair in game.pairs if _front_runner(game) not in pair), ())
    picks = replace(game.picks, first=first, opening=_FIRST_PAIR).lock(update)
    update.say()
    return _enter(replace(game, picks=picks), "locked", update)


def _front_runner(game: Match) -> int:
    return game.leaders[0]


def open_third_ball(game: M, update: Update) -> M:
    """Open the leader's ball. The last one keeps the room waiting only if it decides the match."""
    picks = replace(game.picks, first=(*game.picks.first, _front_runner(game)), since=update.now)
    game = replace(game, picks=picks)
    update.play(cues.REVEAL, *[cues.LONG_SUSPENSE] * game.in_doubt)
    game = replace(
        game, picks=replace(picks, opening=_DECIDING_BALL if game.in_doubt else _LAST_BALL)
    )
    return announcer.last_ball(game, update)


def reveal(game: M, update: Update) -> M:
    """Hold up the picks before the throw or, in the finale, score them."""
    if game.act != FINALE:
        return announcer.called(_enter(game, "called", update), update)
    gains = rules.meet(game.scores, game.pairs, game.shown, game.number)
    return _score(game, Round(FINALE, game.shown, gains, pairs=game.pairs), update)


def ready_to_throw(game: M, update: Update) -> M:
    """Set how long the last die will rock: longest for a pot that has been carried over."""
    rocking = throw.LONG if game.pot > rules.STAKE and not game.point else throw.USUAL
    rocking = _QUICK_ROCKING if game.throws >= rules.QUICKEN_AFTER else rocking
    return _enter(replace(game, throw=replace(game.throw, rocking=rocking)), "throwing", update)


def throw_dice(game: M, update: Update) -> M:
    """Throw with no press, as after the picks have been shown, or for a cat."""
    game = ready_to_throw(game, update)
    return replace(game, throw=game.throw.thrown(update))


def land(game: M, update: Update) -> M:
    """Share out the pot, unless a round of craps goes on."""
    total, game = game.throw.total, replace(game, throws=game.throws + 1)
    right = rules.throw_result(game.act, total, game.point)
    if right == "again":
        game = replace(game, point=rules.next_point(total, game.point))
        return announcer.point(_enter(game, "point", update), update)
    gains = rules.shares(game.pot, game.shown, right)
    return _score(game, Round(game.act, game.shown, gains, game.shooter), update)


def _score(game: M, played: Round, update: Update) -> M:
    game = _enter(replace(game, history=(*game.history, played)), "result", update)
    figures.record(game, update)
    return announcer.result(game, update)


def after_result(game: M, update: Update) -> M:
    """Go on to the next round, the standings, or the podium."""
    if game.decided:
        return finish(game, update)
    game = replace(game, point=None)
    if game.number + 1 == rules.ROUNDS_IN[game.act]:
        return announcer.standings(_enter(game, "standings", update), update)
    pot = 0 if game.act == FINALE else rules.next_pot(game.history)
    return start_round(replace(game, number=game.number + 1, pot=pot), update)


def finish(game: M, update: Update) -> M:
    """End the match."""
    return announcer.ending(_enter(game, "over", update), update)
