"""The host during play, in a basket that hangs over the sea, and what he and the House say."""

from collections.abc import Collection

from kiosk.games.split_or_steal.state import Matches
from kiosk.games.split_or_steal.views.art import SET
from kiosk.graphics import Box, Point, Stage, cast, props, scenery, theme

_READING = 1.5
"""Seconds for which a line stays up after it has been spoken."""
_RIM = 96
"""How far below the host's face the rim of his basket is."""


def draw(stage: Stage, game: Matches, face: Point) -> None:
    """Draw the host, who reacts to whichever match has moved on last."""
    match = max(game.matches, key=lambda each: each.since)
    mood: cast.Mood = "tense" if match.phase in ("locked", "opening") else "idle"
    if match.phase == "result":
        mood = "wince" if "steal" in match.history[-1] else "cheer"
    x, top, rim = face[0], stage.area.y + scenery.AWNING - 14, face[1] + _RIM
    for across in (-84, 84):
        stage.fill(Box(x + across - 3, top, 6, rim - top), theme.gold)
    cast.host(stage, face, cast.SMALL, mood, stage.body.centre, "wave")
    stage.part(SET, "basket", (x, rim))


def speech(stage: Stage, face: Point, titles: Collection[str]) -> None:
    """Draw the line that is being spoken on the awning, unless it only repeats a title."""
    begun = [line for line in stage.spoken if stage.anim.reached(line.start)]
    if not begun or (line := begun[-1]).text in titles:
        return
    if stage.anim.reached(line.start + line.seconds + _READING):
        return
    room, by_host = stage.area.inset(20, 8), line.voice == "host"
    wide = min(room.w, stage.text_width(line.text, 44) + (70 if by_host else 140))
    middle = face[0] if by_host else room.centre[0]
    box = Box(min(max(middle - wide / 2, room.x), room.right - wide), room.y, wide, 78)
    if by_host:
        props.bubble(stage, line.text, box, face)
    else:
        stage.plate(box, theme.mist, radius=32)
        head, words = box.inset(18, 8).split_x(70)
        cast.token(stage, 0, head.centre)
        stage.text(line.text, words, 44, theme.ink)
