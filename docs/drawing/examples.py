"""The examples on `docs/reference/drawing.md`. Each call is printed, and run for its picture.

Moods, gestures, manners, mascots, parts and colours are read from the code. A new function needs an
example here, and `build.py` stops until it has one.
"""

import json
from collections.abc import Iterable
from typing import NamedTuple, get_args

from kiosk.graphics import cast, props, theme


class Example:
    """A call, which is drawn once for each value of its one variable, if it has one."""

    def __init__(
        self, call: str, *, zoom: float = 1, now: float = 0.5, label: str = "", **variable: Iterable
    ) -> None:
        """Describe a call, whose picture is enlarged by `zoom` and taken `now` s after `since`.

        `label` goes under the picture, in place of the function's name.
        """
        self.call, self.zoom, self.now, self.label = call, zoom, now, label
        self.variants = [{name: value} for name in variable for value in variable[name]] or [{}]


class Sheet(NamedTuple):
    """A section of the page, with one picture of all its examples."""

    title: str
    note: str
    columns: int
    view: tuple[int, int]
    """The width and height in units that each tile shows, around the middle of the screen."""
    examples: list[Example]


def transform(arguments: str, label: str, now: float = 0.5) -> Example:
    """Return an example of `stage.transformed` with these arguments."""
    call = f'with stage.transformed(at, {arguments}): props.pill(stage, "+25", at, 88, theme.mint)'
    return Example(call, label=label, now=now)


MOODS = get_args(cast.Mood)
BUTTONS = "red", "blue", "roll"
COLOURS = [name for name in theme.__struct_fields__ if name != "seats"]

