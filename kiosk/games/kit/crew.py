"""The people at the table: the host with his stick and his bubble, the House and two dealers."""

from kiosk.games.kit import throw_view
from kiosk.games.kit.layout import Layout, ThrowAreas
from kiosk.games.kit.throw import Throw
from kiosk.graphics import Point, Stage, cast, die, props
from kiosk.graphics.easing import lerp_point

SIZE = 0.42
"""The size at which the House and the dealers are drawn."""
_ABOVE_RAIL = 68
"""How far their faces are above the table."""


def host(stage: Stage, layout: Layout, throw: Throw, mood: cast.Mood, look_at: Point) -> None:
    """Draw the fox, who holds out his hand while he uses the stick."""
    gesture: cast.Gesture = "stick" if throw_view.stick_reach(stage, throw) else "rest"
    in_view = not layout.host_behind_table
    cast.host(stage, layout.host, layout.host_size, mood, look_at, gesture, tail=in_view)


def stick(stage: Stage, layout: Layout, throw: Throw, areas: ThrowAreas) -> None:
    """Draw the stick, while it reaches behind the dice and pulls them home."""
    if reach := throw_view.stick_reach(stage, throw):
        (x, y), size = throw_view.resting_places(stage, throw, areas)[1], die.die_size(stage)
        grip = cast.HAND[0] * layout.host_size, cast.HAND[1] * layout.host_size
        hand = layout.host[0] + grip[0], min(layout.host[1] + grip[1], stage.body.bottom)
        tip = lerp_point(hand, (x + size * 0.37, y - size * 0.1), reach)
        props.rod(stage, hand, tip)
        stage.part(props.PROPS, "hook", tip)


def speech(stage: Stage, layout: Layout, advice: str = "", afterwards: str = "") -> None:
    """Draw the host's bubble, with the line that he is speaking.

    Any `advice` replaces that line, and any `afterwards` follows when he has finished.
    """
    finished = all(stage.anim.reached(line.start + line.seconds + 0.5) for line in stage.spoken)
    text = advice or (afterwards if finished else "") or stage.latest_line()
    size, beside = 36 if advice else 54, layout.host_behind_table
    props.bubble(stage, text, layout.bubble, layout.host, size, "left" if beside else "below")


def posts(layout: Layout) -> tuple[Point, Point]:
    """Return the places on the rail where the left and the right dealer keep their chips."""
    return layout.crew.at(0.15, 1), layout.crew.at(0.85, 1)


def dealers(
    stage: Stage,
    layout: Layout,
    mood: cast.Mood,
    look_at: Point,
    raking: tuple[bool, bool] = (False, False),
) -> None:
    """Draw the dealers in this mood, and the House between them, who hates to see a win.

    Draw the table after them, as it hides all below their bow ties.
    """
    if not layout.with_crew:
        return
    x, y = layout.crew.at(0.5, 1)
    opposite: cast.Mood = "wince" if mood == "cheer" else "idle" if mood == "wince" else mood
    cast.house(stage, (x, y - _ABOVE_RAIL - 6), SIZE, opposite, look_at)
    for (across, _y), at_work in zip(posts(layout), raking, strict=True):
        cast.dealer(stage, (across, y - _ABOVE_RAIL), SIZE, mood, look_at, at_work)


def rake(stage: Stage, post: Point, head: Point, reach: float) -> None:
    """Draw the rake of the dealer at this post, `reach` of the way from its flipper to `head`."""
    grip = post[0] - 8, post[1] + 4
    head = lerp_point(grip, head, reach)
    props.rod(stage, grip, head)
    stage.part(props.PROPS, "rake", head)
