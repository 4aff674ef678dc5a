"""The high striker of a quick go: a pole that the mascots climb, with the prizes beside it."""

from functools import partial

from pygame import Surface

from kiosk.core import Context, _
from kiosk.core.money import money
from kiosk.games import awards, prize_picture
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.views import striker_layout, towers
from kiosk.games.dice.views.striker_layout import Striker
from kiosk.graphics import Box, Point, Stage, cast, motion, particles, props, theme
from kiosk.graphics.colours import darker, lighter
from kiosk.graphics.easing import wobble
from kiosk.graphics.render.brush import Brush
from kiosk.graphics.stage import cached_drawing
from kiosk.stall.marks import Offer
from kiosk.stall.prizes import CONSOLATION, title

_KEPT_AFTER = 0.6
"""Seconds after the dice land at which a prize that they have won is marked."""


def draw(
    stage: Stage, box: Box, game: DiceGame, offers: tuple[Offer, ...], look_at: Point, ctx: Context
) -> None:
    """Draw the pole, which is filled up to the highest bank so far, the prizes and the players."""
    shown = _in_view(box, game, offers)
    striker = striker_layout.lay_out(box, len(shown), len(game.seats))
    amounts = 0, game.seats[0].history[0], *(offer.mark for offer in shown)
    moved = towers.progress(stage, game)
    worths = [seat.purse.worth - seat.won * (1 - moved) for seat in game.seats]
    earlier = (max(seat.history[:-1] if seat.won else seat.history) for seat in game.seats)
    _pole(stage, box, striker, round(striker.along(max(*worths, *earlier), amounts)))
    inputs = game, striker, shown, ctx.settings
    stage.keep("striker", inputs, partial(_prizes, stage, striker, game, shown, ctx))
    wearers = towers.crowned(stage, game)
    for lane in sorted(range(len(worths)), key=lambda each: (worths[each], -each)):
        seat, feet = game.seats[lane], striker.feet(lane, striker.along(worths[lane], amounts))
        climbing = striker.upright and not seat.bust
        place = towers.Place((feet[0], round(feet[1])), striker.size, "hold" if climbing else None)
        towers.player(stage, game, seat, place, look_at, crown=seat.station in wearers)


def preload(stage: Stage, box: Box, stations: tuple[int, ...]) -> None:
    """Draw a prize that has been kept."""
    card = striker_layout.lay_out(box, 1, 1).cards[0]
    _card(stage, card, 0, "!", "1", kept=True)
    _tag(stage, card.centre, card.w, stations, _("Yours!").upper())


def _in_view(box: Box, game: DiceGame, offers: tuple[Offer, ...]) -> tuple[Offer, ...]:
    """Return the prizes that there is room for, up to the next one above the highest bank."""
    upright = striker_layout.is_upright(box)
    room = striker_layout.MOST_RUNGS if upright else striker_layout.MOST_RUNGS_LYING
    peak = max(max(seat.history) for seat in game.seats)
    return offers[: max(room, sum(offer.mark <= peak for offer in offers) + 1)][-room:]


def _just_kept(game: DiceGame, station: int) -> bool:
    """Return whether the last throw won a station its prize."""
    seat, win = game.seat(station), awards.kept(game, station)
    return bool(seat and win and seat.won > 0 and win.bank == seat.purse.worth)


@cached_drawing
def _pole(stage: Stage, box: Box, striker: Striker, level: int) -> None:
    """Draw the pole, filled as far as `level`, with a rung that leads to each prize."""
    pole, inside = striker.pole, striker.pole.inset(9)
    if striker.upright:
        stage.panel(box.split_y(-34)[1], theme.wood, theme.ink, radius=12, line=4)
        filled = inside.split_y(min(level - inside.y, inside.h - 16))[1]
    else:
        filled = inside.split_x(max(level - inside.x, 16))[0]
    stage.panel(pole, theme.cream, theme.ink, radius=14, line=4)
    stage.fill(filled, theme.red)
    for card, stop in zip(striker.cards, striker.stops[2:], strict=True):
        if striker.upright:
            stage.fill(Box(pole.x - 8, stop - 4, card.x - pole.x + 10, 8), theme.gold)
        else:
            stage.fill(Box(stop - 3, card.bottom - 2, 6, pole.bottom - card.bottom), theme.gold)


