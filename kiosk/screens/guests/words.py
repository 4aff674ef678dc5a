"""What the kiosk tells a guest: the greeting, what they need to move up, and their place."""

from typing import Literal, NamedTuple
from unicodedata import east_asian_width

from kiosk.contest.goal import Goal, goal, standing_of
from kiosk.contest.standings import Standing
from kiosk.core import N_, ScreenContext, _
from kiosk.core.money import number
from kiosk.screens.guests.seats import NamedSeats
from kiosk.storage.scaling import scaled

Occasion = Literal["counts", "for fun", "waiting", "full", "late", "over"]
"""Why a guest is greeted.

They have a seat at a go that "counts" or is "for fun". They are "waiting" for a seat to be taken,
or all are "full". Their card is too "late" for the game, or came when it was "over".
"""

Places = tuple[int, ...]
"""The points for each place, best first, in a game that scores by place. Others have none."""

TAP_BOTH = N_("Tap both for your name")
_LONGEST = 22
"""The most letters of a name in a sentence. Capitals and the wide scripts' letters count twice."""


def shortened(name: str) -> list[str]:
    """Return a name and its ever shorter forms: `Lucky Duck`, `Lucky D.`, `Lucky`, `Luc…`."""
    first, *others = name.split(" ")
    forms = [name]
    if others:
        last = others[-1]
        brief = f"{last[0]}." if last[0].isalpha() and last[2:] else last
        forms += [f"{first} {last}", f"{first} {brief}", first]
    return forms + [f"{first[:end]}…" for end in range(len(first) - 1, 0, -1)]


def brief(name: str) -> str:
    """Return the longest form of a name that fits in a sentence."""

    def length(form: str) -> int:
        return sum(1 + (char.isupper() or east_asian_width(char) == "W") for char in form)

    return next(form for form in shortened(name) if length(form) <= _LONGEST)


def standing(guest_id: str, ctx: ScreenContext) -> Standing | None:
    """Return a guest's row of the standings, if they have one."""
    guest = ctx.contest.guest(guest_id)
    return standing_of(guest.id, ctx.contest.standings(ctx.settings)) if guest else None


def points(count: int) -> str:
    """Return a number of points in words."""
    return _("1 point") if count == 1 else _("{count} points").format(count=number(count))


def place(guest_id: str, ctx: ScreenContext) -> str:
    """Return a guest's place in a sentence, or "" if they have none."""
    if not (own := standing(guest_id, ctx)):
        return ""
    return _("Place {place} of {count}, with {points}").format(
        place=own.place, count=len(ctx.contest.standings(ctx.settings)), points=points(own.points)
    )


class Stakes(NamedTuple):
    """What a go is played for."""

    bank: int = 0
    """Its starting bank, or 0 for that of the settings."""
    by_place: Places = ()

    @classmethod
    def at(cls, table: NamedSeats, ctx: ScreenContext) -> "Stakes":
        """Return those of a go at this table."""
        settings = ctx.for_game(table.terms).settings
        return cls(
            settings.table.starting_bank, table.game_class.standings_points_by_place(settings)
        )


_NEXT_GO = Stakes()


def advice(guest_id: str, ctx: ScreenContext, *, counts: bool, stakes: Stakes = _NEXT_GO) -> str:
    """Return what a guest's next go can do for them. It `counts` unless its game does not."""
    contest, own = ctx.contest, standing(guest_id, ctx)
    if contest.final:
        return f"{_('The standings are closed.')} {place(guest_id, ctx)}".rstrip()
    if not counts:
        return _("This game does not count for the standings.")
    counting = contest.counting(ctx.settings)
    standings, by_place = contest.standings(ctx.settings), stakes.by_place
    bank = stakes.bank or ctx.settings.table.starting_bank
    if not (aim := goal(own, standings, counting, bank)):
        return f"{_('No more goes count.')} {place(guest_id, ctx)}"
    if by_place:
        text = _place_to_reach(aim, by_place, first_go=not own)
    elif aim.rival:
        text = _("Beat {score} to pass {name}") if aim.beat else _("Any point passes {name}")
    elif not own:
        text = _("Set the score to beat")
    elif aim.beat:
        text = _("You lead! Beat {score} to pull further ahead")
    else:
        text = _("You lead! Every point adds to your {total}")
    shown_in = max(bank, standings[0].bank) if standings else bank
    text = text.format(
        score=number(aim.beat),
        name=brief(aim.rival.guest.name) if aim.rival else "",
        total=number(own.points if own else 0),
        count=sum(each > aim.beat for each in by_place),
        points=points(scaled(max(by_place, default=0), bank, shown_in)),
    )
    return f"{_('Go {number} of {count}.').format(number=aim.go, count=counting.goes)} {text}"


def _place_to_reach(aim: Goal, by_place: Places, *, first_go: bool) -> str:
    """Return the wording of a goal in a game that scores by place, with its fields unfilled."""
    enough = sum(each > aim.beat for each in by_place)
    if not aim.rival and not first_go:
        return _("You lead! A win here scores {points}")
    if not (aim.rival and enough):
        return _("A win here scores {points}")
    if enough == len(by_place):
        return _("Any place passes {name}")
    return _("Win to pass {name}") if enough == 1 else _("Make the top {count} to pass {name}")


def about(guest_id: str, sentence: str, ctx: ScreenContext) -> str:
    """Return a sentence after a guest's name, or "" if either is missing."""
    name = ctx.contest.name_of(guest_id)
    return f"{brief(name)}: {sentence}" if name and sentence else ""


class Greeting(NamedTuple):
    """What a guest is told on showing a card or choosing a name. It holds no name."""

    guest: str
    occasion: Occasion
    stakes: Stakes = _NEXT_GO

    def lines(self, ctx: ScreenContext) -> tuple[str, str]:
        """Return the greeting, and what follows it."""
        name = ctx.contest.name_of(self.guest)
        hello = _("Hello, {name}!").format(name=brief(name)) if name else _("Hello!")
        if self.occasion == "waiting":
            return hello, _("Press a button at a free seat to play.")
        if self.occasion == "full":
            return hello, _("Every seat has a name. You play next!")
        if self.occasion in ("counts", "for fun"):
            counts = self.occasion == "counts"
            told = advice(self.guest, ctx, counts=counts, stakes=self.stakes)
            return hello, told if name else ""
        if self.occasion == "late":
            return hello, _("This game has begun. Show your card before the next.")
        return hello, place(self.guest, ctx) or _("Show your card before the next game.")
