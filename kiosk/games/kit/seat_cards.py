"""The seats' cards, which show each player's mascot, name, score, and a line or two of text."""

from collections.abc import Mapping
from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.core.buttons import red
from kiosk.core.players import Player
from kiosk.core.screen import LONG_AGO
from kiosk.games.game import JOIN, Game, end_of
from kiosk.games.kit import characters, standings
from kiosk.games.kit.layout import for_game
from kiosk.games.kit.payoff import Payoff
from kiosk.games.part import part_of
from kiosk.graphics import LEFT, PLAIN, RIGHT, Box, Colour, Point, Stage, cast, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc
from kiosk.graphics.stage import cached_drawing
from kiosk.stall import goes

_MASCOT = 122
"""The width that a card keeps for its mascot."""
NARROW, _WIDE = 480, 640
"""A narrow card's mascot is above its lines. A wide card's bank is beside them."""


class Note(NamedTuple):
    """The two lines on a card, and their colours."""

    first: str
    colour: Colour
    second: str = ""
    shorter: str = ""
    """The first line for a card that is too narrow for it."""
    second_colour: Colour = theme.cream


def draw(stage: Stage, game: Game, ctx: Context, notes: Mapping[int, str] | None = None) -> None:
    """Draw a card for each of the game's players along the foot of the screen, with its score.

    `notes` has a translated line for any seat. A `Payoff` that is on show replaces it. Whoever
    has the highest of the `scores` wears a crown.
    """
    players, controls = {player.seat: player for player in game.roster}, game.controls(ctx)
    layout = for_game(stage, game, ctx)
    payoff = part_of(game, Payoff) or Payoff()
    leaders = standings.leaders({seat: game.scores.get(seat, 0) for seat in players})
    for seat, box in enumerate(layout.cards, start=1):
        if not (player := players.get(seat)):
            joining = controls.get(red(seat)) == JOIN
            invitation = goes.invitation(1, ctx) if joining else _("Join the next game")
            free_seat(stage, box, seat, invitation if seat in ctx.stations else "")
            continue
        colour = theme.rim if seat in end_of(game).left else characters.colour(player)
        note = Note((notes or {}).get(seat, ""), characters.colour(player))
        mood: cast.Mood = "tense" if game.busy and not payoff.busy else "idle"
        if seat in end_of(game).left:
            note, mood = Note(_("Thanks for playing!"), theme.mist), "idle"
        elif (won := payoff.won.get(seat)) is not None:
            note, mood = _result(game, won, ctx), "cheer" if won > 0 else "wince"
        face(stage, box, colour, game.score_text(game.scores.get(seat, 0), ctx.settings), note)
        name_tag(stage, box, player.name, characters.colour(player))
        mascot(stage, box, player, mood, layout.felt.centre, crown=seat in leaders)


def _result(game: Game, won: int, ctx: Context) -> Note:
    text = _("Won {amount}") if won > 0 else _("Lost {amount}") if won else _("Not this time.")
    return Note(text.format(amount=game.score_text(abs(won), ctx.settings)), gain_colour(won or -1))


def mascot(
    stage: Stage,
    card: Box,
    player: Player,
    mood: cast.Mood,
    look_at: Point,
    hopped: float = LONG_AGO,
    *,
    crown: bool = False,
) -> None:
    """Draw a player's head on a card. It hops at the time `hopped`."""
    hop = round(12 * arc(stage.anim.progress(hopped, 0.15)))
    at = card.x + 70, (card.y + 22 if card.w < NARROW else card.centre[1] + 4) - hop
    if player.computer:
        characters.token(stage, player, at, 0.24)
    else:
        cast.mascot(stage, player.seat, at, cast.SMALL, mood, look_at)
    if crown:
        station, size = (0, 0.24) if player.computer else (player.seat, cast.SMALL)
        with stage.transformed(at, size / cast.SMALL):
            cast.crown(stage, station, at, cast.SMALL)


@cached_drawing
def free_seat(stage: Stage, box: Box, station: int, invitation: str) -> None:
    """Draw the card of a seat that nobody has taken."""
    stage.plate(box, theme.ink, theme.rim, line=4)
    picture, words = box.inset(20, 14).split_x(84)
    cast.token(stage, station, picture.at(0.5, 0.55), 0.24)
    stage.text(invitation, words, 36, theme.mist, face=PLAIN)


def tag_box(stage: Stage, card: Box, name: str) -> Box:
    """Return where `name_tag` puts this name."""
    return Box(card.x + _MASCOT + 6, card.y - 20, stage.text_width(name, 30) + 22, 38)


@cached_drawing
def name_tag(stage: Stage, card: Box, name: str, colour: Colour) -> None:
    """Draw a name on the top edge of a card."""
    tag = tag_box(stage, card, name)
    stage.panel(tag, colour, theme.ink, radius=17, line=3)
    stage.text(name, tag, 30, theme.ink)


@cached_drawing
def face(stage: Stage, box: Box, colour: Colour, score: str, note: Note) -> None:
    """Draw a card with an edge of this colour, its score and its note."""
    size = 36 if note.second or note.shorter else 44
    widest = max(stage.text_width(text, size, PLAIN) for text in (note.first, note.second))
    first, second = frame(stage, box, colour, score, widest)
    first = first if size == 36 else Box(first.x, first.y, first.w, first.h + second.h)
    fits = stage.text_width(note.first, 30, PLAIN) <= first.w
    line(stage, box, first, note.first if fits else note.shorter or note.first, note.colour, size)
    line(stage, box, second, note.second, note.second_colour)


def frame(stage: Stage, box: Box, colour: Colour, score: str, widest: float = 340) -> list[Box]:
    """Draw a card and its score, and return the boxes for two lines that want to be `widest`."""
    stage.plate(box, theme.panel, colour)
    inner = box.inset(16, 12)
    beside = inner.split_x(_MASCOT - 6)[1].split_x(-8)[0]
    if box.w >= _WIDE and widest + stage.text_width(score, 68) + 16 < beside.w:
        lines, amount = beside.inset(0, 14).split_x(widest, 16)
    else:
        amount, lines = beside.split_y(8)[1].split_y(50)
        lines = lines if box.w >= NARROW else Box(inner.x, lines.y, inner.w, lines.h)
    stage.text(score, amount, 88, align=RIGHT)
    return lines.rows(1, 1)


def line(stage: Stage, card: Box, box: Box, text: str, colour: Colour, size: int = 36) -> None:
    """Draw a line of text in one of the boxes that `frame` returned for a card."""
    stage.text(text, box, size, colour, face=PLAIN, align=LEFT if card.w >= NARROW else 0.5)
