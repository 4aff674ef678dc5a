"""What is printed on the craps felt: the spots' names, numbers and payouts, and the pages' tabs."""

from typing import Literal

from kiosk.games.api import N_, _
from kiosk.games.craps import felt, rules, spots, words
from kiosk.games.craps.felt import Felt
from kiosk.games.craps.plugin import COLOUR
from kiosk.games.craps.spots import KINDS, ONE_ROLL, Page
from kiosk.games.dice import table_view
from kiosk.games.dice.rules import Spot
from kiosk.graphics import LEFT, PLAIN, Box, Colour, Stage, darker, props, theme
from kiosk.graphics.colours import mix
from kiosk.graphics.stage import cached_drawing

Lighting = Literal["open", "closed", "live", "point"]
"""How a spot looks. A "live" one takes no new bets, but holds some that are in play."""

_PALE_GOLD = mix(theme.gold, theme.cream, 0.6)
"""The colour of small figures. Gold is too faint on the felt without its outline."""
_TAB_NAMES: dict[Page, str] = {
    "place": N_("Place"),
    "come": N_("Come"),
    "dont-come": N_("Don’t"),
    "hard": N_("Hard"),
    "one-roll": N_("1 roll"),
    "buy": N_("Buy"),
    "lay": N_("Lay"),
}


@cached_drawing
def border(
    stage: Stage, layout: Felt, spot: Spot, box: Box, lighting: Lighting, *, large: bool
) -> None:
    """Draw a spot's border. The point's number and a live bet's spot are lit up."""
    if lighting == "point":
        table_view.spotlight(stage, box)
        stage.panel(box.split_y(layout.figure_height - 2)[0], theme.gold, radius=18)
    elif lighting == "live" and not spots.page_of(spot):
        table_view.spotlight(stage, box, theme.mint)
        if not large:
            stage.panel(box, theme.mint, radius=22)
    else:
        table_view.outline(stage, box, COLOUR, closed=lighting == "closed")


@cached_drawing
def spot(
    stage: Stage, layout: Felt, spot: Spot, box: Box, lighting: Lighting, *, large: bool
) -> None:
    """Draw what is printed on a spot, in this box. A closed one is faint, and has a padlock."""
    kind, number = KINDS[spot]
    if spots.page_of(spot):
        figure = ",".join(map(str, ONE_ROLL.get(spot, (number,))))
        figure = f"{number // 2}+{number // 2}" if kind == "hard" else figure
        ratio = "{}:{}".format(*rules.pays(spot, {}, None))
        _number(stage, box.split_y(layout.figure_height)[0], figure, ratio, lighting)
    else:
        note = _("2 and 12 pay double") if spot == spots.FIELD else ""
        label = felt.parts(box, layout.stations, large)[0]
        _long_spot(stage, box, label, words.spot_name(spot).upper(), note, large, lighting)


def _number(stage: Stage, top: Box, figure: str, ratio: str, lighting: Lighting) -> None:
    room, line = stage.text_width(ratio, 30, PLAIN) + 2, top.inset(6, 0).moved(0, 2)
    left, right = line.split_x(-room)
    if stage.text_width(figure, 36) > left.w:  # The banner gives the payout too.
        left, ratio = line, ""
    size, ink = (68, theme.gold) if top.h > 60 and len(figure) < 3 else (54, _PALE_GOLD)
    stage.text(figure, left, size, {"closed": theme.mist, "point": theme.ink}.get(lighting, ink))
    if lighting == "closed":
        stage.part(props.PROPS, "padlock", (right.right - 18, right.centre[1]), 0.6)
    else:
        stage.text(ratio, right, 30, theme.ink if lighting == "point" else theme.cream, face=PLAIN)


def _long_spot(
    stage: Stage, box: Box, label: Box, name: str, note: str, large: bool, lighting: Lighting
) -> None:
    label = label.inset(2, 0)
    if large:
        stage.text(name, label, 120)
        return
    ink = {"closed": theme.mist, "live": theme.ink}.get(lighting, theme.cream)
    if lighting == "closed":
        stage.part(props.PROPS, "padlock", (box.right - 24, box.y + 26), 0.6)
    if label.h <= 50:
        label = label.moved(4, 0)  # This clears the border.
    size = 54 if label.h > 50 else 36
    if note and label.w > 280:
        spare = max(120, label.w - stage.text_width(note, 30, PLAIN) - 12)
        label, beside = label.split_x(min(stage.text_width(name, size), spare), 10)
        numbers = "  ".join(map(str, rules.FIELD_PAYS)) if beside.w > 330 else "2–4, 9–12"
        roomy = beside.h > 70 and beside.w >= stage.text_width(note, 30, PLAIN)
        upper, lower = beside.within(beside.w, 84).rows(1.3, 1) if roomy else (beside, None)
        stage.text(numbers, upper, min(size, 44), ink, align=LEFT)
        if lower:
            stage.text(note, lower, 30, ink, face=PLAIN, align=LEFT)
    stage.text(name, label, size, ink, align=LEFT)


@cached_drawing
def tab(stage: Stage, box: Box, page: Page, forward: bool, bars: tuple[Colour | None, ...]) -> None:
    """Draw a page's tab, over a bar for each station in turn that has a colour."""
    stage.panel(box, theme.gold if forward else darker(COLOUR, 0.75), radius=14)
    name, foot = box.split_y(-12)
    stage.text(
        _(_TAB_NAMES[page]).upper(), name.moved(0, 1), 30, theme.ink if forward else theme.cream
    )
    for colour, bar in zip(
        bars, foot.inset(12, 0).moved(0, -3).grid(len(bars), 4, gap=4), strict=True
    ):
        if colour and not forward:
            stage.fill(bar.inset(0, 1), colour)
