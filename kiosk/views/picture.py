"""Puts one frame together."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pygame import Rect

from kiosk.cues import LINES
from kiosk.director import Director
from kiosk.flow.buttons import station_of
from kiosk.flow.screen import Screen
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Moment
from kiosk.games.game import player
from kiosk.language import _
from kiosk.screens.attract import Attract, Rest
from kiosk.screens.menu import Menu
from kiosk.screens.notices import Apology, Mistake
from kiosk.screens.prize import Prize
from kiosk.screens.rules import Rules
from kiosk.screens.scores import Initials, Scores
from kiosk.screens.service.checks import SoundAndPicture, Wiring, button_name
from kiosk.screens.service.notices import Notices
from kiosk.screens.service.notices import notices as notices_for
from kiosk.screens.service.page import Picker, ServicePage
from kiosk.screens.service.sheets import TROUBLES, TheBooks
from kiosk.screens.session import Session
from kiosk.stage import props
from kiosk.stage.box import Box
from kiosk.stage.motion import ease_out
from kiosk.stage.stage import Stage
from kiosk.stage.strokes import Frame, Layer, Stroke
from kiosk.stage.theme import GOLD, RED, darker
from kiosk.views import (
    attract,
    deck,
    menu,
    notices,
    overlays,
    rules,
    scores,
    service,
    session,
    strip,
)

WIPE = 0.36


class Status(NamedTuple):
    """What the picture shows of the panel."""

    lamps: Mapping[str, bool]
    set_aside: frozenset[str] = frozenset()
    fault: str | None = None


def _draw_attract(stage: Stage, screen: Attract, moment: Moment) -> None:
    if screen.showing:
        draw_screen(stage, screen.showing, moment)
    else:
        attract.draw_title(stage, screen, moment)


_VIEWS: dict[type, Callable[[Stage, Any, Moment], None]] = {
    Attract: _draw_attract,
    Rest: attract.draw_rest,
    Menu: menu.draw,
    Rules: rules.draw,
    Session: session.draw,
    Initials: scores.draw_initials,
    Scores: scores.draw_scores,
    Prize: scores.draw_prize,
    Apology: notices.draw_apology,
    Mistake: notices.draw_mistake,
    ServicePage: service.draw_sheet,
    Picker: service.draw_picker,
    TheBooks: service.draw_books,
    Notices: service.draw_notices,
    Wiring: service.draw_wiring,
    SoundAndPicture: service.draw_test_card,
}


def draw_screen(stage: Stage, screen: Screen, moment: Moment) -> None:
    view = next(_VIEWS[kind] for kind in type(screen).__mro__ if kind in _VIEWS)
    view(stage, screen, moment)


def _caption(lines: tuple[str, ...]) -> str:
    return " ".join(_(LINES[line]) for line in lines)


def _faulty_name(button: str, moment: Moment) -> str:
    station = station_of(button)
    return player(station) if station and moment.secret else button_name(button)


def _warning(director: Director, status: Status, moment: Moment, tempo: Tempo) -> str:
    """For the operator, without stopping play. Several take turns."""
    warnings = []
    if isinstance(director.screen, Attract):
        unread = (each for each in notices_for(moment) if each not in director.notices_read)
        warnings += [_("For the operator: {notice}").format(notice=each.title) for each in unread]
    if status.set_aside:
        first, *others = sorted({_faulty_name(button, moment) for button in status.set_aside})
        buttons = first + (f" +{len(others)}" if others else "")
        warnings.append(_("Button stuck or faulty: {button}").format(button=buttons))
    if moment.trouble:
        warnings.append(
            _("Scores are not being kept: {why}").format(why=_(TROUBLES[moment.trouble]))
        )
    return warnings[tempo.count(4.0) % len(warnings)] if len(warnings) > 1 else "".join(warnings)


class Picture:
    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self._leaving: tuple[object, list[Stroke]] = (None, [])

    def compose(self, director: Director, status: Status, moment: Moment, tempo: Tempo) -> Frame:
        stage, screen = self.stage, director.screen
        scene = stage.begin(tempo, _caption(director.caption))
        draw_screen(stage, screen, moment)
        leaving, edge = self._wipe(director, moment, tempo)
        w, h, line = *stage.whole.size, round(edge * stage.scale)
        frame = [
            Layer(scene, Rect(0, line, w, h - line)),
            Layer(leaving, Rect(0, 0, w, line)),
            Layer(stage.begin(tempo), stage.whole),
        ]
        if leaving:
            _shutter_edge(stage, edge)
        if isinstance(screen, Mistake) and not screen.offering:
            strip.ground(stage)
        elif not isinstance(screen, Rest):
            warning, may_leave = (
                _warning(director, status, moment, tempo),
                any(map(screen.may_leave, moment.stations)),
            )
            strip.draw(stage, screen.controls(moment), director.echo, warning, may_leave=may_leave)
        if isinstance(screen, Attract) and isinstance(screen.showing, Session):
            overlays.demo(stage)
        if isinstance(screen, SoundAndPicture):
            overlays.frame(stage)
        if stage.deck.h:
            deck.draw(stage, status.lamps, director.echo, moment.settings)
        if filling := director.grips.filling:
            overlays.ring(stage, *filling[:2])
        overlays.time_out(stage, director.times_out(moment))
        if status.fault and not isinstance(screen, ServicePage):
            overlays.fault(stage, status.fault)
        return frame

    def _wipe(self, director: Director, moment: Moment, tempo: Tempo) -> tuple[list[Stroke], float]:
        """The last scene, which rolls up like a shutter, and the height of its lower edge."""
        progress = tempo.progress(director.wipe[2] - 0.03, WIPE) if director.wipe else 1
        if not director.wipe or progress == 1:
            return [], 0
        if self._leaving[0] is not director.wipe:
            screen, caption, at = director.wipe
            self._leaving = director.wipe, self.stage.begin(Tempo(at), _caption(caption))
            draw_screen(self.stage, screen, moment)
        return self._leaving[1], self.stage.body.bottom * (1 - ease_out(progress))


def _shutter_edge(stage: Stage, y: float) -> None:
    stage.fill(Box(0, y - 22, stage.full.w, 44), GOLD)
    stage.fill(Box(0, y - 17, stage.full.w, 34), darker(RED, 0.35))
    for x in range(48, round(stage.full.w), 96):
        stage.art(props.bulb, True, at=(x, y))
