"""The seats' cards, which show each player's name, bank and status."""

from kiosk.core import Context, _
from kiosk.core.money import money, won_or_lost
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.dice.table_view import Layout
from kiosk.games.game import player, short_name
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Colour, Stage, scenery, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, ease_in_out, lerp
from kiosk.graphics.stage import cached_drawing


def cards(stage: Stage, layout: Layout, game: DiceGame, ctx: Context, shooter: int = 0) -> None:
    """Draw each station's card, or a prompt to join. Label the `shooter` station, if any."""
    for station, box in enumerate(layout.cards, start=1):
        if seat := game.seat(station):
            _card(stage, box, game, seat, ctx)
        elif not game.closing:
            stage.panel(box, None, theme.rim)
            stage.text(_("Press a button to join"), box.inset(20, 8), 36, theme.mist, face=PLAIN)
        if station == shooter:
            scenery.label(
                stage, _("Shooter").upper(), (box.x + 108, box.y), 30, theme.ink, theme.gold
            )


def _card(stage: Stage, box: Box, game: DiceGame, seat: Seat, ctx: Context) -> None:
    box = box.moved(0, round(-6 * arc(stage.anim.progress(seat.changed, 0.15))))
    names = player(seat.station).upper(), short_name(seat.station)
    widest = money(seat.purse.worth, ctx.settings)
    bank = money(_shown_bank(stage, game, seat), ctx.settings)
    colour = theme.seats[seat.station] if seat.active else theme.mist
    _face(stage, box, colour, names, bank, widest, *_note(stage, game, seat, ctx))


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
    """Draw a card's panel and text.

    The short name is used if the full one does not fit beside `widest`, the largest amount that the
    bank may show. A short bank also extends down beside the note.
    """
    stage.panel(box, theme.panel, colour)
    upper, lower = box.inset(24 if box.w > 420 else 14, 10).split_y(-40)
    size = 36 if box.w > 420 else 30
    name = names[stage.text_width(names[0], size) + stage.text_width(widest, 44) > upper.w]
    left, right = upper.moved(0, 10).split_x(stage.text_width(name, size), 6)
    if stage.text_width(note, 30, PLAIN) + stage.text_width(bank, 88) < lower.w - 10:
        right = Box(right.x, box.y + 10, right.w, box.h - 20)
    stage.text(name, left, size, colour, align=LEFT)
    stage.text(bank, right, 88, align=RIGHT)
    stage.text(note, lower, 30, note_colour, face=PLAIN, align=LEFT)


def _shown_bank(stage: Stage, game: DiceGame, seat: Seat) -> int:
    """Return the bank to show, which counts up as winnings slide in."""
    returned = sum(each.won + each.stake * (not each.then) for each in seat.decisions)
    if game.phase == "betting" and seat.changed > game.landed:
        return seat.purse.bank
    to_come = lerp(1, 0, ease_in_out(stage.anim.progress(game.landed + 0.7, 0.9)))
    return max(0, seat.purse.bank - round(returned * to_come))


def _note(stage: Stage, game: DiceGame, seat: Seat, ctx: Context) -> tuple[str, Colour]:
    """Return the text and colour of a card's bottom line: its status, result or stake."""
    match seat.status:
        case "gone":
            return _("Cashed out") if seat.purse.bank else _("Out of chips"), theme.mist
        case "resting":
            return _("Press to rejoin"), theme.mist
        case "cashing":
            return _("Cashing out"), theme.rose
        case "ready":
            return _("Ready"), theme.gold
    fresh = seat.changed < game.landed and stage.anim.within(game.landed, 2 * 2.0)
    if seat.won and not game.throwing and (fresh or game.phase != "betting"):
        return won_or_lost(seat.won, ctx.settings), gain_colour(seat.won)
    return _("{amount} on table").format(amount=money(seat.purse.staked, ctx.settings)), theme.mist
