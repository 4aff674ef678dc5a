"""Building a frame: the screen's view, the wipe between screens, and what is drawn over them."""

from collections.abc import Mapping
from typing import NamedTuple

from pygame import Rect

from kiosk.animator import FRAME, Animator
from kiosk.core import ROLL, Button, Controls, Screen, ScreenContext, _, players
from kiosk.core.buttons import button_name, station_name, station_of
from kiosk.core.screen import LONG_AGO
from kiosk.flow import choices, guest_notes, tap_codes
from kiosk.flow.current_screen import LastPress
from kiosk.flow.manager import ScreenManager
from kiosk.graphics import Box, Stage, darker, shapes, theme
from kiosk.graphics.easing import ease_out
from kiosk.graphics.render.draw_calls import DrawCall, Frame, Layer
from kiosk.graphics.speech import Spoken, in_turn
from kiosk.hud import choice_bar, credit_signs, hint_bar, keypad, overlays
from kiosk.operator import access
from kiosk.operator.notices import TROUBLES, notices
from kiosk.operator.pictures.prizes import matched
from kiosk.screens.attract.screen import AttractScreen, RestScreen
from kiosk.screens.errors.screen import SettingsErrorScreen
from kiosk.screens.guests.fitting import for_a_seat
from kiosk.screens.menu.screen import MenuScreen
from kiosk.screens.rematch.screen import RematchScreen
from kiosk.screens.rematch.tally import Counts
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.service.page import ServicePage
from kiosk.screens.session import prize_cards
from kiosk.screens.session.screen import Session
from kiosk.screens.views import View, draw_screen
from kiosk.stall.asking import to_play

WIPE = 0.36
"""Seconds that the wipe from one scene to the next takes."""
_BEFORE_A_GO = "attract", "menu", "rules"
"""The names of the screens that say which accessibility settings are on."""
_PAUSE = 6.0
"""Seconds without a press after which the taps that open "More" replace the hold to leave."""


class PanelStatus(NamedTuple):
    """The state of the button panel, as far as the picture shows it."""

    lamps: Mapping[Button, bool]
    faulty: frozenset[Button] = frozenset()
    """Buttons that are ignored because they are stuck or faulty."""
    fault: str | None = None
    """Why the buttons cannot be read, if they cannot."""


def _faulty_name(button: Button, ctx: ScreenContext) -> str:
    """Return a faulty button's name, or only its player's while picks are secret."""
    station = station_of(button)
    return station_name(station) if station and ctx.secret else button_name(button)


def _warning(
    manager: ScreenManager, status: PanelStatus, ctx: ScreenContext, anim: Animator
) -> str:
    """Return the line under the hints, or "". Several are shown in turn.

    They are warnings for the operator, the sign that says which aids are on, and guests' notes.
    """
    has_room = manager.screen.name in _BEFORE_A_GO and not manager.chooser.highlight.choices
    warnings = [sign] if has_room and (sign := access.sign(ctx)) else []
    if manager.screen.name != "summary" or _has_no_podium(manager.screen):
        warnings += guest_notes.of(manager, ctx)
    if isinstance(manager.screen, AttractScreen):
        unread = (each for each in notices(ctx) if each not in manager.service.notices_read)
        warnings += [_("For the operator: {notice}").format(notice=each.title) for each in unread]
    if status.faulty:
        first, *others = sorted({_faulty_name(button, ctx) for button in status.faulty})
        buttons = first + (f" +{len(others)}" if others else "")
        warnings.append(_("Button stuck or faulty: {button}").format(button=buttons))
    if ctx.trouble:
        text = _("Scores are not being kept: {why}")
        if ctx.settings.credits.price:
            text = _("Credits and scores are not being kept: {why}")
        warnings.append(text.format(why=_(TROUBLES[ctx.trouble])))
    return warnings[anim.count(4.0) % len(warnings)] if len(warnings) > 1 else "".join(warnings)


def _has_no_podium(screen: Screen) -> bool:
    """Return whether a prize stands for the podium, which would have given the guests' places."""
    return isinstance(screen, Session) and bool(screen.entries and prize_cards.alone(screen))


def _spoken(manager: ScreenManager, speed: float) -> tuple[Spoken, ...]:
    """Return the caption's lines, timed on the play clock. Speech itself is never slowed."""
    began = manager.captioned
    return tuple(
        line._replace(start=began + line.start * speed, seconds=line.seconds * speed)
        for line in in_turn(manager.caption, 0.0)
    )


