"""What the faces of all the characters share: their moods, breathing, blinking and speech."""

import math
from typing import Literal, NamedTuple

from kiosk.graphics.box import Point
from kiosk.graphics.stage import Stage
from kiosk.resources.assets import FACE_LINES, SHARED, Voice

Mood = Literal["idle", "tense", "cheer", "wince", "sad"]
"""How a character feels. One that is "tense" holds its breath."""
Manner = Literal["sly", "eager", "stern", "flashy", "sweet", "dizzy"]
"""What the House wears, and how it looks when it is idle."""

FACE, CAT, HEADS = map(SHARED.drawing, ("face", "cat", "mascots"))
_STEP = 0.125
"""Seconds between expressions. Idle characters need no more, and the kiosk can sleep in between."""
_BREATH = (0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0)
_LIFTS = {
    "idle": _BREATH,
    "cheer": (0, 16, 22, 12),
    "tense": (6,),
    "wince": (-8,),
    "sad": tuple(lift - 8 for lift in _BREATH),
}
"""How far each mood lifts the head at each step, in units at size 1."""
_SWING = (0, 0, 2, 1)
_BLINK_EVERY = 29
"""Steps from one blink to the next."""
_TALK = {"idle": ("smile", "round", "smile", "shut"), "cheer": ("cheer", "smile", "cheer", "round")}
"""The cycle of mouth shapes during speech. Other moods alternate their own with a round one."""
_MOODS = {
    "tense": ("wide", "tense"),
    "cheer": ("happy", "cheer"),
    "wince": ("squeezed", "wince"),
    "sad": ("open", "frown"),
}
"""The eyes and mouth of each mood but "idle"."""
_MANNERS: dict[Manner, tuple[str, str, str]] = {
    "sly": ("sly", "brows-arched", "monocle"),
    "eager": ("smile", "brows-raised", "cap"),
    "stern": ("wince", "brows-stern", "monocle"),
    "flashy": ("cheer", "", "shades"),
    "sweet": ("sly", "brows-raised", "halo"),
    "dizzy": ("round", "brows-arched", "nightcap"),
}
"""The House's idle mouth, its brows, and what it wears."""
_HATS = "cap", "halo", "nightcap"


class Expression(NamedTuple):
    """Everything about a character that changes from one frame to the next."""

    mood: Mood
    eyes: str
    mouth: str
    gaze: Point = 0, 0
    lift: int = 0
    """How far the head is raised, in units at size 1."""
    swing: int = 0
    """How far a waving arm or a tail has swung, from 0 to 2."""


def still(mood: Mood, idle_mouth: str = "smile") -> Expression:
    """Return a mood's expression, with no movement."""
    return Expression(mood, *_MOODS.get(mood, ("open", idle_mouth)))


def expression(
    stage: Stage,
    at: Point,
    mood: Mood,
    look_at: Point | None,
    delay: int,
    voice: Voice | None = None,
    idle_mouth: str = "smile",
) -> Expression:
    """Return a character's expression now. `delay` puts it out of step with the others."""
    anim = stage.anim
    step = anim.beat(_STEP) + delay * (not anim.reduced_motion)
    eyes, mouth = _MOODS.get(mood, ("open", idle_mouth))
    if eyes == "open" and step % _BLINK_EVERY == _BLINK_EVERY - 1:
        eyes = "shut"
    lines = (line for line in stage.spoken if line.voice == voice and not anim.reduced_motion)
    if any(anim.within(line.start, line.seconds) for line in lines):
        mouths = _TALK.get(mood, ("round", mouth))
        mouth = mouths[step % len(mouths)]
    gaze, lifts = (0, 0), _LIFTS[mood]
    if look_at:
        angle = math.atan2(look_at[1] - at[1], look_at[0] - at[0])
        near = min(1.0, 0.4 + math.dist(look_at, at) / 1400)
        gaze = 2 * round(5.5 * near * math.cos(angle)), 2 * round(5 * math.sin(angle))
    swing = _SWING[step // (3 if mood == "idle" else 1) % 4]
    return Expression(mood, eyes, mouth, gaze, lifts[step % len(lifts)], swing)


def cat_expression(
    stage: Stage, at: Point, mood: Mood, look_at: Point | None, manner: Manner
) -> Expression:
    """Return the House's expression now. Cats of different manners are out of step."""
    delay = 11 + 5 * list(_MANNERS).index(manner)
    return expression(stage, at, mood, look_at, delay, "house", _MANNERS[manner][0])


def moved(at: Point, size: float, across: float, down: float) -> Point:
    """Return the point that is this far from `at` in a drawing of this size."""
    return at[0] + round(across * size), at[1] + round(down * size)


def eyes(stage: Stage, at: Point, size: float, face: Expression, iris: str) -> None:
    """Draw a pair of eyes, whose `iris` is "green", "amber" or "brown"."""
    stage.part(FACE, f"eyes-{face.eyes}", at, size)
    if face.eyes in ("open", "wide"):
        pupils = iris if face.eyes == "open" else "small"
        stage.part(FACE, f"pupils-{pupils}", moved(at, size, *face.gaze), size)


def cat_head(
    stage: Stage, at: Point, size: float, face: Expression, manner: Manner, *, hat: bool = True
) -> None:
    """Draw the House's head, with what its manner wears, less any hat unless `hat`."""
    _mouth, brows, worn = _MANNERS[manner]
    stage.part(CAT, "head", at, size)
    eyes(stage, at, size, face, "amber")
    if face.eyes == "open" and manner in ("sly", "stern", "dizzy"):
        stage.part(CAT, "lids", at, size)
    stage.part(FACE, f"mouth-{face.mouth}", at, size)
    if face.mood == "sad":
        stage.part(FACE, "brows-sad", at, size)
    elif brows:
        stage.part(CAT, brows, at, size)
    if hat or worn not in _HATS:
        stage.part(CAT, worn, at, size)


def mascot_head(stage: Stage, animal: str, at: Point, size: float, face: Expression) -> None:
    """Draw the head of the "bear", "rabbit", "frog" or "pig"."""
    stage.part(HEADS, f"{animal}-head", at, size)
    eye_line, mouth_line = FACE_LINES.get(animal, (0, 0))
    eyes(stage, moved(at, size, 0, eye_line), size, face, "brown")
    if face.mood == "sad":
        stage.part(FACE, "brows-sad", moved(at, size, 0, eye_line), size)
    stage.part(FACE, f"mouth-{face.mouth}", moved(at, size, 0, mouth_line), size)
