"""The card of a player who has run out of money, and guesses each throw."""

from kiosk.core import _
from kiosk.core.buttons import ButtonKind
from kiosk.games.dice import controls
from kiosk.games.dice.guesses import TOTALS, Side
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.seat import Seat
from kiosk.games.kit import seat_cards
from kiosk.games.kit.seat_cards import Note
from kiosk.graphics import LEFT, Box, Stage, shapes, theme

_MARKED_FOR = 1.6
"""Seconds after a throw for which a card says whether it was guessed."""
_BUTTONS: dict[Side, ButtonKind] = {"low": "red", "high": "blue"}


def face(stage: Stage, box: Box, game: DiceGame, seat: Seat) -> None:
    """Draw the card with its count of right guesses, and the totals that red and blue stand for."""
    guesses, asking = seat.guesses, controls.may_guess(game, seat)
    colour = theme.seats[seat.station]
    if guesses.side:
        words = _("Guessed low") if guesses.side == "low" else _("Guessed high")
        note = Note(words, colour)
    elif guesses.was_right is not None and stage.anim.within(game.landed, _MARKED_FOR):
        note = Note(
            *((_("Right!"), theme.mint) if guesses.was_right else (_("Missed"), theme.rose))
        )
    else:
        note = Note(_("Guess the dice!"), colour) if asking else Note(_("Out of chips"), theme.mist)
    score = f"{guesses.right}/{guesses.made}" if guesses.made else _("Out").upper()
    first, second = seat_cards.frame(stage, box, colour if asking else theme.rim, score)
    seat_cards.line(stage, box, first, note.first, note.colour)
    sides = [side for side in _BUTTONS if asking or side == guesses.side]
    row = second.within(170 * len(sides), second.h) if box.w < seat_cards.NARROW else second
    for count, side in enumerate(sides):
        pitch = min(170, row.w / len(sides))
        picture, totals = Box(row.x + count * pitch, row.y, pitch, row.h).split_x(50, 2)
        stage.shape(shapes.button, _BUTTONS[side], 21, True, at=picture.centre)
        stage.text(f"{TOTALS[side][0]}–{TOTALS[side][-1]}", totals, 36, align=LEFT)
