"""The views for entering initials, and for the high-score tables."""

from kiosk.core import Context, _
from kiosk.games.game import player
from kiosk.games.registry import plugin_named, score_text
from kiosk.graphics import LEFT, RIGHT, Box, Stage, scenery, shapes, theme
from kiosk.screens.scores.screen import LETTERS, RUB_OUT, InitialsScreen, ScoresScreen
from kiosk.screens.views import draws
from kiosk.storage.books import PLACES, Ledger


@draws(InitialsScreen)
def draw_initials(stage: Stage, screen: InitialsScreen, ctx: Context) -> None:
    """Draw the player's score, the three initials and the row of letters to choose from."""
    station, score = screen.placings[0].station, screen.placings[0].score
    box = scenery.page(stage).within(1500, 1000)
    who, ask, slots, wheel = box.rows(1.3, 1, 2.8, 1.3, gap=16)
    amount = score_text(score.game, score.amount, ctx.settings)
    stage.text(f"{player(station).upper()}: {amount}", who, 120, theme.seats[station])
    stage.text(screen.headline(ctx), ask, 68, theme.rose if screen.refused else theme.cream)
    for at, slot in enumerate(slots.within(760, 280).grid(3, 3, gap=30)):
        current = at == len(screen.entered)
        if current:
            stage.glow(slot, theme.gold, radius=28)
        stage.panel(slot, theme.panel, theme.gold if current else theme.rim, radius=28)
        _letter(stage, (screen.entered + screen.letter)[at : at + 1], slot, 180, current)
    here = LETTERS.index(screen.letter)
    first, *cells, last = wheel.within(1000, 100).grid(9, 9, gap=8)
    stage.shape(shapes.button, "red", 34, at=first.centre)
    stage.shape(shapes.button, "blue", 34, at=last.centre)
    for offset, cell in enumerate(cells, start=-3):
        stage.panel(cell, theme.ink, theme.rim if offset else theme.gold, radius=18)
        _letter(stage, LETTERS[(here + offset) % len(LETTERS)], cell, 68, not offset)


def _letter(stage: Stage, letter: str, box: Box, size: int, lit: bool) -> None:
    colour = theme.gold if lit else theme.cream
    if letter == RUB_OUT:
        stage.shape(shapes.arrow, colour, size * 0.4, 0.75, at=box.centre)
    else:
        stage.text(letter, box, size, colour)


@draws(ScoresScreen)
def draw_scores(stage: Stage, screen: ScoresScreen, ctx: Context) -> None:
    """Draw the game's own score board if it has one, or else this event's and all time's tables."""
    plugin, books = plugin_named(screen.game), ctx.books
    title, rest = scenery.page(stage, chase_from=screen.since).split_y(110, 6)
    stage.text(
        f"{_(plugin.game.TITLE)}: {_(plugin.game.SCORES_TITLE)}".upper(), title, 88, theme.gold
    )
    if plugin.score_board:
        plugin.score_board(stage, rest, ctx)
        return
    boards = rest.within(1600, rest.h).grid(2, 1 if stage.portrait else 2, gap=26)
    _board(stage, boards[0], _("This event"), books.event, screen, ctx)
    _board(stage, boards[1], _("All time"), books.all_time, screen, ctx)


def _board(
    stage: Stage, box: Box, name: str, ledger: Ledger, screen: ScoresScreen, ctx: Context
) -> None:
    stage.panel(box, theme.panel, theme.rim, radius=28)
    heading, table = box.inset(26, 16).split_y(66)
    stage.text(name.upper(), heading, 44, theme.mist)
    scores = ledger.top(screen.game)
    for place, row in enumerate(table.rows(*[1] * PLACES)):
        rank, initials, amount = row.inset(14, 0).columns(1, 3, 5, gap=24)
        score = scores[place] if place < len(scores) else None
        colour = theme.cream if place else theme.gold
        if score and score.id in screen.fresh:
            colour = theme.mint
            stage.panel(row, theme.ink, theme.mint, radius=14, line=3)
        stage.text(str(place + 1), rank, 36, theme.mist, align=RIGHT)
        if score:
            stage.text(score.initials or "–", initials, 44, colour, align=LEFT)
            stage.text(
                score_text(score.game, score.amount, ctx.settings), amount, 44, colour, align=RIGHT
            )
