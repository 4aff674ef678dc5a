"""The total of a throw, its result for each seat, and their celebration."""

from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.core.money import money
from kiosk.core.rng import Dice
from kiosk.games.dice import payoff
from kiosk.games.dice.chips_view import Slots
from kiosk.games.dice.play import DiceGame
from kiosk.games.dice.views import seats
from kiosk.games.kit.characters import mood_of
from kiosk.graphics import LEFT, Box, Colour, Stage, cast, die, particles, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import overshoot, wobble
from kiosk.graphics.stage import cached_drawing


class _Cell(NamedTuple):
    """One seat's words on the banner."""

    station: int
    text: str
    colour: Colour
    mood: cast.Mood


def results(stage: Stage, box: Box, game: DiceGame, ctx: Context) -> None:
    """Draw the banner with the total, and what it has won or lost for each seat."""
    cells = []
    for seat in (seat for seat in game.seats if seat.decisions):
        amount = money(abs(seat.won), ctx.settings)
        if len(game.seats) == 1:
            text = _("You win {amount}") if seat.won > 0 else _("You lose {amount}")
        else:
            text = _("wins {amount}") if seat.won > 0 else _("loses {amount}")
        text = text.format(amount=amount) if seat.won else _("Broke even")
        cells.append(_Cell(seat.station, text.upper(), gain_colour(seat.won), mood_of(seat.won)))
    assert game.dice
    _banner(stage, box, _colour(game), game.dice, tuple(cells))


def _colour(game: DiceGame) -> Colour:
    """Return gold for a throw that only wins, pink for one that only loses, and else cream."""
    if game.anyone_won == game.anyone_lost:
        return theme.cream
    return theme.rose if game.anyone_lost else theme.gold


@cached_drawing
def _banner(stage: Stage, box: Box, edge: Colour, dice: Dice, cells: tuple[_Cell, ...]) -> None:
    stage.plate(box, theme.panel, edge, radius=44)
    thrown, room = box.inset(14, 10).split_x(156 if box.w > 660 else 128, 2)
    faces, badge = thrown.split_x(58)
    for face, place in zip(dice, faces.inset(0, 6).rows(1, 1), strict=True):
        stage.shape(die.flat_face, face, 50, at=place.moved(4, 0).centre)
    stage.text(str(sum(dice)), badge, 88, edge)
    one_row = len(cells) < 2 or room.w / len(cells) > 400
    size, token = (88 if len(cells) == 1 else 54, 0.24) if one_row else (44, cast.TOKEN)
    for cell, place in zip(cells, room.grid(len(cells), 4 if one_row else 2), strict=True):
        if len(cells) == 2 and not one_row:
            place = room.rows(1, 1)[cells.index(cell)]
        wide = 370 * token
        picture, words = place.within(wide + stage.text_width(cell.text, size), place.h).split_x(
            wide
        )
        cast.token(stage, cell.station, picture.at(0.48, 0.54), token, cell.mood)
        stage.text(cell.text, words, size, cell.colour, align=LEFT)


def total(stage: Stage, box: Box, game: DiceGame, words: str) -> None:
    """Draw the total dropping into place, over a few words on it or on a feat that it has made.

    Stars point at a total that wins, and one that loses shakes its head.
    """
    colour, box = _colour(game), box.within(620, 290)
    figure, below = box.split_y(-88)
    figure = figure.within(230, figure.h)
    if colour == theme.gold:
        particles.chevrons(stage, figure, game.landed, min(150, (box.w - figure.w) / 2))
    drop = 1 - overshoot(stage.anim.progress(game.landed, 0.3))
    shake = wobble(stage.anim.progress(game.landed, 0.7)) * (colour == theme.rose)
    stage.text(
        str(game.totals[-1]), figure.moved(round(26 * shake), round(-30 * drop)), 180, colour
    )
    station, cheer = _cheer(game)
    if cheer and stage.anim.reached(game.landed + 0.35):
        rise = round(30 * (1 - overshoot(stage.anim.progress(game.landed + 0.35, 0.3))))
        ribbon = below.within(stage.text_width(cheer, 54) + 124, 84).moved(0, rise)
        stage.plate(ribbon, theme.gold, radius=42)
        picture, text = ribbon.inset(20, 6).split_x(62, 2)
        cast.token(stage, station, picture.at(0.5, 0.54))
        stage.text(cheer, text, 54, theme.ink)
    else:
        stage.text(words, below, 68)


def _cheer(game: DiceGame) -> tuple[int, str]:
    """Return the station and the words for a feat or a large win. Other throws have no words."""
    sizes = {"good": _("Nice win!"), "big": _("Big win!"), "jackpot": _("Jackpot!")}
    cheers = [(seat.station, seats.feat(game, seat)) for seat in game.seats]
    cheers += [(s.station, sizes.get(s.payoff, "")) for s in game.seats if s.payoff == game.payoff]
    return next(((station, words.upper()) for station, words in cheers if words), (0, ""))


def celebration(stage: Stage, felt: Box, game: DiceGame, slots: Slots) -> None:
    """Draw stars from each winning bet, and confetti and coins for the larger sizes of win."""
    if game.phase != "paying":
        return
    winners = [seat for seat in game.seats if seat.won > 0]
    size = game.payoff
    seconds = payoff.SECONDS[size]
    for seat in winners:
        best = max(seat.decisions, key=lambda bet: bet.won)
        at, colour = slots(best.spot, seat.station).box.centre, theme.seats[seat.station]
        particles.burst(stage, at, game.landed, colour, big=seat.payoff != "small")
    if size in ("good", "big"):
        colours = theme.gold, *(theme.seats[seat.station] for seat in winners)
        particles.shower(stage, game.landed, seconds, colours, shapes.confetti)
    if size == "big":
        particles.fountain(stage, felt, game.landed, seconds, coins=36)
