"""The view of the wiring set-up: the host, a sign with what to press, and the buttons so far."""

import re
from collections.abc import Mapping

from kiosk.core import ROLL, Button, ScreenContext, _
from kiosk.core.buttons import (
    SERVICE,
    ButtonKind,
    button_name,
    kind_of,
    pair,
    station_name,
    station_of,
)
from kiosk.graphics import PLAIN, Box, Stage, cast, props, scenery, shapes, theme
from kiosk.screens.service.wiring.buttons import FindButtons
from kiosk.screens.service.wiring.lamps import AskLamps, FindLamps
from kiosk.screens.service.wiring.screen import Finished, SetUpPage
from kiosk.screens.views import draws

_BIG, _SMALL = 110, 40
"""The radius of the button that is asked for, and of those on the cards."""
_CARD = 200
"""The height of a card."""
_COUNTED = 15
"""The last seconds of a page's wait, which are counted down."""


@draws(FindButtons)
def draw_buttons(stage: Stage, page: FindButtons, ctx: ScreenContext) -> None:
    """Draw the button that is asked for, and the pin of each that has been found."""
    sign, cards = _scene(stage, page, ctx, "wince" if page.slip else "idle")
    picture, words = _halves(stage, sign)
    asked = page.asking or ROLL
    down = page.down is not None and page.down not in page.pins.values()
    _big_button(stage, kind_of(asked), picture, down=down)
    footer = _time_left(stage, page)
    if page.offering:
        text = _("Or wait {seconds} s to play with the standard wiring.")
        footer = text.format(seconds=_seconds_left(stage, page))
    _words(stage, page.headline(ctx), footer, words)
    shown = [*page.pins, asked]
    stations = max(1, *map(station_of, shown))
    pressed = next((button for button, pin in page.pins.items() if pin == page.down), None)
    _cards(stage, cards, stations, page.pins, SERVICE in shown, page.asking, pressed)


@draws(AskLamps)
def draw_question(stage: Stage, page: AskLamps, ctx: ScreenContext) -> None:
    """Draw the question, with red for no and blue for yes."""
    sign, cards = _scene(stage, page, ctx)
    words, answers = sign.split_y(sign.h * 0.5)
    _words(stage, page.headline(ctx), _time_left(stage, page), words)
    kinds: tuple[ButtonKind, ...] = "red", "blue"
    cells = answers.inset(30, 0).within(880, 130).columns(1, 1, gap=30)
    for kind, text, cell in zip(kinds, (_("No"), _("Yes")), cells, strict=True):
        stage.plate(cell, theme.night, theme.rim)
        icon, label = cell.inset(24, 10).split_x(110)
        stage.shape(shapes.button, kind, _SMALL, at=icon.centre)
        stage.text(text.upper(), label, 68)
    found = page.found(ctx)
    _cards(stage, cards, len(ctx.stations), found, SERVICE in found)


@draws(FindLamps)
def draw_lamps(stage: Stage, page: FindLamps, ctx: ScreenContext) -> None:
    """Draw a lamp, and the pin of each that has been found."""
    sign, cards = _scene(stage, page, ctx)
    picture, words = _halves(stage, sign)
    stage.shape(shapes.light, theme.gold, 3 * _BIG, 3 * _BIG, at=picture.centre)
    stage.shape(shapes.disc, theme.cream, _BIG, theme.gold, at=picture.centre)
    stage.shape(shapes.star, theme.gold, 0.7 * _BIG, at=picture.centre)
    footer = _("Next lamp in {seconds} s").format(seconds=_seconds_left(stage, page))
    _words(stage, page.headline(ctx), footer, words)
    _cards(stage, cards, len(ctx.stations), page.pins, service=False)


@draws(Finished)
def draw_finished(stage: Stage, page: Finished, ctx: ScreenContext) -> None:
    """Draw the buttons that are now in use."""
    sign, cards = _scene(stage, page, ctx, "cheer")
    picture, words = _halves(stage, sign)
    _big_button(stage, ROLL, picture, down=False)
    _words(stage, page.headline(ctx), "", words)
    found = page.found(ctx)
    _cards(stage, cards, len(ctx.stations), found, SERVICE in found)


