"""The state of the link between cabinets, which the web process works out and the kiosk shows."""

from typing import Literal

from msgspec import Struct

Phase = Literal[
    "off",
    "connecting",
    "connected",
    "bad-broker",
    "no-event",
    "unknown-host",
    "unreachable",
    "wrong-password",
    "refused",
    "lost",
]
"""Whether the cabinet is connected to the broker, or else why not."""

Reason = Literal["malformed", "too-large", "other-event", "newer", "too-many"]
"""Why a message was set aside."""


class Peer(Struct, frozen=True):
    """Another cabinet in the event."""

    id: str
    name: str = ""
    """Its name, if its operator has given it one."""
    present: bool = False
    """Whether both cabinets are connected to the broker."""
    differs: bool = False
    """Whether its choice of which goes count is not this cabinet's."""


class LinkState(Struct, frozen=True, tag=True):
    """The link as the web process last saw it. `operator/link_notices.py` puts it into words."""

    phase: Phase = "off"
    peers: tuple[Peer, ...] = ()
    set_aside: tuple[tuple[Reason, int], ...] = ()
    """How many messages have been set aside, for each reason."""
    twin: bool = False
    """Whether another cabinet has this one's id, as its data folder is a copy."""
    unsaved: bool = False
    """Whether what the others have sent could not be written to the disk."""

    @property
    def connected(self) -> bool:
        return self.phase == "connected"

    @property
    def present(self) -> set[str]:
        """The ids of the other cabinets that are connected."""
        return {peer.id for peer in self.peers if peer.present}


NO_LINK = LinkState()
