"""A table of the crapssim library, set to the kiosk's house rules."""

from functools import cache

import crapssim
from crapssim import bet
from crapssim.strategy.tools import NullStrategy
from crapssim.table import TableUpdate

PLAIN = {
    "pass": bet.PassLine,
    "dont-pass": bet.DontPass,
    "come": bet.Come,
    "dont-come": bet.DontCome,
    "field": bet.Field,
    "any-seven": bet.Any7,
    "any-craps": bet.AnyCraps,
    "two": bet.Two,
    "three": bet.Three,
    "yo": bet.Yo,
    "twelve": bet.Boxcars,
}
ON_A_NUMBER = {"place": bet.Place, "buy": bet.Buy, "lay": bet.Lay, "hard": bet.HardWay}
NAMES = {kind: name for name, kind in (PLAIN | ON_A_NUMBER).items()}


class Oracle:
    """One player at a crapssim table, which keeps its own bets and point from throw to throw."""

    def __init__(self, bank):
        self.table = crapssim.Table()
        # House rule: commission is charged only on a win. With no rounding here, the banks agree
        # only if the kiosk's units make it a whole amount.
        self.table.settings |= {"vig_paid_on_win": True, "vig_rounding": "none"}
        self.player = self.table.add_player(bank, NullStrategy())

    @property
    def bets(self):
        return {spot_of(each): each.amount for each in self.player.bets}

    def bet(self, spot, amount):
        """Set the stake on a spot."""
        for each in [each for each in self.player.bets if spot_of(each) == spot]:
            self.player.remove_bet(each)
        if amount:
            self.player.add_bet(self._make(spot, amount))

    def throw(self, dice):
        """Throw these dice, and settle the bets."""
        # House rule: Buy, Lay and Hardway bets stay up after a win. crapssim has no option for
        # that, so those that it says have won are made again.
        self.table.dice.fixed_roll(dice)
        staying = [
            each
            for each in self.player.bets
            if type(each) in (bet.Buy, bet.Lay, bet.HardWay) and each.get_result(self.table).won
        ]
        TableUpdate.update_bets(self.table)
        TableUpdate.update_numbers(self.table, verbose=False)
        for each in staying:
            self.player.add_bet(each)

    def _make(self, spot, amount):
        if spot in PLAIN:
            return PLAIN[spot](amount)
        if spot == "odds":
            line = PLAIN["pass" if "pass" in self.bets else "dont-pass"]
            return bet.Odds(line, self.table.point.number, amount)
        kind, number = spot.rsplit("-", 1)
        if kind.endswith("-odds"):
            return bet.Odds(PLAIN[kind.removesuffix("-odds")], int(number), amount)
        if kind == "lay":  # House rule: a Lay bet works on the come-out.
            return bet.Lay(int(number), amount, always_working=True)
        return ON_A_NUMBER[kind](int(number), amount)


def spot_of(made):
    """Return the kiosk's name for a crapssim bet."""
    fields = vars(made)
    return _spot(type(made), fields.get("base_type"), fields.get("number"))


@cache
def _spot(kind, behind, number):
    if behind in (bet.PassLine, bet.DontPass):
        return "odds"
    name = f"{NAMES[behind]}-odds" if behind else NAMES[kind]
    return f"{name}-{number}" if number else name
