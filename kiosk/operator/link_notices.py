"""The state of the link between cabinets, in words."""

from collections.abc import Iterator

from kiosk.core import N_, _
from kiosk.protocol.link import LinkState, Phase, Reason

PHASES: dict[Phase, str] = {
    "off": N_("Not linked"),
    "connecting": N_("Connecting…"),
    "connected": N_("Linked"),
    "bad-broker": N_("The broker’s address is not valid"),
    "no-event": N_("The link has no event name"),
    "unknown-host": N_("The broker’s name is not known"),
    "unreachable": N_("The broker does not answer"),
    "wrong-password": N_("The link’s password is wrong"),
    "refused": N_("The broker refuses this cabinet"),
    "lost": N_("The link is cut"),
}
"""A few untranslated words for each phase."""

_MOST_NAMED = 3
_CHECK_THE_ADDRESS = N_("Check the network, that the host is on, and broker under [link].")
_CURES: dict[Phase, str] = {
    "bad-broker": N_('Under [link], write broker = "host:port", such as "10.42.0.1:1883".'),
    "no-event": N_("Under [link], give every cabinet the same event."),
    "unknown-host": _CHECK_THE_ADDRESS,
    "unreachable": _CHECK_THE_ADDRESS,
    "wrong-password": N_("Join the host again, or correct password under [link]."),
    "refused": N_("Check that the broker lets this cabinet read and write red-blue-roll/#."),
    "lost": _CHECK_THE_ADDRESS,
}
_REASONS: dict[Reason, str] = {
    "malformed": N_("Not readable: {count}"),
    "too-large": N_("Too large: {count}"),
    "other-event": N_("From another event: {count}"),
    "newer": N_("From a newer version: {count}. Upgrade this cabinet."),
    "too-many": N_("More than this cabinet can hold: {count}"),
}


def link_notices(link: LinkState) -> Iterator[tuple[str, str, tuple[str, ...]]]:
    """Yield the id, the title and the details of each notice about the link."""
    if cure := _CURES.get(link.phase):
        detail = _("This cabinet plays on, and catches up when it is linked.")
        yield f"link-{link.phase}", _(PHASES[link.phase]), (f"{_(cure)}\n{detail}",)
    if link.set_aside:
        counts = (_(_REASONS[reason]).format(count=count) for reason, count in link.set_aside)
        yield "link-set-aside", _("A message on the link was set aside"), ("\n".join(counts),)
    if link.twin:
        detail = _(
            "One data folder is a copy of the other. No result is lost. Switch one cabinet off, "
            "and delete cabinet.json from its data folder."
        )
        yield "link-twin", _("Two cabinets have the same id"), (detail,)
    if names := [peer.name or peer.id for peer in link.peers if peer.differs]:
        listed = ", ".join(names[:_MOST_NAMED]) + ", …" * (len(names) > _MOST_NAMED)
        detail = _("Different goes count at: {cabinets}")
        title = _("The cabinets do not score alike")
        yield "link-differs", title, (detail.format(cabinets=listed),)
    if link.unsaved:
        detail = _("They are kept until a restart. The memory card may be full or worn out.")
        yield "link-unsaved", _("The other cabinets’ results could not be saved"), (detail,)
