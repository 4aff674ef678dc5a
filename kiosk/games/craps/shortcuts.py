"""Holding blue: it takes a bet down, puts back those that a throw took, or steps between areas.

While blue is held it goes from one stop to the next. An area is entered at once, and anything that
moves chips waits for blue to be released on it, so holding on passes over it harmlessly.
"""

from typing import Literal, Self

from kiosk.games.api import (
    NEVER,
    ROLL,
    Button,
    Context,
    State,
    Update,
    blue,
    cues,
    replace,
    station_of,
)
from kiosk.games.craps import spots
from kiosk.games.craps.table import CrapsTable
from kiosk.games.dice.rules import Bets, Spot
from kiosk.games.dice.seat import Seat

Action = Literal["take-down", "put-back"]

TO_AN_AREA, TO_AN_ACTION = 0.5, 0.8
"""Seconds of holding until a first stop of each kind. A slow tap must not move chips."""
AT_AN_AREA, AT_AN_ACTION = 0.5, 0.9
"""Seconds for which the hold stays at a stop of each kind."""


class Stop(State, frozen=True):
    """One stop of a hold: where the cursor goes, and what releasing blue there does."""

    spot: Spot
    action: Action | None = None


class Hold(State, frozen=True):
    """A held blue button."""

    stops: tuple[Stop, ...]
    due: float
    """When it goes to the next stop."""
    reached: int = 0
    """How many stops it has come to. It goes round them again and again."""

    @property
    def stop(self) -> Stop | None:
        """The stop that it is at, or None while it may still be a tap."""
        return self.stops[(self.reached - 1) % len(self.stops)] if self.reached else None


class Shortcuts(CrapsTable, frozen=True, kw_only=True):
    """The part of Craps that handles a held blue button."""

    holds: dict[int, Hold] = {}  # noqa: RUF012 - msgspec copies an empty default
    """The hold at each station that has one."""
    taken: dict[int, Bets] = {}  # noqa: RUF012
    """The bets that each station could put back, once their spots are open."""

    def offered_action(self, station: int) -> Action | None:
        """Return what releasing this station's blue button would do now."""
        hold = self.holds.get(station)
        return hold.stop.action if hold and hold.stop else None

    def actions(self, seat: Seat, ctx: Context) -> list[Action]:
        """Return the actions that holding blue would offer a seat, in order."""
        bets = seat.purse.bets
        found: list[Action] = []
        if seat.cursor in bets and seat.cursor in self.spots(bets):
            found.append("take-down")
        if self.with_bets_back(seat, ctx).purse != seat.purse:
            found.append("put-back")
        return found

    def with_bets_back(self, seat: Seat, ctx: Context) -> Seat:
        """Return the seat with each taken bet on its spot again, if that is open and empty.

        A bet that the seat cannot afford, or that is over a limit, is as large as it can be.
        """
        for spot, stake in self.taken.get(seat.station, {}).items():
            bets = seat.purse.bets
            if spot in self.spots(bets) and spot not in bets and not self._doubles(seat, spot):
                most = max(self.amounts(replace(seat, cursor=spot), ctx), default=0)
                amount = min(stake - stake % self.unit(spot, bets), most)
                usual = (spot, amount) if amount and spot in self.LINE else seat.default_bet
                seat = replace(seat, purse=seat.purse.bet(spot, amount), default_bet=usual)
        return seat

    def _doubles(self, seat: Seat, spot: Spot) -> bool:
        """Return whether a bet on this spot would be a second line bet."""
        return spot in self.LINE and bool(self.line_of(seat))

    def remember_taken(self) -> Self:
        """Note the bets that a throw has just taken. Those that need a point wait for one."""
        taken = {}
        for seat in self.seats:
            were_open = self.spots(seat.purse.bets)
            waiting = {} if self.point else self.taken.get(seat.station, {})
            gone = (bet for bet in seat.decisions if not bet.then and bet.spot not in self.LINE)
            taken[seat.station] = {
                **{spot: stake for spot, stake in waiting.items() if spot not in were_open},
                **{bet.spot: bet.stake for bet in gone},
            }
        return replace(self, taken=taken)

    def press(self, button: Button, update: Update) -> Self:
        station = station_of(button)
        seat = self.seats[0] if self.seat_guessed else self.seat(station)
        game = super().press(button, update)
        if button == ROLL:
            return replace(game, holds={})
        choosing = button == blue(station) and self.phase == "betting" and seat and seat.active
        hold = self._new_hold(replace(seat, station=station), update) if seat and choosing else None
        return game._with_hold(station, hold)

    def _new_hold(self, seat: Seat, update: Update) -> Hold | None:
        """Return the hold that starts from a seat's cursor, if it would have anywhere to go."""
        stops = [Stop(seat.cursor, action) for action in self.actions(seat, update)]
        if self.table == "full":
            areas = spots.areas(self.table, seat.purse.bets, self.point)
            after = 1 + next(at for at, area in enumerate(areas) if seat.cursor in area)
            stops += [Stop(area[0]) for area in areas[after:] + areas[:after]]
        elif stops:
            stops.append(Stop(seat.cursor))
        else:
            return None
        return Hold(tuple(stops), update.now + (TO_AN_ACTION if stops[0].action else TO_AN_AREA))

    def _with_hold(self, station: int, hold: Hold | None) -> Self:
        others = {at: each for at, each in self.holds.items() if at != station}
        return replace(self, holds=others | {station: hold} if hold else others)

    def due(self, ctx: Context) -> float:
        return min(super().due(ctx), *(hold.due for hold in self.holds.values()), NEVER)

    def tick(self, update: Update) -> Self:
        game = super().tick(update)
        for station, hold in self.holds.items():
            if update.now > hold.due:  # Play was paused, as it is for a hold to leave.
                game = game._with_hold(station, None)
            elif update.now == hold.due and (seat := game.seat(station)):
                update.play(cues.MOVE)
                stop = hold.stops[hold.reached % len(hold.stops)]
                due = update.now + (AT_AN_ACTION if stop.action else AT_AN_AREA)
                moved = replace(seat, cursor=stop.spot, changed=update.now, chip_move=None)
                game = game.with_seat(moved)._with_hold(
                    station, Hold(hold.stops, due, hold.reached + 1)
                )
        return game

    def release(self, button: Button, update: Update) -> Self:
        station = station_of(button)
        if not station or button != blue(station):
            return super().release(button, update)
        action, seat, game = self.offered_action(station), self.seat(station), self.drop(button)
        if not (action and seat):
            return game
        update.play(cues.CHIP)
        if action == "put-back":
            seat, taken = self.with_bets_back(seat, update), self.taken[station]
            taken = {spot: stake for spot, stake in taken.items() if spot not in seat.purse.bets}
        else:
            taken = self.taken.get(station, {}) | {seat.cursor: seat.purse.bets[seat.cursor]}
            seat = self.with_stake(seat, seat.purse.bet(seat.cursor, 0), update)
        game = game.with_seat(replace(seat, changed=update.now))
        return replace(game, taken=self.taken | {station: taken})

    def drop(self, button: Button) -> Self:
        """Forget a held button.

        The service menu and a restart drop Roll before they release the other buttons, so dropping
        Roll ends every hold, and neither of them moves any chips.
        """
        station, game = station_of(button), super().drop(button)
        if button == ROLL:
            return replace(game, holds={})
        return game._with_hold(station, None) if station and button == blue(station) else game

    def undo(self, station: int, before: Self) -> Self:
        return replace(super().undo(station, before), holds={})
