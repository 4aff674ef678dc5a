"""The crew behind the table: the boxman between two dealers, one to collect and one to pay."""

from kiosk.games.dice import moods
from kiosk.games.dice.layout import Layout
from kiosk.games.dice.play import DiceGame
from kiosk.graphics import Point, Stage, cast, props
from kiosk.graphics.easing import lerp_point

SIZE = 0.42
"""The size at which the crew is drawn."""
_ABOVE_RAIL = 68
"""How far their faces are above the table."""


def posts(layout: Layout) -> tuple[Point, Point]:
    """Return the places on the rail where the left and the right dealer keep their chips."""
    return layout.crew.at(0.15, 1), layout.crew.at(0.85, 1)


def crew(stage: Stage, layout: Layout, game: DiceGame, look_at: Point) -> None:
    """Draw the crew. Draw the table after them, as it hides all below their bow ties."""
    x, y = layout.crew.at(0.5, 1)
    cast.house(stage, (x, y - _ABOVE_RAIL - 6), SIZE, moods.of_house(stage, game), look_at)
    mood = moods.of_host(stage, game)
    for (across, _y), has_work in zip(
        posts(layout), (game.anyone_lost, game.anyone_won), strict=True
    ):
        raking = has_work and game.phase == "paying"
        cast.dealer(stage, (across, y - _ABOVE_RAIL), SIZE, mood, look_at, raking)


def rake(stage: Stage, post: Point, head: Point, reach: float) -> None:
    """Draw the rake of the dealer at this post, `reach` of the way from its flipper to `head`."""
    grip = post[0] - 8, post[1] + 4
    head = lerp_point(grip, head, reach)
    props.rod(stage, grip, head)
    stage.part(props.PROPS, "rake", head)
