"""The logic of Over/Under Seven."""

from pathlib import Path
from typing import Self

from kiosk.games.api import N_, Assets, Context, Dice, Setting, Settings, Update, _
from kiosk.games.dice.chances import Wager
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.rules import Bets, Decision, Spot
from kiosk.games.dice.seat import Seat
from kiosk.games.over_under import rules

SEVEN_RETURNS = Setting(
    "table.seven_returns",
    4,
    "What a win on seven returns in Over/Under, stake included; 6 is fair.",
    least=2,
    most=10,
)

ASSETS = Assets(Path(__file__).with_name("assets"))
_PLACE_BETS = ASSETS.line("place-bets", N_("Under, over, or seven?"))
_CALLS = {
    rules.UNDER: ASSETS.line("under", N_("Under seven!")),
    rules.SEVEN: ASSETS.line("seven", N_("Lucky seven!")),
    rules.OVER: ASSETS.line("over", N_("Over seven!")),
}


class OverUnder(DiceGame, frozen=True):
    """A bet on a total under, over or exactly 7. A seat's only bet moves with its cursor."""

    NAME = "over-under"
    TITLE = N_("Over / Under 7")
    BLURB = N_("Call the dice. Double your chips.")
    MUSIC = ASSETS.music("over-under")
    LINE = rules.SPOTS
    MAY_BET_NOTHING = False

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Will two dice total under 7, over 7, or exactly 7?"),
            _("Under and over pay 2×. Seven pays {times}×.").format(
                times=SEVEN_RETURNS.get(settings)
            ),
            _("Cash out while you are ahead!"),
        )

    @classmethod
    def wagers(cls, settings: Settings) -> tuple[Wager, ...]:
        return (15 / 36, 1), (6 / 36, SEVEN_RETURNS.get(settings) - 1)

    def spots(self, bets: Bets) -> tuple[Spot, ...]:
        return rules.SPOTS

    def next_spot(self, seat: Seat, update: Update) -> Seat:
        return self.move_line_bet(super().next_spot(seat, update), update)

    def decide(self, bets: Bets, total: int, ctx: Context) -> tuple[Decision, ...]:
        return rules.decide(bets, total, SEVEN_RETURNS.get(ctx.settings))

    def announce_throw(self, dice: Dice, update: Update) -> Self:
        update.say(_CALLS[rules.winner(sum(dice))])
        return self

    def announce_round(self, update: Update) -> None:
        update.say(*(() if self.rounds else (_PLACE_BETS,)))

    def prompt(self) -> str:
        return _("Place your bet, then roll")
