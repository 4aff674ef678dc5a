"""The trust meter: how often people split, on the page of scores and in `kiosk stats`."""

from kiosk.games.api import N_, Context, Figures, Ledger, _, endings, number
from kiosk.games.split_or_steal.play import SPLITS, STEALS, SplitOrSteal
from kiosk.graphics import PLAIN, Box, Stage, shapes, theme

_ENDINGS = {
    "big-winners": N_("Big Winners"),
    "winner": N_("One winner"),
    "house": N_("The House won"),
    "scumbags": N_("Scumbags"),
}


def figures(ledger: Ledger) -> Figures:
    """Return the share of splits as a line of the report, and the picks as rows of the CSV."""
    splits, steals = ledger[SPLITS].total(), ledger[STEALS].total()
    picks = splits + steals
    lines = (
        [f"Trust meter: people split in {splits / picks:.0%} of {picks:,} picks"] if picks else []
    )
    return Figures(lines, [("picks", "", "split", splits), ("picks", "", "steal", steals)])


def draw(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw this event's share of splits as a meter, above the count of each ending."""
    ledger = ctx.books.event
    share = ledger[SPLITS].total() / max(1, ledger[SPLITS].total() + ledger[STEALS].total())
    words, meter, cards = box.within(1500, 1000).rows(
        1.3, 1.2, 2.6 if stage.portrait else 2, gap=30
    )
    stage.text(
        _("People here split {percent}% of the time").format(percent=round(100 * share)), words, 68
    )
    left, rest = meter.within(meter.w, 110).split_x(110, 10)
    bar, right = rest.split_x(-110, 10)
    stage.shape(shapes.button, "blue", 44, at=left.centre)
    stage.shape(shapes.button, "red", 44, at=right.centre)
    stage.panel(bar, theme.ink, theme.rim)
    splits, steals = bar.inset(14).split_x(bar.inset(14).w * share)
    stage.fill(splits, theme.blue)
    stage.fill(steals, theme.red)
    stage.fill(Box.around((steals.x, bar.centre[1]), 8, bar.h + 16), theme.cream)
    cells = cards.grid(4, 2 if stage.portrait else 4, gap=20)
    for (ending, name), cell in zip(_ENDINGS.items(), cells, strict=True):
        stage.panel(cell, theme.panel, theme.rim)
        count, label = cell.inset(16).rows(1.5, 1)
        stage.text(number(ledger[endings(SplitOrSteal.NAME)][ending]), count, 120, theme.gold)
        stage.text(_(name), label, 36, face=PLAIN)
