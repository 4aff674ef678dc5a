"""The view of Split or Steal in play. It learns a pick's value only from `Picks.shown`."""

from kiosk.games.api import LONG_AGO, Context, _, in_stock
from kiosk.games.kit import balls
from kiosk.games.kit.picks import Picks
from kiosk.games.split_or_steal import rules, sounds
from kiosk.games.split_or_steal.play import SplitOrSteal
from kiosk.games.split_or_steal.plugin import COLOUR
from kiosk.games.split_or_steal.rules import SIDES
from kiosk.games.split_or_steal.state import PICKS_BY_BUTTON
from kiosk.games.split_or_steal.views import key, pot, sides, track
from kiosk.games.split_or_steal.views.layout import Layout, boards, lay_out
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Box, Point, Stage, cast, particles, props, scenery, theme
from kiosk.graphics.easing import overshoot

_TOKENS_AFTER = 0.9
"""Seconds from a result until the tokens move."""
_READING = 1.5
"""Seconds for which the host's bubble stays after he has spoken. The House's stays all round."""
_GALLERY = 150
"""The height of the front of the gallery, in portrait."""


def draw(stage: Stage, game: SplitOrSteal, ctx: Context) -> None:
    """Draw the game from back to front, so that nothing that moves can cover a word."""
    places = lay_out(stage, scenery.theatre(stage, golden=game.celebrating))
    picks = game.secret_picks(ctx)
    _sparks(stage, game, places)
    _cast(stage, game, places)
    _pot(stage, game, places)
    balls.countdown(stage, picks, (places.host[0], places.floor - 88))
    stage.repeat_part(balls.BALL, "stand", places.balls)
    boards(stage, places.floor, stage.hint_bar.y)
    _race(stage, game, picks, places.track)
    for side, at in enumerate(places.balls):
        _name(stage, game, side, at)
        _ball(stage, game, picks, side, at)
    _words(stage, game, places, ctx)
    _notices(stage, game, ctx)


def _sparks(stage: Stage, game: SplitOrSteal, places: Layout) -> None:
    """Draw stars from each ball that has done well, and more as both sides win."""
    if game.celebrating:
        particles.fountain(stage, stage.body, game.since + 0.3, 2.7)
    for side in SIDES if game.phase == "result" else ():
        if game.did_well(side):
            colour = sides.colour(game, side)
            particles.burst(stage, places.balls[side], game.since, colour, big=bool(game.ending))


def _looks_away(game: SplitOrSteal, side: int) -> bool:
    return game.sharing and game.phase in ("picking", "swapping") and side != game.side_at(1)


def _mood(game: SplitOrSteal, side: int) -> cast.Mood:
    if game.phase == "result":
        return "cheer" if game.did_well(side) or side in game.winning_sides else "wince"
    return "tense" if game.phase in ("locked", "opening") else "idle"


def _cast(stage: Stage, game: SplitOrSteal, places: Layout) -> None:
    """Draw the host and both sides. They eye each other, and then the ball that is still shut."""
    last_ball = places.balls[1 - game.opens_first] if game.phase == "opening" else None
    mood = _mood(game, 0)
    if game.phase == "result":
        mood = "wince" if "steal" in game.history[-1] else "cheer"
    cast.host(stage, places.host, cast.MEDIUM, mood, last_ball, "wave")
    for side, face in enumerate(places.faces):
        sides.draw(stage, game, side, face, _mood(game, side), last_ball or places.faces[1 - side])
        if _looks_away(game, side):
            sides.cover_eyes(stage, game, side, face, "blindfold")
    if stage.portrait:
        props.marquee(stage, Box(-60, places.gallery - 4, stage.full.w + 120, _GALLERY), COLOUR)
    else:
        props.podium_step(stage, Box.around((places.host[0], places.floor), 250, 130), theme.red)


