"""The page that asks for each button in turn, and finds its pin."""

from collections.abc import Mapping
from typing import Literal

from hardware.edges import BUTTONS, Gesture
from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import SERVICE, button_name, is_red, station_of
from kiosk.core.screen import StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.screens.service.wiring.lamps import after_buttons
from kiosk.screens.service.wiring.screen import GIVES_UP, SetUpPage
from kiosk.settings.wiring import with_buttons

OFFERED_FOR = 30.0
"""Seconds for which a new card offers the set-up before it goes on to the games."""


class FindButtons(SetUpPage, frozen=True, kw_only=True):
    """The page that asks for each button in turn, and notes its pin.

    With no parent page and no button found yet, it is the offer that a new card starts with.
    Nothing is stored until all are known, and Roll has been pressed to accept them.
    """

    LISTENS = True

    pins: Mapping[Button, int] = {}
    asking: Button | None = ROLL
    """The button to press next, or None once all are known."""
    down: int | None = None
    """The pin that is being pressed."""
    slip: Literal["known", "several", "held"] | None = None
    """What was wrong with the last press."""
    repeated: Button = ROLL
    """The button that was pressed again, if the slip is "known"."""

    @property
    def offering(self) -> bool:
        return not self.parent and not self.pins

    @property
    def name(self) -> str:
        if self.offering:
            return "wiring-offer"
        return "wiring-buttons" if self.asking else "wiring-check"

    @property
    def seconds(self) -> float:
        return OFFERED_FOR if self.offering else GIVES_UP

    @property
    def may_skip(self) -> bool:
        """Whether the cabinet may lack the button that is asked for."""
        asking = self.asking
        return asking == SERVICE or bool(asking and is_red(asking) and station_of(asking) > 1)

    def found(self, ctx: ScreenContext) -> Mapping[Button, int]:
        return self.pins

    def headline(self, ctx: ScreenContext) -> str:
        if not self.asking:
            return _("Is that every button?")
        if station := station_of(self.asking):
            red = is_red(self.asking)
            text = _("Press player {number}’s red") if red else _("Press player {number}’s blue")
            return text.format(number=station)
        return _("Press Roll") if self.asking == ROLL else _("Press the service button")

    def note(self, ctx: ScreenContext) -> str:
        if self.slip == "known":
            return _("I know that one already: {button}.").format(button=button_name(self.repeated))
        if self.slip == "several":
            return _("That was two at once. Press just one.")
        if self.slip == "held":
            return _("Let go, and give it a short press.")
        if not self.asking:
            return _("Try them, and watch them move below. Then press Roll to save.")
        if self.asking == SERVICE:
            return _("It is the hidden one, for you alone. If there is none, press Roll.")
        if self.may_skip:
            return _("If there are no more players, press Roll.")
        if self.pins:
            return _("Got it! A mistake? Hold Roll down to start again.")
        return _("Hello! Let me learn how your buttons are wired.")

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return super().state_fields(ctx) | {"asking": self.asking}

    def controls(self, ctx: ScreenContext) -> Controls:
        if not self.asking:
            return {ROLL: N_("Save, or hold to start again")}
        controls: Controls = {} if self.asking == SERVICE else {self.asking: N_("Press it now")}
        if self.pins:
            controls[ROLL] = N_("Skip") if self.may_skip else N_("Hold to start again")
        return controls

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        """Skip the set-up if it is still only on offer, or else refuse the press.

        No pin is mapped to a button yet, so the press can only have come from a keyboard.
        """
        return self.close(update) if self.offering else self.refuse(button, update)

    def due(self, ctx: ScreenContext) -> float:
        return ctx.now if ctx.header and ctx.header.gestures else super().due(ctx)

    def tick(self, update: ScreenUpdate) -> Screen:
        header = update.header
        if header and header.gestures:
            return self._answer(header.gestures.pop(0), update)
        # Do not offer the set-up again, as that would bypass the service lock.
        if header and update.settings.cabinet.service_lock:
            header.keep(replace(header.wiring, offer=False))
        return self.close(update)

    def _answer(self, gesture: Gesture, update: ScreenUpdate) -> Screen:
        kind, pin = gesture
        if kind in ("down", "lost"):
            return replace(self, down=pin if kind == "down" else None)
        page = replace(self, down=None, slip=None)
        known = next((button for button, its in self.pins.items() if its == pin), None)
        if kind == "tap":
            return page._tapped(pin, known, update)
        update.play(cues.REFUSE)
        if kind == "hold" and known:
            return replace(page, pins={}, asking=ROLL, since=update.now)
        return replace(page, slip="held" if kind == "hold" else "several")

    def _tapped(self, pin: int, known: Button | None, update: ScreenUpdate) -> Screen:
        if not self.asking:
            update.play(cues.MOVE if known else cues.REFUSE)
            return self._save(update) if known == ROLL else self
        if known == ROLL and self.may_skip:
            update.play(cues.CHOOSE)
            return replace(
                self, asking=None if self.asking == SERVICE else SERVICE, since=update.now
            )
        if known:
            update.play(cues.REFUSE)
            return replace(self, slip="known", repeated=known)
        update.play(cues.JOIN)
        order = (*BUTTONS, SERVICE, None)
        following = order[order.index(self.asking) + 1]
        return replace(
            self, pins={**self.pins, self.asking: pin}, asking=following, since=update.now
        )

    def _save(self, update: ScreenUpdate) -> Screen:
        assert update.header
        update.header.keep(with_buttons(update.file_settings, update.header.wiring, self.pins))
        return after_buttons(self.parent, update)
