"""The drawing of Over/Under Seven."""

from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from kiosk.games.api import N_, Context, _, money
from kiosk.games.dice import seats_view, table_view, text_view, throw_view
from kiosk.games.dice.chips_view import ChipLayout, Slot, draw_chips, settled_bet
from kiosk.games.dice.rules import Spot
from kiosk.games.over_under import rules
from kiosk.games.over_under.play import SEVEN_RETURNS, OverUnder
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Stage, darker, die, particles, shapes, theme
from kiosk.graphics.stage import SHORT_SIDE
from kiosk.graphics.text import SIGN

COLOUR = (10, 92, 110)

_NAMES = {rules.UNDER: N_("Under"), rules.SEVEN: N_("Seven"), rules.OVER: N_("Over")}
_TOTALS = {rules.UNDER: "2  3  4  5  6", rules.SEVEN: "7", rules.OVER: "8  9  10  11  12"}
_CONDITIONS = {
    rules.UNDER: N_("if the dice total 6 or less"),
    rules.SEVEN: N_("if the dice total exactly 7"),
    rules.OVER: N_("if the dice total 8 or more"),
}


class _Felt(NamedTuple):
    """The areas of the felt. `stars` is where a win is celebrated."""

    stars: Box
    dice: Box
    result: Box
    spots: tuple[Box, ...]


@lru_cache(8)
def _divide(felt: Box) -> _Felt:
    """Divide the felt into its areas. On a narrow felt the spots are stacked."""
    inner = felt.inset(30, 24)
    if felt.w < SHORT_SIDE:
        top, spots = inner.rows(1, 1, gap=16)
        dice, below = top.rows(1, 1)
        stars, result = below.columns(1, 3.2)
        return _Felt(stars, dice, result, tuple(spots.rows(1, 1, 1, gap=18)))
    top, spots = inner.split_y(-250, 10)
    stars, dice, result = top.columns(1, 2, 2.2)
    return _Felt(stars, dice, result, tuple(spots.columns(1, 1, 1, gap=24)))


def _halves(spot: Box) -> tuple[Box, Box]:
    """Return a spot's area for printed text, and its area for chips."""
    return spot.inset(22, 12).split_x(-min(spot.w * 0.42, 380))


def _markings(stage: Stage, felt: _Felt, labels: tuple[tuple[str, str], ...]) -> None:
    """Draw what is printed on the felt. `labels` has each spot's name and payout."""

    def common_size(texts: Collection[str], largest: int) -> int:
        """Return the largest font size at which all these texts fit a spot."""
        room = _halves(felt.spots[0])[0].w
        widest = max(texts, key=lambda text: stage.text_width(text, largest))
        return next((s for s in SIGN.up_to(largest) if stage.text_width(widest, s) <= room), 30)

    for spot, box, (name, pays) in zip(rules.SPOTS, felt.spots, labels, strict=True):
        table_view.outline(stage, box, COLOUR)
        upper, middle, lower = _halves(box)[0].rows(1.8, 1, 1)
        stage.text(name, upper, common_size([name for name, _pays in labels], 88), align=LEFT)
        stage.text(_TOTALS[spot], middle, common_size(_TOTALS.values(), 44), theme.gold, align=LEFT)
        stage.text(pays, lower, 36, face=PLAIN, align=LEFT)


def _pays(spot: Spot, ctx: Context) -> str:
    return _("pays {times}×").format(times=rules.returns(spot, SEVEN_RETURNS.get(ctx.settings)))


@lru_cache(64)
def _slot(spot: Box, station: int, stations: int) -> Slot:
    room = _halves(spot)[1]
    room = room.split_x(-min(room.w, 126 * stations))[1]
    cell = room.grid(stations, 4 if room.w > 300 else 2)[station - 1]
    return Slot(cell.centre, int(min(60, cell.w / 2 - 2, cell.h / 2 - 8)))


def draw(stage: Stage, game: OverUnder, ctx: Context) -> None:
    """Draw the game in play."""
    stations = len(ctx.stations)
    layout = table_view.lay_out(stage.body, stations, 190 if stage.portrait else 104)
    felt = _divide(layout.felt)
    spots = dict(zip(rules.SPOTS, felt.spots, strict=True))
    labels = tuple((_(_NAMES[spot]).upper(), _pays(spot, ctx)) for spot in rules.SPOTS)
    table_view.table(stage, layout, COLOUR, _markings, felt, labels)
    _header(stage, layout.header, game)

    if game.phase == "betting" or game.throwing:
        for spot, box in spots.items():
            seats = [seat for seat in game.seats if seat.active and seat.cursor == spot]
            table_view.highlight(stage, box, [theme.seats[seat.station] for seat in seats])
        if game.phase == "betting":
            stage.text(game.prompt(), felt.result.inset(30), 68)
        _explain(stage, layout.prompt, game, ctx)
    else:
        _result(stage, felt, game, ctx)
        text_view.headline(stage, layout.prompt, game, ctx)

    seats_view.cards(stage, layout, game, ctx)
    dealing = ChipLayout(
        slot=lambda spot, station: _slot(spots[spot], station, stations),
        dealer=lambda at: (at[0], layout.table.y),
        cards=layout.cards,
    )
    draw_chips(stage, game, dealing)
    throw_view.draw_dice(stage, game, layout.felt, felt.dice.at(0.5, 0.47), die.IVORY)


