"""Drawing a side: its colour, its token, and its mascot or the House."""

from kiosk.games.kit import characters
from kiosk.games.split_or_steal.rules import Character
from kiosk.games.split_or_steal.state import Duel
from kiosk.games.split_or_steal.views.art import SET
from kiosk.graphics import Colour, Point, Stage, cast

AWAY = (-1, 1)
"""The direction from the middle of the picture to each side."""
MANNERS: dict[Character, cast.Manner] = {
    "copycat": "eager",
    "grudge": "stern",
    "gambler": "flashy",
    "backstabber": "sweet",
    "coin": "dizzy",
}
"""How the House dresses and acts as each character."""

_FROG_EYES = 62
"""How much higher the frog's eyes are than the others', at size 1."""


def seats(game: Duel) -> tuple[int, int]:
    """Return each side's station for `cast.token`, which is 0 for the House."""
    return game.numbers[0], 0 if game.house else game.numbers[1]


def colour(game: Duel, side: int) -> Colour:
    """Return a side's colour: its seat's, or pale lilac for the House."""
    return characters.colour(game.roster[side])


def draw(
    stage: Stage, game: Duel, side: int, at: Point, mood: cast.Mood, look_at: Point | None = None
) -> None:
    """Draw a side's mascot, or the House, with its face on `at`."""
    manner = MANNERS[game.house] if game.house else "sly"
    characters.standing(stage, game.roster[side], at, cast.LARGE, mood, look_at, manner)


def cover_eyes(stage: Stage, game: Duel, side: int, at: Point, part: str) -> None:
    """Draw a "blindfold" or a "mask" on the side that `draw` has put at `at`."""
    is_frog = cast.MASCOTS.get(seats(game)[side]) == "frog"
    stage.part(SET, part, (at[0], at[1] - _FROG_EYES * cast.LARGE * is_frog), cast.LARGE)
