"""Holding blue: it takes a bet down, puts back those that a throw took, or steps between areas.

While blue is held it goes from one stop to the next. An area is entered at once, and anything that
moves chips waits for blue to be released on it, so holding on passes over it harmlessly.
"""

from typing import TypeVar

from kiosk.games.api import N_, ROLL, Button, Context, Update, blue, cues, replace, station_of
from kiosk.games.craps import spots
from kiosk.games.craps.hold import Action, Hold, Stop
from kiosk.games.craps.table import CrapsTable
from kiosk.games.dice.rules import Spot
from kiosk.games.dice.seat import Seat

G = TypeVar("G", bound=CrapsTable)

TO_AN_AREA, TO_AN_ACTION = 0.5, 0.8
"""Seconds of holding until a first stop of each kind. A slow tap must not move chips."""
AT_AN_AREA, AT_AN_ACTION = 0.5, 0.9
"""Seconds for which the hold stays at a stop of each kind."""

_LABELS: dict[Action, str] = {"take-down": N_("Take it down"), "put-back": N_("Same again")}
NEXT_AREA = "next-area"


def offered_action(game: CrapsTable, station: int) -> Action | None:
    """Return what releasing this station's blue button would do now."""
    hold = game.holds.get(station)
    return hold.stop.action if hold and hold.stop else None


def actions(game: CrapsTable, seat: Seat, ctx: Context) -> list[Action]:
    """Return the actions that holding blue would offer a seat, in order."""
    bets = seat.purse.bets
    found: list[Action] = []
    if seat.cursor in bets and seat.cursor in game.spots(bets):
        found.append("take-down")
    if _with_bets_back(game, seat, ctx).purse != seat.purse:
        found.append("put-back")
    return found


def _with_bets_back(game: CrapsTable, seat: Seat, ctx: Context) -> Seat:
    """Return the seat with each taken bet on its spot again, if that is open and empty.

    A bet that the seat cannot afford, or that is over a limit, is as large as it can be.
    """
    for spot, stake in game.taken.get(seat.station, {}).items():
        bets = seat.purse.bets
        second_line_bet = spot in game.LINE and game.line_of(seat)
        if spot in game.spots(bets) and spot not in bets and not second_line_bet:
            most = max(game.amounts(replace(seat, cursor=spot), ctx), default=0)
            amount = min(stake - stake % game.unit(spot, bets), most)
            usual = (spot, amount) if amount and spot in game.LINE else seat.default_bet
            seat = replace(seat, purse=seat.purse.bet(spot, amount), default_bet=usual)
    return seat


def remember_taken(game: G) -> G:
    """Note the bets that a throw has just taken. Those that need a point wait for one."""
    taken = {}
    for seat in game.seats:
        were_open = game.spots(seat.purse.bets)
        waiting = {} if game.point else game.taken.get(seat.station, {})
        gone = (bet for bet in seat.decisions if not bet.then and bet.spot not in game.LINE)
        taken[seat.station] = {
            **{spot: stake for spot, stake in waiting.items() if spot not in were_open},
            **{bet.spot: bet.stake for bet in gone},
        }
    return replace(game, taken=taken)


def pressed(before: G, game: G, button: Button, update: Update) -> G:
    """Return the game, which has just taken a press, with any hold that it starts or ends."""
    if button == ROLL:
        return replace(game, holds={})
    station = station_of(button)
    seat = before.seats[0] if before.seat_guessed else before.seat(station)
    if seat and seat.active and button == blue(station) and before.phase == "betting":
        return _with_hold(game, station, _new_hold(before, replace(seat, station=station), update))
    return _with_hold(game, station, None)


def _new_hold(game: CrapsTable, seat: Seat, update: Update) -> Hold | None:
    """Return the hold that starts from a seat's cursor, if it would have anywhere to go."""
    stops = [Stop(seat.cursor, action) for action in actions(game, seat, update)]
    if game.table == "full":
        stops += map(Stop, _area_starts(game, seat))
    elif stops:
        stops.append(Stop(seat.cursor))
    else:
        return None
    return Hold(tuple(stops), update.now + (TO_AN_ACTION if stops[0].action else TO_AN_AREA))


def _area_starts(game: CrapsTable, seat: Seat) -> list[Spot]:
    """Return the first spot of each open area, from the one after the cursor's."""
    areas = spots.areas(game.table, seat.purse.bets, game.point)
    after = 1 + next(at for at, area in enumerate(areas) if seat.cursor in area)
    return [area[0] for area in areas[after:] + areas[:after]]


def without_holding(game: CrapsTable, seat: Seat, ctx: Context) -> dict[str, str]:
    """Return the labels, by name, of all that holding blue would offer a seat."""
    found: dict[str, str] = {action: _LABELS[action] for action in actions(game, seat, ctx)}
    return found | {NEXT_AREA: N_("Next area")} if game.table == "full" else found


def to_next_area(game: G, seat: Seat, update: Update) -> G:
    """Move a seat's cursor to the first spot of the next area."""
    return _with_cursor(game, seat, _area_starts(game, seat)[0], update)


def _with_cursor(game: G, seat: Seat, spot: Spot, update: Update) -> G:
    update.play(cues.MOVE)
    return game.with_seat(replace(seat, cursor=spot, changed=update.now, chip_move=None))


def _with_hold(game: G, station: int, hold: Hold | None) -> G:
    others = {at: each for at, each in game.holds.items() if at != station}
    return replace(game, holds=others | {station: hold} if hold else others)


def tick(game: G, update: Update) -> G:
    """Move each hold that is due to its next stop."""
    for station, hold in game.holds.items():
        if update.now > hold.due:  # Play was paused, as it is for a hold to leave.
            game = _with_hold(game, station, None)
        elif update.now == hold.due and (seat := game.seat(station)):
            stop = hold.stops[hold.reached % len(hold.stops)]
            due = update.now + (AT_AN_ACTION if stop.action else AT_AN_AREA)
            moved_on = Hold(hold.stops, due, hold.reached + 1)
            game = _with_hold(_with_cursor(game, seat, stop.spot, update), station, moved_on)
    return game


def released(game: G, station: int, update: Update) -> G:
    """End a station's hold, and carry out any action that it had stopped at."""
    action, seat = offered_action(game, station), game.seat(station)
    game = _with_hold(game, station, None)
    return carry_out(game, seat, action, update) if action and seat else game


def carry_out(game: G, seat: Seat, action: str, update: Update) -> G:
    """Carry out one of a seat's `actions`."""
    station = seat.station
    update.play(cues.CHIP)
    if action == "put-back":
        seat, taken = _with_bets_back(game, seat, update), game.taken[station]
        taken = {spot: stake for spot, stake in taken.items() if spot not in seat.purse.bets}
    else:
        taken = game.taken.get(station, {}) | {seat.cursor: seat.purse.bets[seat.cursor]}
        seat = game.with_stake(seat, seat.purse.bet(seat.cursor, 0), update)
    game = game.with_seat(replace(seat, changed=update.now))
    return replace(game, taken=game.taken | {station: taken})


def dropped(game: G, button: Button) -> G:
    """End the hold of a button that nobody let go of.

    The service menu and a restart drop Roll before they release the other buttons, so dropping
    Roll ends every hold, and neither of them moves any chips.
    """
    station = station_of(button)
    if button == ROLL:
        return replace(game, holds={})
    return _with_hold(game, station, None) if station and button == blue(station) else game