def _prizes(
    stage: Stage, striker: Striker, game: DiceGame, shown: tuple[Offer, ...], ctx: Context
) -> None:
    """Draw the bell, which swings as a prize is kept, and a card for each prize."""
    ladder, since = awards.ladder(game, ctx), game.landed + _KEPT_AFTER
    fresh = {station for station in game.occupied if _just_kept(game, station)}
    swing = 24 * wobble(stage.anim.progress(since, 0.8)) if fresh else 0
    with stage.transformed((striker.bell[0], striker.bell[1] - 34), turn=swing):
        stage.shape(_bell, at=striker.bell)
    if striker.consolation and ladder.consolation:
        _card(stage, striker.consolation, CONSOLATION, ladder.consolation, "", kept=False)
    waiting = set() if not fresh or stage.anim.reached(since) else fresh
    for offer, card in zip(shown, striker.cards, strict=True):
        kept = (win.station for win in ladder.kept if win.size == offer.size)
        holders = tuple(station for station in kept if station not in waiting)
        mark, covered = money(offer.mark, ctx.settings, 10**4), bool(holders) and striker.crowded
        _card(stage, card, offer.size, title(offer.name), mark, kept=bool(holders), covered=covered)
        if holders:
            inside = 8 if striker.upright else 26  # Low enough for ears to clear the name.
            at = card.centre[0], card.bottom + (-inside if covered else 14)
            scale = motion.pop_in(stage, since) if fresh.issuperset(holders) else 1
            with stage.transformed(at, scale):
                _tag(stage, at, card.w, holders * (len(game.seats) > 1), _("Yours!").upper())
        if fresh.intersection(holders):
            particles.burst(stage, card.centre, since, theme.mint)


@cached_drawing
def _card(
    stage: Stage, box: Box, size: int, name: str, mark: str, *, kept: bool, covered: bool = False
) -> None:
    """Draw a prize's picture, name and mark. A small card has the picture or else the name.

    The mark is left out if it is `covered` by the tag.
    """
    edge = theme.mint if kept else theme.gold if mark else theme.rim
    stage.panel(box, theme.ink, radius=24)
    stage.panel(box.inset(3), theme.panel, edge, radius=21, line=5)
    inner, pictured = box.inset(9, 6), prize_picture.exists(stage, size)
    named = inner.h >= 74 * bool(mark) and stage.text_width(name, 30) <= inner.w
    least = stage.text_width(mark, 36) if pictured or not named else stage.text_width(name, 30)
    large = inner.h >= 76 and inner.w >= prize_picture.SMALL + max(
        least, stage.text_width(mark, 36)
    )
    side = prize_picture.SMALL if large else prize_picture.TINY
    if pictured and not large and inner.h >= 120:
        picture, inner = inner.split_y(prize_picture.SMALL)
        prize_picture.draw(stage, size, picture)
        named = False
    elif large or ((pictured or not named) and inner.w >= side + stage.text_width(mark, 30)):
        picture, inner = inner.split_x(side)
        prize_picture.draw(stage, size, Box.around(picture.centre, side, side))
    if named and stage.text_width(name, 30) <= inner.w:
        words, inner = inner.within(inner.w, 88).split_y(38) if mark else (inner, inner)
        stage.text(name, words, 30)
    stage.text("" if covered else mark, inner, 54, theme.mint if kept else theme.gold)


@cached_drawing
def _tag(stage: Stage, at: Point, room: float, stations: tuple[int, ...], yours: str) -> None:
    """Draw the tag on a prize that is kept. Among friends, it has the face of each who has it."""
    worded = stage.text_width(yours, 30) + 30 + 50 * len(stations) <= room or not stations
    width = (stage.text_width(yours, 30) + 30) * worded
    pitch = min(50, room / max(1, len(stations)))
    x, y = at[0] - (width + pitch * len(stations)) / 2, at[1]
    if worded:
        props.pill(stage, yours, (x + pitch * len(stations) + width / 2, y), 30, theme.mint)
    for count, station in enumerate(stations):
        cast.token(stage, station, (x + pitch * (count + 0.5), y))


def _bell(scale: float) -> Surface:
    brush = Brush(scale, 92, 88, background=(*theme.ink, 0))
    for paint, inset in ((theme.ink, 0), (theme.gold, 5)):
        brush.oval(paint, (0, -6), 68 - 2 * inset, 72 - 2 * inset)
        side, lip = 34 - inset, 42 - inset
        brush.polygon(paint, [(-side, -6), (side, -6), (lip, 28 - inset), (-lip, 28 - inset)])
    brush.rect(darker(theme.gold, 0.2), Box(-36, 15, 72, 8))
    brush.oval(lighter(theme.gold, 0.6), (-13, -15), 11, 24)
    brush.disc(theme.ink, (0, 30), 13)
    brush.disc(theme.gold, (0, 30), 8)
    return brush.finish()
