"""People coming and going: a seat passes between a person and its cat."""

from kiosk.games.api import Update, cues, replace
from kiosk.games.party import announcer
from kiosk.games.party.rounds import M
from kiosk.games.party.rules import FINALE, OVER_UNDER, ROUNDS_IN, Choice
from kiosk.games.party.state import Contestant

MISSES_ALLOWED = 1
"""The pots that a person can sit out, and keep the seat."""


def _with(game: M, seat: int, contestant: Contestant) -> M:
    return replace(game, contestants=game.contestants | {seat: contestant})


def _with_pick(game: M, seat: int, choice: Choice | None) -> M:
    """Give a seat its cat's pick or, with None, ask its person for one, if picks are open."""
    picks = game.picks
    if game.phase != "picking" or seat == game.shooter:
        return game
    fixed = tuple(each for each in picks.fixed if each != seat) + (seat,) * bool(choice)
    picks = replace(picks, choices=picks.choices | {seat: choice}, fixed=fixed)
    return replace(game, picks=picks if choice else replace(picks, phase="picking"))


def take(game: M, seat: int, update: Update) -> M:
    """Seat a newcomer, or a person who has come back. They keep the cat's stars."""
    before = game.contestants[seat]
    after_act_1 = len(game.history) >= ROUNDS_IN[OVER_UNDER]
    late = before.late if before.status == "away" else after_act_1
    game = _with(
        game, seat, replace(before, status="person", misses=0, late=late, since=update.now)
    )
    update.play(cues.JOIN)
    return _with_pick(game, seat, None)


def move_only_person(game: M, seat: int) -> M:
    """Move the one person, whose seat was a guess, to the station that they have pressed."""
    (guess,) = game.playing
    game = _with(
        replace(game, seat_guessed=False), guess, Contestant(game.contestants[guess].character)
    )
    game = _with_pick(game, guess, game.cat_picks[guess])
    return _with_pick(
        _with(game, seat, replace(game.contestants[seat], status="person")), seat, None
    )


def give_to_cat(game: M, seat: int, update: Update) -> M:
    """Let the cat have a seat until its person comes back."""
    game = _with(game, seat, replace(game.contestants[seat], status="away", since=update.now))
    if seat in game.picks.choices and game.phase == "picking" and seat != game.shooter:
        game = _with_pick(game, seat, game.cat_picks[seat])
        game = replace(game, picks=game.picks.pick(seat, game.cat_picks[seat], update))
    return announcer.cat_steps_in(without_needless_wait(game), update)


def without_needless_wait(game: M) -> M:
    """Stop the time limit that a pick began, unless some person's pick still stands."""
    picked = any(game.picks.choices.get(seat) for seat in game.playing if seat != game.shooter)
    return game if picked else replace(game, first_pick=None)


def miss(game: M, update: Update) -> M:
    """Sit out those who have not picked. In the finale, or after too many, they have left."""
    for seat in game.picks.waiting_for:
        misses = game.contestants[seat].misses + 1
        game = _with(game, seat, replace(game.contestants[seat], misses=misses))
        if game.act != FINALE:
            game = replace(game, picks=game.picks.without(seat, update))
        if game.act == FINALE or misses > MISSES_ALLOWED:
            game = give_to_cat(game, seat, update)
    return game
