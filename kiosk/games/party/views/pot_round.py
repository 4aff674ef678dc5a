"""A round of act 1 or 2: four contestants with paddles, under the pot, the dice and the banner."""

from typing import NamedTuple

from kiosk.games.api import LONG_AGO, N_, ROLL, Context, _
from kiosk.games.kit import throw, throw_view
from kiosk.games.kit.layout import ThrowAreas
from kiosk.games.party import rules, words
from kiosk.games.party.rules import CHOICES, CRAPS, OVER_UNDER, SEATS, Choice
from kiosk.games.party.state import WORDS, Match
from kiosk.games.party.views import contestant, scene, stars
from kiosk.graphics import LEFT, Box, Point, Stage, cast, die, motion, shapes, theme

MEANINGS: dict[int, dict[Choice, str]] = {
    OVER_UNDER: {"red": N_("2 to 6"), "blue": N_("8 to 12")},
    CRAPS: {"red": N_("The shooter loses"), "blue": N_("The shooter wins")},
}
"""What makes each pick right."""
_FELT = (10, 92, 110)
_FIRST_DIE_RESTS = 0.26
"""Seconds into a throw's "landing"."""


class _Layout(NamedTuple):
    board: Box
    """For the two choices, and then the dice."""
    pot: Point
    banner: Box
    host: Box
    columns: list[Box]
    """Each contestant's, from the top of its paddle to the foot of its card."""
    size: float


def _lay_out(stage: Stage, box: Box) -> _Layout:
    top, below = box.split_y(-580, 0)
    if stage.portrait:
        banner, middle, board = top.inset(0, 16).rows(270, 420, 400, gap=0)
        host, pot = middle.split_x(-350)
        columns = below.split_x(-14)[0].grid(4, 4, 8)
        return _Layout(board, pot.at(0.5, 0.66), banner, host, columns, 0.42)
    board, pot, banner = top.inset(0, 6).columns(1, 350 / (box.w - 350) * 2, 1)
    host, below = below.split_x(-16)[0].split_x(300, 6)
    size = cast.MEDIUM if below.w > 1440 else 0.42
    return _Layout(board, pot.at(0.5, 0.68), banner, host, below.grid(4, 4, 12), size)


def draw(stage: Stage, game: Match, ctx: Context) -> None:
    """Draw the whole scene. It shakes when a seven ends a round of craps."""
    seven_out = game.phase == "result" and game.point and game.throw.total == 7
    with stage.transformed(move=motion.shake(stage, game.since if seven_out else LONG_AGO)):
        layout = _lay_out(stage, scene.draw(stage, game))
        scores = _counted_scores(stage, game)
        scene.host(stage, layout.host, _host_mood(game), layout.board.centre)
        for seat, column in zip(SEATS, layout.columns, strict=True):
            _seat(stage, game, seat, column, layout, scores, ctx)
        paid = sum(scores.values()) - sum(rules.totals(game.history[:-1]).values())
        left = game.pot - paid * (game.phase == "result")
        stars.pot(
            stage, layout.pot, left, game.since if game.phase == "picking" else LONG_AGO, 0.92
        )
        _banner(stage, game, layout.banner, ctx)
        if game.phase in ("picking", "locked", "called"):
            _choices(stage, game, layout.board)
        else:
            _dice(stage, game, layout.board)
        for seat in game.history[-1].winners if game.phase == "result" else ():
            end = layout.columns[seat - 1].at(0.12, 0.65)
            stars.fly(stage, layout.pot, end, game.history[-1].gains[seat], game.since)


def _counted_scores(stage: Stage, game: Match) -> dict[int, int]:
    """Return the scores as they count up, while the stars arrive."""
    if game.phase != "result":
        return game.scores
    to_come = 1 - stage.anim.progress(game.since + stars.LEAVE + stars.FLIGHT, stars.SPREAD)
    gains = game.history[-1].gains
    return {seat: score - round(gains[seat] * to_come) for seat, score in game.scores.items()}


def _host_mood(game: Match) -> cast.Mood:
    if game.phase == "result":
        return "cheer" if game.history[-1].winners else "wince"
    return "tense" if game.throw.phase == "landing" else "idle"


