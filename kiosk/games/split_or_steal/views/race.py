"""The two sides on their cliff: standing, walking, teetering, falling and taking the crown."""

import math

from kiosk.games.api import LONG_AGO
from kiosk.games.kit.house import MANNERS
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.rules import OUT, SIDES
from kiosk.games.split_or_steal.views import sides
from kiosk.games.split_or_steal.views.art import SET
from kiosk.games.split_or_steal.views.cliff import Cliff, draw_steps
from kiosk.games.split_or_steal.views.sides import AWAY
from kiosk.graphics import Point, Stage, cast, motion, particles, props, theme
from kiosk.graphics.easing import arc, ease_in_out, lerp

_WAIT, _WALK, _HANG, _FALL = 0.6, 0.7, 0.3, 0.5
"""Seconds from a result until the sides move, and for which they move, hang in the air and fall."""
_FOOTHOLD = 36
"""The least distance from the edge at which a figure stands."""


def arrived(stage: Stage, match: Match) -> bool:
    """Return whether the sides have reached their `scores`."""
    return stage.anim.progress(_sets_off(match), _WALK) == 1


def draw(stage: Stage, match: Match, cliff: Cliff, look_at: Point | None = None) -> None:
    """Draw the steps and both sides, who eye each other unless there is a `look_at`."""
    scores = match.scores if arrived(stage, match) else match.scores_before
    colours = [sides.colour(match, it) if scores[0] != scores[1] else theme.cream for it in SIDES]
    draw_steps(stage, cliff, tuple(zip(scores, colours, strict=True)))
    walked = stage.anim.progress(_sets_off(match), _WALK)
    before = match.history[:-1] if match.phase == "result" else match.history
    start, end = (_distances(cliff, rounds, match.payoffs) for rounds in (before, match.history))
    ends = zip(start, end, strict=True)
    feet = [(cliff.x(lerp(*each, ease_in_out(walked))), cliff.ground) for each in ends]
    for side in sorted(SIDES, key=match.scores.__getitem__):
        if match.scores[side] <= OUT and arrived(stage, match):
            _falling(stage, match, side, cliff, feet[side])
        else:
            other = sides.face(feet[1 - side], cliff.size)
            _on_the_cliff(stage, match, side, cliff, feet[side], look_at or other)


def _sets_off(match: Match) -> float:
    return match.since + _WAIT if match.phase == "result" else LONG_AGO


def _distances(
    cliff: Cliff, history: tuple[rules.Round, ...], payoffs: rules.Payoffs
) -> list[float]:
    """Return how far from the edge each side is after these rounds.

    They make room for each other. When they are level, whoever led last is nearer the flag.
    """
    scores = rules.scores(history, payoffs)
    places = [cliff.distance(score) for score in scores]
    if min(scores) <= OUT:
        apart = max(92, 0.36 * cliff.drop) * (max(scores) <= OUT)
        over_the_sea = [-max(48, 0.25 * cliff.drop) - apart * side for side in SIDES]
        return [over_the_sea[it] if scores[it] <= OUT else places[it] for it in SIDES]
    if scores[0] == scores[1]:
        thieves = [picks.index("steal") for picks in history if picks[0] != picks[1]]
        order = -AWAY[thieves[-1]] if thieves else cliff.direction
        apart = order * min(max(cliff.step, 256 * cliff.size), 350 * cliff.size)
    else:
        apart = max(abs(places[1] - places[0]), 310 * cliff.size)
        apart = math.copysign(apart, scores[1] - scores[0])
    half = abs(apart) / 2
    middle = min(max(sum(places) / 2, _FOOTHOLD + half), cliff.length - 170 * cliff.size - half)
    return [middle + away * apart / 2 for away in AWAY]


def _crowned(match: Match, *, before: bool) -> tuple[int, ...]:
    """Return the sides that wear a crown, `before` the result on show or after it."""
    if match.ending and not before:
        return match.winning_sides
    leader = rules.leader(match.scores_before if before else match.scores)
    return () if leader is None else (leader,)


def _mood(stage: Stage, match: Match, side: int) -> cast.Mood:
    if match.phase == "over":
        return "cheer" if side in match.winning_sides else "sad" if match.winning_sides else "idle"
    if match.phase == "result" and stage.anim.reached(match.since):
        won = side in match.winning_sides and arrived(stage, match)
        return "cheer" if won or match.did_well(side) else "wince"
    return "tense" if match.phase in ("locked", "opening", "result") else "idle"


