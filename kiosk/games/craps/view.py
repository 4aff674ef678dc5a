"""The drawing of Craps."""

from collections.abc import Iterator
from functools import partial

from kiosk.games.api import Context, _
from kiosk.games.craps import felt, rules, signs, words
from kiosk.games.craps.felt import COLOUR, Felt
from kiosk.games.craps.play import Craps
from kiosk.games.dice import chips_view, play_view, table_view
from kiosk.games.dice.layout import lay_out
from kiosk.games.dice.rules import Spot
from kiosk.games.dice.seat import Seat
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
        spots=partial(_spots, stage, game, spots),
        lettering=partial(_lettering, stage, game, spots, ctx),
        goal=partial(signs.draw, stage, layout.banner, game),
        verdict=_verdict(game),
        reason=_reason(game) if game.showing_result and game.round_ended else "",
        advice=_advice(game),
        shooter=game.thrower if len(game.seats) > 1 else 0,
    )
    play_view.draw(stage, layout, game, look, ctx)


def _bettors(game: Craps) -> list[Seat]:
    """Return the seats that may still change their bets."""
    return [seat for seat in game.seats if seat.active and not game.closing]


def _placed(stage: Stage, game: Craps, spots: Felt) -> Iterator[tuple[Spot, Box, bool]]:
    """Yield each printed spot, its box as it comes forward, and whether it is closed to all."""
    if game.opened is None:
        return
    point = game.last_point if game.showing_result else game.point
    in_use = {spot for seat in _bettors(game) for spot in rules.spots(seat.purse.bets, point)}
    if game.showing_result:
        in_use |= {bet.spot for seat in game.seats for bet in seat.decisions}
    rise = round(24 * (1 - overshoot(stage.anim.progress(game.opened, _COME_FORWARD))))
    for spot, box in zip(felt.PRINTED, spots.boxes, strict=True):
        yield spot, box.moved(0, rise), spot not in in_use


def _spots(stage: Stage, game: Craps, spots: Felt) -> None:
    """Draw the line alone or, once they have come forward, all the spots with the cursors."""
    if game.opened is None:
        table_view.outline(stage, spots.line, COLOUR)
    placed = list(_placed(stage, game, spots))
    for _spot, box, closed in placed:
        table_view.outline(stage, box, COLOUR, closed=closed)
    choosing = _bettors(game) if game.phase == "betting" else []
    for spot, box, _closed in placed:
        if here := tuple(seat.station for seat in choosing if seat.cursor == spot):
            table_view.highlight(stage, box, here)
        elif game.point and spot == rules.PLACE[game.point]:
            table_view.spotlight(stage, box)


def _lettering(stage: Stage, game: Craps, spots: Felt, ctx: Context) -> None:
    """Draw the words on the spots, the puck, and each cursor that is on an empty spot."""
    if game.opened is None:
        felt.name_line(stage, spots)
        return
    for spot, box, closed in _placed(stage, game, spots):
        felt.marking(stage, spots, spot, box, closed=closed)
    _puck(stage, game, spots)
    for seat in _bettors(game) if game.phase == "betting" else ():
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


def _reason(game: Craps) -> str:
    total, point = game.totals[-1], game.last_point
    if not point:
        return _("{total} on the first throw: {verdict}").format(
            total=total, verdict=_verdict(game)
        )
    other = point if total == 7 else 7
    return _("The {first} came before the {second}.").format(first=total, second=other)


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