def _seat(
    stage: Stage,
    game: Match,
    seat: int,
    column: Box,
    layout: _Layout,
    scores: dict[int, int],
    ctx: Context,
) -> None:
    """Draw a contestant with its tower, its paddle and its card."""
    card, size = column.split_y(-scene.CARD)[1], layout.size
    feet = column.centre[0] - 26, card.y + 2
    choice, picks = game.shown.get(seat), game.picks
    won = game.history[-1].gains[seat] if game.phase == "result" else None
    alone = won is None and rules.alone(game.shown) == seat
    if alone or won == game.pot:
        contestant.spotlight(stage, feet)
    stars.tower(
        stage, (feet[0] - 210 * size, card.y - 22), scores[seat], max(game.scores.values()), 330
    )
    holding = bool(picks.choices.get(seat)) and not won
    mood: cast.Mood = "tense" if alone or (choice and game.throw.phase == "landing") else "idle"
    if won is not None and choice:
        mood = "cheer" if won else "wince"
    elif seat not in picks.choices:
        mood = "sad"
    look_at = layout.board.centre if game.phase in ("throwing", "point") else layout.pot
    pose: cast.Pose | None = "hold" if holding else None
    contestant.figure(stage, game, seat, feet, size, scores, mood, pose, look_at)
    if holding:
        known = choice or ("blue" if seat == game.shooter else None)
        word = _("Shooter") if seat == game.shooter else _(WORDS[game.act][known]) if known else ""
        shown = LONG_AGO if seat == game.shooter else picks.since
        with stage.transformed(alpha=0.45 if won == 0 else 1):
            raised = picks.picked.get(seat, LONG_AGO)
            contestant.paddle(stage, feet, size, known, word, raised=raised, shown=shown)
    contestant.card(stage, game, seat, card, scores[seat])
    above = column.centre[0], column.y + 90
    if won:
        contestant.gain(stage, won, above, game.since + stars.LEAVE)
    else:
        at = (above[0], card.y - 40) if holding else above
        contestant.prompt(stage, game, seat, Box.around(at, column.w, 84), ctx)


def _choices(stage: Stage, game: Match, box: Box) -> None:
    """Draw what red and blue stand for."""
    for choice, row in zip(CHOICES, box.rows(1, 1, gap=10), strict=True):
        stage.plate(row, theme.panel, theme.red if choice == "red" else theme.blue)
        button, text = row.inset(20, 12).split_x(110, 10)
        stage.shape(shapes.button, choice, 46, at=button.centre)
        word, meaning = text.rows(3, 2) if game.act == CRAPS else text.columns(1, 1)
        stage.text(_(WORDS[game.act][choice]).upper(), word, 68, align=LEFT)
        size = 44 if game.act == CRAPS else 54
        stage.text(_(MEANINGS[game.act][choice]), meaning, size, theme.gold, align=LEFT)


def _dice(stage: Stage, game: Match, box: Box) -> None:
    """Draw the dice on their felt, close up while the last one rocks, and then their total."""
    thrown = game.throw
    stage.panel(box, _FELT, theme.wood, radius=44, line=14)
    stage.panel(box, None, theme.gold, radius=44, line=5)
    felt, total = box.inset(14).split_x(-130)
    middle = felt.at(0.5, 0.52)
    if not thrown.busy:
        with stage.transformed(total.centre, motion.pop_in(stage, thrown.landed)):
            stage.text(str(thrown.total), total.inset(-6, 0).moved(-14, 0), 120, theme.gold)
    with stage.transformed(middle, min(1, round(felt.w / (2 * die.die_size(stage)), 1))):
        throw_view.draw(stage, thrown, box.inset(-40, 0), ThrowAreas(middle, middle, 0, None, box))


def _banner(stage: Stage, game: Match, box: Box, ctx: Context) -> None:
    """Draw the headline, or the faces that each side needs while the last die rocks."""
    banner, thrown = words.banner(game), game.throw
    edge = contestant.colour(game, banner.about[0]) if len(banner.about) == 1 else theme.gold
    news = game.since if game.phase in ("called", "result") else LONG_AGO
    with stage.transformed(box.centre, motion.squash(stage, news, depth=0.06)):
        stage.plate(box, theme.panel, edge, radius=44)
        inside = box.inset(28, 14)
        rocking = thrown.phase == "landing" and thrown.rocking >= throw.USUAL
        if rocking and stage.anim.reached(thrown.since + _FIRST_DIE_RESTS) and _needs(game):
            _needed_faces(stage, game, inside)
            return
        headline, detail = inside.rows(3, 2)
        stage.text(banner.headline.upper(), headline, 88, edge)
        if ROLL in game.controls(ctx) and game.phase != "result":
            button, detail = detail.within(stage.text_width(banner.detail, 54) + 100, 200).split_x(
                100
            )
            bob = (0, 4, 7, 4)[stage.anim.beat(0.25) % 4]
            stage.shape(shapes.button, "roll", 40, at=(button.centre[0], button.centre[1] - bob))
        stage.text(banner.detail, detail, 54)


def _needs(game: Match) -> dict[Choice, list[int]]:
    """Return the faces of the second die that would make each pick right, given the first die."""
    first = game.throw.dice[0]
    results = {face: rules.throw_result(game.act, first + face, game.point) for face in range(1, 7)}
    needs = {side: [face for face, right in results.items() if right == side] for side in CHOICES}
    return {side: faces for side, faces in needs.items() if faces}


def _needed_faces(stage: Stage, game: Match, box: Box) -> None:
    needs = _needs(game)
    rows = box.within(box.w, 170 * len(needs)).rows(*[1] * len(needs), gap=6)
    for (choice, faces), row in zip(needs.items(), rows, strict=True):
        button, rest = row.split_x(90, 14)
        label, dice = rest.split_y(46)
        stage.shape(shapes.button, choice, 40, at=button.centre)
        text = _("{pick} needs").format(pick=_(WORDS[game.act][choice]))
        stage.text(text, label, 44, align=LEFT)
        throw_view.faces(stage, faces, dice, LEFT)
