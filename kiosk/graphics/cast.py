"""The characters: the fox who hosts, the cat who is the House, the penguins, and seats' mascots.

Each is drawn with the middle of its face on `at`, at `size` times its drawing, in which a face is
about 290 units wide. They breathe, blink and mouth their lines by themselves. Each size is loaded
separately and kept, so use those that are named here.
"""

import math
from typing import Literal, NamedTuple

from kiosk.core.players import MASCOTS as MASCOTS
from kiosk.graphics.box import Point
from kiosk.graphics.parts import Turn
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.resources.assets import SHARED, Voice

Mood = Literal["idle", "tense", "cheer", "wince"]
"""How a character feels. One that is "tense" holds its breath."""
Manner = Literal["sly", "eager", "stern", "flashy", "sweet", "dizzy"]
"""What the House wears, and how it looks when it is idle."""
Gesture = Literal["rest", "wave", "stick"]
"""What the idle host does with the hand on the right of the picture."""

TOKEN, SMALL, MEDIUM, LARGE, HUGE = 0.17, 0.34, 0.52, 0.8, 1.1
"""The sizes. `TOKEN` is for `token`, and `HUGE` only for the host."""
FEET = 420
"""How far below its face the host or the House can be seen, at size 1. Cover what is lower."""
HAND = (236, 200)
"""Where the host's hand is with the "stick" gesture, from his face at size 1."""

_FACE, _FOX, _CAT, _PENGUIN, _MASCOTS = map(
    SHARED.drawing, ("face", "fox", "cat", "penguin", "mascots")
)
_STEP = 0.125
"""Seconds between poses. Idle characters need no more, and the kiosk can sleep in between."""
_BREATH = (0, 0, 0, 1, 2, 3, 4, 5, 6, 6, 6, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0)
"""How far a breath lifts the head at each step, in units at size 1."""
_JUMP = (0, 16, 22, 12)
"""The same for a cheer."""
_SWING = (0, 0, 2, 1)
_BLINK_EVERY = 29
"""Steps from one blink to the next."""
_TALK = {"idle": ("smile", "round", "smile", "shut"), "cheer": ("cheer", "smile", "cheer", "round")}
"""The cycle of mouth shapes during speech. Other moods alternate their own with a round one."""
_MOODS = {
    "tense": ("wide", "tense"),
    "cheer": ("happy", "cheer"),
    "wince": ("squeezed", "wince"),
}
"""The eyes and mouth of each mood but "idle"."""
_MANNERS: dict[Manner, tuple[str, tuple[str, ...]]] = {
    "sly": ("sly", ("brows-arched", "monocle")),
    "eager": ("smile", ("brows-raised", "cap")),
    "stern": ("wince", ("brows-stern", "monocle")),
    "flashy": ("cheer", ("shades",)),
    "sweet": ("sly", ("brows-raised", "halo")),
    "dizzy": ("round", ("brows-arched", "nightcap")),
}
"""The House's idle mouth, and the parts that go over its eyes."""


class _Pose(NamedTuple):
    """Everything about a character that changes from one frame to the next."""

    mood: Mood
    eyes: str
    mouth: str
    gaze: Point
    lift: int
    """How far the head is raised, in units at size 1."""
    swing: int
    """How far a waving arm or a tail has swung, from 0 to 2."""


