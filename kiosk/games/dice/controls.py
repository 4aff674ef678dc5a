"""Which buttons work in a dice game, and their labels."""

from kiosk.core import N_, ROLL, Context, Controls
from kiosk.core.button_labels import CASH_OUT as CASH_OUT
from kiosk.core.button_labels import CONTINUE, HOW_MUCH, PLAY_AGAIN, START_FOR_ALL, WHERE
from kiosk.core.buttons import labels
from kiosk.games.dice import guesses
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table import QUICK_PAYOFF, DiceState
from kiosk.games.game import JOIN

KEEP_PLAYING = N_("Keep playing")
NUDGES = {"raise": N_("A bit more"), "lower": N_("A bit less")}
"""The labels of the choices that reach an exact amount with no hold."""


def of(game: DiceState, ctx: Context) -> Controls:
    """Return the game's `controls`."""
    guessers = [seat.station for seat in game.seats if may_guess(game, seat)]
    controls = labels(guessers, *guesses.LABELS)
    if game.throwing:
        return controls | game.throw.controls(ctx)
    if ctx.now < game.opens:
        return {}
    if game.phase == "paying":
        return {ROLL: N_("Skip")} if game.paying_seconds > QUICK_PAYOFF else {}
    if game.phase == "last-look":
        return {ROLL: CONTINUE}
    playing: Controls = {}
    for station in () if game.closing else ctx.stations:
        playing |= labels([station], *_labels(game, station, ctx))
    controls = playing | controls
    if game.phase == "again":
        controls[ROLL] = answers(game)[1]
    elif game.waiting_roll:
        controls[ROLL] = N_("Get ready…")
    elif game.phase == "betting" and game.may_throw():
        controls |= game.throw.controls(ctx)
    return controls


def may_guess(game: DiceState, seat: Seat) -> bool:
    """Return whether a seat can guess the next throw: once, and before the dice leave the hand."""
    return seat.bust and not seat.guesses.side and game.phase in ("again", "betting", "shaking")


def answers(game: DiceState) -> tuple[str, str]:
    """Return the labels of blue and Roll at "Play again?".

    Blue answers for one seat and Roll for all, so for a player alone they are the same.
    """
    active = [seat for seat in game.seats if seat.active]
    if all(seat.status == "cashing" for seat in active):
        return KEEP_PLAYING, CONTINUE
    return (N_("I’m in"), START_FOR_ALL) if active[1:] else (PLAY_AGAIN, PLAY_AGAIN)


def _labels(game: DiceState, station: int, ctx: Context) -> tuple[str, str]:
    """Return the labels of a playing station's red and blue. An empty one disables its button."""
    seat = game.seats[0] if game.seat_guessed else game.seat(station)
    if seat and seat.status == "cashing":
        return "", KEEP_PLAYING
    if game.phase == "over" or (seat and not seat.present):
        return "", ""
    if not seat or seat.status == "resting":
        return (JOIN, JOIN) if seat or game.may_join(ctx) else ("", "")
    if game.phase == "again":
        cash_out = CASH_OUT if ctx.now >= game.cash_out_opens(station, ctx) else ""
        return cash_out, answers(game)[0] if seat.status == "playing" else ""
    if not game.spots(seat.purse.bets):
        return "", ""
    return HOW_MUCH if game.amounts(seat, ctx) else "", WHERE
