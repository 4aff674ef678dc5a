"""The status plate of a dice game: the round, the score to beat and any prize."""

from kiosk.core import Context, _
from kiosk.core.money import money
from kiosk.games.dice import reporting
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.views import ladder, opening
from kiosk.games.kit import table
from kiosk.graphics import Stage


def draw(stage: Stage, layout: Layout, game: DiceGame, ctx: Context) -> None:
    """Draw the title, the round, the score to beat or the throws left, and any prize."""
    settings, limit = ctx.settings, ctx.settings.booth.round_limit
    to_beat = _("To beat: {amount}").format(amount=money(game.score_to_beat(ctx), settings, 10**6))
    if (left := game.throws_left(ctx)) is not None:
        to_beat = _("Throws left: {count}").format(count=left)
    prize = "" if game.quick_go else ladder.status_line(stage, game, layout.status.w - 28, ctx)
    lines = reporting.round_text(game, ctx).upper(), to_beat, prize
    last = 0 < limit <= reporting.round_number(game, ctx) or left == 1
    if opening.is_unpaid(game, ctx):
        lines, last = opening.prices(stage, layout.status.w - 28, ctx), False
    table.status(stage, layout.title, layout.status, _(game.TITLE), lines, last)
