"""The pages that ask whether outputs may be driven, and find which lamp is in which button."""

from collections.abc import Collection, Mapping

from kiosk.animator import Animator
from kiosk.core import N_, Button, Controls, Screen, ScreenContext, ScreenUpdate, _, cues, replace
from kiosk.core.buttons import is_red, labels
from kiosk.screens.service.page import ServicePage
from kiosk.screens.service.wiring.screen import Finished, SetUpPage, check_first
from kiosk.settings.wiring import in_use, with_lamps, with_outputs_as_set

LIT_FOR = 8.0
"""Seconds for which each lamp is lit, unless its button is pressed."""


def after_buttons(parent: ServicePage | None, update: ScreenUpdate) -> Screen:
    """Return the question about the outputs, or the last page if the settings have none to try."""
    assert update.header
    would_be = in_use(update.file_settings, with_outputs_as_set(update.header.wiring)).settings
    pins = would_be.prizes.pin, would_be.credits.inhibit_pin, would_be.tickets.enable_pin
    lamps, others = would_be.lamp_pins, tuple(pin for pin in pins if pin)
    if lamps or others:
        return AskLamps(parent=parent, since=update.now, to_try=lamps, others=others)
    return _finish(parent, {}, update)


def _finish(
    parent: ServicePage | None, lamps: Mapping[Button, int | None], update: ScreenUpdate
) -> Screen:
    """Store these lamps' pins, and end the set-up."""
    assert update.header
    update.header.keep(with_lamps(update.file_settings, update.header.wiring, lamps))
    update.play(cues.WIN)
    return Finished(parent=parent, since=update.now)


class AskLamps(SetUpPage, frozen=True, kw_only=True):
    """The page that asks before any output is driven. It ignores Roll, in case of a stray tap."""

    NAME = "wiring-confirm"

    to_try: Mapping[Button, int]
    """The lamps' pins as the settings file gives them, less any that has read as a button."""
    others: tuple[int, ...] = ()
    """The pins of the outputs that are not lamps."""

    def headline(self, ctx: ScreenContext) -> str:
        return _("Switch the lamps on?") if self.to_try else _("Switch the outputs on")

    def note(self, ctx: ScreenContext) -> str:
        return check_first((*self.to_try.values(), *self.others))

    def found(self, ctx: ScreenContext) -> Mapping[Button, int]:
        return ctx.settings.button_pins

    def controls(self, ctx: ScreenContext) -> Controls:
        return labels(ctx.stations, N_("No"), N_("Yes"))

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        assert update.header
        if is_red(button):
            no_lamps = dict.fromkeys(update.settings.buttons if self.to_try else ())
            return _finish(self.parent, no_lamps, update)
        update.header.keep(with_outputs_as_set(update.header.wiring))
        if not self.to_try:
            return _finish(self.parent, {}, update)
        update.play(cues.CHOOSE)
        return FindLamps(parent=self.parent, since=update.now, to_try=self.to_try)


class FindLamps(SetUpPage, frozen=True, kw_only=True):
    """The page that lights one lamp at a time, and takes a press of the button that it is in."""

    NAME = "wiring-lamps"

    to_try: Mapping[Button, int]
    tried: int = 0
    pins: Mapping[Button, int] = {}

    @property
    def seconds(self) -> float:
        return LIT_FOR

    @property
    def _lit(self) -> Button:
        """The button to which the settings file gives the lamp that is lit."""
        return list(self.to_try)[self.tried]

    def headline(self, ctx: ScreenContext) -> str:
        return _("Press the button that is lit")

    def note(self, ctx: ScreenContext) -> str:
        text = _("Lamp {number} of {count}. If none is lit, just wait.")
        return text.format(number=self.tried + 1, count=len(self.to_try))

    def found(self, ctx: ScreenContext) -> Mapping[Button, int]:
        return self.pins

    def controls(self, ctx: ScreenContext) -> Controls:
        return {it: N_("This one is lit") for it in ctx.settings.buttons if it not in self.pins}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        return [self._lit]

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.JOIN)
        return replace(self, pins={**self.pins, button: self.to_try[self._lit]}).tick(update)

    def tick(self, update: ScreenUpdate) -> Screen:
        if self.tried + 1 < len(self.to_try):
            return replace(self, tried=self.tried + 1, since=update.now)
        moved = dict.fromkeys(it for it, pin in self.to_try.items() if pin in self.pins.values())
        return _finish(self.parent, {**moved, **self.pins}, update)
