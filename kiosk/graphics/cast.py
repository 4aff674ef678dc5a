"""The characters: the fox who hosts, the cat who is the House, the penguins, and seats' mascots.

Each is drawn with the middle of its face on `at`, at `size` times its drawing, in which a face is
about 290 units wide. They breathe, blink and mouth their lines by themselves. Each size is loaded
separately and kept, so use those that are named here.
"""

from typing import Literal

from kiosk.core.players import MASCOTS as MASCOTS
from kiosk.graphics import faces, figures
from kiosk.graphics.box import Point
from kiosk.graphics.faces import CAT, FACE, HEADS, Expression, expression, moved
from kiosk.graphics.faces import Manner as Manner
from kiosk.graphics.faces import Mood as Mood
from kiosk.graphics.figures import Pose as Pose
from kiosk.graphics.parts import Turn
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.resources.assets import SHARED

Gesture = Literal["rest", "wave", "stick"]
"""What the idle host does with the hand on the right of the picture."""

TOKEN, SMALL, MEDIUM, LARGE, HUGE = 0.17, 0.34, 0.52, 0.8, 1.1
"""The sizes. `TOKEN` is for `token`, and `HUGE` only for the host."""
STAR = 1.0
"""The size of a `figure` who has the stage to itself."""
FIGURE_SIZES = SMALL, MEDIUM, LARGE, STAR
"""The sizes at which a `figure` is painted."""
FEET = figures.FEET
"""How far below its face a `figure` stands, at size 1. The host and the House end there too."""
HEIGHT = 570
"""How tall a `figure` is at size 1. A crown or the rabbit's ears add up to 110."""
HELD = (210, 24 - FEET)
"""Where the raised hand of a `figure` is in the "hold" pose, from its feet at size 1."""
HAND = (236, 200)
"""Where the host's hand is with the "stick" gesture, from his face at size 1."""

_FOX, _PENGUIN = map(SHARED.drawing, ("fox", "penguin"))


def host(
    stage: Stage,
    at: Point,
    size: float,
    mood: Mood = "idle",
    look_at: Point | None = None,
    gesture: Gesture = "rest",
    *,
    tail: bool = True,
) -> None:
    """Draw the fox. At size 1 he reaches 290 units above his face, and 290 to either side.

    Leave out his `tail` where he is hidden from the shoulders down, or only its tip would show.
    """
    _host(stage, at, size, expression(stage, at, mood, look_at, 0, "host"), gesture, tail)


@cached_drawing
def _host(
    stage: Stage, at: Point, size: float, face: Expression, gesture: Gesture, tail: bool
) -> None:
    mood = face.mood
    body, head = moved(at, size, 0, -face.lift / 2), moved(at, size, 0, -face.lift)
    swing = face.swing * (mood in ("idle", "cheer"))
    arm = Turn(-12 * (swing > 0), (100, 170))
    if tail:
        stage.part(_FOX, "tail", moved(at, size, 4 * swing, -3 * swing), size)
    if gesture == "stick":
        stage.part(_FOX, "arm-stick", at, size)
    elif mood == "cheer":
        stage.part(_FOX, "arm-up", body, size, arm)
    elif mood == "idle" and gesture == "wave":
        stage.part(_FOX, "arm-wave", body, size, arm)
    elif mood in ("idle", "sad"):
        stage.part(_FOX, "arm-down", body, size)
    if mood == "cheer":
        stage.part(_FOX, "arm-up", body, size, arm, flip=True)
    elif mood != "tense":
        stage.part(_FOX, "arm-hip", body, size, flip=True)
    stage.part(_FOX, "body", body, size)
    droop = Turn({"wince": 30, "sad": 30, "tense": 12}.get(mood, 0), (85, -70))
    for flip in (False, True):
        stage.part(_FOX, "ear", head, size, droop, flip)
    stage.part(_FOX, "head", head, size)
    faces.eyes(stage, head, size, face, "green")
    stage.part(_FOX, "brows" if mood in ("idle", "cheer") else "brows-worried", head, size)
    stage.part(FACE, f"mouth-{face.mouth}", head, size)
    stage.part(_FOX, "hat", moved(head, size, 0, -(14 + 1.2 * face.lift) * (mood == "cheer")), size)
    stage.part(_FOX, "bow", body, size)
    if mood == "tense":
        stage.part(FACE, "sweat", head, size)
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
    face = faces.cat_expression(stage, at, mood, look_at, manner)
    _house(stage, at, size, face._replace(swing=face.swing * (mood == "cheer")), manner)


