"""The logic of Over/Under Seven."""

from kiosk.games.api import N_, Context, Dice, Lines, Setting, Settings, Update, _
from kiosk.games.dice.chances import Wager
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.prompt import Prompt, offer
from kiosk.games.dice.rules import Bets, Decision, Spot
from kiosk.games.dice.seat import Seat
from kiosk.games.over_under import lines, rules

SEVEN_RETURNS = Setting(
    "table.seven_returns",
    4,
    "What a win on seven returns in Over/Under, stake included; 6 is fair.",
    least=2,
    most=10,
)

NAMES = {rules.UNDER: N_("Under"), rules.SEVEN: N_("Seven"), rules.OVER: N_("Over")}
"""Each spot's untranslated name."""
_NEEDS = {
    rules.UNDER: N_("Needs 6 or less"),
    rules.SEVEN: N_("Needs exactly 7"),
    rules.OVER: N_("Needs 8 or more"),
}


def _aim(settings: Settings) -> str:
    """Return the last rule of a quick go, in which nobody cashes out."""
    if settings.prizes.stock:
        return _("Climb up to a prize, and it is yours to keep!")
    return _("Finish as high as you can!")


class OverUnder(DiceGame, frozen=True):
    """A bet on a total under, over or exactly 7. A seat's only bet moves with its cursor."""

    NAME = "over-under"
    TITLE = N_("Over / Under 7")
    BLURB = N_("Call the dice. Double your chips.")
    MUSIC = lines.MUSIC
    LAST_ROUND = lines.LAST_THROW
    LINE = rules.SPOTS
    MAY_BET_NOTHING = False

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Will two dice total under 7, over 7, or exactly 7?"),
            _("Under and over pay 2×. Seven pays {times}×.").format(
                times=SEVEN_RETURNS.get(settings)
            ),
            _("Cash out while you are ahead!") if not settings.booth.quick else _aim(settings),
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

    def deciding_state(self, ctx: Context) -> int:
        return SEVEN_RETURNS.get(ctx.settings)

    def round_lines(self) -> Lines:
        return () if self.rounds else lines.OPENING

    def call_lines(self, dice: Dice) -> Lines:
        seven = lines.SEVEN if self.anyone_lost else lines.LUCKY_SEVEN
        return {rules.UNDER: lines.UNDER, rules.OVER: lines.OVER}.get(
            rules.winner(sum(dice)), seven
        )

    def seat_prompt(self, seat: Seat, ctx: Context) -> Prompt:
        stake = seat.purse.staked
        winnings = stake * (rules.returns(seat.cursor, SEVEN_RETURNS.get(ctx.settings)) - 1)
        need, name = _(_NEEDS[seat.cursor]), _(NAMES[seat.cursor])
        return Prompt(offer(stake, winnings, ctx.settings), need, name)

    def prompt(self) -> str:
        return _("Place your bet, then roll")