SHEETS = [
    Sheet(
        "Characters",
        "`at` is the middle of the face. The sizes are `cast.SMALL`, `MEDIUM` and `LARGE`, and "
        "`look_at=point` turns the eyes.",
        8,
        (380, 460),
        [
            Example("cast.host(stage, at, cast.MEDIUM, mood)", mood=MOODS),
            Example("cast.house(stage, at, cast.MEDIUM, mood)", mood=MOODS),
            Example("cast.dealer(stage, at, cast.MEDIUM, mood, None)", mood=MOODS, zoom=1.2),
            Example("cast.mascot(stage, 1, at, cast.MEDIUM, mood)", mood=MOODS, zoom=1.2),
            Example(
                "cast.mascot(stage, station, at, cast.MEDIUM, body=True)",
                station=cast.MASCOTS,
                zoom=1.2,
            ),
            Example(
                "cast.host(stage, at, cast.MEDIUM, gesture=gesture)", gesture=get_args(cast.Gesture)
            ),
            Example(
                'cast.dealer(stage, at, cast.MEDIUM, "idle", None, raking)', raking=[True], zoom=1.2
            ),
            Example(
                "cast.house(stage, at, cast.MEDIUM, manner=manner)", manner=get_args(cast.Manner)
            ),
            Example("cast.token(stage, station, at, cast.SMALL)", station=[0, 1], zoom=1.2),
            Example("cast.crown(stage, 1, at, cast.MEDIUM)", zoom=1.2),
        ],
    ),
    Sheet(
        "Figures",
        "A figure stands on the point `feet`, and is `cast.HEIGHT` × its size tall. Any size up to "
        '`cast.STAR` is sharp. In the pose `"hold"`, its hand is `cast.HELD` × its size from its '
        "feet. `flip=True` mirrors it.",
        8,
        (340, 420),
        [
            Example(
                "cast.figure(stage, 1, feet, cast.MEDIUM, pose=pose)", pose=get_args(cast.Pose)
            ),
            Example("cast.figure(stage, 4, feet, cast.MEDIUM, mood)", mood=MOODS),
            Example("cast.figure(stage, station, feet, cast.MEDIUM, crown=True)", station=range(5)),
            Example(
                "cast.figure(stage, 0, feet, cast.MEDIUM, manner=manner)",
                manner=get_args(cast.Manner),
            ),
        ],
    ),
    Sheet(
        "Transforms",
        "`stage.transformed` changes whatever is drawn in its block. The functions of `motion` "
        "animate its values from the time `since`.",
        8,
        (400, 340),
        [
            transform("scale=(1.4, 0.7)", "scale"),
            transform("scale=(-1, 1)", "mirror"),
            transform("turn=20", "turn"),
            transform("alpha=0.5", "alpha"),
            transform("scale=motion.pop_in(stage, since)", "pop_in", now=0.04),
            transform("scale=motion.squash(stage, since)", "squash", now=0.05),
            transform("move=motion.shake(stage, since)", "shake", now=0.03),
            transform("scale=motion.push_in(stage, since, until=9)", "push_in"),
        ],
    ),
    Sheet(
        "Props and dice",
        "",
        8,
        (400, 340),
        [
            Example("props.marquee(stage, box)"),
            Example('props.bubble(stage, "Hello!", box, speaker=at)'),
            Example('props.pill(stage, "+25", at, 68, theme.mint)', zoom=1.4),
            Example('scenery.label(stage, "Round 2", at, 54, theme.cream, theme.ink, theme.gold)'),
            Example("props.podium_step(stage, box, theme.gold)"),
            Example("props.rod(stage, box.at(0, 1), box.at(1, 0))"),
            Example("props.chips(stage, 1, 4, at)", zoom=1.6),
            Example("stage.sprite(props.GIFT, at=at, width=240)", label="GIFT"),
            Example(
                "stage.part(props.PROPS, name, at)",
                name=json.loads(props.PROPS.index.read_bytes()),
                zoom=1.8,
                label="PROPS",
            ),
            Example("die.draw_pair(stage, (3, 4), at, die.CASINO)", zoom=0.85),
            Example("die.draw_die(stage, 0, 5, at, die.IVORY, step=step)", step=[0, 14]),
            Example("die.draw_shadow(stage, at)"),
            Example("hop.hopping_die(stage, 0, 6, at, die.CASINO, 0.3, 50)"),
            Example("stage.shape(die.flat_face, 5, 140, at=at)", zoom=1.4),
            Example("stage.shape(props.rod_piece, 45, at=at)", zoom=2),
        ],
    ),
    Sheet(
        "Shapes, panels and text",
        "Use `stretch` only inside a `stage.layer`.",
        8,
        (300, 230),
        [
            Example("stage.shape(shapes.button, kind, 70, at=at)", kind=BUTTONS),
            Example('stage.shape(shapes.button, "red", 70, lit, at=at)', lit=[False]),
            Example("stage.shape(shapes.symbol, kind, 70, at=at)", kind=BUTTONS),
            Example("stage.shape(shapes.chip, theme.red, 70, at=at)"),
            Example("stage.shape(shapes.disc, theme.blue, 70, theme.cream, at=at)"),
            Example("stage.shape(shapes.star, theme.gold, 80, at=at)"),
            Example("stage.shape(shapes.arrow, theme.mint, 70, 0.25, at=at)"),
            Example("stage.shape(shapes.confetti, theme.rose, 60, at=at)"),
            Example("stage.shape(shapes.bulb, lit, at=at)", lit=[True, False], zoom=2),
            Example("stage.shape(shapes.light, theme.gold, 280, 200, at=at)"),
            Example("stage.shape(shapes.shadow, 260, 160, at=at)"),
            Example("stage.shape(shapes.picture, props.GIFT, 180, at=at)"),
            Example("stage.stretch(shapes.radial_gradient, theme.rose, theme.ink, over=box)"),
            Example("stage.fill(box, theme.blue)"),
            Example("stage.panel(box, theme.ink, theme.gold)"),
            Example("stage.plate(box, theme.red, theme.gold)"),
            Example("stage.glow(box, theme.gold)"),
            Example('stage.text("WIN", box, size, theme.gold)', size=[88, 54]),
        ],
    ),
    Sheet(
        "Particles and scenery",
        "`since` is the time at which an effect starts. Call it on every frame.",
        4,
        (1920, 980),
        [
            Example(
                "particles.burst(stage, at, since, theme.red, big=big)",
                big=[False, True],
                now=0.2,
                zoom=1.5,
            ),
            Example("particles.shower(stage, since, 3, (theme.gold, theme.mint))", now=1.9),
            Example("particles.shower(stage, since, 3, (theme.rose,), shapes.confetti)", now=1.9),
            Example("particles.fountain(stage, box, since, 4)", now=1.8),
            Example("particles.wreath(stage, at, 300, since, 2)", zoom=1.3),
            Example("particles.chevron(stage, box, since)", zoom=2),
            Example("particles.chevrons(stage, box.within(400, 340), since)", zoom=2),
            Example("scenery.backdrop(stage)"),
            Example("scenery.page(stage)"),
            Example("scenery.theatre(stage, golden=golden)", golden=[False, True]),
            Example("scenery.caption(stage)"),
        ],
    ),
    Sheet(
        "Colours",
        "Write one as `theme.gold`. A player's colour is `theme.seats[station]`.",
        len(COLOURS),
        (200, 140),
        [
            Example(
                "stage.panel(box, getattr(theme, name), theme.mist)", name=COLOURS, label="theme"
            )
        ],
    ),
]
