"""The podium that ends a dice game: each seat's place, its bank, and its best moment."""

from functools import partial

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.games import awards
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.game import player
from kiosk.graphics import PLAIN, Box, Point, Stage, cast, particles, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import ease_out, overshoot
from kiosk.storage.books import place_of

_HEIGHTS = (410, 340, 300, 280)
"""The height of each place's step, in landscape."""
_RISE, _APART = 0.45, 0.2
"""Seconds that a step takes to rise, and between one step and the next. The last place is first."""
_COUNTED = 1.8
"""Seconds after which the banks have counted up, and the honours are given."""
_CROWN_DROPS = 0.4
_MOST_CHIPS = 12
_MEDALS = (theme.gold, (214, 220, 236), (226, 150, 96), theme.mist)


def summary(stage: Stage, game: DiceGame, box: Box, ctx: Context) -> None:
    """Draw the podium, and celebrate any seat in profit. Use it as `Plugin.summary`."""
    ranked = sorted(game.final_seats, key=lambda seat: -seat.purse.bank)
    winners = tuple(theme.seats[seat.station] for seat in ranked if seat.net > 0)
    records = game.record_breakers(ctx)
    outcome = game.outcome
    prizes = (
        [win.station for win in awards.wins(game, outcome, outcome.winners, ctx)] if outcome else []
    )
    if winners:
        particles.shower(stage, game.since, 3.1, (theme.gold, *winners), shapes.confetti)
    if records:
        particles.fountain(stage, box, game.since + 1.1, 2.0, coins=30)
    row = box.within(580 if len(ranked) == 1 else 440 * len(ranked), box.h)
    _onlookers(stage, box, row, game, cheering=bool(winners))
    in_line = [*ranked[1:2], ranked[0], *ranked[2:]]
    for seat, column in zip(in_line, row.grid(len(ranked), 4), strict=True):
        place = place_of(seat.purse.bank, (other.purse.bank for other in ranked)) - 1
        since = game.since + _APART * (len(ranked) - 1 - place)
        height = _HEIGHTS[place] * (2.2 if stage.portrait else 1)
        sunk = round(0.5 * height * (1 - overshoot(stage.anim.progress(since - 0.05, _RISE))))
        step = Box(column.x, column.bottom - height + sunk, column.w, height + 40)
        _mascot(stage, step, game, seat, place, ranked[0].purse.bank)
        drawn = partial(_step, stage, step, game, seat, place + 1 if len(ranked) > 1 else 0, ctx)
        stage.keep((summary, seat.station), (game, step, ctx.settings), drawn)
        if seat.station in prizes:
            stage.sprite(props.GIFT, at=(step.x + 50, step.y - 76), width=96)
        if seat.station in records and stage.anim.reached(game.since + _COUNTED):
            _record(stage, step, game.since + _COUNTED)


def _onlookers(stage: Stage, box: Box, row: Box, game: DiceGame, cheering: bool) -> None:
    """Draw the host and the House on either side of the podium, if there is room."""
    room = (box.w - row.w) / 2
    if room >= 200:
        size = cast.LARGE if room > 380 else cast.MEDIUM
        y, top = box.bottom - cast.FEET * size, row.at(0.5, 0.3)
        mood: cast.Mood = "cheer" if cheering else "idle"
        cast.host(stage, (box.x + room / 2, y), size, mood, top, "wave")
        cast.house(stage, (box.right - room / 2, y), size, "idle", top)


def _mascot(stage: Stage, step: Box, game: DiceGame, seat: Seat, place: int, most: int) -> None:
    """Draw a seat's mascot on its step, with its chips and any crown. Every loser ends smiling."""
    size = cast.LARGE if step.w > 400 else cast.MEDIUM
    counted = stage.anim.reached(game.since + _COUNTED)
    mood: cast.Mood = "cheer" if seat.net > 0 else "idle" if counted or not seat.net else "wince"
    chips = round(_MOST_CHIPS * seat.purse.bank / max(most, 2 * seat.history[0]) + 0.49)
    at = step.centre[0] - 50 * size * bool(chips), step.y - 175 * size
    cast.mascot(stage, seat.station, at, size, mood, body=True)
    stacked = round(chips * ease_out(stage.anim.progress(game.since, _COUNTED)))
    chip = 0.9 if size == cast.LARGE else 0.54
    props.chips(stage, seat.station, stacked, (step.centre[0] + 180 * size, step.y - 14), chip)
    if seat.net > 0 and not place:
        _crown(stage, at, size, game.since + _COUNTED - _CROWN_DROPS)


def _crown(stage: Stage, face: Point, size: float, since: float) -> None:
    if stage.anim.reached(since):
        above = 160 * size + 60 * (1 - overshoot(stage.anim.progress(since, _CROWN_DROPS)))
        stage.part(props.PROPS, "crown", (face[0], face[1] - round(above)), size)


def _step(stage: Stage, step: Box, game: DiceGame, seat: Seat, place: int, ctx: Context) -> None:
    """Draw a step with the seat's bank counting up, its net result and its best moment."""
    props.podium_step(stage, step, theme.seats[seat.station])
    top, face = step.split_y(40)
    stage.text(
        player(seat.station).upper(), top.inset(6, 0).split_x(70 * bool(place))[1], 30, theme.ink
    )
    if place:
        medal = Box.around((top.x + 42, top.y + 8), 60, 60)
        stage.shape(shapes.disc, _MEDALS[place - 1], 38, theme.ink, at=medal.centre)
        stage.text(str(place), medal, 54, theme.ink)
    bank, net, moment = (
        face.inset(24, 0).split_y(240 * (1.5 if stage.portrait else 1))[0].rows(3, 1.3, 2)
    )
    counted = ease_out(stage.anim.progress(game.since, _COUNTED))
    shown = seat.purse.bank - round(seat.net * (1 - counted))
    stage.text(money(shown, ctx.settings), bank, 120, theme.gold if seat.net > 0 else theme.cream)
    stage.text(won_or_lost(seat.net, ctx.settings), net, 44, gain_colour(seat.net))
    stage.text(_moment(game, seat, ctx), moment, 36, face=PLAIN)


def _moment(game: DiceGame, seat: Seat, ctx: Context) -> str:
    """Return what the seat forfeited by leaving, or else its best win, or else a kind word."""
    sitting = game.seat(seat.station)
    if sitting and (forfeit := game.forfeit(sitting)):
        return _("{amount} forfeited").format(amount=money(forfeit, ctx.settings))
    if not seat.best_win:
        return _("Thanks for playing!")
    won, total = seat.best_win
    return _("Best throw: {total} won {amount}").format(
        total=total, amount=money(won, ctx.settings)
    )


def _record(stage: Stage, step: Box, since: float) -> None:
    """Draw the ribbon for a new top score, at the foot of its step."""
    rise = round(50 * (1 - overshoot(stage.anim.progress(since, 0.3))))
    ribbon = Box.around((step.centre[0], step.bottom - 100 + rise), min(step.w - 8, 420), 84)
    stage.plate(ribbon, theme.mint, radius=42)
    stage.text(_("New record!"), ribbon.inset(22, 6), 54, theme.ink)
