"""Passes what the other cabinets have shared to the hub, and to the kiosk while it is connected."""

import logging
from collections.abc import Mapping

from msgspec.structs import replace

from kiosk.protocol.link import LinkState, Peer
from kiosk.protocol.link_cache import FORGETTINGS, Index
from kiosk.protocol.link_format import PAGES, SCORES, cabinet_of
from kiosk.protocol.messages import OthersRows, OthersSources, ToKiosk
from kiosk.protocol.status import Status
from kiosk.web.hub import Hub
from kiosk.web.link import own_parts
from kiosk.web.link.replica import Replica

log = logging.getLogger(__name__)

_Present = Mapping[str, Status | None]


class Delivery:
    """Keeps the hub's and the kiosk's sources the same as a replica's."""

    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._replica: Replica | None = None
        self._forgettings: object = ()
        hub.on_connect.append(self._tell_all)

    def deliver(
        self, replica: Replica | None, present: _Present, index: Index, state: LinkState
    ) -> None:
        """Pass on what has changed. `state` lacks what is known about the other cabinets."""
        hub = self._hub
        before = hub.contest, hub.sources.scores, hub.others, hub.link
        if replica is not self._replica:
            names = replica.others() if replica else []
            hub.sources.keep_only(kept := (FORGETTINGS, *names))
            self._send(OthersSources(kept))
        else:
            names = sorted(replica.changed) if replica else []
        self._replica = replica
        if index.forgettings != self._forgettings:
            self._forgettings = index.forgettings
            self._pass_on(OthersRows(FORGETTINGS, index.forgettings))
        hub.others = {}
        if replica:
            for name in names:
                if name.partition("/")[2] in (SCORES, *PAGES):
                    found = replica.counted(name)
                    self._pass_on(OthersRows(name, *((found.rows, found.scores) if found else ())))
            replica.changed.clear()
            state = self._with_peers(state, replica, present)
        if state != hub.link:
            _log_clashes(hub.link, state)
            hub.link = state
            self._send(state)
        if before != (hub.contest, hub.sources.scores, hub.others, hub.link):
            hub.changed()

    def _with_peers(self, state: LinkState, replica: Replica, present: _Present) -> LinkState:
        """Set the hub's `others`, and return the state with the same cabinets in it."""
        own, ours, peers = cabinet_of(replica.source), own_parts.about(self._hub), []
        here = [cabinet_of(source) for source in present] + [own]
        away = replica.abouts.keys() - replica.retired - present.keys()
        for source in (*sorted(present), *sorted(away)):
            cabinet, about = cabinet_of(source), replica.abouts.get(source)
            if cabinet == own or cabinet in self._hub.others:
                if source in away:  # It is the same cabinet's folder, from before it was moved.
                    continue
                cabinet = source
            self._hub.others[cabinet] = present.get(source)
            differs = bool(about and about.counting != ours.counting)
            peers.append(Peer(cabinet, about.name if about else "", source in present, differs))
        peers.sort(key=lambda peer: peer.id)
        return replace(state, peers=tuple(peers), twin=len(set(here)) < len(here))

    def _pass_on(self, message: OthersRows) -> None:
        self._hub.sources.replace(message.source, message.rows, message.scores)
        self._send(message)

    def _send(self, message: ToKiosk) -> None:
        if self._hub.to_kiosk:
            self._hub.to_kiosk(message)

    def _tell_all(self) -> None:
        """Bring a kiosk that has just connected up to date."""
        sources = list(self._hub.sources.others())
        self._send(OthersSources(tuple(name for name, _rows, _scores in sources)))
        self._send(self._hub.link)
        for source in sources:
            self._send(OthersRows(*source))


def _log_clashes(old: LinkState, new: LinkState) -> None:
    if new.twin and not old.twin:
        log.warning("Two cabinets have the same id, as one data folder is a copy of the other")
    known = {peer.id for peer in old.peers if peer.differs}
    for peer in new.peers:
        if peer.differs and peer.id not in known:
            log.warning("Cabinet %s counts other goes", peer.id)
