"""The drawing of Over/Under Seven."""

from functools import lru_cache, partial
from typing import NamedTuple

from kiosk.games.api import Context, _
from kiosk.games.dice import play_view, table_view
from kiosk.games.dice.chips_view import Slot
from kiosk.games.dice.layout import ThrowAreas, lay_out
from kiosk.games.dice.preload import preloader
from kiosk.games.dice.rules import Spot
from kiosk.games.over_under import rules
from kiosk.games.over_under.play import NAMES, SEVEN_RETURNS, OverUnder
from kiosk.games.over_under.plugin import COLOUR
from kiosk.graphics import LEFT, Box, Stage, die, shapes, theme
from kiosk.graphics.stage import cached_drawing

_TOTALS = {rules.UNDER: "2–6", rules.SEVEN: "7", rules.OVER: "8–12"}
_DICE_WIDTH = 500


class _Felt(NamedTuple):
    """The areas of the felt."""

    throw: ThrowAreas
    spots: tuple[Box, ...]
    stations: int


@lru_cache(8)
def _divide(felt: Box, stations: int, portrait: bool) -> _Felt:
    """Divide the felt. The dice are at the host's end, and in portrait the spots are stacked."""
    inner = felt.inset(22, 20)
    if portrait:
        throw, spots = inner.split_y(300, 14)
        boxes = spots.rows(1, 1, 1, gap=14)
    else:
        spots, throw = inner.split_y(250, 8)
        boxes = spots.columns(1, 1, 1, gap=20)
    if portrait and throw.w < 700:  # There is room only for the dice.
        areas = ThrowAreas(throw.centre, throw.centre, 70, None, throw)
        return _Felt(areas, (*boxes,), stations)
    dice, rest = throw.split_x(min(_DICE_WIDTH, throw.w * 0.46))
    x, y = dice.at(0.5, 0.5)
    spare = max(0.0, rest.w - 560)
    landing, apart = (x + spare * 0.65, y), min(110, 70 + spare)
    areas = ThrowAreas((x, y), landing, apart, rest.split_x(spare)[1], throw if portrait else rest)
    return _Felt(areas, (*boxes,), stations)


def _parts(box: Box, stations: int) -> tuple[Box, Box, Box, Box]:
    """Return a spot's areas for its name, its totals, its return and the chips."""
    inner = box.inset(18, 8)
    if box.w > 700:
        words, chips = inner.split_x(-120 * stations)
        words, badge = words.within(words.w, 170).split_x(300)
        name, totals = words.rows(1, 1)
        return name, totals, badge.split_x(76)[0], chips
    top, below = inner.split_y(76)
    name, badge = top.split_x(-70)
    if stations > 2 or box.w < 200 * stations:
        totals, chips = below.split_y(-96)
    else:
        totals, chips = below.split_x(-(112 if stations > 1 else 150) * stations)
    return name, totals, badge, chips


@lru_cache(64)
def _slot(felt: _Felt, spot: Spot, station: int) -> Slot:
    room = _parts(felt.spots[rules.SPOTS.index(spot)], felt.stations)[3]
    room = room.within(150 * felt.stations, 200)
    return Slot(room.grid(felt.stations, 4)[station - 1])


def draw(stage: Stage, game: OverUnder, ctx: Context) -> None:
    """Draw the game in play."""
    with_striker = game.quick_go and bool(ctx.settings.prizes.stock) and len(ctx.stations) < 3
    layout = lay_out(stage.body, len(ctx.stations), narrow=with_striker)
    felt = _divide(layout.felt, len(ctx.stations), stage.portrait)
    winner = rules.winner(game.totals[-1]) if game.showing_result else None
    look = play_view.Look(
        felt=COLOUR,
        dice=die.IVORY,
        areas=felt.throw,
        slots=partial(_slot, felt),
        spots=partial(_spots, stage, felt, game, winner),
        lettering=partial(_lettering, stage, felt, game, winner, ctx),
        goal=partial(_goal, stage, layout.banner, game, ctx),
        verdict=_(NAMES[winner]).upper() if winner else "",
    )
    play_view.draw(stage, layout, game, look, ctx)


preload = preloader(OverUnder, draw)


def _backers(game: OverUnder, spot: Spot) -> tuple[int, ...]:
    return tuple(seat.station for seat in game.seats if seat.active and seat.cursor == spot)


def _closed(game: OverUnder, spot: Spot, winner: Spot | None) -> bool:
    """Return whether a spot is dark, as are those that cannot pay from the throw on."""
    return spot != winner if winner else game.throwing and not _backers(game, spot)


def _spots(stage: Stage, felt: _Felt, game: OverUnder, winner: Spot | None) -> None:
    for spot, box in zip(rules.SPOTS, felt.spots, strict=True):
        table_view.outline(stage, box, COLOUR, closed=_closed(game, spot, winner))
        if spot == winner:
            table_view.spotlight(stage, box)
        elif not winner:
            table_view.highlight(stage, box, _backers(game, spot))


def _lettering(
    stage: Stage, felt: _Felt, game: OverUnder, winner: Spot | None, ctx: Context
) -> None:
    for spot, box in zip(rules.SPOTS, felt.spots, strict=True):
        times = rules.returns(spot, SEVEN_RETURNS.get(ctx.settings))
        printed = _(NAMES[spot]).upper(), _TOTALS[spot], f"×{times}"
        _spot(stage, box, felt.stations, printed, _closed(game, spot, winner))


@cached_drawing
def _spot(
    stage: Stage, box: Box, stations: int, printed: tuple[str, str, str], closed: bool
) -> None:
    """Draw a spot's name, its totals and what it returns."""
    name, totals, times = printed
    first, second, badge, _chips = _parts(box, stations)
    stage.text(name, first, 68, theme.mist if closed else theme.cream, align=LEFT)
    size = 68 if second.h > 76 else 54
    stage.text(totals, second, size, theme.mist if closed else theme.gold, align=LEFT)
    stage.shape(shapes.disc, theme.mist if closed else theme.gold, 34, theme.ink, at=badge.centre)
    stage.text(times, badge.within(62, 60), 44, theme.ink)


def _goal(stage: Stage, box: Box, game: OverUnder, ctx: Context) -> None:
    """Draw the prompt, or the warning of the last throw, and the latest totals under it."""
    last = game.rounds + 1 == ctx.settings.booth.round_limit
    text = _("Last throw!").upper() if last else _("Good luck!") if game.throwing else game.prompt()
    _prompt(stage, box, text, last, game.totals)


@cached_drawing
def _prompt(stage: Stage, box: Box, text: str, last: bool, totals: tuple[int, ...]) -> None:
    stage.plate(box, theme.panel, theme.gold if last else None, radius=44)
    words, row = box.inset(24, 10).split_y(-46 if totals else box.h - 20)
    stage.text(text, words, 68, theme.gold if last else theme.cream)
    for total, cell in zip(
        totals, row.within(58 * len(totals), 46).grid(len(totals), 6), strict=True
    ):
        stage.shape(shapes.disc, theme.gold if total == 7 else theme.ink, 22, at=cell.centre)
        stage.text(str(total), cell, 30, theme.ink if total == 7 else theme.mist)
