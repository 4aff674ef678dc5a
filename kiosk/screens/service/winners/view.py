"""The view of the winners' announcement: a podium with a sign on each step, and the host."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from kiosk.core import N_, ScreenContext, _
from kiosk.core.screen import LONG_AGO
from kiosk.graphics import Box, Point, Stage, cast, particles, props, scenery, shapes, theme
from kiosk.graphics.easing import arc, overshoot
from kiosk.screens.guests.name_text import draw_name
from kiosk.screens.service.winners.screen import DRUM_ROLL, Step, WinnersScreen
from kiosk.screens.views import draws

_COLOURS = {1: theme.gold, 2: theme.cream, 3: theme.seats[1]}
_HEIGHTS = {1: 380, 2: 320, 3: 280}
"""The height of each place's step, in landscape."""
_CALLS = {1: N_("And the winner is…"), 2: N_("In second place…"), 3: N_("In third place…")}
_PLACES = {1: N_("First place!"), 2: N_("Second place!"), 3: N_("Third place!")}
_SIGN_HEIGHT = 230
_TIER_HEIGHT = 290
"""The height of each step in portrait, where they are stacked."""
_AUDIENCE = 0.26
"""The size of the mascots who watch."""
_MOST_NAMES, _MOST_GUESTS = 6, 4
_JUMP, _CROWN_DROPS, _CONFETTI = 0.45, 0.4, 3.1
"""Seconds for which a sign jumps when it is shown, the crown drops, and confetti falls."""
_SHAKE = (-1, 1)

_State = Literal["hidden", "next", "drumming", "shown"]


class _Spots(NamedTuple):
    """Where a step is, and the things on it."""

    step: Box
    sign: Box
    amount: Box
    medal: Point


@draws(WinnersScreen)
def draw(stage: Stage, screen: WinnersScreen, ctx: ScreenContext) -> None:
    """Draw the game's title, the host who calls each place, and the podium."""
    title, rest = scenery.theatre(stage, golden=True).split_y(250 if stage.portrait else 140, 6)
    steps = screen.steps(ctx)
    if not steps:
        face = rest.centre[0], rest.bottom - 356 * cast.HUGE
        cast.host(stage, face, cast.HUGE, gesture="wave")
        size = min(cast.MEDIUM, rest.w / 2900)
        _audience(stage, [rest.at(x, 1) for x in (0.06, 0.19, 0.81, 0.94)], size, "idle", face)
        stage.text(screen.headline(ctx).upper(), title, 120, theme.gold)
        return
    host, spots = (_stacked if stage.portrait else _side_by_side)(rest, steps)
    shown = min(screen.shown, len(steps) - screen.drumming)  # A step may just have gone.
    latest = steps[shown - 1] if shown and not screen.drumming else None
    in_view = latest or steps[shown]
    if latest:
        _celebrate(stage, latest, spots[latest].sign, rest, screen.since)
    mood, focus = _mood(stage, screen, in_view), spots[in_view].sign.centre
    _host(stage, screen, in_view, host, mood, focus)
    for at, step in reversed(list(enumerate(steps))):
        waiting: _State = "drumming" if screen.drumming else "hidden" if latest else "next"
        state: _State = "shown" if at < shown else waiting if step == in_view else "hidden"
        amount = screen.amount_text(step, ctx) if state == "shown" else ""
        _step(stage, step.place, amount, spots[step])
        since = screen.since if step == in_view else LONG_AGO
        _sign(stage, step, state, spots[step].sign, since, _guests if screen.of_guests else _names)
    _audience(stage, _gaps(stage, [each.step for each in spots.values()]), _AUDIENCE, mood, focus)
    stage.text(screen.headline(ctx).upper(), title, 120, theme.gold)


def _side_by_side(box: Box, steps: list[Step]) -> tuple[Box, dict[Step, _Spots]]:
    """Return the host's box, and a podium that has first place in the middle."""
    host, floor = box.within(1840, box.h).split_x(420 if box.w > 1700 else 290, 10)
    in_line = sorted(steps, key=lambda step: (2, 1, 3).index(step.place))
    row = floor.within(540 * len(steps), floor.h).grid(len(steps), len(steps))
    spots = {}
    for step, column in zip(in_line, row, strict=True):
        above, block = column.split_y(-_HEIGHTS[step.place], 4)
        amount, medal = block.inset(44, 0).split_y(42)[1].split_y(-94)
        sign = above.split_y(-_SIGN_HEIGHT)[1].inset(5, 0)
        spots[step] = _Spots(block, sign, amount, medal.at(0.5, 0.44))
    return host, spots


def _stacked(box: Box, steps: list[Step]) -> tuple[Box, dict[Step, _Spots]]:
    """Return the host's box, and a podium of tiers that has first place on top."""
    spots = {}
    for level, step in enumerate(steps):
        box, tier = box.split_y(-_TIER_HEIGHT)
        tier = tier.inset(16 * level - 20, 0)
        sign, amount = tier.inset(28, 0).split_y(50)[1].split_y(_SIGN_HEIGHT)[0].split_x(520, 10)
        medal, amount = amount.split_y(84)
        spots[step] = _Spots(tier, sign, amount, medal.centre)
    return box, spots


def _celebrate(stage: Stage, step: Step, sign: Box, floor: Box, since: float) -> None:
    """Draw confetti and stars for the step that has just been shown, and coins for first place."""
    colours = theme.gold, theme.seats[1], theme.seats[2], theme.cream
    particles.shower(stage, since, _CONFETTI, colours, shapes.confetti)
    particles.burst(stage, sign.centre, since, theme.seats[1], big=True)
    if step.place == 1:
        particles.fountain(stage, floor, since, _CONFETTI, coins=30)


