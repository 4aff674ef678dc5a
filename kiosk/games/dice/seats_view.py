"""The seats' cards: who is playing, and with how much."""

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.games.dice.play import PAYING, DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table_view import Layout
from kiosk.games.game import player, short_name
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Colour, Stage, scenery, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, blend, ease_in_out
from kiosk.graphics.stage import cached_drawing


def cards(stage: Stage, layout: Layout, table: DiceGame, ctx: Context, shooter: int = 0) -> None:
    for station, box in enumerate(layout.cards, start=1):
        if seat := table.seat(station):
            _card(stage, box, table, seat, ctx)
        elif not table.closing:
            stage.panel(box, None, theme.rim)
            stage.text(_("Press a button to join"), box.inset(20, 8), 36, theme.mist, face=PLAIN)
        if station == shooter:
            scenery.label(
                stage, _("Shooter").upper(), (box.x + 108, box.y), 30, theme.ink, theme.gold
            )


def _card(stage: Stage, box: Box, table: DiceGame, seat: Seat, ctx: Context) -> None:
    box = box.moved(0, round(-6 * arc(stage.anim.progress(seat.changed, 0.15))))
    names = player(seat.station).upper(), short_name(seat.station)
    widest = money(seat.purse.worth, ctx.settings)
    bank = money(_counting(stage, table, seat), ctx.settings)
    colour = theme.seats[seat.station] if seat.active else theme.mist
    _face(stage, box, colour, names, bank, widest, *_note(stage, table, seat, ctx))


@cached_drawing
def _face(
    stage: Stage,
    box: Box,
    colour: Colour,
    names: tuple[str, str],
    bank: str,
    widest: str,
    note: str,
    note_colour: Colour,
) -> None:
    """A long bank gets its room from the name, and a short one spreads down beside the note."""
    stage.panel(box, theme.panel, colour)
    upper, lower = box.inset(24 if box.w > 420 else 14, 10).split_y(-40)
    size = 36 if box.w > 420 else 30
    name = names[stage.width(names[0], size) + stage.width(widest, 44) > upper.w]
    left, right = upper.moved(0, 10).split_x(stage.width(name, size), 6)
    if stage.width(note, 30, PLAIN) + stage.width(bank, 88) < lower.w - 10:
        right = Box(right.x, box.y + 10, right.w, box.h - 20)
    stage.text(name, left, size, colour, align=LEFT)
    stage.text(bank, right, 88, align=RIGHT)
    stage.text(note, lower, 30, note_colour, face=PLAIN, align=LEFT)


def _counting(stage: Stage, table: DiceGame, seat: Seat) -> int:
    """The bank, counting up as winnings slide in."""
    returned = sum(each.won + each.stake * (not each.then) for each in seat.decisions)
    if table.phase == "betting" and seat.changed > table.landed:
        return seat.purse.bank
    to_come = blend(1, 0, ease_in_out(stage.anim.progress(table.landed + 0.7, 0.9)))
    return max(0, seat.purse.bank - round(returned * to_come))


def _note(stage: Stage, table: DiceGame, seat: Seat, ctx: Context) -> tuple[str, Colour]:
    match seat.status:
        case "gone":
            return _("Cashed out") if seat.purse.bank else _("Out of chips"), theme.mist
        case "resting":
            return _("Press to rejoin"), theme.mist
        case "cashing":
            return _("Cashing out"), theme.rose
        case "ready":
            return _("Ready"), theme.gold
    fresh = seat.changed < table.landed and stage.anim.within(table.landed, 2 * PAYING)
    if seat.won and not table.throwing and (fresh or table.phase != "betting"):
        return won_or_lost(seat.won, ctx.settings), gain_colour(seat.won)
    return _("{amount} on table").format(amount=money(seat.purse.staked, ctx.settings)), theme.mist
