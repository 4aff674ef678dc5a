"""Screens that are a heading and a few words."""

from collections.abc import Mapping

from kiosk.flow.turn import Moment
from kiosk.language import _
from kiosk.screens.notices import Apology, Mistake
from kiosk.stage import props, scenery
from kiosk.stage.box import Box
from kiosk.stage.stage import LEFT, Stage
from kiosk.stage.text import PLAIN
from kiosk.stage.theme import GOLD, MIST, PANEL

_PAGE_SECONDS = 10.0


def card(stage: Stage, box: Box, heading: str, heading_height: float) -> Box:
    """Gives the box under the heading."""
    stage.glow(box, GOLD, radius=40)
    stage.panel(box, PANEL, GOLD, radius=40, line=8)
    title, rest = box.inset(44, 30).split_y(heading_height)
    stage.text(heading.upper(), title, 88, GOLD)
    return rest


def notice(
    stage: Stage, heading: str, words: str, choices: Mapping[str, str] | None = None
) -> None:
    """`choices` are labels for kinds of button."""
    box = card(stage, scenery.stall(stage).within(1300, 620 if choices else 440), heading, 200)
    text, row = box.split_y(-170 if choices else box.h)
    stage.text(words, text, 44, face=PLAIN)
    for (kind, label), cell in zip((choices or {}).items(), row.columns(1, 1), strict=False):
        icon, name = cell.within(stage.width(label, 68) + 140, cell.h).split_x(124, 12)
        stage.art(props.button, kind, 50, at=icon.centre)
        stage.text(label, name, 68, align=LEFT)


def draw_apology(stage: Stage, apology: Apology, moment: Moment) -> None:
    notice(stage, apology.headline(moment), _("Something went wrong, and that game had to stop."))


def draw_mistake(stage: Stage, mistake: Mistake, moment: Moment) -> None:
    box = card(stage, scenery.stall(stage), mistake.headline(moment), 110)
    message, cure = box.split_y(-90)
    each_page = 4 if stage.tall else 3
    pages = -(-len(mistake.mistakes) // each_page)
    page = stage.tempo.count(_PAGE_SECONDS) % pages if pages > 1 else 0
    shown = mistake.mistakes[page * each_page :]
    for text, row in zip(shown, message.rows(*[1] * each_page, gap=8), strict=False):
        stage.text(text[:280], row, 36, face=PLAIN, align=LEFT)
    words = _("Unplug the kiosk, correct kiosk.toml on its memory card, and plug it in again.")
    stage.text(
        f"{words} ({page + 1} / {pages})" if pages > 1 else words, cure, 36, MIST, face=PLAIN
    )
