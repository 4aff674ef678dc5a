"""The tour's stops for the link's notices."""

from typing import get_args

from kiosk.protocol.link import NO_LINK, LinkState, Peer, Reason

EVERYTHING_WRONG = LinkState(
    "refused",
    tuple(Peer(f"KXTR-BNM{number}", "W" * 20, differs=True) for number in range(9)),
    tuple((reason, 1000) for reason in get_args(Reason)),
    twin=True,
    unsaved=True,
)


def notices(booth, stations):
    others = len(booth.notices)
    booth.app.link.state = EVERYTHING_WRONG
    booth.press("service")
    if booth.screen != "notices":
        booth.choose("notices")
    booth.press(*["p1.blue"] * others)
    for name in ("refused", "set-aside", "twin", "differs", "unsaved"):
        yield f"link-{name}"
        booth.press("p1.blue")
    booth.app.link.state = NO_LINK
    booth.press("service", "service")
