"""The logic of Craps."""

from typing import Self

from kiosk.games.api import (
    LONG_AGO,
    N_,
    ROLL,
    Button,
    Context,
    Dice,
    Lines,
    Party,
    Settings,
    StateFields,
    Update,
    _,
    blue,
    is_red,
    player,
    replace,
    station_of,
)
from kiosk.games.craps import calls, rules, shortcuts, spots, words
from kiosk.games.craps.table import TABLE, CrapsTable
from kiosk.games.dice import chances
from kiosk.games.dice.chances import Wager
from kiosk.games.dice.prompt import Prompt, offer
from kiosk.games.dice.rules import Spot
from kiosk.games.dice.seat import Seat

HOT = 2
"""The number of points that a shooter must make in one hand, to be hot."""
SEVEN_OUT_SECONDS = 3.2
"""The least seconds for which a seven-out is shown with its reason, unless Roll skips it."""
_COUNTED_THROWS = 45
"""The longest limit on throws that the operator's chances allow for. More take too long."""


class Craps(CrapsTable, frozen=True, kw_only=True):
    """A dice game with a point, and a shooter who keeps the dice until a seven-out."""

    NAME = "craps"
    TITLE = N_("Craps")
    BLURB = N_("Make your point before a seven.")
    MUSIC = calls.MUSIC

    last_point: int | None = None
    """The point before the last throw."""
    shooter: int = 0
    """The station that holds the dice, or 0 until the first is chosen."""
    opened: float | None = LONG_AGO
    """When the spots other than the line came forward, or None while only the line is shown."""
    points_made: int = 0
    """The points that the shooter has made since taking the dice."""

    @classmethod
    def start(cls, party: Party, update: Update) -> Self:
        return replace(super().start(party, update), opened=None, table=TABLE.get(update.settings))

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("First throw: 7 or 11 wins. 2, 3 or 12 loses."),
            _("Any other number becomes your point."),
            _("Roll your point again before a 7 to win."),
        )

    @classmethod
    def wagers(cls, settings: Settings) -> tuple[Wager, ...]:
        return ((244 / 495, 1),)

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        throws = cls.most_throws(settings)
        rounds = rules.pass_by_throw(throws) if 0 < throws <= _COUNTED_THROWS else None
        return chances.describe(_(cls.TITLE), cls.wagers(settings), settings, rounds)

    def call_lines(self, dice: Dice) -> Lines:
        if sum(dice) == 7 and self.point:
            return calls.SEVEN_OUT
        if sum(dice) == 7 and not self.anyone_lost:
            return calls.NATURAL
        unfit = calls.CHEERFUL if self.anyone_lost else ()
        return tuple(line for line in calls.total(dice) if line.name not in unfit)

    def remark_lines(self, total: int) -> Lines:
        if self.closing:
            return ()
        special = calls.for_bets(self.seats)
        if special and self.point and self.payoff == "even":
            return special
        match rules.pass_wins(total, self.point):
            case None:
                return calls.ROLL_AGAIN if self.point else calls.POINTS[total]
            case True:
                return () if self.anyone_lost else calls.LINE_WINS
        return calls.LINE_LOSES if self.anyone_lost and not self.point else ()

    def feat_lines(self, total: int) -> Lines:
        heat = self.points_made + 1 - HOT
        if total == self.point and heat >= 0:
            return calls.HOT_SHOOTER[heat : heat + 1]
        return calls.for_bets(self.seats)

    def after_throw(self, total: int) -> Self:
        made = self.points_made + (total == self.point)
        point = rules.next_point(total, self.point)
        game = replace(
            shortcuts.remember_taken(self), point=point, last_point=self.point, points_made=made
        )
        game = replace(game, page=(self.page, *self.pages_to_settle)[-1])
        return game._pass_dice() if game.sevened_out else game

    @property
    def sevened_out(self) -> bool:
        """Whether the latest throw was a 7 that came before the point."""
        return bool(self.last_point and self.dice and sum(self.dice) == 7)

    @property
    def paying_seconds(self) -> float:
        return max(super().paying_seconds, SEVEN_OUT_SECONDS * self.sevened_out)

    def round_lines(self) -> Lines:
        multiplayer = sum(seat.active for seat in self.seats) > 1
        return calls.NEW_SHOOTER if multiplayer and self.sevened_out else calls.COMING_OUT

    def may_throw(self) -> bool:
        return self._may_shoot(self.thrower)

    def _may_shoot(self, station: int) -> bool:
        """Return whether this station may throw. A come-out needs a line bet, if it has money."""
        seat = self.seat(station)
        return bool(
            self.point or self.closing or not seat or not seat.purse.bank or self.line_of(seat)
        )

    @property
    def thrower(self) -> int:
        """The station that throws next: the shooter or, without a line bet, the next with one.

        `shooter` changes only at the throw, so a shooter who steps a bet through 0 keeps the dice.
        """
        if self.phase != "betting":
            return self.shooter
        return next(filter(self._may_shoot, [self.shooter, *self._next_shooters()]), self.shooter)

    def press(self, button: Button, update: Update) -> Self:
        game = shortcuts.pressed(self, super().press(button, update), button, update)
        if button == ROLL and self.phase == "betting":
            return game if self.thrower == self.shooter else game._with_shooter(self.thrower)
        first_look = self.opened is None and self._leaves_the_line(button)
        return replace(game, opened=update.now) if first_look else game

    def _leaves_the_line(self, button: Button) -> bool:
        """Return whether a press looks for another spot, or bets on one."""
        seat = self.seats[0] if self.seat_guessed else self.seat(station_of(button))
        betting = seat and seat.active and self.phase == "betting"
        return bool(seat and betting and not (is_red(button) and seat.cursor in spots.LINE))

    def release(self, button: Button, update: Update) -> Self:
        if (station := station_of(button)) and button == blue(station):
            return shortcuts.released(self, station, update)
        return super().release(button, update)

    def drop(self, button: Button) -> Self:
        return shortcuts.dropped(super().drop(button), button)

    def tap_actions(self, station: int, ctx: Context) -> dict[str, str]:
        seat = self.bettor(station)
        own = shortcuts.without_holding(self, seat, ctx) if seat else {}
        return own | super().tap_actions(station, ctx)

    def do_tap_action(self, station: int, action: str, update: Update) -> Self:
        seat = self.bettor(station)
        if not seat or action in super().tap_actions(station, update):
            return super().do_tap_action(station, action, update)
        seat = replace(seat, idle_rounds=-1)
        if action != shortcuts.NEXT_AREA:
            return shortcuts.carry_out(self, seat, action, update)
        game = shortcuts.to_next_area(self, seat, update)
        return replace(game, opened=update.now) if self.opened is None else game

    def due(self, ctx: Context) -> float:
        return min([super().due(ctx), *(hold.due for hold in self.holds.values())])

    def tick(self, update: Update) -> Self:
        game = super().tick(update)
        if self.phase == "landing" and game.sevened_out:
            update.play(calls.SEVEN_OUT_CRASH)
        return shortcuts.tick(game, update)

    def undo(self, station: int, before: Self) -> Self:
        game = replace(super().undo(station, before), holds={})
        return replace(game, opened=before.opened) if game.seats == before.seats else game

    def after_seat_change(self) -> Self:
        seat = self.seat(self.shooter)
        return self if seat and seat.active else self._pass_dice()

    def _next_shooters(self) -> list[int]:
        """Return the active stations in the order in which the dice pass, wrapping round."""
        active = [seat.station for seat in self.seats if seat.active]
        return [station for station in active if station > self.shooter] + active

    def _pass_dice(self) -> Self:
        return self._with_shooter(next(iter(self._next_shooters()), self.shooter))

    def _with_shooter(self, station: int) -> Self:
        return replace(self, shooter=station, points_made=0)

    def prompt(self) -> str:
        if self.closing:
            return _("Time is up: roll out the last bets")
        if not self.may_throw():
            return _("{player}: bet on the Pass line to roll").format(player=player(self.shooter))
        shooter = self.seat(self.thrower)
        return words.goal(self.point, self.line_of(shooter) if shooter else None)

    def seat_prompt(self, seat: Seat, ctx: Context) -> Prompt:
        spot, bets = self._prompted_spot(seat), seat.purse.bets
        if action := shortcuts.offered_action(self, seat.station):
            text = _("Let go: take it down") if action == "take-down" else _("Let go: same again")
            return Prompt(text, _("Or keep holding"))
        if not spot:
            return super().seat_prompt(seat, ctx)
        stake = bets.get(spot) or next(iter(self.amounts(seat, ctx)), self.unit(spot, bets))
        need = words.needs(spot, bets, self.point)
        if spot not in bets and self.line_elsewhere(seat):
            return Prompt(_("Red moves it here"), need, words.spot_name(spot))
        winnings = rules.winnings(spot, stake, bets, self.point)
        on_offer = offer(stake, winnings, ctx.settings, placed=spot in bets)
        return Prompt(on_offer, need, words.spot_name(spot))

    def _prompted_spot(self, seat: Seat) -> Spot | None:
        """Return the spot under a cursor that is in use, or else one that the seat has bet on."""
        bets = seat.purse.bets
        shown = self.opened is not None or seat.cursor in spots.LINE
        shown = shown and seat.cursor in self.spots(bets)
        if seat.cursor in bets or (shown and not self.throwing and not self.closing):
            return seat.cursor
        return self.line_of(seat) or next(iter(bets), None)

    def public_progress(self, ctx: Context) -> str:
        if self.point:
            return _("Point is {point}").format(point=self.point)
        return super().public_progress(ctx)

    def state_fields(self) -> StateFields:
        own = {"point": self.point, "shooter": self.thrower, "points_made": self.points_made}
        return super().state_fields() | own
