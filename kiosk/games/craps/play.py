"""Craps at the dice table: the point, and who holds the dice."""

from typing import Self

from kiosk.flow.buttons import ROLL
from kiosk.flow.luck import Dice
from kiosk.flow.screen import Facts
from kiosk.flow.turn import Moment, Turn
from kiosk.games.craps import rules, words
from kiosk.games.dice.play import Table
from kiosk.games.dice.rules import Bets, Decision, Purse
from kiosk.games.game import Wager, player
from kiosk.language import N_, _
from kiosk.settings.schema import Settings


class Craps(Table, frozen=True, kw_only=True):
    NAME = "craps"
    TITLE = N_("Craps")
    BLURB = N_("Make your point before a seven.")
    LINE = rules.LINE
    MAY_BET_NOTHING = True

    point: int | None = None
    last_point: int | None = None
    """The point before the last throw."""
    shooter: int = 0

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

    def spots(self, bets: Bets) -> tuple[str, ...]:
        return rules.spots(bets, self.point)

    def unit(self, spot: str, bets: Bets) -> int:
        return rules.pays(spot, bets, self.point)[1]

    def most(self, spot: str, purse: Purse) -> int:
        return rules.most(spot, purse, self.point)

    def committed(self, bets: Bets) -> Bets:
        return rules.committed(bets, self.point)

    def decide(self, bets: Bets, total: int, moment: Moment) -> tuple[Decision, ...]:
        return rules.decide(bets, total, self.point)

    def ends_round(self, total: int) -> bool:
        return rules.pass_wins(total, self.point) is not None

    def call(self, dice: Dice, turn: Turn) -> Self:
        turn.say(*words.call(dice, self.point))
        table = self.but(point=rules.next_point(sum(dice), self.point), last_point=self.point)
        return table._pass_dice() if table._sevened_out else table

    @property
    def _sevened_out(self) -> bool:
        return bool(self.last_point and self.dice and sum(self.dice) == 7)

    def invite(self, turn: Turn) -> None:
        company = sum(seat.awake for seat in self.seats) > 1
        turn.say("new-shooter" if company and self._sevened_out else "coming-out")

    def may_throw(self) -> bool:
        return self._may_shoot(self.thrower)

    def _may_shoot(self, station: int) -> bool:
        seat = self.seat(station)
        return bool(
            self.point or self.closing or not seat or not seat.purse.bank or self.line_of(seat)
        )

    @property
    def thrower(self) -> int:
        """The shooter or, while the shooter has no line bet, the next seat that has one.

        The dice pass for good only at the throw, so stepping a bet through nothing keeps them.
        """
        if self.phase != "betting":
            return self.shooter
        return next(filter(self._may_shoot, [self.shooter, *self._next_shooters()]), self.shooter)

    def press(self, button: str, turn: Turn) -> Self:
        table = self.but(shooter=self.thrower) if button == ROLL else self
        return Table.press(table, button, turn)

    def reseated(self) -> Self:
        seat = self.seat(self.shooter)
        return self if seat and seat.awake else self._pass_dice()

    def _next_shooters(self) -> list[int]:
        awake = [seat.station for seat in self.seats if seat.awake]
        return [station for station in awake if station > self.shooter] + awake

    def _pass_dice(self) -> Self:
        return self.but(shooter=next(iter(self._next_shooters()), self.shooter))

    def prompt(self) -> str:
        if self.closing:
            return _("Time is up: roll out the last bets")
        if not self.may_throw():
            return _("{player}: bet on the Pass line to roll").format(player=player(self.shooter))
        shooter = self.seat(self.thrower)
        return words.goal(self.point, self.line_of(shooter) if shooter else None)

    def facts(self) -> Facts:
        return super().facts() | {"point": self.point, "shooter": self.thrower}


GAME = Craps