def _result(stage: Stage, felt: _Felt, game: OverUnder, ctx: Context) -> None:
    """Draw the last throw's result: the winning spot, the total, and each seat's gain or loss."""
    spots, winner = dict(zip(rules.SPOTS, felt.spots, strict=True)), rules.winner(game.totals[-1])
    table_view.spotlight(stage, spots[winner])
    for seat in game.seats if stage.anim.reached(game.landed + 1.5) else ():
        for bet in seat.decisions:
            slot = _slot(spots[bet.spot], seat.station, len(ctx.stations))
            settled_bet(stage, bet.stake, seat.station, slot)
    thrown, draw_results = felt.result.within(felt.result.w, 320).split_y(-116, 4)
    total, word = thrown.columns(1, 1.7)
    throw_view.draw_total(stage, game, total)
    stage.text(_(_NAMES[winner]).upper() + "!", word.within(word.w, 130), 88, align=LEFT)
    text_view.draw_results(stage, draw_results.inset(20, 6), game, ctx)
    if game.last_win[1]:
        particles.chevron(stage, felt.stars, game.landed)


def _header(stage: Stage, box: Box, game: OverUnder) -> None:
    """Draw the title, the caption and the last few totals."""
    box = box.inset(24, 10)
    top, caption = box.rows(1, 1) if stage.portrait else (box, box.columns(1, 1.1, 1)[1])
    title, history = top.columns(1, 1) if stage.portrait else top.columns(1, 1.1, 1)[::2]
    stage.text(_(game.TITLE).upper(), title, 54, theme.gold, align=LEFT)
    stage.text(stage.caption and f"“{stage.caption}”", caption, 44)
    label = history.split_x(-68 * len(game.totals) - 8)[0]
    if game.totals and label.w > stage.text_width(_("Last rolls"), 30, PLAIN):
        stage.text(_("Last rolls"), label, 30, theme.mist, face=PLAIN, align=RIGHT)
    for age, total in enumerate(reversed(game.totals)):
        at = history.right - 30 - 68 * age, history.centre[1]
        fill = theme.gold if total == 7 else theme.panel
        stage.shape(shapes.disc, fill, 30, None if age else theme.cream, at=at)
        stage.text(str(total), Box.around(at, 50, 50), 36, theme.ink if total == 7 else theme.cream)


def _explain(stage: Stage, box: Box, game: OverUnder, ctx: Context) -> None:
    """Draw the explanation of the bet that was changed last."""
    if seat := text_view.focused_seat(game):
        spot, stake = seat.cursor, seat.purse.staked
        returned = stake * rules.returns(spot, SEVEN_RETURNS.get(ctx.settings))
        bet = _("{spot}: {stake} becomes {returned}").format(
            spot=_(_NAMES[spot]).upper(),
            stake=money(stake, ctx.settings),
            returned=money(returned, ctx.settings),
        )
        text_view.explain(stage, box, game, seat, bet, _(_CONDITIONS[spot]))


def icon(stage: Stage, box: Box) -> None:
    """Draw the picture on the menu: a 7 between two arrows."""
    x, y = box.centre
    radius = 88 if box.w < 440 else 116
    stage.shape(shapes.shadow, 260, 90, at=(x, y + radius))
    stage.shape(shapes.disc, darker(COLOUR, 0.5), radius, theme.gold, at=(x, y))
    stage.text("7", Box.around((x, y), 180, 180), 180, theme.gold)
    stage.shape(shapes.arrow, theme.cream, radius * 0.36, 0.5, at=(x - radius * 1.45, y - 8))
    stage.shape(shapes.arrow, theme.cream, radius * 0.36, 0.0, at=(x + radius * 1.45, y + 8))


def diagram(stage: Stage, box: Box, ctx: Context) -> None:
    """Draw the picture on the rules page: two dice, and each spot's totals and payout."""
    dice, spots = box.split_y(-230, 6)
    die.draw_pair(stage, (3, 4), dice.at(0.5, 0.47), die.IVORY)
    for spot, cell in zip(rules.SPOTS, spots.columns(1, 1, 1, gap=14), strict=True):
        stage.panel(
            cell, darker(COLOUR, 0.5), theme.gold if spot == rules.SEVEN else theme.rim, radius=18
        )
        name, totals, pays = cell.inset(10, 14).rows(1, 1.2, 0.9)
        stage.text(_(_NAMES[spot]).upper(), name, 44)
        stage.text(
            {rules.UNDER: "2–6", rules.SEVEN: "7", rules.OVER: "8–12"}[spot], totals, 68, theme.gold
        )
        stage.text(_pays(spot, ctx), pays, 36, face=PLAIN)
