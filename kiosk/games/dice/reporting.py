"""A dice game in words and fields: its headline, its prompts and its state for replays."""

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.core.players import Player
from kiosk.core.screen import StateFields
from kiosk.games.dice import chase, lead, suspense
from kiosk.games.dice.prompt import IN_FULL
from kiosk.games.dice.table import DiceState
from kiosk.games.game import player


def headline(game: DiceState, ctx: Context) -> str:
    """Return the game's `headline`."""
    if game.phase == "over":
        return _ending(game, ctx)
    if game.phase == "again":
        return _("Play again?")
    if game.phase == "paying":
        return _result(game, ctx)
    if game.phase == "last-look" and game.bets_returned:
        return _("No throws left: bets go back")
    if game.phase == "last-look":
        return _("Time is up") if game.closing else _("Out of chips")
    return _("Waiting for the last bets") if game.waiting_roll else game.prompt()


def _result(game: DiceState, ctx: Context) -> str:
    """Return the headline for a pay-off: what each seat has won or lost."""
    results = {s.station: won_or_lost(s.won, ctx.settings) for s in game.seats if s.decisions}
    if len(game.seats) == 1:
        return "".join(results.values())
    return ", ".join(f"{player(station)}: {text}" for station, text in results.items())


def _ending(game: DiceState, ctx: Context) -> str:
    """Return the headline for a finished game."""
    best = max(seat.purse.bank for seat in game.final_seats)
    amount = money(best, ctx.settings)
    if not best:
        return _("Out of chips")
    if top := lead.sole_leader(game.final_seats):
        return _("{player} is top with {amount}").format(player=player(top), amount=amount)
    return _("Cashed out with {amount}").format(amount=amount)


def round_number(game: DiceState, ctx: Context) -> int:
    """Return the number of the round that is being played, or whose result is shown."""
    number = game.rounds + (not game.closing and not (game.showing_result and game.round_ended))
    number += game.bets_returned and not game.round_ended
    return min(number, ctx.settings.booth.round_limit or number)


def round_text(game: DiceState, ctx: Context) -> str:
    """Return that round in words, with any limit."""
    limit = ctx.settings.booth.round_limit
    text = _("Round {number} of {limit}") if limit else _("Round {number}")
    return text.format(number=round_number(game, ctx), limit=limit)


def prompts(game: DiceState, ctx: Context) -> dict[int, tuple[str, ...]]:
    """Return the lines that each seat that is playing is told about the coming throw."""
    seats = [seat for seat in game.seats if seat.active]
    if game.phase == "landing":
        return {seat.station: (suspense.needs(game.prospects(seat, ctx)),) for seat in seats}
    if game.phase == "betting" or game.throwing:
        return {seat.station: chase.prompt(game, seat, ctx).lines for seat in seats}
    return {}


def banks(game: DiceState, ctx: Context) -> dict[Player, str]:
    """Return each seat's bank, which leaves out its bets, in a few characters."""
    return {
        Player(seat.station): money(seat.purse.bank, ctx.settings, IN_FULL) for seat in game.seats
    }


def state_fields(game: DiceState) -> StateFields:
    """Return the replay fields. A seat that has just gone broke stays until play moves on."""
    paid = game.showing_result
    shown = [seat for seat in game.seats if seat.present or (paid and seat.decisions)]
    seats = game.final_seats if game.phase == "over" else shown
    guesses = {seat.station: seat.guesses for seat in game.seats if seat.bust}
    return {
        "phase": game.phase,
        "rounds": game.rounds,
        "dice": None if game.throwing else game.dice,
        "payoff": game.payoff if paid else None,
        "seats": [seat.state_fields() for seat in seats],
        "leaders": list(lead.leaders(seats if game.phase == "over" else game.seats)),
        "roll_waits": bool(game.waiting_roll),
        "guesses": [
            {"seat": station, "guess": each.side, "right": each.right, "made": each.made}
            for station, each in guesses.items()
        ],
    }
