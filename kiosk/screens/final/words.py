"""What the screens say about the final, in translated words."""

from collections.abc import Sequence

from kiosk.contest import final as finals
from kiosk.contest.final import Finalist
from kiosk.core import ScreenContext, _
from kiosk.core.money import number
from kiosk.core.players import Player
from kiosk.core.screen import StateFields
from kiosk.screens.guests.words import brief
from kiosk.storage.contest_rows import Guest


def waiting_for(playing: Sequence[Guest]) -> str:
    """Return who has yet to finish a go that counts."""
    names = brief(playing[0].name) + (f" +{len(playing) - 1}" if playing[1:] else "")
    return _("Still playing for a place: {names}").format(names=names)


def where(ctx: ScreenContext) -> str:
    """Return where the final is, for a cabinet at which it is not."""
    place = ctx.contest.final.host_name if ctx.contest.final else ""
    if finals.phase(ctx.contest) == "playing":
        text = _("Now playing at: {cabinet}") if place else _("Now playing. Go and watch!")
    else:
        text = _("Finalists, go to: {cabinet}") if place else _("Go to the cabinet that calls you!")
    return text.format(cabinet=place)


def rule(ctx: ScreenContext) -> str:
    """Return how the title is won."""
    if len(finals.finalists(ctx.contest, ctx.settings)) < 2:
        return _("Finish a Party against the cats, and the title is yours.")
    return _("The guest with most stars wins. A tie goes to the higher in the standings.")


def next_in_line(ctx: ScreenContext, *, timed: bool = False) -> str:
    """Return who would replace an absentee, and why they are not called if they are level."""
    reserves = finals.reserves(ctx.contest, ctx.settings)
    called = finals.finalists(ctx.contest, ctx.settings)
    if not reserves or finals.phase(ctx.contest) != "calling":
        return ""
    if timed:
        text = _("When time is up, an empty seat goes to: {name}")
    elif any(each.standing.points == reserves[0].points for each in called):
        text = _("Next in line: {name}, level on points, who got there later")
    else:
        text = _("Next in line: {name}")
    return text.format(name=brief(reserves[0].guest.name))


def our_champion(champion: Finalist) -> str:
    """Return the line that names the champion."""
    return _("Our champion: {name}").format(name=brief(champion.guest.name))


def why_champion(ctx: ScreenContext) -> str:
    """Return how the champion won."""
    first, *others = finals.results(ctx.contest, ctx.settings)
    stars = f"{number(first.stars or 0)}★"
    if any(each.stars == first.stars for each in others):
        return _("Level on {stars}, and higher in the standings").format(stars=stars)
    if ctx.contest.final and max(ctx.contest.final.stars, default=0) > (first.stars or 0):
        return _("The best of the guests, with {stars}").format(stars=stars)
    return _("Wins the final with {stars}").format(stars=stars)


def in_large_text(ctx: ScreenContext) -> tuple[str, ...]:
    """Return a line for each seat that says who is called to it, or else how the title was won."""
    if finals.champion(ctx.contest, ctx.settings):
        return (why_champion(ctx),)
    called = finals.finalists(ctx.contest, ctx.settings)
    return tuple(f"{Player(each.seat).name}: {brief(each.guest.name)}" for each in called)


def state_fields(ctx: ScreenContext) -> StateFields:
    """Return the final's fields for the `state` line of `kiosk replay`."""
    champion = finals.champion(ctx.contest, ctx.settings)
    finalists = [
        {
            "seat": seat,
            "name": row.guest.name,
            "points": row.points,
            "seated": seated,
            "stars": stars,
        }
        for seat, row, seated, stars in finals.finalists(ctx.contest, ctx.settings)
    ]
    return {
        "final": finals.phase(ctx.contest),
        "finalists": finalists,
        "waiting_for": [guest.name for guest in finals.still_playing(ctx.contest)],
        "champion": champion.guest.name if champion else None,
    }