def _pot(stage: Stage, game: SplitOrSteal, places: Layout) -> None:
    """Draw the pot, which rises for a new round and is paid out with the result."""
    x, y = places.host[0], places.floor
    if game.phase == "result":
        gains = rules.points(game.history[-1])
        takers = [(places.faces[side][0], places.gallery) for side in SIDES if gains[side] > 0]
        pot.paid_out(stage, (x, y), takers, game.since)
        return
    if game.phase == "picking" and not (game.sharing and game.picks[0]):
        y += pot.HEIGHT * (1 - overshoot(stage.anim.progress(game.since, 0.45)))
    pot.heap(stage, (x, y))


def _name(stage: Stage, game: SplitOrSteal, side: int, at: Point) -> None:
    """Draw a side's name on the stand of the ball at `at`."""
    name = Box.around((at[0], at[1] + 182), 210, 44)
    stage.text(game.side_name(side).upper(), name, 36, sides.colour(game, side))


def _ball(stage: Stage, game: SplitOrSteal, picks: Picks, side: int, at: Point) -> None:
    """Draw a side's ball, with any points. It is shut while the side looks away."""
    if _looks_away(game, side):
        balls.shut(stage, (at[0], at[1] - balls.hop(stage, picks, side)))
        balls.label(stage, _("No peeking"), at, theme.cream)
        return
    balls.draw(stage, picks, side, at, sides.colour(game, side), AWAY[side])
    if game.phase == "result":
        balls.points(stage, rules.points(game.history[-1])[side], at, game.since)


def _race(stage: Stage, game: SplitOrSteal, picks: Picks, box: Box) -> None:
    """Draw the track, and the key on the rock under it."""
    before, after = rules.scores(game.history[: game.round_number - 1]), rules.scores(game.history)
    moved = game.since + _TOKENS_AFTER if game.phase == "result" else LONG_AGO
    track.draw(stage, box, sides.seats(game), before, after, moved)
    shown = tuple(PICKS_BY_BUTTON[choice] for choice in map(picks.shown, SIDES) if choice)
    key.draw(stage, track.rock_face(box).inset(4, 0), shown)


def _words(stage: Stage, game: SplitOrSteal, places: Layout, ctx: Context) -> None:
    """Draw the title and the speech bubbles. A line that only repeats the title has no bubble."""
    title = game.headline(ctx)
    if game.phase in ("locked", "opening") and game.is_match_point(ctx):
        title = _(sounds.MATCH_POINT[0].text)
    colour = theme.cream if game.phase in ("picking", "swapping", "countdown") else theme.gold
    stage.text(title.upper(), places.title, 88, colour)
    hosting = (line for line in stage.spoken if line.voice == "host" and line.text != title)
    if any(not stage.anim.reached(line.start + line.seconds + _READING) for line in hosting):
        _bubble(stage, stage.said_by("host"), places.host_bubble, places.host)
    _bubble(stage, stage.said_by("house"), places.house_bubble, places.faces[1])


def _bubble(stage: Stage, line: str, room: Box, speaker: Point) -> None:
    """Draw a speech bubble that is no wider than its line, and as near its speaker as it can be."""
    wide = min(room.w, stage.text_width(line, 44) + 70)
    left = min(max(speaker[0] - wide / 2, room.x), room.right - wide)
    props.bubble(stage, line, room._replace(x=left, w=wide), speaker)


def _notices(stage: Stage, game: SplitOrSteal, ctx: Context) -> None:
    """Draw the round, whether it could be the last, and any prize on offer, along the awning."""
    limit = ctx.settings.booth.round_limit
    count = _("Round {number} of {limit}") if limit else _("Round {number}")
    deciding = game.is_match_point(ctx) or game.ending
    notices = {
        count.format(number=game.round_number, limit=limit): theme.gold if deciding else theme.cream
    }
    if game.house and (offer := game.prize_offer(ctx.settings)):
        notices |= {offer: theme.mint} if in_stock(ctx.settings, ctx.books) else {}
    size = 30 if stage.portrait and len(notices) > 1 else 36
    widths = [stage.text_width(text, size) + 50 for text in notices]
    row = Box.around((stage.area.centre[0], stage.area.y + 42), sum(widths), 0)
    for (text, fill), cell in zip(notices.items(), row.columns(*widths), strict=True):
        props.pill(stage, text, cell.centre, size, fill)
