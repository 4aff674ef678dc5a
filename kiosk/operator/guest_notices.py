"""The notices about the guest lists that have been read."""

from collections.abc import Iterator

from kiosk.contest.contest import Contest
from kiosk.core import ScreenContext, _
from kiosk.core.caching import keeps_last
from kiosk.core.guest_list import GuestList
from kiosk.settings.schema import Settings

_MOST_DETAILS = 100

_Details = tuple[str, ...]


def guest_notices(ctx: ScreenContext) -> Iterator[tuple[str, str, _Details, _Details]]:
    """Yield the id and title of each notice, and its details without and with names.

    A forgotten list's problems are not among them, as they have names.
    """
    for place, found in ctx.files.guest_lists.items():
        strangers, details, named = _examined[place](found, ctx.contest, ctx.settings)
        if strangers and found.was_loaded(ctx.books):
            if place == "beside":
                detail = _(
                    "The guests are forgotten, so it is not loaded. Delete the file beside the "
                    "settings. If you edit it, everyone in it is loaded again."
                )
                yield "guests-forgotten", _("guests.csv still holds names"), (detail,), ()
        elif details and (ctx.settings.guests.enabled or place == "stick"):
            yield f"guests-{place}-{hash(named)}", _("Check guests.csv"), details, named


def _examine(
    found: GuestList, contest: Contest, _settings: Settings
) -> tuple[bool, _Details, _Details]:
    """Return whether a list has guests who are not enrolled, and its problems as text, twice.

    The first texts have no names. The settings are an argument so that the cached texts follow a
    change of language.
    """
    listed, rest = found.problems[:_MOST_DETAILS], []
    if more := len(found.problems) - len(listed):
        rest.append(_("More problems: {count}. Fix these, and load it again.").format(count=more))
    nameless = (*(problem.nameless().text() for problem in listed), *rest)
    return found.has_strangers(contest), nameless, (*(problem.text() for problem in listed), *rest)


_examined = {"beside": keeps_last(_examine), "stick": keeps_last(_examine)}
