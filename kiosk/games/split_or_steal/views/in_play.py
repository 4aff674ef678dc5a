"""The view of Split or Steal in play. It learns a pick's value only from `Picks.shown`."""

from kiosk.games.api import Context, _, in_stock, number
from kiosk.games.kit import balls
from kiosk.games.kit.picks import Picks
from kiosk.games.split_or_steal import rules, story
from kiosk.games.split_or_steal.match import PICKS_BY_BUTTON, Match
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.views import cliff, host, key, race, record, sides
from kiosk.games.split_or_steal.views.layout import Places, lay_out
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import (
    PLAIN,
    Box,
    Colour,
    Point,
    Stage,
    cast,
    particles,
    props,
    scenery,
    shapes,
    theme,
)


def draw(stage: Stage, game: SplitOrSteal, ctx: Context) -> None:
    """Draw the game from back to front, so that nothing that moves can cover a word."""
    scenery.theatre(stage, golden=game.celebrating)
    layout = stage.remembered(lay_out, len(game.matches), game.payoffs.step)
    scenes = list(zip(game.matches, layout.matches, strict=True))
    if game.celebrating:
        particles.fountain(stage, stage.body, game.last_win[0] + 0.3, 2.7)
    host.draw(stage, game, layout.host)
    for places in layout.matches:
        cliff.draw(stage, places.cliff)
    for match, places in scenes:
        _sides(stage, match, places)
    if game.second and stage.portrait:
        upper = layout.matches[0].cliff.box
        stage.fill(upper._replace(y=upper.bottom, h=6), theme.gold)
    for at in dict.fromkeys(places.out for places in layout.matches):
        props.pill(stage, f"{number(rules.OUT)} {_('Out').upper()}", at, 30, theme.rose)
    titles = [story.headline(match, ctx) for match in game.matches]
    for (match, places), title in zip(scenes, titles, strict=True):
        if match.phase == "over":
            _record(stage, match, places.rock)
        else:
            _round(stage, match, places, ctx)
        colour = theme.cream if match.phase in ("picking", "swapping", "countdown") else theme.gold
        stage.text(title.upper(), places.title, 68 if game.second else 88, colour)
        _notices(stage, _notices_of(game, match, ctx), places.notices)
    host.speech(stage, layout.host, titles)
    stage.anim.reached(game.stalls_at)  # The hint bar and Roll's lamp change then.


def _ball_at(card: Box) -> Point:
    return card.centre[0], card.y + 170


def _sides(stage: Stage, match: Match, places: Places) -> None:
    """Draw both sides, who watch the ball that is still shut, and stars for a win."""
    for side in match.winning_sides if match.phase == "over" else ():
        at = places.cliff.x(places.cliff.distance(match.scores[side])), places.cliff.ground - 200
        particles.burst(stage, at, match.since, sides.colour(match, side))
    last_ball = _ball_at(places.cards[1 - match.opens_first])
    race.draw(stage, match, places.cliff, last_ball if match.phase == "opening" else None)


def _round(stage: Stage, match: Match, places: Places, ctx: Context) -> None:
    """Draw each side's card and ball, with the key or the countdown between them."""
    picks = match.secret_picks(ctx)
    scores = match.scores if race.arrived(stage, match) else match.scores_before
    for side, card in enumerate(places.cards):
        stage.panel(card, theme.ink, sides.colour(match, side), radius=30, line=6)
        _ball(stage, match, picks, side, _ball_at(card))
        _inscription(stage, match, side, scores[side], card)
    shown = tuple(PICKS_BY_BUTTON[choice] for choice in map(picks.shown, SIDES) if choice)
    between = (places.cards[0].right + places.cards[1].x) / 2, _ball_at(places.cards[0])[1]
    if match.phase != "countdown":
        key.draw(stage, places.key, match.payoffs, shown)
    balls.countdown(stage, picks, between)


def _inscription(stage: Stage, match: Match, side: int, score: int, card: Box) -> None:
    """Draw a side's name, head and score on its card."""
    colour = sides.colour(match, side)
    stage.text(match.players[side].name.upper(), card.split_y(-58)[1].inset(12, 4), 36, colour)
    cast.token(stage, match.seats[side], (card.x + 38, card.y + 44))
    badge = card.right - 40, card.y + 40
    stage.shape(shapes.disc, colour, 33, theme.ink, at=badge)
    stage.text(number(score), Box.around(badge, 56, 56), 44, theme.ink)


def _ball(stage: Stage, match: Match, picks: Picks, side: int, at: Point) -> None:
    """Draw a side's ball, with any points. It is shut while the side looks away."""
    if sides.looks_away(match, side):
        balls.shut(stage, (at[0], at[1] - balls.hop(stage, picks, side)), balls.MEDIUM)
        props.pill(stage, _("No peeking").upper(), (at[0], at[1] + 66), 30, theme.cream)
        return
    balls.draw(stage, picks, side, at, sides.colour(match, side), AWAY[side], balls.MEDIUM)
    if match.phase == "result":
        balls.points(stage, match.gains[side], at, match.since, balls.MEDIUM)


def _record(stage: Stage, match: Match, rock: Box) -> None:
    """Draw the record of a match that has ended while the other plays on."""
    if note := record.note(match):
        card = rock.inset(10, 20)
        stage.panel(card, theme.ink, theme.gold, radius=30, line=6)
        picks, words = card.inset(24, 12).split_y(140 if match.history else 0)
        record.picks(stage, match.seats, match.history, picks)
        stage.text(note, words, 36, face=PLAIN)


def _notices_of(game: SplitOrSteal, match: Match, ctx: Context) -> dict[str, Colour]:
    """Return the round, and that it is match point or else any prize on offer."""
    if match.phase == "over":
        return {_("The other match plays on"): theme.cream}
    limit = ctx.settings.booth.round_limit
    count = _("Round {number} of {limit}") if limit else _("Round {number}")
    notices = {count.format(number=match.round_number, limit=limit): theme.cream}
    if match.in_suspense(ctx):
        notices[_("Match point!")] = theme.gold
    elif match.house and (offer := game.prize_offer(ctx.settings)):
        notices |= {offer: theme.mint} if in_stock(ctx.settings, ctx.books) else {}
    return notices


def _notices(stage: Stage, notices: dict[str, Colour], box: Box) -> None:
    """Draw a row of notices, leaving out the first if they do not all fit."""
    widths = {text: stage.text_width(text, 30) + 40 for text in notices}
    if sum(widths.values()) > box.w and len(widths) > 1:
        del widths[next(iter(widths))]
    row = Box.around(box.centre, sum(widths.values()), 0)
    for text, cell in zip(widths, row.columns(*widths.values()), strict=True):
        props.pill(stage, text, cell.centre, 30, notices[text])