def _on_the_cliff(
    stage: Stage, match: Match, side: int, cliff: Cliff, feet: Point, look_at: Point
) -> None:
    """Draw a side that is standing, or on its way to its new score."""
    start, there, size = _sets_off(match), arrived(stage, match), cliff.size
    before, after = match.scores_before[side], match.scores[side]
    had, has = (side in _crowned(match, before=it) for it in (True, False))
    walked = stage.anim.progress(start, _WALK)
    mood, lift, lean = _mood(stage, match, side), 0.0, 0.0
    pose: cast.Pose | None = None
    if 0 < walked < 1 and after < before:
        pose, lean = "teeter", -14 * arc(walked)
    elif 0 < walked < 1 and after > before and has and not had:
        pose, lift, lean = "leap", 130 * size * arc(walked), 10 * arc(walked)
    elif 0 < walked < 1 and after > before:
        lift, lean = 44 * size * arc(3 * walked % 1), 7 * math.sin(3 * math.pi * walked)
    elif (
        match.payoffs.could_fall(after if there else before)
        and not match.ending
        and mood != "cheer"
    ):
        pose, mood = "teeter", "tense" if mood == "idle" else mood
    landing = motion.squash(stage, start + _WALK, depth=0.16 * (after != before))
    if has and not had and match.phase == "result":
        x, y = sides.face(feet, size)
        particles.burst(stage, (x, y - 150 * size), start + _WALK, sides.colour(match, side))
    seat, crown, manner = match.seats[side], had and has, MANNERS[match.house]
    crown |= has if there else had and not walked
    with stage.transformed(feet, landing, lean * cliff.direction, (0, -lift)):
        flip = cliff.direction < 0 and pose is not None
        cast.figure(
            stage, seat, feet, size, mood, pose, look_at, crown=crown, manner=manner, flip=flip
        )
        if sides.looks_away(match, side):
            sides.cover_eyes(stage, seat, feet, size, "blindfold")
        if had != has and 0 < walked < 1:
            _loose_crown(stage, sides.face(feet, size), size, walked if had else 1 - walked)


def _loose_crown(stage: Stage, face: Point, size: float, away: float) -> None:
    """Draw a crown that is from 0 to 1 `away` from a head, as it spins off or comes down."""
    at = face[0], face[1] - (146 + 260 * away) * size
    scale = (1 + away) * size / cast.MEDIUM
    with stage.transformed(at, scale, 200 * away**2, alpha=3 * (1 - away)):
        stage.part(props.PROPS, "crown", at, cast.MEDIUM)


def _falling(stage: Stage, match: Match, side: int, cliff: Cliff, feet: Point) -> None:
    """Draw a side that hangs beyond the edge, falls, and comes up in a life ring."""
    drops = _sets_off(match) + _WALK + _HANG
    fallen, seat, surface = (
        stage.anim.progress(drops, _FALL),
        match.seats[side],
        (feet[0], cliff.water),
    )
    if fallen < 1:
        middle, depth = (feet[0], feet[1] - 280 * cliff.size), (cliff.water - feet[1]) * fallen**2
        turn, manner = -200 * cliff.direction * fallen, MANNERS[match.house]
        with stage.transformed(
            middle, 1 - 0.45 * fallen, turn, (0, depth + 90 * cliff.size * fallen)
        ):
            flip = cliff.direction < 0
            cast.figure(stage, seat, feet, cliff.size, "tense", "teeter", manner=manner, flip=flip)
        return
    splash = stage.anim.progress(drops + _FALL, 0.6)
    with stage.transformed(surface, 0.6 + 0.7 * arc(splash / 2), alpha=3 * (1 - splash)):
        stage.part(SET, "splash", surface)
    bob = (0, 3, 5, 3)[(stage.anim.beat(0.25) + side) % 4]
    with stage.transformed(surface, motion.pop_in(stage, drops + _FALL), move=(0, bob)):
        cast.token(stage, seat, (feet[0], cliff.water - 66), cast.SMALL, "wince")
        stage.part(SET, "ring", (feet[0], cliff.water - 12))
