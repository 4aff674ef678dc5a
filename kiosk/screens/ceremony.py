"""The part of the podium ceremony in which one winner claims a prize or signs a score."""

from kiosk.games.game import player
from kiosk.graphics import Box, Stage, cast, motion, particles, props, scenery, shapes, theme

_CONFETTI = 2.3
"""Seconds for which confetti falls."""
_STEP_HEIGHT = 186
_ROOM_HEIGHT = 602
"""The height of the space beside the podium. It matches the menu's marquee, to share sprites."""


def ceremony(
    stage: Stage,
    station: int,
    amount: str,
    heading: str,
    words: str,
    mood: cast.Mood,
    since: float,
    won: bool = True,
) -> Box:
    """Draw the winner on the podium and the host saying `words`, and return the free space.

    Any caption takes the place of `words`. Both characters have this `mood`. If the player has
    `won`, they wear a crown, and confetti falls from the time `since`.
    """
    title, rest = scenery.theatre(stage, golden=won).split_y(250 if stage.portrait else 140, 6)
    colours = theme.gold, theme.seats[station], theme.cream
    if won:
        particles.shower(stage, since, _CONFETTI, colours, shapes.confetti)
    if stage.portrait:
        room, floor = rest.split_y(-760, 20)
        host, podium = floor.columns(0.8, 1, gap=20)
    else:
        host, podium, room = rest.within(1840, rest.h).columns(0.85, 1.15, 1.9, gap=20)
    size = cast.MEDIUM
    face = host.centre[0] - 10, host.bottom - cast.FEET * size
    cast.host(stage, face, size, mood, look_at=podium.centre, gesture="wave")
    bubble = Box(host.x, face[1] - 290 * size - 220, host.w, 170)
    props.bubble(stage, stage.caption or words, bubble, face)
    _winner(stage, station, amount, mood, podium, room, since, won)
    stage.text(heading.upper(), title, 120, theme.gold)
    return room.within(860, _ROOM_HEIGHT)


def _winner(
    stage: Stage,
    station: int,
    amount: str,
    mood: cast.Mood,
    box: Box,
    room: Box,
    since: float,
    crowned: bool,
) -> None:
    """Draw a mascot, which looks into `room`, on a step with its name and amount."""
    step = box.split_y(-_STEP_HEIGHT)[1]
    props.podium_step(stage, step._replace(h=step.h + 20), theme.seats[station], props.NAMED_TOP)
    name, front = step.split_y(props.NAMED_TOP)
    stage.text(player(station).upper(), name, 36, theme.ink)
    stage.text(amount, front.inset(28, 8), 88, theme.gold)
    feet, size = (step.centre[0], step.y + 4), min(cast.LARGE, box.w / 480)
    with stage.transformed(feet, motion.squash(stage, since, depth=0.15)):
        cast.figure(stage, station, feet, size, mood, look_at=room.centre, crown=crowned)
