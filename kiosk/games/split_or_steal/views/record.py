"""The record of a match that is over: every round's picks, and a note on how it went."""

from kiosk.games.api import N_, _, number
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.match import BUTTONS, Match
from kiosk.graphics import Box, Point, Stage, cast, shapes, theme
from kiosk.graphics.stage import cached_drawing

CHARACTERS: dict[rules.Character, tuple[str, str]] = {
    "copycat": (N_("The Copycat"), N_("The House was the Copycat: it copies your last move.")),
    "grudge": (
        N_("The Grudge"),
        N_("The House was the Grudge: steal once, and it never forgives."),
    ),
    "gambler": (
        N_("The Gambler"),
        N_("The House was the Gambler: it keeps a move for as long as it scores."),
    ),
    "backstabber": (
        N_("The Backstabber"),
        N_("The House was the Backstabber: it splits until it has {score}, then steals."),
    ),
    "coin": (N_("The Coin"), N_("The House was the Coin: it flips for every move.")),
}
"""The name of each of the House's characters, and how it plays."""
_ROUND = 52
"""The width and height of a pick."""


def note(match: Match) -> str:
    """Return a sentence on the House, on who gave up, or on the best moment."""
    if match.house:
        return _(CHARACTERS[match.house][1]).format(score=number(match.payoffs.last_stretch))
    if match.conceded:
        return _("{player} gave up.").format(player=match.players[1 - match.winning_sides[0]].name)
    return _best_moment(match) if match.history else ""


def _best_moment(match: Match) -> str:
    """Return the last steal that came off, or else what the two had in common."""
    thefts = [(at, picks) for at, picks in enumerate(match.history, 1) if picks[0] != picks[1]]
    if thefts:
        at, picks = thefts[-1]
        text = _("Best moment: {player}’s steal in round {number}")
        return text.format(player=match.players[picks.index("steal")].name, number=at)
    if ("steal", "steal") not in match.history:
        return _("Nobody stole, not even once!")
    return _("You picked the same every time!")


@cached_drawing
def picks(stage: Stage, seats: tuple[int, int], history: tuple[rules.Round, ...], box: Box) -> None:
    """Draw both sides' picks for as many of the last rounds as fit, numbered if there is room."""
    if not history:
        return
    rounds = list(enumerate(history, start=1))[1 - int(box.w // _ROUND) :]
    heading, table = box.within(_ROUND * (len(rounds) + 1), 140).split_y(-2 * _ROUND)
    tokens, *columns = (cell.rows(1, 1) for cell in table.columns(*[1] * (len(rounds) + 1)))
    for seat, cell in zip(seats, tokens, strict=True):
        cast.token(stage, seat, cell.moved(-8, 0).centre)
    places: dict[rules.Pick, list[Point]] = {pick: [] for pick in rules.PICKS}
    for (count, both), cells in zip(rounds, columns, strict=True):
        if heading.h > 30:
            stage.text(str(count), heading._replace(x=cells[0].x, w=_ROUND), 30, theme.mist)
        for pick, cell in zip(both, cells, strict=True):
            places[pick].append(cell.centre)
    for pick, points in places.items():
        stage.repeat(shapes.button, BUTTONS[pick], 18, at=points)
