"""The service pages that set up the prizes, restock them, and report on them."""

from kiosk.core import N_, Screen, ScreenContext, ScreenUpdate, _
from kiosk.core.money import money, number, signed
from kiosk.games.game import player
from kiosk.games.registry import prize_chances
from kiosk.operator import actions
from kiosk.operator.notices import shortened
from kiosk.screens.service.options import SettingPage
from kiosk.screens.service.page import ListPage, Row, ServicePage
from kiosk.settings.prize_lists import USUAL_STOCKS
from kiosk.settings.prizes import Size, sizes
from kiosk.stall import event_time, marks, pacing, prizes
from kiosk.stall.measures import PRIZES

_LATEST = 7
"""How many of the latest prizes are listed."""


def _sizes(ctx: ScreenContext) -> tuple[Size, ...]:
    return sizes(ctx.settings.prizes)


def _none_if_off(text: object) -> str:
    return str(text) if text else _("None")


class _QuickPage(SettingPage, frozen=True):
    """A list of one setting's values that goes back as soon as one is chosen."""

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        super().choose(option, update)
        return self.close(update)


class _SizeCount(SettingPage, frozen=True):
    """The page that sets how many sizes there are. It also turns on pacing, if no mark is set."""

    TITLE = N_("Sizes of prize")
    KEY = "prizes.stock"

    def note(self, ctx: ScreenContext) -> str:
        return _("The sizes that remain keep their stock. Check that of a new one.")

    def values(self, ctx: ScreenContext) -> tuple[int, ...]:
        return tuple(
            sorted({0, *USUAL_STOCKS, self.current(ctx), len(sizes(ctx.file_settings.prizes))})
        )

    def current(self, ctx: ScreenContext) -> int:
        return len(_sizes(ctx))

    def label(self, value: int, ctx: ScreenContext) -> str:
        return _none_if_off(value)

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        actions.set_number_of_sizes(int(option), update)
        return self.close(update)


class _Stock(_QuickPage, frozen=True, kw_only=True):
    """The page that sets the stock with which one size starts an event."""

    KEY = "prizes.stock"
    VALUES = (1, 2, 3, 5, 10, 15, 20, 25, 30, 40, 50, 75, 100, 200)

    size: int

    def headline(self, ctx: ScreenContext) -> str:
        return prizes.title(_sizes(ctx)[self.size].name)

    def note(self, ctx: ScreenContext) -> str:
        return _("How many there are at the start of an event.")

    def values(self, ctx: ScreenContext) -> tuple[int, ...]:
        return tuple(sorted({*self.VALUES, self.current(ctx)}))

    def current(self, ctx: ScreenContext) -> int:
        return _sizes(ctx)[self.size].stock

    def with_value(self, value: int, ctx: ScreenContext) -> tuple[int, ...]:
        return tuple(value if at == self.size else it.stock for at, it in enumerate(_sizes(ctx)))


class Consolation(_QuickPage, frozen=True):
    """The page that chooses what a go that wins no prize leaves with."""

    TITLE = N_("Consolation")
    KEY = "prizes.consolation"
    VALUES = ("",)

    def values(self, ctx: ScreenContext) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*super().values(ctx), _("Sticker"), _("Sweet"))))

    def label(self, value: str, ctx: ScreenContext) -> str:
        return _none_if_off(value)


