"""The service pages that set up a stall: a preset, and then each thing that changes on the day."""

import dataclasses

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.money import money, number, signed
from kiosk.games.registry import on_menu, title_of
from kiosk.operator import actions
from kiosk.screens.service.bundle import BundlePage
from kiosk.screens.service.guests.menu import GuestsSwitch
from kiosk.screens.service.options import Games, RoundLimit, SettingPage
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage
from kiosk.screens.service.price import CoinPulse, Price
from kiosk.screens.service.prizes import Consolation, PrizeHours, PrizeSetup
from kiosk.settings import presets
from kiosk.settings.prizes import as_list


class Presets(ListPage, frozen=True):
    """The list of presets."""

    TITLE = N_("Preset")

    def summary(self, ctx: ScreenContext) -> str:
        return next((row.label for row in self.options(ctx) if row.value), "")

    def note(self, ctx: ScreenContext) -> str:
        return _("Each sets the price, the prizes, the wording and the length of a go.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [
            Row(name, _(preset.title), _("In use") if preset.in_use(ctx.settings) else "")
            for name, preset in presets.PRESETS.items()
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return ConfirmPreset(parent=self, preset=presets.PRESETS[option])


class ConfirmPreset(ConfirmPage, frozen=True, kw_only=True):
    """The confirmation for a preset, with a row for each thing that it would replace."""

    preset: presets.Preset

    def headline(self, ctx: ScreenContext) -> str:
        return _(self.preset.title)

    def note(self, ctx: ScreenContext) -> str:
        return _("Make these changes?") if self._changes(ctx) else _("This changes nothing.")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [*super().rows(ctx), *self._changes(ctx)]

    def _changes(self, ctx: ScreenContext) -> list[Row]:
        after = dataclasses.replace(ctx, settings=actions.settings_with_preset(self.preset, ctx))
        # Compare the amounts, as the label also changes with the currency sign.
        bank_differs = StartingBank().current(ctx) != StartingBank().current(after)
        pages: dict[str, type[ServicePage]] = {
            **PAGES,
            "guests": GuestsSwitch,
            "marks": _Marks,
            "consolation": Consolation,
            "games": Games,
            "first-game": _FirstGame,
        }
        return [
            Row(name, _(page.TITLE), f"{_brief(old)} → {_brief(new)}")
            for name, page in pages.items()
            if page not in (Presets, Payoffs, CoinPulse)
            if page is not StartingBank or bank_differs
            if (old := page().summary(ctx)) != (new := page().summary(after))
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return self.confirm(update) if option == "yes" else self

    def confirm(self, update: ScreenUpdate) -> Screen:
        """Apply the preset, and go back to its settings, by way of any question about coins."""
        assert self.parent
        price = actions.settings_with_preset(self.preset, update).credits.price
        if CoinPulse.is_needed(price, update):
            question = _PresetPulse(parent=self.parent.parent, price=price, preset=self.preset)
            return question.opened(update)
        actions.apply_preset(self.preset, update)
        return self.parent.close(update)


class _PresetPulse(CoinPulse, frozen=True, kw_only=True):
    """The question about coins for a preset's price. The preset is applied with the answer."""

    preset: presets.Preset

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        actions.apply_preset(self.preset, update)
        return super().choose(option, update)


def _brief(label: str) -> str:
    """Return a value's label without the explanation after its colon."""
    return label.partition(": ")[0].rstrip()


class _Marks(ServicePage, frozen=True):
    """The fixed marks, as a row for `ConfirmPreset`. No menu leads to this page."""

    TITLE = N_("Marks")

    def summary(self, ctx: ScreenContext) -> str:
        marks = filter(None, as_list(ctx.settings.prizes.cash_out))
        return " / ".join(map(number, marks)) or _("None")


class _FirstGame(ServicePage, frozen=True):
    """The game that is first on the menu, as a row for `ConfirmPreset`."""

    TITLE = N_("First game")

    def summary(self, ctx: ScreenContext) -> str:
        return title_of(on_menu(ctx.settings)[0])


class QuickGoes(SettingPage, frozen=True):
    """The page that switches quick goes on or off."""

    TITLE = N_("Quick goes")
    KEY = "booth.quick"
    VALUES = (False, True)

    def label(self, value: bool, ctx: ScreenContext) -> str:
        return _("On") if value else _("Off")

    def note(self, ctx: ScreenContext) -> str:
        return _("For a queue: no questions and no rematch. A mark that is touched is kept.")


class StartingBank(SettingPage, frozen=True):
    """The page that sets what each player starts a dice game with."""

    TITLE = N_("Starting bank")
    KEY = "table.starting_bank"
    VALUES = (20, 50, 100, 200, 500, 1000)

    def label(self, value: int, ctx: ScreenContext) -> str:
        return money(value, ctx.settings)


class Wording(SettingPage, frozen=True):
    """The page that chooses between money and stars."""

    TITLE = N_("Wording")
    KEY = "booth.wording"
    VALUES = ("casino", "family")

    def label(self, value: str, ctx: ScreenContext) -> str:
        return _("Family: stars") if value == "family" else _("Classic: play money")


class CrapsTable(SettingPage, frozen=True):
    """The page that chooses how many spots Craps offers."""

    TITLE = N_("Craps table")
    KEY = "table.craps"
    VALUES = ("line", "standard", "full")

    def label(self, value: str, ctx: ScreenContext) -> str:
        others = {"line": _("Line only: the simplest"), "full": _("Full: for experts")}
        return others.get(value, _("Standard"))


class Payoffs(SettingPage, frozen=True):
    """The page that chooses the points in Split or Steal. Any four numbers are from the file."""

    TITLE = N_("Split or Steal points")
    KEY = "split-or-steal.payoffs"
    VALUES = ("classic", "prisoner")

    def label(self, value: str | tuple[int, ...], ctx: ScreenContext) -> str:
        if isinstance(value, tuple):
            return " ".join(map(signed, value))
        return _("Classic") if value == "classic" else _("Prisoner’s dilemma")

    def note(self, ctx: ScreenContext) -> str:
        return _("In the prisoner’s dilemma, stealing always scores more than splitting.")


class ResultsOnMenu(SettingPage, frozen=True):
    """The page that puts the class results on the guests' menu."""

    TITLE = N_("Results on the menu")
    KEY = "booth.class_results"
    VALUES = (False, True)

    def label(self, value: bool, ctx: ScreenContext) -> str:
        return _("Yes") if value else _("No")


PAGES: dict[str, type[ServicePage]] = {
    "preset": Presets,
    "price": Price,
    "coin-pulse": CoinPulse,
    "bundle": BundlePage,
    "prizes": PrizeSetup,
    "hours": PrizeHours,
    "quick": QuickGoes,
    "round-limit": RoundLimit,
    "bank": StartingBank,
    "wording": Wording,
    "craps": CrapsTable,
    "payoffs": Payoffs,
    "results-on-menu": ResultsOnMenu,
}
"""The pages for setting up a stall in order, by the id of their row."""
_GAME_OF: dict[type[ServicePage], str] = {CrapsTable: "craps", Payoffs: "split-or-steal"}
"""The pages that are offered only while a game is on the menu."""


class StallMenu(ListPage, frozen=True):
    """The list of `PAGES`, each with its present value."""

    TITLE = N_("Set up the stall")

    def note(self, ctx: ScreenContext) -> str:
        return _("Choose a preset, and then change whatever differs.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [
            Row(name, _(page.TITLE), page().summary(ctx))
            for name, page in PAGES.items()
            if page not in _GAME_OF or _GAME_OF[page] in on_menu(ctx.settings)
            if page is not BundlePage or ctx.settings.credits.price
            if page is not CoinPulse or CoinPulse.applies(ctx)
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return PAGES[option](parent=self).opened(update)
