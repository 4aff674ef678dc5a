"""The views of attract mode and the resting screen."""

from kiosk.core import Context, _
from kiosk.games.registry import on_menu, title_of
from kiosk.graphics import Box, Stage, darker, die, particles, scenery, shapes, theme
from kiosk.graphics.easing import arc
from kiosk.graphics.text import in_capitals
from kiosk.screens.attract.screen import AttractScreen, RestScreen
from kiosk.screens.views import draw_screen, draws

_HOP_EVERY = 2.3
"""Seconds between hops of the title page's dice."""
_DRIFT = 20.0
"""Seconds between moves of the resting title, so that it cannot burn in."""


@draws(AttractScreen)
def draw_attract(stage: Stage, attract: AttractScreen, ctx: Context) -> None:
    """Draw the demo, the scores or the title page."""
    if attract.showing:
        draw_screen(stage, attract.showing, ctx)
    else:
        _title(stage, attract, ctx)


def _title(stage: Stage, attract: AttractScreen, ctx: Context) -> None:
    hop = stage.anim.beat(_HOP_EVERY, attract.since)
    hopped = attract.since + hop * _HOP_EVERY
    box = scenery.page(stage, chase_from=hopped)
    title = scenery.title_box(stage)
    scenery.logo(stage, ctx.settings.booth.title, title)
    middle, foot = box.split_y(title.bottom - box.y)[1].split_y(-440 if stage.portrait else -230)

    progress = stage.anim.progress(hopped, 0.9) if hop else 1
    size = die.die_size(stage)
    for which, (x, y) in enumerate(die.pair_centres(middle.centre, size * 1.1)):
        step = round((45 + 12 * which) * (1 - progress) ** 1.3)
        die.draw_shadow(stage, (x, y))
        top, finish = (
            (hop * (2 + 3 * which) + 4 - 3 * which) % 6 + 1,
            (die.CASINO, die.IVORY)[which],
        )
        die.draw_die(stage, which, top, (x, y - 70 * arc(progress)), finish, step=step)
    for pointing in (1, -1):
        flank = Box.around((middle.centre[0] - pointing * (size + 130), middle.centre[1]), 190, 280)
        particles.chevron(stage, flank, hopped + 0.7 if hop else -1e6, pointing=pointing)

    empty_slot, games = foot.rows(1.6, 1)
    stage.text(_("Press any button to play").upper(), empty_slot, 88)
    names = map(title_of, on_menu(ctx.settings))
    stage.text(("\n" if stage.portrait else "   •   ").join(names), games, 44, theme.mist)


@draws(RestScreen)
def draw_rest(stage: Stage, rest: RestScreen, ctx: Context) -> None:
    """Draw the dim title, which moves from time to time."""
    stage.fill(stage.full, theme.night)
    moves = stage.anim.count(_DRIFT)
    at = stage.body.inset(520, 200).at(moves * 0.37 % 1, moves * 0.61 % 1)
    upper, lower = Box.around(at, 960, 330).rows(1.2, 1, 0.6)[1:]
    stage.shape(shapes.button, "roll", 34, False, at=(at[0], at[1] - 100))
    stage.text(in_capitals(rest.headline(ctx)), upper, 68, darker(theme.cream, 0.45))
    stage.text(_("Press any button to play"), lower, 44, darker(theme.cream, 0.45))
