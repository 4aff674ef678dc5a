"""The summary of Split or Steal: the podium, the House's character, and every round's picks."""

from kiosk.games.api import N_, Context, _, cues, number
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.state import BUTTONS, Duel
from kiosk.games.split_or_steal.views import finale, pot, sides
from kiosk.games.split_or_steal.views.layout import boards
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import PLAIN, Box, Point, Stage, cast, props, shapes, theme
from kiosk.graphics.easing import ease_out, overshoot
from kiosk.graphics.stage import cached_drawing

_CHARACTERS: dict[rules.Character, tuple[str, str]] = {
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
        N_("The House was the Backstabber: it splits until it has 8, then steals."),
    ),
    "coin": (N_("The Coin"), N_("The House was the Coin: it flips for every move.")),
}
"""The name of each of the House's characters, and how it plays."""
_RISEN, _UNMASKED = 0.6, 1.9
"""Seconds into the summary at which the steps are up, and at which the House is named."""
_STEP = 460
"""The width of a step."""
_ROUND = 52
"""The width of one round's picks."""


def draw(stage: Stage, game: Duel, box: Box, ctx: Context) -> None:
    """Draw the ceremony on a stage, and the record of the game on the front of it."""
    top, front = box.split_y(-290 if stage.portrait else -160)
    steps = [_step(stage, game, side, top) for side in SIDES]
    faces = [(step.centre[0], step.y - 176) for step in steps]
    finale.behind(stage, game, top, faces)
    _host(stage, game, top)
    for side, score in enumerate(rules.scores(game.history)):
        sides.draw(stage, game, side, faces[side], finale.mood(stage, game, side))
        edge = faces[side][0] + AWAY[side] * (_STEP / 2 - 48)
        pot.stack(stage, _counted(stage, game, score), (edge, steps[side].y))
    finale.in_front(stage, game, faces, steps)
    for side, step in enumerate(steps):
        props.podium_step(stage, step, sides.colour(game, side))
        if stage.anim.reached(game.since + _RISEN):
            _inscription(stage, game, side, step)
            _title(stage, game, side, faces[side])
    boards(stage, front.y, front.bottom)
    _record(stage, game, front.split_y(20)[1].inset(0, 4))


def _step(stage: Stage, game: Duel, side: int, box: Box) -> Box:
    """Return a side's step, which rises further for a winner."""
    height = (206 if side in game.winning_sides else 150) * (1.45 if stage.portrait else 1)
    height = 70 + (height - 70) * overshoot(stage.anim.progress(game.since, _RISEN))
    return Box(box.centre[0] + (side - 1) * _STEP, box.bottom - height, _STEP, height)


def _host(stage: Stage, game: Duel, box: Box) -> None:
    """Draw the host beside the podium or, in portrait, on a gallery above it."""
    x, floor = max(box.centre[0] - _STEP - 130, box.x + 116), box.bottom
    if stage.portrait:
        x, floor = box.centre[0], box.y + 380
    mood: cast.Mood = "cheer" if game.outcome and game.outcome.winners else "idle"
    cast.host(stage, (x, floor - 205), cast.MEDIUM, mood, box.centre, "wave")
    if stage.portrait:
        boards(stage, floor, floor + 44)


def _counted(stage: Stage, game: Duel, score: int) -> int:
    """Return how far the count towards a score has got."""
    counting = stage.anim.progress(game.since + _RISEN, finale.AWARD - _RISEN)
    return round(score * counting)


def _inscription(stage: Stage, game: Duel, side: int, step: Box) -> None:
    """Draw a side's name and score on its step, with its place, or that it fell off the track."""
    name, rest = step.split_y(40)
    stage.text(game.side_name(side).upper(), name, 30, theme.ink)
    won = side in game.winning_sides
    colour, row = theme.gold if won else theme.cream, rest.split_y(min(rest.h, 190))[0]
    score = rules.scores(game.history)[side]
    counted = number(_counted(stage, game, score))
    stage.text(counted, row.within(190, row.h), 120 if won else 88, colour)
    medal = row.at(0.5 + 0.3 * AWAY[side], 0.5)
    if score <= rules.OUT:
        props.pill(stage, _("Out").upper(), medal, 30, theme.rose)
    else:
        first = won or game.ending == "draw"
        stage.shape(shapes.disc, theme.gold if first else theme.mist, 42, theme.ink, at=medal)
        stage.text(_("1st") if first else _("2nd"), Box.around(medal, 72, 60), 36, theme.ink)


def _title(stage: Stage, game: Duel, side: int, face: Point) -> None:
    """Draw the name of the House's character, or a kind word for a person who came second."""
    at = face[0], face[1] + 140
    if side and game.house:
        named = stage.anim.reached(game.since + _UNMASKED)
        hop = 30 * (1 - ease_out(stage.anim.progress(game.since + _UNMASKED, 0.3))) * named
        name = _(_CHARACTERS[game.house][0]).upper() if named else "? ? ?"
        props.pill(stage, name, (at[0], at[1] - hop), 36, theme.cream)
    elif game.winning_sides == (1 - side,) and stage.anim.reached(game.since + finale.CONSOLED):
        props.pill(stage, _(cues.WELL_PLAYED.text), at, 36, theme.mint)


def _record(stage: Stage, game: Duel, box: Box) -> None:
    """Draw the picks, with a note on the House, on who gave up, or on the best moment."""
    note = ""
    if game.house:
        note = _(_CHARACTERS[game.house][1])
    elif game.conceded:
        note = _("{player} gave up.").format(player=game.side_name(1 - game.winning_sides[0]))
    elif game.history:
        note = _best_moment(game)
    picks, words = box.rows(1, 1) if stage.portrait else box.columns(1, 1, gap=30)
    if not game.house or stage.anim.reached(game.since + _UNMASKED):
        stage.text(note, words if game.history else box, 44, face=PLAIN)
    if game.history:
        _picks(stage, sides.seats(game), game.history, (picks if note else box).within(box.w, 132))


def _best_moment(game: Duel) -> str:
    """Return the last steal that came off, or else what the two had in common."""
    thefts = [(at, picks) for at, picks in enumerate(game.history, 1) if picks[0] != picks[1]]
    if thefts:
        at, picks = thefts[-1]
        text = _("Best moment: {player}’s steal in round {number}")
        return text.format(player=game.side_name(picks.index("steal")), number=at)
    if ("steal", "steal") not in game.history:
        return _("Nobody stole, not even once!")
    return _("You picked the same every time!")


@cached_drawing
def _picks(
    stage: Stage, seats: tuple[int, int], history: tuple[rules.Round, ...], box: Box
) -> None:
    """Draw both sides' picks, round by round. A long game shows only its last rounds."""
    rounds = list(enumerate(history, start=1))[1 - int(box.w // _ROUND) :]
    table = box.within(_ROUND * (len(rounds) + 1), box.h)
    tokens, *columns = (cell.rows(0.7, 1, 1) for cell in table.columns(*[1] * (len(rounds) + 1)))
    for seat, cell in zip(seats, tokens[1:], strict=True):
        cast.token(stage, seat, cell.moved(-8, 0).centre)
    places: dict[rules.Pick, list[Point]] = {pick: [] for pick in rules.PICKS}
    for (count, both), (heading, *cells) in zip(rounds, columns, strict=True):
        stage.text(str(count), heading, 30, theme.mist)
        for pick, cell in zip(both, cells, strict=True):
            places[pick].append(cell.centre)
    for pick, points in places.items():
        stage.repeat(shapes.button, BUTTONS[pick], 18, at=points)
