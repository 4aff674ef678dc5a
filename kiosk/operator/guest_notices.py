"""The notices about the guest lists that have been read."""

from collections.abc import Iterator

from kiosk.contest.contest import Contest
from kiosk.core import ScreenContext, _
from kiosk.core.caching import keeps_last
from kiosk.core.guest_list import GuestList
from kiosk.settings.schema import Settings

_MOST_DETAILS = 100


def guest_notices(ctx: ScreenContext) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Yield the id, title and details of each notice.

    A forgotten list's problems are not among them, as they have names.
    """
    for place, found in ctx.files.guest_lists.items():
        strangers, details = _examined[place](found, ctx.contest, ctx.settings)
        if strangers and found.was_loaded(ctx.books):
            if place == "beside":
                detail = _(
                    "The guests are forgotten, so it is not loaded. Delete the file beside the "
                    "settings. If you edit it, everyone in it is loaded again."
                )
                yield "guests-forgotten", _("guests.csv still holds names"), (detail,)
        elif details and (ctx.settings.guests.enabled or place == "stick"):
            yield f"guests-{place}-{hash(details)}", _("Check guests.csv"), details


def _examine(
    found: GuestList, contest: Contest, _settings: Settings
) -> tuple[bool, tuple[str, ...]]:
    """Return whether a list has guests who are not enrolled, and its problems as text.

    The settings are an argument so that the cached texts follow a change of language.
    """
    texts = [problem.text() for problem in found.problems[:_MOST_DETAILS]]
    if more := len(found.problems) - len(texts):
        texts.append(_("More problems: {count}. Fix these, and load it again.").format(count=more))
    return found.has_strangers(contest), tuple(texts)


_examined = {"beside": keeps_last(_examine), "stick": keeps_last(_examine)}