def _scene(
    stage: Stage, page: SetUpPage, ctx: ScreenContext, mood: cast.Mood = "idle"
) -> tuple[Box, Box]:
    """Draw the host, his words and the sign. Return the sign's inside, and room for the cards."""
    box = scenery.theatre(stage).within(1560, stage.body.h).inset(20, 0)
    upper, cards = box.split_y(-(3 * _CARD + 56 if stage.portrait else _CARD + 28), 10)
    sign = upper.split_y(-700 if stage.portrait else -380)[1].inset(0 if stage.portrait else 60, 0)
    at = sign.x + 190, sign.y - 250 * cast.MEDIUM
    cast.host(stage, at, cast.MEDIUM, mood, look_at=sign.centre, gesture="wave")
    x, high = at[0] + 200, 260 if stage.portrait else 180
    bubble = Box(x, sign.y - high - 50, sign.right - x, high)
    props.bubble(stage, page.note(ctx), bubble, at, 44, "left")
    return props.marquee(stage, sign), cards.inset(0, 14)


def _halves(stage: Stage, sign: Box) -> tuple[Box, Box]:
    """Return where a sign's picture and its words go."""
    return sign.split_y(290) if stage.portrait else sign.split_x(330)


def _big_button(stage: Stage, kind: ButtonKind, box: Box, *, down: bool) -> None:
    stage.shape(shapes.light, theme.gold, 3 * _BIG, 3 * _BIG, at=box.centre)
    stage.shape(shapes.button, kind, _BIG, True, down, at=box.centre)


def _words(stage: Stage, headline: str, footer: str, box: Box) -> None:
    box = box.inset(16, 4)
    if footer:
        box, foot = box.split_y(-84 if box.h > 200 else -44)
        stage.text(footer, foot, 36, face=PLAIN)
    # Use a no-break space, so that "player 1" is not split.
    unbroken = re.sub(r" (?=\d)", "\u00a0", headline)
    stage.text(unbroken.upper(), box, 120, theme.gold)


def _seconds_left(stage: Stage, page: SetUpPage) -> int:
    return max(1, round(page.seconds) - stage.anim.count(1.0, page.since))


def _time_left(stage: Stage, page: SetUpPage) -> str:
    """Return a warning that the page is about to close, or ""."""
    if not stage.anim.reached(page.since + page.seconds - _COUNTED):
        return ""
    return _("Closing in {seconds} s").format(seconds=_seconds_left(stage, page))


def _cards(
    stage: Stage,
    box: Box,
    stations: int,
    pins: Mapping[Button, int],
    service: bool,
    asking: Button | None = None,
    pressed: Button | None = None,
) -> None:
    """Draw a card for Roll, each station and the service button, with each button's GPIO."""
    groups: list[tuple[Button, ...]] = [(ROLL,), *map(pair, range(1, stations + 1))]
    groups += [(SERVICE,)] * service
    if stage.portrait:
        cells = box.within(760, box.h).grid(6, 2, gap=14)
        del cells[len(groups) :]
        if len(groups) % 2:
            cells[-1] = cells[-1].moved(box.centre[0] - cells[-1].centre[0], 0)
    else:
        weights = [1.0 if len(group) > 1 else 0.66 for group in groups]
        cells = box.within(310 * sum(weights), _CARD).columns(*weights, gap=10)
    unit = "GPIO " if cells[1].w > 264 else ""  # Narrow cards have room only for the number.
    for group, cell in zip(groups, cells, strict=True):
        stage.plate(cell, theme.panel, theme.gold if asking in group else theme.rim, radius=26)
        title, rest = cell.inset(10, 12).split_y(44)
        station = station_of(group[0])
        name = station_name(station) if station else button_name(group[0])
        stage.text(name, title, 36, theme.seats[station] if station else theme.cream)
        for button, place in zip(group, rest.columns(*[1] * len(group)), strict=True):
            icon, label = place.split_y(-38)
            known, down = button in pins, button == pressed
            stage.shape(shapes.button, kind_of(button), _SMALL, known, down, at=icon.centre)
            text = f"{unit}{pins[button]}" if known else "?"
            stage.text(text, label, 30, theme.mint if known else theme.mist, face=PLAIN)
