"""The trust meter: how often people split, on the page of scores."""

from kiosk.games.api import LONG_AGO, N_, Context, _, endings, number
from kiosk.games.kit import balls
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.counts import SPLITS, STEALS
from kiosk.games.split_or_steal.match import BUTTONS
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Stage, cast, theme

_ENDINGS = {
    "big-winners": N_("Big Winners"),
    "winner": N_("One winner"),
    "house": N_("The House won"),
    "scumbags": N_("Scumbags"),
}
_END = 40
"""The least width of either colour on the meter, which its rounded end needs."""


def draw(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw this event's share of splits as a meter, above the count of each ending."""
    ledger = ctx.books.event
    share = ledger[SPLITS].total() / max(1, ledger[SPLITS].total() + ledger[STEALS].total())
    words, meter, cards = box.within(1500, 1100).rows(1, 2.2, 3 if stage.portrait else 1.7, gap=20)
    stage.text(
        _("People here split {percent}% of the time").format(percent=round(100 * share)), words, 68
    )
    draw_meter(stage, meter, share)
    cells = cards.grid(4, 2 if stage.portrait else 4, gap=20)
    for (ending, name), cell in zip(_ENDINGS.items(), cells, strict=True):
        card = cell.within(cell.w, 200)
        stage.plate(card, theme.panel, theme.rim)
        count, label = card.inset(18, 14).rows(2.2, 1)
        stage.text(number(ledger[endings(SplitOrSteal.NAME)][ending]), count, 88, theme.gold)
        stage.text(_(name), label, 36)


def draw_meter(stage: Stage, box: Box, share: float) -> None:
    """Draw a bar from a Split ball to a Steal ball, on which the House marks the share."""
    y = box.centre[1] + 64
    frame = Box.around((box.centre[0], y), box.w - 380, 96)
    bar = frame.inset(14)
    splits = bar.split_x(min(max(bar.w * share, _END), bar.w - _END))[0]
    stage.plate(frame, theme.gold, radius=48)
    stage.plate(bar, theme.red)
    if share:
        stage.plate(bar if share == 1 else splits, theme.blue)
    cast.token(stage, 0, (bar.at(share, 0)[0], y - 70), cast.SMALL)
    for pick, away in zip(rules.PICKS, AWAY, strict=True):
        at = box.centre[0] + away * (box.w / 2 - 100), y
        balls.opened(stage, BUTTONS[pick], at, LONG_AGO, -away, balls.SMALL)
