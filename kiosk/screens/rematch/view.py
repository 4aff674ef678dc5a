"""The view of a rematch's start: the players leap on to their steps, and their crowns drop."""

import math

from kiosk.core import ScreenContext, _
from kiosk.core.screen import LONG_AGO
from kiosk.games.kit import characters
from kiosk.graphics import Box, Stage, cast, darker, particles, props, scenery, shapes, theme
from kiosk.graphics.easing import arc, overshoot, wobble
from kiosk.screens.rematch.crowns import COMPUTER, leaders, player_of
from kiosk.screens.rematch.offer import REMATCH
from kiosk.screens.rematch.screen import RematchScreen
from kiosk.screens.views import draws
from kiosk.stall import asking

_STEP = 190
"""The height of a player's step."""
_ENTERS, _APART, _LEAP = 0.1, 0.12, 0.5
"""When the first player leaps in, the seconds between players, and how long a leap takes."""
_CROWNED = 1.2
"""When the crowns drop."""
_MOST_CROWNS = 3
"""The most crowns that are drawn one by one."""


def countdown(stage: Stage, closes: float) -> None:
    """Draw on the awning the seconds that are left in which to ask for the rematch."""
    seconds = max(1, -stage.anim.count(1.0, closes))
    notice(stage, _("Who else is in? {seconds}").format(seconds=seconds))


def notice(stage: Stage, text: str) -> None:
    """Draw a few words on the awning, clear of the price and the credits."""
    at = stage.area.centre[0], stage.area.y + 46 + 70 * stage.portrait
    scenery.label(stage, text, at, 44, theme.cream, theme.ink, theme.gold)


@draws(RematchScreen)
def draw(stage: Stage, screen: RematchScreen, ctx: ScreenContext) -> None:
    """Draw the host if he has room, the sign, and under it each player with their crowns."""
    calm = stage.anim.reduced_motion
    box, crowns = scenery.theatre(stage), screen.crowns(ctx)
    party, waiting = screen.offer.party(ctx), screen.waiting(ctx)
    coming = [COMPUTER, *(player.seat for player in (party.players if party else ()))]
    numbers = list(crowns) or [player.seat for player in screen.offer.group.players]
    host_above = stage.portrait and len(numbers) <= 2
    title, floor = box.split_y(400 if host_above else 90 * stage.portrait)[1].split_y(210)
    row = floor.within(480 * len(numbers), floor.h)
    cells = row.grid(len(numbers), 2 if stage.portrait else 4)
    if stage.portrait and len(cells) == 3:
        cells[2] = cells[2].moved(cells[2].w / 2, 0)
    if host_above:
        cast.host(stage, (title.centre[0], title.y - 126), cast.MEDIUM, gesture="wave")
    elif (room := row.x - floor.x) >= 260:
        size = cast.LARGE if room > 400 else cast.MEDIUM
        at = floor.x + room / 2, floor.bottom - cast.FEET * size
        cast.host(stage, at, size, look_at=row.centre, gesture="wave")
    _sign(stage, title.within(860, 200), screen.since)
    ahead, crowned = leaders(crowns), LONG_AGO if calm else screen.since + _CROWNED
    for order, (number, cell) in enumerate(zip(numbers, cells, strict=True)):
        step = cell.split_y(-_STEP)[1].within(min(cell.w - 12, 460), _STEP)
        _step(stage, step, number, crowns.get(number), crowned)
        with stage.transformed(alpha=1 if number in coming else 0.45):
            lands = LONG_AGO if calm else screen.since + _ENTERS + _APART * order + _LEAP
            _player(stage, cell, number, ahead, lands, crowned)
        if number not in coming:
            _invitation(stage, step, screen.offer.lacking(ctx), ctx)
    if waiting:
        countdown(stage, screen.offer.closes)
    else:
        scenery.caption(stage)


def _sign(stage: Stage, box: Box, since: float) -> None:
    """Draw the heading, which swings into place."""
    with stage.transformed(box.centre, turn=5 * wobble(stage.anim.progress(since, 1.1))):
        inside = props.marquee(stage, box, darker(theme.red, 0.3))
        stage.text(_(REMATCH).upper(), inside.inset(0, -14), 120, theme.gold)


def _player(
    stage: Stage, cell: Box, number: int, ahead: list[int], lands: float, crowned: float
) -> None:
    """Draw a player who leaps in from the nearer side. Those `ahead` cheer under their crowns."""
    if not (leap := stage.anim.progress(lands - _LEAP, _LEAP)):
        return
    feet, right = (cell.centre[0], cell.bottom - _STEP), cell.centre[0] > stage.area.centre[0]
    size = min(cast.STAR, (cell.h - _STEP) / (cast.HEIGHT + 100), cell.w / 520)
    away = stage.full.w - feet[0] + 300 if right else -feet[0] - 300
    squash = 0.12 * math.sin(math.pi * stage.anim.progress(lands, 0.22))
    leading = number in ahead and stage.anim.reached(crowned)
    mood: cast.Mood = "cheer" if leading else "idle"
    pose: cast.Pose = "leap" if leap < 1 else "cheer" if leading else "wave"
    move = away * (1 - leap), -160 * arc(leap)
    if number in ahead:
        head = feet[0], feet[1] - cast.HEIGHT * size
        particles.burst(stage, head, crowned, characters.colour(player_of(number)))
    with stage.transformed(feet, (1 + squash, 1 - squash), move=move):
        cast.figure(stage, number, feet, size, mood, pose, cell.centre, crown=leading, flip=right)


def _step(stage: Stage, step: Box, number: int, count: int | None, crowned: float) -> None:
    """Draw a player's step with their name, and their count of crowns if they have rivals."""
    player = player_of(number)
    props.podium_step(stage, step._replace(h=step.h + 20), characters.colour(player))
    name, face = step.split_y(40)
    stage.text(player.name.upper(), name, 30, theme.ink)
    if count is None:
        stage.text(_("One more go!"), face.inset(30, 10), 54)
        return
    drawn = count if 0 < count <= _MOST_CROWNS else 1
    figure, row = face.within(250 + 34 * drawn + 30 * (count > 9), face.h).split_x(-96 - 34 * drawn)
    stage.text(str(count), figure, 120, theme.gold if count else theme.cream)
    for crown in range(drawn):
        at = row.x + 60 + 34 * crown, row.centre[1] + 12 * (drawn - 1) - 24 * (drawn - 1 - crown)
        dropped = stage.anim.progress(crowned - 0.3 + 0.12 * crown, 0.3) if count else 1
        with stage.transformed(at, overshoot(dropped), alpha=1 if count else 0.3):
            stage.part(props.PROPS, "crown", at, cast.MEDIUM)


def _invitation(stage: Stage, step: Box, lacking: int, ctx: ScreenContext) -> None:
    """Draw, over a player who is not in, the button to press or else the price to pay."""
    box = Box.around((step.centre[0], step.y - 90), min(step.w, 380), 110)
    stage.panel(box, theme.ink, theme.gold, radius=32)
    icon, words = box.inset(14, 6).split_x(84, 4)
    if lacking:
        stage.part(props.PROPS, "coin-0", icon.centre, 0.9)
    else:
        stage.shape(shapes.button, "red", 40, at=icon.centre)
    stage.text(asking.to_join(lacking, ctx) if lacking else _(REMATCH), words, 44)