def _pose(
    stage: Stage,
    at: Point,
    mood: Mood,
    look_at: Point | None,
    delay: int,
    voice: Voice | None = None,
    idle_mouth: str = "smile",
) -> _Pose:
    """Return a character's pose now. `delay` puts it out of step with the other characters."""
    anim = stage.anim
    step = anim.beat(_STEP) + delay * (not anim.reduced_motion)
    eyes, mouth = _MOODS.get(mood, ("open", idle_mouth))
    if mood == "idle" and step % _BLINK_EVERY == _BLINK_EVERY - 1:
        eyes = "shut"
    lines = (line for line in stage.spoken if line.voice == voice and not anim.reduced_motion)
    if any(anim.within(line.start, line.seconds) for line in lines):
        mouths = _TALK.get(mood, ("round", mouth))
        mouth = mouths[step % len(mouths)]
    lifts = {"idle": _BREATH, "cheer": _JUMP, "tense": (6,), "wince": (-8,)}[mood]
    gaze = 0.0, 0.0
    if look_at:
        angle = math.atan2(look_at[1] - at[1], look_at[0] - at[0])
        near = min(1.0, 0.4 + math.dist(look_at, at) / 1400)
        gaze = 2 * round(5.5 * near * math.cos(angle)), 2 * round(5 * math.sin(angle))
    swing = _SWING[step // (1 if mood == "cheer" else 3) % 4] if mood in ("idle", "cheer") else 0
    return _Pose(mood, eyes, mouth, gaze, lifts[step % len(lifts)], swing)


def _moved(at: Point, size: float, across: float, down: float) -> Point:
    return at[0] + round(across * size), at[1] + round(down * size)


def _eyes(stage: Stage, at: Point, size: float, pose: _Pose, iris: str) -> None:
    stage.part(_FACE, f"eyes-{pose.eyes}", at, size)
    if pose.eyes in ("open", "wide"):
        pupils = iris if pose.eyes == "open" else "small"
        stage.part(_FACE, f"pupils-{pupils}", _moved(at, size, *pose.gaze), size)


def host(
    stage: Stage,
    at: Point,
    size: float,
    mood: Mood = "idle",
    look_at: Point | None = None,
    gesture: Gesture = "rest",
) -> None:
    """Draw the fox. At size 1 he reaches 290 units above his face, and 290 to either side."""
    _host(stage, at, size, _pose(stage, at, mood, look_at, 0, "host"), gesture)


@cached_drawing
def _host(stage: Stage, at: Point, size: float, pose: _Pose, gesture: Gesture) -> None:
    mood = pose.mood
    body, head = _moved(at, size, 0, -pose.lift / 2), _moved(at, size, 0, -pose.lift)
    arm = Turn(-12 * (pose.swing > 0), (100, 170))
    stage.part(_FOX, "tail", _moved(at, size, 4 * pose.swing, -3 * pose.swing), size)
    if gesture == "stick":
        stage.part(_FOX, "arm-stick", at, size)
    elif mood == "cheer":
        stage.part(_FOX, "arm-up", body, size, arm)
    elif mood == "idle" and gesture == "wave":
        stage.part(_FOX, "arm-wave", body, size, arm)
    elif mood == "idle":
        stage.part(_FOX, "arm-down", body, size)
    if mood == "cheer":
        stage.part(_FOX, "arm-up", body, size, arm, flip=True)
    elif mood != "tense":
        stage.part(_FOX, "arm-hip", body, size, flip=True)
    stage.part(_FOX, "body", body, size)
    droop = Turn({"wince": 30, "tense": 12}.get(mood, 0), (85, -70))
    for flip in (False, True):
        stage.part(_FOX, "ear", head, size, droop, flip)
    stage.part(_FOX, "head", head, size)
    _eyes(stage, head, size, pose, "green")
    stage.part(_FOX, "brows-worried" if mood in ("tense", "wince") else "brows", head, size)
    stage.part(_FACE, f"mouth-{pose.mouth}", head, size)
    stage.part(
        _FOX, "hat", _moved(head, size, 0, -(14 + 1.2 * pose.lift) * (mood == "cheer")), size
    )
    stage.part(_FOX, "bow", body, size)
    if mood == "tense":
        stage.part(_FACE, "sweat", head, size)
        for flip in (True,) if gesture == "stick" else (True, False):
            stage.part(_FOX, "arm-cheek", body, size, flip=flip)
    elif mood == "wince" and gesture != "stick":
        stage.part(_FOX, "arm-brow", body, size)


def house(
    stage: Stage,
    at: Point,
    size: float,
    mood: Mood = "idle",
    look_at: Point | None = None,
    manner: Manner = "sly",
) -> None:
    """Draw the cat. At size 1 he reaches 240 units above his face, and 270 to either side."""
    pose = _pose(stage, at, mood, look_at, 11, "house", _MANNERS[manner][0])
    _house(stage, at, size, pose._replace(swing=pose.swing * (mood == "cheer")), manner)


@cached_drawing
def _house(stage: Stage, at: Point, size: float, pose: _Pose, manner: Manner) -> None:
    body, head = _moved(at, size, 0, -pose.lift / 2), _moved(at, size, 0, -pose.lift)
    for flip in (False, True) if pose.mood == "cheer" else ():
        stage.part(_CAT, "arm-up", _moved(body, size, 0, 8 * pose.swing), size, flip=flip)
    stage.part(_CAT, "body", body, size)
    stage.part(_CAT, "head", head, size)
    _eyes(stage, head, size, pose, "amber")
    if pose.eyes == "open" and manner in ("sly", "stern", "dizzy"):
        stage.part(_CAT, "lids", head, size)
    stage.part(_FACE, f"mouth-{pose.mouth}", head, size)
    for name in _MANNERS[manner][1]:
        stage.part(_CAT, name, head, size)
    stage.part(_CAT, "bow", body, size)


def dealer(
    stage: Stage, at: Point, size: float, mood: Mood, look_at: Point | None, raking: bool = False
) -> None:
    """Draw a penguin, with a flipper held out to a rake if `raking`. It ends 290 below its face."""
    pose = _pose(stage, at, mood, look_at, round(at[0] / 23))
    _dealer(stage, at, size, pose._replace(swing=0), raking)


@cached_drawing
def _dealer(stage: Stage, at: Point, size: float, pose: _Pose, raking: bool) -> None:
    at = _moved(at, size, 0, -pose.lift)
    for flip in (False, True) if pose.mood == "cheer" and not raking else ():
        stage.part(_PENGUIN, "flipper-up", at, size, flip=flip)
    stage.part(_PENGUIN, "body", at, size)
    _eyes(stage, _moved(at, size, 0, 10), size, pose, "brown")
    if raking:
        stage.part(_PENGUIN, "flipper-rake", at, size)


def mascot(
    stage: Stage,
    station: int,
    at: Point,
    size: float,
    mood: Mood = "idle",
    look_at: Point | None = None,
    body: bool = False,
) -> None:
    """Draw a seat's mascot. At size 1 its chin is 140 below `at`, and a `body` ends 290 below.

    The rabbit is the tallest, with ears that reach 250 above.
    """
    pose = _pose(stage, at, mood, look_at, 7 * station)
    pose = pose._replace(swing=pose.swing * (body and mood == "cheer"))
    _mascot(stage, MASCOTS[station], at, size, pose, body)


@cached_drawing
def _mascot(stage: Stage, animal: str, at: Point, size: float, pose: _Pose, body: bool) -> None:
    head = _moved(at, size, 0, -pose.lift)
    if body:
        for flip in (False, True) if pose.mood == "cheer" else ():
            stage.part(
                _MASCOTS, f"{animal}-arm", _moved(at, size, 0, -9 * pose.swing), size, flip=flip
            )
        stage.part(_MASCOTS, f"{animal}-body", at, size)
    stage.part(_MASCOTS, f"{animal}-head", head, size)
    eyes, mouth = {"frog": (-62, -18), "pig": (0, 8)}.get(animal, (0, 0))
    _eyes(stage, _moved(head, size, 0, eyes), size, pose, "brown")
    stage.part(_FACE, f"mouth-{pose.mouth}", _moved(head, size, 0, mouth), size)


def token(stage: Stage, station: int, at: Point, size: float = TOKEN, mood: Mood = "idle") -> None:
    """Draw a mascot's head, not animated, to show whose something is. Station 0 is the House."""
    if station and mood != "idle":
        _mascot(stage, MASCOTS[station], at, size, _Pose(mood, *_MOODS[mood], (0, 0), 0, 0), False)
    elif station:
        stage.part(_MASCOTS, f"{MASCOTS[station]}-token", at, size)
    else:
        stage.part(_CAT, "token", at, size)
