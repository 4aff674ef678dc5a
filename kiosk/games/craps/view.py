"""The drawing of Craps."""

from functools import partial

from kiosk.games.api import Context, _
from kiosk.games.craps import felt, rules, signs, words
from kiosk.games.craps.felt import COLOUR, Felt
from kiosk.games.craps.play import Craps
from kiosk.games.dice import chips_view, play_view, table_view
from kiosk.games.dice.layout import lay_out
from kiosk.graphics import Box, Point, Stage, die, theme
from kiosk.graphics.easing import ease_in_out, lerp_point, overshoot

_COME_FORWARD = 0.3
"""Seconds in which the other spots slide into place, when they are first shown."""


def draw(stage: Stage, game: Craps, ctx: Context) -> None:
    """Draw the game in play."""
    layout = lay_out(stage.body, len(ctx.stations))
    spots = felt.divide(layout.felt, len(ctx.stations), stage.portrait)
    look = play_view.Look(
        felt=COLOUR,
        dice=die.CASINO,
        areas=spots.simple_throw if game.opened is None else spots.throw,
        slots=partial(felt.slot, spots, game.opened is None),
        spots=partial(_spots, stage, game, spots, ctx),
        goal=partial(signs.draw, stage, layout.banner, game),
        verdict=_verdict(game),
        advice=_advice(game),
        shooter=game.thrower if len(game.seats) > 1 else 0,
    )
    play_view.draw(stage, layout, game, look, ctx)


def _spots(stage: Stage, game: Craps, spots: Felt, ctx: Context) -> None:
    """Draw the line alone or, once they have come forward, all the spots with the cursors."""
    if game.opened is None:
        felt.big_line(stage, spots)
        return
    seats = [seat for seat in game.seats if seat.active and not game.closing]
    point = game.last_point if game.showing_result else game.point
    in_use = {spot for seat in seats for spot in rules.spots(seat.purse.bets, point)}
    if game.showing_result:
        in_use |= {bet.spot for seat in game.seats for bet in seat.decisions}
    rise = round(24 * (1 - overshoot(stage.anim.progress(game.opened, _COME_FORWARD))))
    for spot, box in zip(felt.PRINTED, spots.boxes, strict=True):
        felt.marking(stage, spots, spot, box.moved(0, rise), closed=spot not in in_use)
    if game.point:
        table_view.spotlight(stage, spots.box(rules.PLACE[game.point]))
    _puck(stage, game, spots)
    if game.phase != "betting":
        return
    for spot in dict.fromkeys(seat.cursor for seat in seats):
        here = tuple(seat.station for seat in seats if seat.cursor == spot)
        table_view.highlight(stage, spots.box(spot).moved(0, rise), here)
    for seat in seats:
        if game.amounts(seat, ctx):
            chips_view.cursor(stage, game, seat, partial(felt.slot, spots, False))


def _puck(stage: Stage, game: Craps, spots: Felt) -> None:
    """Draw the ON/OFF puck on the rail, which slides to the point's number and back."""

    def place(point: int | None) -> Point:
        box = spots.box(rules.PLACE[point or 4])
        return box.centre[0] if point else box.x + 10, box.y - 16

    slide = ease_in_out(stage.anim.progress(game.landed + 0.1, 0.5))
    box = Box.around(lerp_point(place(game.last_point), place(game.point), slide), 92, 56)
    stage.plate(box, theme.cream if game.point else theme.panel, radius=28)
    stage.text("ON" if game.point else "OFF", box, 36, theme.ink if game.point else theme.cream)


def _verdict(game: Craps) -> str:
    """Return what the last throw meant for the round, or "" once a new round has begun."""
    if not game.totals or (game.round_ended and not game.showing_result):
        return ""
    total = game.totals[-1]
    match rules.pass_wins(total, game.last_point):
        case None:
            return _("Roll again!") if game.last_point else _("is the point")
        case True:
            return _("Point made") if game.last_point else _("Pass line wins")
    return _("Seven out") if game.last_point else _("Pass line loses")


def _advice(game: Craps) -> str:
    """Return the explanation of the bet under the cursor that moved last, if one has."""
    seats = [seat for seat in game.seats if seat.active and seat.changed > game.since]
    if game.phase != "betting" or game.opened is None or not seats:
        return ""
    seat = max(seats, key=lambda seat: seat.changed)
    condition = words.condition(seat.cursor, seat.purse.bets, game.point)
    return _("{spot} wins {condition}").format(
        spot=words.spot_name(seat.cursor), condition=condition
    )
