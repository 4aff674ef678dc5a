"""The game in progress as stored bytes, and back."""

import logging

import msgspec

from kiosk.director import InProgress
from kiosk.games import NAMES
from kiosk.games.game import game_named
from kiosk.records.entries import Entry, Unclaimed
from kiosk.screens.prize import Prize
from kiosk.screens.scores import Initials
from kiosk.screens.session import Session

log = logging.getLogger(__name__)

TRIES = 5
"""Starts in a row that may die on one saved state before it is given up."""


class Saved(msgspec.Struct, frozen=True):
    kind: str
    """`prize`, `initials`, or the name of a game."""
    state: msgspec.Raw
    now: float
    """The kiosk's clock, which carries on from here so that the state's times stay true."""
    started: float = 0.0
    tries: int = 0
    judged: tuple[int, ...] | None = None
    """See `Session`. It is None in what version 1.0.0 stored."""
    prized: bool = False
    """Version 1.0.0's note that a seat which has left was offered the game's one prize."""
    claim: Prize | None = None
    """A prize that is on screen in front of the game."""


def save(screen: InProgress, now: float, tries: int = 0) -> bytes:
    encode, claim = msgspec.json.encode, None
    if isinstance(screen, Prize) and isinstance(screen.behind, Session):
        claim, screen = screen.but(behind=None), screen.behind
    if isinstance(screen, Session):
        state = msgspec.Raw(encode(screen.game))
        return encode(
            Saved(screen.game.NAME, state, now, screen.started, tries, screen.judged, claim=claim)
        )
    return encode(Saved(screen.NAME, msgspec.Raw(encode(screen)), now, tries=tries, judged=()))


def restore(stored: bytes | None) -> tuple[InProgress, Saved] | None:
    """The screen that was stored, unless it is unreadable or keeps stopping the kiosk."""
    if not stored:
        return None
    try:
        saved = msgspec.json.decode(stored, type=Saved)
        screen = _screen(saved)
    except (msgspec.DecodeError, ValueError) as error:
        # The stored text is never logged, as it can hold a secret pick.
        log.error("The game in progress cannot be read: %s", error)
        return None
    if saved.tries >= TRIES:
        log.error("The game in progress has stopped the kiosk %d times", TRIES)
        return None
    return screen, saved


def upgrade_entries(screen: InProgress, saved: Saved) -> list[Entry]:
    """Enters a prize that version 1.0.0 had on offer, which it kept no record of."""
    offered = saved.judged is None and isinstance(screen, Prize) and screen.phase == "offered"
    return [Unclaimed(screen.win)] if offered and isinstance(screen, Prize) else []


def _screen(saved: Saved) -> InProgress:
    decode = msgspec.json.decode
    if saved.kind == Initials.NAME:
        return decode(saved.state, type=Initials)
    if saved.kind == Prize.NAME:
        return _past_pulsing(decode(saved.state, type=Prize))
    if saved.kind not in NAMES:
        raise ValueError(f"there is no game called {saved.kind!r}")
    game = decode(saved.state, type=game_named(saved.kind))
    judged = saved.judged or ()
    if saved.prized and (standing := game.standing):
        judged = tuple(standing.banks.keys() - standing.playing_on)
    session = Session(game=game, started=saved.started, last=saved.now, judged=judged)
    return _past_pulsing(saved.claim).but(behind=session) if saved.claim else session


def _past_pulsing(prize: Prize) -> Prize:
    """The pin may already have pulsed for a claim that was under way."""
    return prize.but(phase="claimed") if prize.phase == "claiming" else prize
