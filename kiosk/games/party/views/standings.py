"""The standings after an act, as a race: each contestant runs as far as its stars take it."""

from kiosk.games.api import NEVER
from kiosk.games.party import rules, words
from kiosk.games.party.state import Match
from kiosk.games.party.views import contestant, scene
from kiosk.graphics import LEFT, Box, Point, Stage, cast, motion, props, theme
from kiosk.graphics.easing import ease_in_out, lerp

_STARTS, _RUNS = 0.5, 1.6
"""Seconds until the race starts, and that it lasts."""
_NAME, _SCORE = 290, 270
"""The widths kept for a name at the start of a lane, and for a score beyond the leader."""


def draw(stage: Stage, game: Match) -> None:
    """Draw a lane for each contestant, the leader's first. They start where the act began."""
    box, banner = scene.draw(stage, game), words.banner(game)
    title, box = box.split_y(120, 60)
    stage.text(banner.headline.upper(), title, 120, theme.gold)
    if stage.portrait:
        box, host = box.split_y(-380)
    else:
        host, box = box.split_x(310, 20)
    scene.host(stage, host, look_at=box.centre)
    lanes, footer = box.split_y(-84)
    props.pill(stage, banner.detail, footer.centre, 44, theme.gold)
    run = ease_in_out(stage.anim.progress(game.since + _STARTS, _RUNS))
    before, after = game.scores_before(game.act), game.scores
    reached = {seat: lerp(before[seat], after[seat], run) for seat in rules.SEATS}
    counted = {seat: round(stars) for seat, stars in reached.items()}
    for seat, lane in zip(rules.best_first(after), lanes.rows(1, 1, 1, 1), strict=True):
        track, share = lane.split_y(-76)[1], reached[seat] / max(1, *after.values())
        feet = _lane(stage, game, seat, track, share, counted[seat])
        running = 0 < run < 1 and after[seat] > before[seat]
        mood: cast.Mood = "cheer" if run == 1 and seat in game.leaders else "idle"
        pose: cast.Pose | None = "leap" if running else None
        scale, move = motion.bounce(stage, game.since if running else NEVER, 20, 0.3)
        with stage.transformed(feet, scale, move=move):
            contestant.figure(stage, game, seat, feet, cast.SMALL, counted, mood, pose)


def _lane(stage: Stage, game: Match, seat: int, track: Box, share: float, stars: int) -> Point:
    """Draw a seat's bar along this share of its track, with its score. Return the bar's end."""
    stage.panel(track, theme.night, radius=36, alpha=0.7)
    bar = track.split_x(_NAME + 90 + share * (track.w - _NAME - 90 - _SCORE))[0]
    stage.plate(bar, contestant.colour(game, seat), radius=38)
    name = Box(bar.x + 26, bar.y + 8, _NAME - 36, bar.h - 16)
    stage.text(game.name_of(seat).upper(), name, 44, theme.ink, align=LEFT)
    score = Box(bar.right + 60, track.y - 16, _SCORE - 64, track.h + 32)
    stage.text(f"{stars}★", score, 88, theme.gold, align=LEFT)
    return bar.right - 30, track.bottom - 6
