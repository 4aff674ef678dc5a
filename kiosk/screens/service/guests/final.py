"""The service pages that close the standings and run the final."""

from collections.abc import Callable
from functools import partial

from kiosk.contest import final as finals
from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _, cues
from kiosk.core.money import number
from kiosk.core.screen import Done
from kiosk.operator import final as actions
from kiosk.screens.final import words
from kiosk.screens.final.progress import held_here
from kiosk.screens.guests.words import brief
from kiosk.screens.service.page import ConfirmPage, ListPage, Row, ServicePage

_PHASES = {"calling": N_("Calling"), "playing": N_("Playing"), "decided": N_("Decided")}


class Refused(ServicePage, frozen=True, kw_only=True):
    """The page that says why something could not be done."""

    TITLE = N_("Not possible")

    reason: str

    def note(self, ctx: ScreenContext) -> str:
        return self.reason


def _carry_out(
    action: Callable[[ScreenUpdate], None], page: ServicePage, update: ScreenUpdate
) -> Screen:
    """Run an action, and go back. Leave the service menu if it has led to a call to see here."""
    before = update.contest.final
    try:
        action(update)
    except actions.NotNow as error:
        update.play(cues.REFUSE)
        return Refused(parent=page.parent, reason=str(error))
    final = update.contest.final
    if final != before and held_here(update):
        return Done()
    return (page.parent if before and not final and page.parent else page).close(update)


def _about_the_cabinet(ctx: ScreenContext) -> str:
    """Return what holding the final at this cabinet means."""
    if len(ctx.stations) == 1:
        return _("This cabinet has one station, so the leader alone plays here, against the cats.")
    return _("The top {count} are called to this cabinet.").format(count=len(ctx.stations))


class CloseStandings(ConfirmPage, frozen=True):
    """The confirmation for closing the standings, with a row for each guest who would be called."""

    TITLE = N_("Close the standings")

    def note(self, ctx: ScreenContext) -> str:
        return f"{_about_the_cabinet(ctx)} {_('Goes under way still count.')}"

    def rows(self, ctx: ScreenContext) -> list[Row]:
        leaders = ctx.contest.standings(ctx.settings)[: len(ctx.stations)]
        return super().rows(ctx) + [
            Row(
                f"leader-{at}",
                f"{row.place}. {brief(row.guest.name)}",
                number(row.points),
            )
            for at, row in enumerate(leaders, 1)
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return self.confirm(update) if option == "yes" else self

    def confirm(self, update: ScreenUpdate) -> Screen:
        return _carry_out(actions.close_standings, self, update)


class ConfirmAction(ConfirmPage, frozen=True, kw_only=True):
    """The confirmation for an action. Its texts are translated."""

    title: str
    meaning: Callable[[ScreenContext], str]
    """Returns the note. The page holds no guest's name, which could then reach the log."""
    action: Callable[[ScreenUpdate], None]

    def headline(self, ctx: ScreenContext) -> str:
        return self.title

    def note(self, ctx: ScreenContext) -> str:
        return self.meaning(ctx)

    def confirm(self, update: ScreenUpdate) -> Screen:
        return _carry_out(self.action, self, update)


class FinalPage(ListPage, frozen=True):
    """Those who are called, each of whom can be replaced, and the final's other actions."""

    TITLE = N_("The final")

    def summary(self, ctx: ScreenContext) -> str:
        return _(_PHASES[phase]) if (phase := finals.phase(ctx.contest)) in _PHASES else ""

    def note(self, ctx: ScreenContext) -> str:
        if champion := finals.champion(ctx.contest, ctx.settings):
            return words.our_champion(champion)
        if finals.phase(ctx.contest) == "calling":
            return _("Choose a guest who is not here, to call the next in line.")
        return _("The final is being played.") if finals.phase(ctx.contest) == "playing" else ""

    def options(self, ctx: ScreenContext) -> list[Row]:
        if not (final := ctx.contest.final):
            return []
        rows = [
            Row(
                f"seat-{each.seat}",
                brief(each.guest.name),
                _("Seated") if each.seated else _("Called"),
            )
            for each in finals.finalists(ctx.contest, ctx.settings)
            if not final.started
        ]
        if playing := finals.still_playing(ctx.contest):
            rows.append(Row("stop-waiting", _("Do not wait for goes under way"), str(len(playing))))
        if not final.ranking:
            rows.append(Row("call-again", _("Start the call again")))
        if not final.ranking and final.host != ctx.cabinet:
            rows.append(Row("take-over", _("Play the final here")))
        return [*rows, Row("open", _("Open the standings again"))]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        title, given_up = self.item(update).label, _("A match that has started is given up.")
        action: Callable[[ScreenUpdate], None]
        match option:
            case "stop-waiting":
                meaning = _(
                    "Until the final starts, a go that ends can still change who is called."
                )
                action = actions.stop_waiting
            case "call-again":
                meaning = f"{_('The leaders are called again, absentees too.')} {given_up}"
                action = actions.call_again
            case "take-over":
                meaning, action = f"{_about_the_cabinet(update)} {given_up}", actions.take_over
            case "open":
                meaning = _(
                    "Goes since the closing count too. The final and any title are cancelled."
                )
                action = actions.open_standings
            case _:
                return self._replace_absentee(int(option.removeprefix("seat-")), update)
        return ConfirmAction(parent=self, title=title, meaning=lambda _ctx: meaning, action=action)

    def _replace_absentee(self, seat: int, ctx: ScreenContext) -> Screen:
        called = finals.finalists(ctx.contest, ctx.settings)
        [guest] = (each.guest for each in called if each.seat == seat)

        def meaning(ctx: ScreenContext) -> str:
            name = brief(ctx.contest.name_of(guest.id))
            if not (reserves := finals.reserves(ctx.contest, ctx.settings)):
                return _("{name} gives up the seat to a cat.").format(name=name)
            text = _("{name} gives up the seat to {other}.")
            return text.format(name=name, other=brief(reserves[0].guest.name))

        action = partial(actions.replace_absentee, guest)
        return ConfirmAction(parent=self, title=_("Not here"), meaning=meaning, action=action)
