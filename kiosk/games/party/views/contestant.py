"""Drawing a contestant: the figure, the paddle that it holds up, and its card."""

from collections.abc import Mapping

from kiosk.games.api import LONG_AGO, N_, Context, _, signed
from kiosk.games.kit import characters, house
from kiosk.games.party import rules
from kiosk.games.party.rules import Choice
from kiosk.games.party.state import Match
from kiosk.games.party.views import stars
from kiosk.graphics import RIGHT, Box, Colour, Point, Stage, cast, motion, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.stage import cached_drawing

_TURNS_OVER = 0.3
"""Seconds in which a paddle turns from its back to its face."""
_HURRY = 5
"""The last seconds of the time to pick, which are counted down."""


def colour(game: Match, seat: int) -> Colour:
    """Return the colour of whoever has a seat."""
    return characters.colour(game.roster[seat - 1])


def manner(game: Match, seat: int) -> cast.Manner:
    """Return how a seat's cat looks."""
    return house.MANNERS[game.contestants[seat].character]


def head(stage: Stage, game: Match, seat: int, at: Point, size: float = cast.TOKEN) -> None:
    """Draw the small head of whoever has a seat."""
    characters.token(stage, game.roster[seat - 1], at, size)


def figure(
    stage: Stage,
    game: Match,
    seat: int,
    feet: Point,
    size: float,
    scores: Mapping[int, int],
    mood: cast.Mood = "idle",
    pose: cast.Pose | None = None,
    look_at: Point | None = None,
) -> None:
    """Draw whoever has a seat, crowned if it alone leads these scores. One who cheers jumps."""
    grown = motion.pop_in(stage, game.contestants[seat].since)
    scale, move = motion.bounce(stage, game.since, 36) if mood == "cheer" else ((1, 1), (0, 0))
    with stage.transformed(feet, (grown * scale[0], grown * scale[1]), move=move):
        characters.figure(
            stage,
            game.roster[seat - 1],
            feet,
            size,
            mood,
            pose,
            look_at,
            crown=rules.leaders(scores, game.contenders) == (seat,),
            manner=manner(game, seat),
        )


def spotlight(stage: Stage, feet: Point) -> None:
    """Draw a beam of light on the one to watch. Call it before `figure`."""
    stage.part(stars.SET, "spotlight", (feet[0], feet[1] - 210))


def paddle(
    stage: Stage,
    feet: Point,
    size: float,
    choice: Choice | None,
    word: str = "",
    *,
    raised: float = LONG_AGO,
    shown: float = LONG_AGO,
) -> None:
    """Draw the paddle of a figure in the "hold" pose. With no `choice` its back is to the room.

    It bobs at the time `raised`, and turns over at `shown`.
    """
    hand = feet[0] + cast.HELD[0] * size, feet[1] + cast.HELD[1] * size
    wide = round(size / cast.MEDIUM, 2)
    # A small figure has a narrow place, so it holds the paddle straight up, clear of its head.
    x, y = (hand[0] + 28, hand[1] - 150) if wide >= 1 else (hand[0] - 16, hand[1] - 460 * size)
    turned = 2 * stage.anim.progress(shown, _TURNS_OVER) - 1 if choice else -1
    across, down = motion.squash(stage, raised, 0.35, 0.12)
    props.rod(stage, hand, (x, y))
    with stage.transformed((x, y + 98 * wide), (abs(turned) * across, down)):
        if choice and turned > 0:
            stage.part(stars.SET, f"{choice}-paddle", (x, y), wide)
            stage.shape(shapes.symbol, choice, 26, at=(x, y - 48 * wide))
            stage.text(
                word.upper(),
                Box.around((x, y + 18 * wide), 180 * wide, 70),
                54 if wide >= 1 else 44,
            )
        else:
            stage.part(stars.SET, "secret-paddle", (x, y), wide)


def card(stage: Stage, game: Match, seat: int, box: Box, score: int) -> None:
    """Draw a seat's card, with its name and its stars."""
    _card(stage, box, game.name_of(seat), score, colour(game, seat))


@cached_drawing
def _card(stage: Stage, box: Box, name: str, score: int, edge: Colour) -> None:
    stage.plate(box, theme.panel, edge)
    inside = box.inset(20, 10)
    side_by_side = box.w > 340 and stage.text_width(name.upper(), 30) <= inside.w - 150
    if side_by_side:
        label, amount = inside.split_x(-150)
    else:
        label, amount = inside.split_y(36, -6)
        amount = amount.within(stage.text_width(str(score), 68) + 54, amount.h)
    digits, star = amount.split_x(-54)
    stage.text(name.upper(), label, 44 if side_by_side else 30, edge)
    stage.text(str(score), digits, 68, align=RIGHT)
    stage.part(props.PROPS, "star", star.centre, 0.55)


def prompt(stage: Stage, game: Match, seat: int, box: Box, ctx: Context) -> None:
    """Draw what a seat's station should do or know now, if anything, as a label in this box."""
    if game.phase == "picking" and seat in game.picks.waiting_for:
        text = _("Pick!")
        if stage.anim.reached(game.pick_by - _HURRY):
            text = f"{_('Hurry!')} {-stage.anim.count(1, game.pick_by)}"
        label = box.within(stage.text_width(text.upper(), 44) + 44, 68)
        stage.plate(label, colour(game, seat))
        stage.text(text.upper(), label.inset(12, 6), 44, theme.ink)
    elif note := _note(game, seat, ctx):
        draw_note(stage, _(note), box)


def draw_note(stage: Stage, text: str, box: Box) -> None:
    """Draw a quiet label in this box, on one line if it fits."""
    wide = stage.text_width(text, 30) + 36
    label = box.within(wide, 52 if wide <= box.w else box.h)
    stage.panel(label, theme.panel, theme.mist, line=3)
    stage.text(text, label.inset(10, 4), 30)


def _note(game: Match, seat: int, ctx: Context) -> str:
    if game.decided:
        return ""
    if game.contestants[seat].status == "away":
        return N_("Press to return")
    if game.picks.choices and seat not in game.picks.choices:
        return N_("Too late!")
    free = game.is_cat(seat) and seat in ctx.stations and not ctx.settings.credits.price
    free = free and not game.closed
    return (
        N_("Press to join") if free and game.phase == "picking" and game.act != rules.FINALE else ""
    )


def gain(stage: Stage, amount: int, at: Point, since: float, size: int = 68) -> None:
    """Draw the stars that a seat has won or lost, which pop up at `since`."""
    with stage.transformed(at, motion.pop_in(stage, since)):
        props.pill(stage, signed(amount), at, size, gain_colour(amount))
