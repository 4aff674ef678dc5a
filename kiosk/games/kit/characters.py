"""Drawing a `Player`: a seat's mascot or, for the computer, the House."""

from kiosk.core.players import Player
from kiosk.graphics import Colour, Point, Stage, cast, theme


def colour(player: Player) -> Colour:
    """Return a player's colour: the seat's, or pale lilac for the computer."""
    return theme.mist if player.computer else theme.seats[player.seat]


def standing(
    stage: Stage,
    player: Player,
    at: Point,
    size: float,
    mood: cast.Mood = "idle",
    look_at: Point | None = None,
    manner: cast.Manner = "sly",
) -> None:
    """Draw a player's head and body, with the face on `at`. `manner` is for the computer."""
    if player.computer:
        cast.house(stage, at, size, mood, look_at, manner)
    else:
        cast.mascot(stage, player.seat, at, size, mood, look_at, body=True)


def figure(
    stage: Stage,
    player: Player,
    feet: Point,
    size: float,
    mood: cast.Mood = "idle",
    pose: cast.Pose | None = None,
    look_at: Point | None = None,
    *,
    crown: bool = False,
    manner: cast.Manner = "sly",
    flip: bool = False,
) -> None:
    """Draw a whole player, standing on the point `feet`. The rest is as for `cast.figure`."""
    station = 0 if player.computer else player.seat
    cast.figure(
        stage, station, feet, size, mood, pose, look_at, crown=crown, manner=manner, flip=flip
    )


def token(stage: Stage, player: Player, at: Point, size: float = cast.TOKEN) -> None:
    """Draw a player's head, which does not move."""
    cast.token(stage, 0 if player.computer else player.seat, at, size)


def mood_of(won: int) -> cast.Mood:
    """Return the mood that goes with winning this amount, which is negative for a loss."""
    return "cheer" if won > 0 else "wince" if won else "idle"