@cached_drawing
def _house(stage: Stage, at: Point, size: float, face: Expression, manner: Manner) -> None:
    body, head = moved(at, size, 0, -face.lift / 2), moved(at, size, 0, -face.lift)
    for flip in (False, True) if face.mood == "cheer" else ():
        stage.part(CAT, "arm-up", moved(body, size, 0, 8 * face.swing), size, flip=flip)
    stage.part(CAT, "body", body, size)
    faces.cat_head(stage, head, size, face, manner)
    stage.part(CAT, "bow", body, size)


def dealer(
    stage: Stage, at: Point, size: float, mood: Mood, look_at: Point | None, raking: bool = False
) -> None:
    """Draw a penguin, with a flipper held out to a rake if `raking`. It ends 290 below its face."""
    face = expression(stage, at, mood, look_at, round(at[0] / 23))
    _dealer(stage, at, size, face._replace(swing=0), raking)


@cached_drawing
def _dealer(stage: Stage, at: Point, size: float, face: Expression, raking: bool) -> None:
    at = moved(at, size, 0, -face.lift)
    for flip in (False, True) if face.mood == "cheer" and not raking else ():
        stage.part(_PENGUIN, "flipper-up", at, size, flip=flip)
    stage.part(_PENGUIN, "body", at, size)
    faces.eyes(stage, moved(at, size, 0, 10), size, face, "brown")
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
    face, pose = expression(stage, at, mood, look_at, 7 * station), figures.POSE_OF[mood]
    face = face._replace(swing=face.swing * (body and figures.moves(pose)))
    if body:
        figures.draw(stage, station, at, size, face, pose, legs=False)
    else:
        _head(stage, station, at, size, face)


@cached_drawing
def _head(stage: Stage, station: int, at: Point, size: float, face: Expression) -> None:
    faces.mascot_head(stage, MASCOTS[station], moved(at, size, 0, -face.lift), size, face)


def figure(
    stage: Stage,
    station: int,
    feet: Point,
    size: float,
    mood: Mood = "idle",
    pose: Pose | None = None,
    look_at: Point | None = None,
    *,
    crown: bool = False,
    manner: Manner = "sly",
    flip: bool = False,
) -> None:
    """Draw a seat's whole mascot, or the cat for station 0, standing on the point `feet`.

    `pose` is by default the one that goes with the mood. It holds and waves with the hand on the
    right of the picture, or on the left if `flip`. `manner` is for the cat. At size 1 it is
    `HEIGHT` tall, and reaches 175 to either side, or 260 with a raised arm.

    Any size will do, but one that is not among `FIGURE_SIZES` is scaled as it is drawn.
    """
    pose, side = pose or figures.POSE_OF[mood], -1 if flip else 1
    painted = next((each for each in FIGURE_SIZES if each >= size), STAR)
    at = moved(feet, size, 0, -FEET)
    look_at = look_at and (at[0] + side * (look_at[0] - at[0]), look_at[1])
    if station:
        face = expression(stage, at, mood, look_at, 7 * station)
    else:
        face = faces.cat_expression(stage, at, mood, look_at, manner)
    face = face._replace(swing=face.swing * figures.moves(pose))
    lean = 3 * face.swing - 10 if pose == "teeter" else 0
    with stage.transformed(feet, (side * size / painted, size / painted), side * lean):
        at = moved(feet, painted, 0, -FEET)
        figures.draw(stage, station, at, painted, face, pose, crowned=crown, manner=manner)


def crown(stage: Stage, station: int, at: Point, size: float) -> None:
    """Draw a crown on a `mascot` or, for station 0, the House, whose face is on `at`."""
    figures.crown(stage, station, at, size)


def token(stage: Stage, station: int, at: Point, size: float = TOKEN, mood: Mood = "idle") -> None:
    """Draw a mascot's head, not animated, to show whose something is. Station 0 is the House."""
    if station and mood != "idle":
        _head(stage, station, at, size, faces.still(mood))
    elif station:
        stage.part(HEADS, f"{MASCOTS[station]}-token", at, size)
    else:
        stage.part(CAT, "token", at, size)