def _crowns_in_play(screen: Screen) -> Counts:
    """Return the crowns for the hint bar, which shows them during a rematch."""
    if isinstance(screen, Session) and screen.crowns_before and not screen.game.outcome:
        return tuple(screen.crowns().items())
    return ()


def _hints(stage: Stage, manager: ScreenManager, warning: str, ctx: ScreenContext) -> None:
    """Draw the row of choices if there is one, or else the hint bar."""
    screen, press, asking = manager.screen, manager.last_press, manager.counting_down(ctx)
    if manager.chooser.highlight.choices and not asking:
        choice_bar.draw(stage, manager.chooser, warning)
        return
    may_leave = any(map(screen.may_leave, ctx.stations)) and not asking
    paused = may_leave and stage.anim.reached(press.at + _PAUSE)
    code = tap_codes.code_for(screen, ctx) if paused and press.buttons else ()
    controls, crowns = manager.controls(ctx), _crowns_in_play(screen)
    may_name = may_leave and bool(choices.naming(screen, ctx.stations, ctx))
    hint_bar.draw(
        stage,
        controls,
        press,
        warning,
        crowns,
        may_leave=may_leave,
        code=code,
        may_name=may_name,
        instead=_how_to_pay(screen, controls, ctx),
    )


def _how_to_pay(screen: Screen, controls: Controls, ctx: ScreenContext) -> str:
    """Return what to pay, if no button works until that has been paid, or else ""."""
    lacking = 0 if controls else screen.credits_needed(ROLL, ctx)
    return to_play(lacking, ctx) if lacking else ""


def _shows_price(screen: Screen, ctx: ScreenContext, anim: Animator) -> bool:
    """Return whether the screen is one on which to pay."""
    if isinstance(screen, Session):
        return screen.sells_rematch(ctx, anim)
    if isinstance(screen, RematchScreen):
        return screen.waiting(ctx)
    return isinstance(screen, AttractScreen | MenuScreen | RulesScreen)


def load_prize_pictures(stage: Stage, ctx: ScreenContext) -> None:
    """Have the stage hold the pictures of the stall's prizes, once they have been read."""
    copies = matched(ctx.files.pictures.prizes, ctx.settings.prizes).copies
    if stage.stickers.follow(copies, ctx.files.start):
        stage.forget_drawings()


