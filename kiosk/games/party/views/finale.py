"""A round of the finale: two pairs at two desks, and what is riding on their golden balls."""

from kiosk.games.api import LONG_AGO, Context, _, signed
from kiosk.games.kit import balls, characters
from kiosk.games.party import rules, words
from kiosk.games.party.rules import FINALE, Choice, Pair
from kiosk.games.party.state import WORDS, Match
from kiosk.games.party.views import contestant, scene
from kiosk.graphics import Box, Point, Stage, cast, motion, particles, props, scenery, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.stage import cached_drawing

OUTCOMES: tuple[tuple[Choice, Choice], ...] = ("blue", "blue"), ("red", "blue"), ("red", "red")
"""The three ways in which a pair can pick."""
_DESK = 150
"""The height of a desk."""


def draw(stage: Stage, game: Match, ctx: Context) -> None:
    """Draw the whole scene. Only the picks that are on show change it."""
    box = scene.draw(stage, game).inset(10, 0)
    top, below = box.split_y(470 if stage.portrait else 350)
    if game.celebrating:
        confetti(stage, game.since)
    scores = game.scores
    if game.phase == "result":
        gains = game.history[-1].gains
    else:
        gains = rules.meet(scores, game.pairs, game.shown, game.number)
        scores = {seat: score + gains[seat] for seat, score in scores.items()}
    halves = below.rows(1, 1, gap=20) if stage.portrait else below.columns(1, 1, gap=24)
    for pair, half in zip(game.pairs, halves, strict=True):
        _pair(stage, game, pair, half, scores, gains, ctx)
    _header(stage, game, top)


def confetti(stage: Stage, since: float) -> None:
    """Draw the confetti for a person's win."""
    particles.shower(stage, since, 3.4, (theme.gold, *theme.seats.values()), shapes.confetti)


def _header(stage: Stage, game: Match, box: Box) -> None:
    """Draw the headline, the line under it, and then the pay-offs or what the host is saying."""
    banner = words.banner(game)
    title, strip, key, said = box.rows(124, 92, 76, 58)
    news = game.since if game.phase in ("talk", "result") else LONG_AGO
    with stage.transformed(title.centre, motion.pop_in(stage, news)):
        stage.text(banner.headline.upper(), title, 120, theme.gold)
    if banner.detail:
        named = banner.about if game.last_to_open and len(banner.about) == 2 else ()
        strip = strip.within(stage.text_width(banner.detail, 54) + 60 + 90 * len(named), 120)
        stage.panel(strip.inset(0, 4), theme.night, radius=42, alpha=0.85)
        stage.text(banner.detail, strip.inset(26 + 45 * len(named), 4), 54)
        for seat, x in zip(named, (strip.x + 60, strip.right - 60), strict=False):
            contestant.head(stage, game, seat, (x, strip.centre[1] + 4))
    if choosing := game.phase in ("talk", "picking"):
        _pay_offs(stage, key.within(1020, 66), game.number)
    at = (said if choosing else key if banner.detail else strip).centre
    scenery.label(stage, stage.latest_line(), at, 36 if choosing else 44, theme.ink, theme.cream)


@cached_drawing
def _pay_offs(stage: Stage, box: Box, number: int) -> None:
    """Draw what each of the `OUTCOMES` pays in this round."""
    for picks, cell in zip(OUTCOMES, box.grid(3, 3, 14), strict=True):
        stage.panel(cell, theme.panel, theme.rim, radius=30)
        for (own, other), half in zip(
            (picks, picks[::-1]), cell.inset(12, 0).grid(2, 2), strict=True
        ):
            button, amount = half.split_x(54)
            stage.shape(shapes.button, own, 22, at=button.centre)
            stars = rules.pay_off(own, other, number)
            stage.text(signed(stars), amount, 44, gain_colour(stars))


def _pair(
    stage: Stage,
    game: Match,
    pair: Pair,
    box: Box,
    scores: dict[int, int],
    gains: dict[int, int],
    ctx: Context,
) -> None:
    """Draw two contestants on either side of a desk, with a ball each."""
    wide = box.w > 900
    size, ball = (cast.MEDIUM, balls.MEDIUM) if wide else (0.42, balls.SMALL)
    floor, radius = box.bottom - scene.CARD + 2, balls.RADIUS * ball
    desk = Box.around((box.centre[0], floor - _DESK / 2), 4 * radius + 36, _DESK)
    settled = game.shown.keys() >= {*pair}
    props.podium_step(stage, desk, theme.gold)
    if game.picks.phase == "countdown":
        balls.countdown(stage, game.picks, (desk.centre[0], desk.y - 2 * radius - 40))
    if not settled:
        stage.text(_("VS"), desk.split_y(40)[1], 88, theme.gold)
    cards = box.split_y(-scene.CARD)[1].columns(1, 1, gap=140 if wide else 60)
    for seat, away, card in zip(pair, (-1, 1), cards, strict=True):
        at = desk.centre[0] + away * (radius + 6), desk.y - radius + 8
        feet = desk.centre[0] + away * (desk.w / 2 + 175 * size), floor
        mood = _mood(game, seat, gains[seat] if settled else None)
        if seat in game.champions or (seat == game.last_to_open and game.in_doubt):
            contestant.spotlight(stage, feet)
        contestant.figure(stage, game, seat, feet, size, scores, mood, None, at)
        _ball(stage, game, seat, at, away, ball)
        contestant.card(stage, game, seat, card, scores[seat])
        if settled:
            since = _opened(game, *pair)
            contestant.gain(stage, gains[seat], (at[0], floor - 56), since, 68 if wide else 54)
        else:
            label = Box.around((at[0], desk.y + 6), 2 * radius + 6, 84)
            contestant.prompt(stage, game, seat, label, ctx)
        if seat in game.champions and not game.is_cat(seat):
            particles.burst(stage, (feet[0], floor - 260), game.since, theme.seats[seat], big=True)


def _mood(game: Match, seat: int, gain: int | None) -> cast.Mood:
    if game.champions:
        return "cheer" if seat in game.champions else "wince"
    if gain is not None:
        return characters.mood_of(gain or -1)
    return "tense" if game.phase == "locked" or game.picks.phase == "countdown" else "idle"


def _opened(game: Match, *seats: int) -> float:
    """Return when the last of these seats' open balls opened, if it has only just done so."""
    picks = game.picks
    latest = picks.first if len(picks.first) == 2 else picks.first[-1:]
    if picks.phase == "shown":
        latest = tuple(seat for seat in rules.SEATS if seat not in picks.first)
    return picks.since if {*seats} & {*latest} else LONG_AGO


def _ball(stage: Stage, game: Match, seat: int, at: Point, away: int, size: float) -> None:
    """Draw a seat's ball. A small one has no room for its word, which goes on a label."""
    picks = game.picks
    if choice := game.shown.get(seat):
        word = _(WORDS[FINALE][choice])
        balls.opened(stage, choice, at, _opened(game, seat), away, size, word)
        if size == balls.SMALL:
            label = Box.around((at[0], at[1] + 62), 2 * balls.RADIUS * size + 8, 52)
            stage.plate(label, theme.cream, radius=26)
            stage.text(word.upper(), label.inset(8, 4), 36, theme.ink)
    elif seat == game.last_to_open and game.in_doubt:
        balls.shut(stage, at, size, balls.ROCKING[stage.anim.beat(0.09, picks.since) % 4])
    elif game.is_cat(seat) or picks.choices.get(seat):
        balls.shut(stage, (at[0], at[1] - balls.hop(stage, picks, seat)), size)
    else:
        balls.waiting(stage, at, size)
