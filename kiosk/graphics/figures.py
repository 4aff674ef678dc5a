"""The mascots' and the standing cat's bodies, and their poses. Draw them with `cast.figure`."""

from typing import Literal, NamedTuple

from kiosk.core.players import MASCOTS
from kiosk.graphics import faces, parts
from kiosk.graphics.box import Point
from kiosk.graphics.colours import Colour
from kiosk.graphics.faces import Expression, Manner, Mood, moved
from kiosk.graphics.parts import Turn
from kiosk.graphics.props import PROPS
from kiosk.graphics.stage import Stage, cached_drawing
from kiosk.resources.assets import SHARED

Pose = Literal["rest", "hold", "cheer", "worry", "slump", "leap", "wave", "teeter"]
"""What a figure does with its arms and legs."""

POSE_OF: dict[Mood, Pose] = {
    "idle": "rest",
    "tense": "worry",
    "cheer": "cheer",
    "wince": "slump",
    "sad": "slump",
}
"""The pose that goes with each mood."""
FEET = 420
"""How far below its face a figure stands, at size 1."""

_BODY = SHARED.drawing("body")
_FUR: dict[int, Colour] = {
    0: (140, 132, 204),
    1: (255, 138, 61),
    2: (63, 224, 224),
    3: (182, 230, 60),
    4: (255, 154, 213),
}
"""The colour of each station's head as it is drawn, for tinting its white limbs."""
_CROWNS = {0: (-150, 0.0), 1: (-146, -7.0), 2: (-128, 0.0), 3: (-166, 0.0), 4: (-148, 7.0)}
"""Where the middle of the crown is on each station's head, from the face, and how it tilts."""
_SHOULDER, _HIP = (78, 170), (44, 284)
"""The joints on the right of the picture, from the face."""


class _Limb(NamedTuple):
    """An arm or a leg, as if it were on the right of the picture."""

    part: str
    turn: float = 0
    """Degrees clockwise about its joint."""
    swing: float = 0
    """How much further it turns for each step of the expression's swing."""
    pump: float = 0
    """How far it rises for each step, which costs software less than turning."""


_DOWN, _UP, _LEG = _Limb("arm-down"), _Limb("arm-up", pump=10), _Limb("leg")


class _Stance(NamedTuple):
    """The limbs of a pose, left one first, and how far its head sinks."""

    arms: tuple[_Limb, _Limb]
    legs: tuple[_Limb, _Limb] = _LEG, _LEG
    sunk: int = 0


_STANCES: dict[Pose, _Stance] = {
    "rest": _Stance((_DOWN, _DOWN)),
    "hold": _Stance((_DOWN, _Limb("arm-up"))),
    "wave": _Stance((_DOWN, _Limb("arm-up", 0, 11))),
    "cheer": _Stance((_UP, _UP)),
    "worry": _Stance((_Limb("arm-cheek"),) * 2),
    "slump": _Stance((_Limb("arm-down", 13),) * 2, sunk=22),
    "leap": _Stance((_UP, _UP), (_Limb("leg", -72), _Limb("leg", -38))),
    "teeter": _Stance(
        (_Limb("arm-up", 14, 14), _Limb("arm-up", 56, -14)), (_LEG, _Limb("leg", -52, -6))
    ),
}


def moves(pose: Pose) -> bool:
    """Return whether any limb swings in this pose."""
    return any(limb.swing or limb.pump for limb in _STANCES[pose].arms)


@cached_drawing
def draw(
    stage: Stage,
    station: int,
    at: Point,
    size: float,
    face: Expression,
    pose: Pose,
    *,
    legs: bool = True,
    crowned: bool = False,
    manner: Manner = "sly",
) -> None:
    """Draw a station's mascot, or the cat for station 0, with its face on `at`."""
    stance, fur = _STANCES[pose], _FUR[station]
    chest = at if pose == "hold" else moved(at, size, 0, stance.sunk / 3 - face.lift / 2)
    head = moved(at, size, 0, stance.sunk - face.lift)
    if not station:
        stage.part(_BODY, "tail", at, size)
    if legs:
        _limbs(stage, stance.legs, _HIP, at, size, fur, face.swing)
    if pose != "worry":
        _limbs(stage, stance.arms, _SHOULDER, chest, size, fur, face.swing)
    _tinted(stage, "hips", at, size, fur)
    stage.part(_BODY, "waistcoat" if station else "jacket", chest, size)
    if station:
        faces.mascot_head(stage, MASCOTS[station], head, size, face)
    else:
        faces.cat_head(stage, head, size, face, manner, hat=not crowned)
    if not stance.sunk:
        stage.part(_BODY, "bow" if station else "red-bow", chest, size)
    if pose == "worry":
        _limbs(stage, stance.arms, _SHOULDER, chest, size, fur, face.swing)
    if face.mood == "tense":
        stage.part(faces.FACE, "sweat", head, size)
    if crowned:
        crown(stage, station, head, size)


def crown(stage: Stage, station: int, at: Point, size: float) -> None:
    """Draw a crown that sits on the head of a station's mascot, whose face is on `at`."""
    down, tilt = _CROWNS[station]
    middle = moved(at, size, 2 * tilt, down)
    with stage.transformed(middle, turn=tilt):
        stage.part(PROPS, "crown", middle, size)


def _limbs(
    stage: Stage,
    pair: tuple[_Limb, _Limb],
    joint: Point,
    at: Point,
    size: float,
    fur: Colour,
    swing: int,
) -> None:
    """Draw a pair of limbs. The left one is the right one's sprite, mirrored."""
    for limb, side in zip(pair, (-1, 1), strict=True):
        pivot, turn = moved(at, size, *joint), side * (limb.turn + limb.swing * swing)
        across = (side - 1) * (pivot[0] - at[0])
        with stage.transformed(pivot, (side, 1), turn, (across, -limb.pump * swing * size)):
            _tinted(stage, limb.part, at, size, fur)


def _tinted(stage: Stage, name: str, at: Point, size: float, fur: Colour) -> None:
    stage.shape(parts.paint, _BODY, name, size, Turn(), False, at=at, tint=fur)