class FrameBuilder:
    """The builder of each frame for one stage."""

    def __init__(self, stage: Stage, view: View[Screen] = draw_screen) -> None:
        """`view` draws the current screen."""
        self.stage, self._view = stage, view
        self._outgoing: tuple[object, list[DrawCall]] = (None, [])
        """The last wipe, and the draw calls of the scene that it removes."""
        self._composed: tuple[Screen | None, list[DrawCall]] = (None, [])
        self._on_show: tuple[Screen | None, list[DrawCall]] = self._composed
        """The screen and the scene's draw calls: of the last frame, and of the last one shown."""
        self._names: dict[int, str] = {}
        self._fitted: dict[int, str] = {}
        """The guests' names in the last frame, and those names as they fit a seat."""
        self._swapped = False
        """Whether the current scene is the second layer.

        It flips at each wipe, so that the outgoing scene keeps its layer and the software renderer
        need not draw it again.
        """

    def compose(
        self, manager: ScreenManager, status: PanelStatus, ctx: ScreenContext, anim: Animator
    ) -> Frame:
        """Return the frame's layers: the current and the outgoing scene, and then the overlays."""
        if (names := manager.names(ctx)) != self._names:
            with players.named(self._fitted):  # The outgoing scene keeps the names that it had.
                self._wipe(manager, ctx, anim)
            stations, self._names = len(ctx.stations), names
            self._fitted = {at: for_a_seat(self.stage, it, stations) for at, it in names.items()}
            self.stage.forget_drawings()
        with players.named(self._fitted):
            return self._compose(manager, status, ctx, anim)

    def note_shown(self) -> None:
        """Note that the last frame is on the display, so that a wipe can start from it."""
        self._on_show = self._composed

    def lay_out(self, screen: Screen, ctx: ScreenContext, anim: Animator) -> None:
        """Draw a screen and its hints unseen, so that its first frame finds them cached."""
        stage = self.stage
        stage.begin(anim)
        with players.named(self._fitted), stage.unseen():
            draw_screen(stage, screen, ctx)
            controls, may_leave = screen.controls(ctx), any(map(screen.may_leave, ctx.stations))
            pay = _how_to_pay(screen, controls, ctx)
            hint_bar.draw(stage, controls, LastPress(), "", may_leave=may_leave, instead=pay)

    def _compose(
        self, manager: ScreenManager, status: PanelStatus, ctx: ScreenContext, anim: Animator
    ) -> Frame:
        stage, screen = self.stage, manager.screen
        load_prize_pictures(stage, ctx)
        spoken = _spoken(manager, ctx.clock.speed)
        scene = stage.begin(anim, spoken)
        self._view(stage, screen, ctx)
        self._composed = screen, scene
        outgoing, edge = self._wipe(manager, ctx, anim)
        w, h, line = *stage.pixel_rect.size, round(edge * stage.scale)
        scenes = [Layer(scene, Rect(0, line, w, h - line)), Layer(outgoing, Rect(0, 0, w, line))]
        frame = [*scenes[:: -1 if self._swapped else 1], Layer(stage.begin(anim), stage.pixel_rect)]
        if outgoing:
            _wipe_edge(stage, edge)
        message = manager.till.message
        in_the_bar = not (isinstance(screen, ServicePage) or stage.large_text)
        telling = in_the_bar and anim.within(message.at, message.seconds)
        if telling and manager.chooser.highlight.choices:  # The highlight must stay in view.
            with stage.transformed(move=(0, -stage.hint_bar.h - 50)):
                credit_signs.message(stage, message, ctx)
            _hints(stage, manager, "", ctx)
        elif telling:
            hint_bar.draw_background(stage)
            credit_signs.message(stage, message, ctx)
        elif isinstance(screen, SettingsErrorScreen) and not screen.offering:
            hint_bar.draw_background(stage)
        elif not isinstance(screen, RestScreen):
            _hints(stage, manager, _warning(manager, status, ctx, anim), ctx)
        if stage.large_text and not isinstance(screen, RestScreen):
            from kiosk.hud import large_text  # Start-up does not wait for it.

            priced = screen.name == "rules" or _shows_price(screen, ctx, anim)
            large_text.draw(stage, manager, spoken, ctx, priced=priced)
        if isinstance(screen, AttractScreen) and isinstance(screen.showing, Session):
            overlays.demo(stage)
        elif _shows_price(screen, ctx, anim):
            credit_signs.price_and_credits(stage, ctx)
        if isinstance(screen, ServicePage) and screen.FRAMED:
            overlays.frame(stage)
        if stage.keypad.h:
            keypad.draw(stage, status.lamps, manager.last_press, ctx.settings)
        if active_hold := manager.holds.active_hold:
            overlays.ring(stage, *active_hold[:2])
        overlays.time_out(stage, manager.times_out(ctx))
        if status.fault and not isinstance(screen, ServicePage):
            overlays.fault(stage, status.fault)
            return frame[-1:]  # Return only the overlays, as the fault page hides the scenes.
        return frame

    def _wipe(
        self, manager: ScreenManager, ctx: ScreenContext, anim: Animator
    ) -> tuple[list[DrawCall], float]:
        """Return the outgoing scene's draw calls, and the y of its lower edge as it is wiped up."""
        progress = anim.progress(manager.wipe[2] - FRAME, WIPE) if manager.wipe else 1
        if not manager.wipe or progress == 1:
            return [], 0
        if self._outgoing[0] is not manager.wipe:
            screen, caption, at = manager.wipe
            self._swapped = not self._swapped
            shown, calls = self._on_show
            if shown is not screen:
                still = Animator(at, moved=min(at, anim.moved))
                calls = self.stage.begin(still, in_turn(caption, LONG_AGO))
                draw_screen(self.stage, screen, ctx)
            self._outgoing = manager.wipe, calls
        return self._outgoing[1], self.stage.body.bottom * (1 - ease_out(progress))


def _wipe_edge(stage: Stage, y: float) -> None:
    stage.fill(Box(0, y - 22, stage.full.w, 44), theme.gold)
    stage.fill(Box(0, y - 17, stage.full.w, 34), darker(theme.red, 0.35))
    stage.repeat(shapes.bulb, True, at=((x, y) for x in range(48, round(stage.full.w), 96)))
