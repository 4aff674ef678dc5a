"""The view of the rules page."""

from kiosk.core import ScreenContext, _
from kiosk.core.buttons import ButtonKind
from kiosk.games.game import WayToPlay, player
from kiosk.games.kit import layout
from kiosk.games.plugin import Lesson
from kiosk.games.registry import plugin_named
from kiosk.graphics import (
    LEFT,
    PLAIN,
    Box,
    Colour,
    Stage,
    cast,
    motion,
    props,
    scenery,
    shapes,
    theme,
)
from kiosk.screens.guests.words import TAP_BOTH
from kiosk.screens.prize import offer, wording
from kiosk.screens.rules.lesson import draw_lesson, picture_frame
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.rules.timing import step_lengths
from kiosk.screens.views import draws
from kiosk.stall import goes

_SEAT_HEIGHT = 124
_FIGURE = 0.24
"""The size of a mascot that stands on its card."""
_CHEER = 1.5
"""Seconds for which a mascot cheers when its player joins."""


@draws(RulesScreen)
def draw(stage: Stage, page: RulesScreen, ctx: ScreenContext) -> None:
    """Draw the game's lesson or its picture and rules, any prize on offer, and who is playing."""
    plugin = plugin_named(page.game)
    box = scenery.theatre(stage).inset(0 if stage.portrait else -24, 0).split_y(-8)[0]
    rest = _heading(stage, page, box, ctx)
    rows = 2 if stage.portrait and len(ctx.stations) > 2 else 1
    middle, seats = rest.split_y(-rows * (_SEAT_HEIGHT + 10) + 10, 12)
    rules = plugin.game.rules(ctx.settings)
    if isinstance(plugin.diagram, Lesson):
        lengths = step_lengths(plugin.spoken_rules, ctx.settings)
        draw_lesson(stage, plugin.diagram, rules, plugin.colour, middle, page.since, lengths, ctx)
    else:
        picture, lines = (middle.rows if stage.portrait else middle.columns)(1.1, 1, gap=14)
        picture_frame(stage, picture, plugin.colour)
        plugin.diagram(stage, picture.inset(22), ctx)
        _rules(stage, rules, lines)
    if ways := page.ways_to_play(ctx):
        _ways_to_play(stage, page, seats, ways)
    else:
        _seats(stage, page, seats, ctx)


@draws(OpenTable)
def draw_open_table(stage: Stage, table: OpenTable, ctx: ScreenContext) -> None:
    """Draw the game, which shows its own rules, and say so if it has no prize to win."""
    name = table.game.NAME
    plugin_named(name).draw(stage, table.game, ctx)
    if refusal := wording.sign([name], ctx, len(table.game.occupied)).refusal:
        rail = layout.lay_out(stage.body, len(ctx.stations)).table
        props.pill(stage, refusal, (rail.centre[0], rail.y + 14), 36, theme.gold)


def _heading(stage: Stage, page: RulesScreen, box: Box, ctx: ScreenContext) -> Box:
    """Draw the game's title, the caption and any prize, and return the box below them."""
    offers = wording.sign([page.game], ctx, page.party.people)
    title, rest = box.split_y(106, 4)
    if not stage.portrait:
        title = title.inset(0.19 * box.w, 0) if not offers else title.split_x(0.2 * box.w)[1]
    if offers:
        if stage.portrait:
            sign, rest = rest.split_y(offer.HEIGHT, 10)
        else:
            title, sign = title.columns(1, 1, gap=16)
        offer.prize_sign(stage, offers, sign, page.since)
    on_the_awning = stage.caption and not ctx.settings.credits.price  # The price is there too.
    if on_the_awning:
        scenery.caption(stage)
    else:
        middle = stage.area.centre[0], stage.area.y + 44
        props.pill(stage, _("How to play").upper(), middle, 44, theme.gold)
    if stage.caption and not on_the_awning:
        stage.plate(title, theme.cream, radius=32)
        stage.text(stage.caption, title.inset(18, 10), 44, theme.ink)
    else:
        stage.text(page.headline(ctx).upper(), title, 88, theme.gold)
    return rest


def _rules(stage: Stage, rules: tuple[str, str, str], box: Box) -> None:
    """Draw each of the three rules on a numbered card."""
    for number, (line, card) in enumerate(zip(rules, box.rows(1, 1, 1, gap=10), strict=True), 1):
        stage.plate(card, theme.panel, theme.rim, radius=30)
        badge, text = card.inset(24, 14).split_x(72, 18)
        stage.shape(shapes.disc, theme.gold, 32, at=badge.centre)
        stage.text(str(number), badge.within(56, 56), 36, theme.ink)
        stage.text(line, text, 44, face=PLAIN, align=LEFT)


def _cells(stage: Stage, box: Box, count: int) -> list[Box]:
    across = min(count, 2 if stage.portrait else 4)
    return box.within(520 * across, box.h).grid(count, across, gap=10)


def _seats(stage: Stage, page: RulesScreen, box: Box, ctx: ScreenContext) -> None:
    """Draw a card for each station, on which its mascot stands up once it has joined."""
    free, invitation = page.free_stations(ctx), goes.invitation(len(page.seated) + 1, ctx)
    for station, cell in zip(ctx.stations, _cells(stage, box, len(ctx.stations)), strict=True):
        joined = station in page.seated or station in page.guests
        unnamed = ctx.settings.guests.enabled and station not in page.guests
        ready = _(TAP_BOTH) if unnamed and not ctx.settings.access.one_switch else _("Ready")
        note = ready if joined else invitation if station in free else ""
        picture = _card(
            stage, cell, player(station), note, theme.seats[station] if joined else None
        )
        cheering = page.joined[-1:] == (station,) and stage.anim.within(page.changed, _CHEER)
        if joined:
            feet = picture.at(0.5, 1)
            with stage.transformed(feet, motion.squash(stage, page.changed) if cheering else 1):
                cast.figure(stage, station, feet, _FIGURE, "cheer" if cheering else "idle")
        else:
            cast.token(stage, station, picture.at(0.5, 0.6), 0.24)


def _ways_to_play(stage: Stage, page: RulesScreen, box: Box, ways: tuple[WayToPlay, ...]) -> None:
    """Draw a card for playing alone and one for taking turns, each with its button."""
    kinds: tuple[ButtonKind, ...] = ("red", "blue")
    for way, kind, cell in zip(ways, kinds, _cells(stage, box, len(ways)), strict=True):
        chosen = page.sharing == (kind == "blue")
        picture = _card(stage, cell, _(way.name), _(way.note), theme.gold if chosen else None)
        stage.shape(shapes.button, kind, 34, at=picture.centre)


def _card(stage: Stage, box: Box, name: str, note: str, colour: Colour | None) -> Box:
    """Draw a card that is lit in `colour` if it has one, and return the room for its picture."""
    stage.plate(box, theme.panel, colour or theme.rim, radius=30)
    picture, words = box.inset(14, 10).split_x(108, 2)
    upper, lower = words.split_y(-66) if box.w < 480 else words.inset(0, 4).rows(1.3, 1)
    stage.text(name.upper(), upper, 36 if box.w < 480 else 44, colour or theme.mist)
    stage.text(note, lower, 30, face=PLAIN)
    return picture