class PrizeSetup(ListPage, frozen=True):
    """The number of sizes, each one's stock, and the consolation."""

    TITLE = N_("Prizes")

    def summary(self, ctx: ScreenContext) -> str:
        return _none_if_off(" / ".join(number(size.stock) for size in _sizes(ctx)))

    def note(self, ctx: ScreenContext) -> str:
        return _("How many there are at the start of an event.")

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [
            Row("sizes", _(_SizeCount.TITLE), _SizeCount().summary(ctx)),
            *(
                Row(str(at), prizes.title(size.name), number(size.stock))
                for at, size in enumerate(_sizes(ctx), start=1)
            ),
            Row("consolation", _(Consolation.TITLE), Consolation().summary(ctx)),
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        if option.isdigit():
            return _Stock(parent=self, size=int(option) - 1).opened(update)
        return (_SizeCount if option == "sizes" else Consolation)(parent=self).opened(update)


class PrizeHours(_QuickPage, frozen=True):
    """The page that sets how long the prizes must last."""

    TITLE = N_("Prizes last for")
    KEY = "prizes.hours"
    VALUES = (0, 1, 1.5, 2, 2.5, 3, 4, 5, 6, 8)

    def label(self, value: float, ctx: ScreenContext) -> str:
        return _hours(value * event_time.HOUR) if value else _("No set time")

    def note(self, ctx: ScreenContext) -> str:
        text = _("Counted from the event’s first go: {time} so far. A new event starts again.")
        return text.format(time=_hours(event_time.seconds(ctx.books.event)))


def _hours(seconds: float) -> str:
    hours, minutes = divmod(round(seconds / 60), 60)
    parts = [f"{number(hours)} h"] * bool(hours) + [f"{minutes} min"] * bool(minutes or not hours)
    return " ".join(parts)


class Restock(ListPage, frozen=True):
    """The list of sizes with what is left of each, from which to choose one to restock."""

    TITLE = N_("Restock")

    def summary(self, ctx: ScreenContext) -> str:
        return number(prizes.in_stock(ctx.settings, ctx.books))

    def note(self, ctx: ScreenContext) -> str:
        return _("Left in stock")

    def options(self, ctx: ScreenContext) -> list[Row]:
        left = prizes.left(_sizes(ctx), ctx.books.event)
        return [
            Row(str(at + 1), prizes.title(size.name), number(left[at]))
            for at, size in enumerate(_sizes(ctx))
        ]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        return _RestockOne(parent=self, size=int(option) - 1)


class _RestockOne(ListPage, frozen=True, kw_only=True):
    """The amounts to add to one size, or to take from it. Each press of Roll applies one."""

    size: int

    def headline(self, ctx: ScreenContext) -> str:
        return Restock().options(ctx)[self.size].label

    def note(self, ctx: ScreenContext) -> str:
        return f"{_('Left in stock')}: {Restock().options(ctx)[self.size].value}"

    def options(self, ctx: ScreenContext) -> list[Row]:
        return [Row(f"{count:+}", signed(count)) for count in (1, 5, 10, 25, -1, -5)]

    def choose(self, option: str, update: ScreenUpdate) -> Screen:
        actions.restock(self.size, int(option), update)
        return self


class PrizesPage(ServicePage, frozen=True):
    """What has been given, what is left and at what mark, and the chances of winning."""

    TITLE = N_("Prizes")

    def note(self, ctx: ScreenContext) -> str:
        return _("The latest prizes, how many are left, and roughly how often one is won.")

    def rows(self, ctx: ScreenContext) -> list[Row]:
        return [*self.latest(ctx), *self.stock(ctx), *self.chances(ctx)]

    def latest(self, ctx: ScreenContext) -> list[Row]:
        """Return a row for each of the last prizes given, with who had it. The latest is first."""
        ledger = ctx.books.event
        names = {score.id: score.initials or _("Mystery player") for score in ledger.scores}
        goes = (go for own in ctx.contest.goes.values() for go in own if go.leftover)
        names |= {go.id: shortened(ctx.contest.name_of(go.guest), 12) for go in goes}
        return [
            Row(
                f"prize-{prize.number}",
                f"#{prize.number} {prizes.title(prize.name)}",
                player(prize.seat) if prize.seat else names.get(prize.score, ""),
            )
            for prize in prizes.latest(ledger, _LATEST)
        ]

    def chances(self, ctx: ScreenContext) -> list[Row]:
        """Return a row for each way to win a prize, which says how often it is won."""
        return [Row(line, line) for line in prize_chances(ctx.settings)]

    def stock(self, ctx: ScreenContext) -> list[Row]:
        """Return the rows that count the prizes given and left."""
        settings, ledger = ctx.settings, ctx.books.event
        consoled, withheld = prizes.consolations(ledger), pacing.withheld_goes(ledger)
        return [
            Row("won", _("Given at this event"), number(ledger[PRIZES].total())),
            Row("unclaimed", _("Unclaimed prizes"), number(len(prizes.unclaimed(ledger)))),
            Row("left", _("Left in stock"), number(prizes.in_stock(settings, ctx.books))),
            *self.sizes(ctx),
            *[Row("consolations", _("Consolation"), number(consoled))]
            * bool(consoled or settings.prizes.consolation),
            *[Row("withheld", _("Goes with a prize withheld"), number(withheld))]
            * bool(settings.prizes.hours),
        ]

    def sizes(self, ctx: ScreenContext) -> list[Row]:
        """Return a row for each size, with its mark for the next go."""
        listed, ledger = _sizes(ctx), ctx.books.event
        given, left = prizes.given(listed, ledger), prizes.left(listed, ledger)
        offered = {offer.size: offer.mark for offer in marks.ladder(ctx, by_marks=True).offers}
        rows = []
        for at, size in enumerate(listed):
            counts = _("{prize}: {given} given, {left} left").format(
                prize=prizes.title(size.name), given=number(given[at]), left=number(left[at])
            )
            mark = money(offered[at], ctx.settings) if offered.get(at) else ""
            rows.append(Row(str(at + 1), counts, mark if at in offered else _("Not on offer")))
        return rows
