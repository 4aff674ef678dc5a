"""The view of the rules page."""

from kiosk.core import Context, _
from kiosk.games.game import player
from kiosk.games.registry import plugin_named
from kiosk.graphics import LEFT, PLAIN, Box, Colour, Stage, scenery, shapes, theme
from kiosk.graphics.colours import lighter
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.views import draws
from kiosk.stall.prizes import in_stock


@draws(RulesScreen)
def draw(stage: Stage, page: RulesScreen, ctx: Context) -> None:
    """Draw the game's diagram, its three rules, any prize on offer, and who is playing."""
    plugin = plugin_named(page.game)
    game = plugin.game
    title, rest = scenery.page(stage).split_y(132)
    stage.text(page.headline(ctx).upper(), title, 120, theme.gold)
    crowded = stage.portrait and len(ctx.stations) > 2
    middle, seats = rest.split_y(-250 if crowded else -116, 20)
    picture, lines = (
        middle.rows(1.1, 1, gap=20) if stage.portrait else middle.columns(1.1, 1, gap=36)
    )
    stage.panel(picture, plugin.colour, lighter(plugin.colour, 0.2), radius=36)
    plugin.diagram(stage, picture.inset(22), ctx)

    if (offer := game.prize_offer(ctx.settings)) and in_stock(ctx.settings, ctx.books):
        lines, footer = lines.split_y(-90)
        stage.text(offer, footer, 36, theme.mint, face=PLAIN, align=LEFT)
    rows = lines.rows(1, 1, 1)
    for number, (line, row) in enumerate(zip(game.rules(ctx.settings), rows, strict=True), 1):
        badge, text = row.split_x(72, 18)
        stage.shape(shapes.disc, theme.gold, 32, at=badge.centre)
        stage.text(str(number), badge.within(56, 56), 36, theme.ink)
        stage.text(line, text, 44, face=PLAIN, align=LEFT)
    _seats(stage, page, seats, ctx)


def _seats(stage: Stage, page: RulesScreen, box: Box, ctx: Context) -> None:
    """Draw a card for each station, or for each way to play at a single station."""
    cards: list[tuple[str, str, Colour | None]] = []
    if ways := page.ways_to_play(ctx):
        for way, sharing in zip(ways, (False, True), strict=True):
            cards.append(
                (_(way.name), _(way.note), theme.gold if sharing == page.sharing else None)
            )
    else:
        free = page.free_stations(ctx)
        empty_slot = _("Press a button to join")
        for station in ctx.stations:
            joined = station in page.joined
            note = _("Ready") if joined else empty_slot if station in free else ""
            cards.append((player(station), note, theme.seats[station] if joined else None))
    across = 2 if stage.portrait else 4
    cells = box.within(520 * min(across, len(cards)), box.h).grid(len(cards), across, gap=14)
    for (name, note, colour), cell in zip(cards, cells, strict=True):
        if colour:
            stage.glow(cell, colour)
        stage.panel(cell, theme.panel, colour or theme.rim)
        upper, lower = cell.inset(10, 8).rows(1.3, 1)
        stage.text(name.upper(), upper, 44, colour or theme.mist)
        stage.text(note, lower, 30, face=PLAIN)