def _mood(stage: Stage, screen: WinnersScreen, step: Step) -> cast.Mood:
    """Return everyone's mood. They hold their breath for the drum roll, and then cheer."""
    if screen.drumming:
        return "tense"
    cheering = screen.shown and (step.place == 1 or stage.anim.within(screen.since, _CONFETTI))
    return "cheer" if cheering else "idle"


def _gaps(stage: Stage, steps: list[Box]) -> list[Point]:
    """Return where mascots can stand: at the foot of the steps or, in portrait, on the top one."""
    if stage.portrait:
        return [(steps[-1].x + x, steps[-1].y + 6) for x in (70, 500)]
    edges = [*sorted(step.x for step in steps), max(step.right for step in steps)]
    return [(x, steps[0].bottom) for x in edges]


def _audience(
    stage: Stage, places: list[Point], size: float, mood: cast.Mood, look_at: Point
) -> None:
    """Draw a mascot standing on each of these points."""
    for station, feet in enumerate(places, start=1):
        cast.figure(stage, station, feet, size, mood, look_at=look_at)


def _host(
    stage: Stage, screen: WinnersScreen, step: Step, box: Box, mood: cast.Mood, look_at: Point
) -> None:
    """Draw the host, who calls each place."""
    called = bool(screen.shown) and not screen.drumming
    words = (stage.caption or _(_PLACES[step.place])) if called else _(_CALLS[step.place])
    size = cast.LARGE if box.w > 400 else cast.MEDIUM
    if stage.portrait:
        face = box.right - 240, box.bottom - 330 * size
        bubble = Box(box.x + 20, face[1] - 150, box.w - 540, 170)
    else:
        face = box.centre[0] - 10, box.bottom - 356 * size
        bubble = Box(box.x, face[1] - 290 * size - 220, box.w, 170)
    cast.host(stage, face, size, mood, look_at, "wave")
    props.bubble(stage, words, bubble, face, 54, "right" if stage.portrait else "below")


def _step(stage: Stage, place: int, amount: str, spots: _Spots) -> None:
    """Draw a step with its medal, and its amount once that is shown."""
    props.podium_step(stage, spots.step._replace(h=spots.step.h + 20), _COLOURS[place])
    stage.text(amount, spots.amount, 120, theme.gold)
    stage.shape(shapes.disc, _COLOURS[place], 38, theme.ink, at=spots.medal)
    stage.text(str(place), Box.around(spots.medal, 60, 60), 54, theme.ink)


def _sign(
    stage: Stage,
    step: Step,
    state: _State,
    box: Box,
    since: float,
    names: Callable[[Stage, tuple[str, ...], Box], None],
) -> None:
    """Draw the sign on a step. It shakes for the drum roll, and jumps as it shows its `names`."""
    anim = stage.anim
    if state == "drumming" and not anim.reduced_motion:
        beat = anim.beat(0.07, since)
        box = box.moved(_SHAKE[beat % 2] * round(2 + 7 * beat * 0.07 / DRUM_ROLL), 0)
    elif state == "shown":
        box = box.moved(0, -round(24 * arc(anim.progress(since, _JUMP))))
    lit = state in ("next", "drumming") or (state == "shown" and since != LONG_AGO)
    if lit:
        stage.glow(box, theme.gold, radius=28)
    if state == "shown" and step.place == 1:
        above = (84 if stage.portrait else 34) + round(
            40 * (1 - overshoot(anim.progress(since, _CROWN_DROPS)))
        )
        stage.part(props.PROPS, "crown", (box.centre[0], box.y - above), cast.LARGE)
    stage.panel(box, theme.ink, theme.gold if lit else theme.rim, radius=28, line=6)
    if state == "shown":
        names(stage, step.initials, box.inset(10))
    else:
        stage.text("?", box, 120, theme.gold)


def _guests(stage: Stage, names: tuple[str, ...], box: Box) -> None:
    """Draw the names of the guests on a step, one to a line, and count any that do not fit."""
    if len(names) > _MOST_GUESTS:
        names = *names[: _MOST_GUESTS - 1], f"+{len(names) - _MOST_GUESTS + 1}"
    for name, line in zip(names, box.inset(10, 4).grid(len(names), 1), strict=True):
        draw_name(stage, name.upper(), line, 88)


def _names(stage: Stage, initials: tuple[str, ...], box: Box) -> None:
    """Draw the initials of everyone on a step, as large as they fit, and count any that do not."""
    names = list(dict.fromkeys(filter(None, initials)))
    unsigned = initials.count("")
    if not names:
        stage.text(_("Mystery player") + f" ×{unsigned}" * (unsigned > 1), box, 68)
        return
    if unsigned or len(names) > _MOST_NAMES:
        listed = names[: _MOST_NAMES - 1]
        names = [*listed, f"+{len(names) - len(listed) + unsigned}"]
    cells = box.grid(len(names), 1 if len(names) < 3 else 2)
    sizes = (180, 120, 88, 68, 54, 44)
    fitting = (
        size
        for size in sizes
        if 1.15 * size <= cells[0].h
        and all(stage.text_width(name, size) <= cells[0].w - 8 for name in names)
    )
    size = next(fitting, sizes[-1])
    for name, cell in zip(names, cells, strict=True):
        stage.text(name, cell, size)
