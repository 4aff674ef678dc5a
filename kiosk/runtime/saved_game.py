"""Converts the game in progress to the JSON that is stored, and back."""

import logging

import msgspec

from kiosk.core import replace
from kiosk.flow.manager import InProgress
from kiosk.games.registry import game_named, installed
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.scores.screen import InitialsScreen
from kiosk.screens.session.results import Results
from kiosk.screens.session.screen import Session

log = logging.getLogger(__name__)

TRIES = 5
"""Starts in a row that may die on one saved state before it is given up."""


class Saved(msgspec.Struct, frozen=True):
    """The stored form of a game in progress. A change to it needs a migration."""

    kind: str
    """`prize`, `initials`, or the name of a game."""
    state: msgspec.Raw
    now: float
    """The kiosk's clock, which carries on from here so that the state's times stay true."""
    started: float = 0.0
    tries: int = 0
    claim: PrizeScreen | None = None
    """A prize that is on screen in front of the game."""

    # These are the `Session`'s.
    prize_decided: tuple[int, ...] = ()
    prize_winners: tuple[int, ...] = ()
    goes: int = 0
    results: Results | None = None


def save(screen: InProgress, now: float, tries: int = 0) -> bytes:
    """Return the JSON for a game, a prize or the entry of initials."""
    encode, claim = msgspec.json.encode, None
    if isinstance(screen, PrizeScreen) and isinstance(screen.behind, Session):
        claim, screen = replace(screen, behind=None), screen.behind
    if isinstance(screen, Session):
        return encode(
            Saved(
                screen.game.NAME,
                msgspec.Raw(encode(screen.game)),
                now,
                screen.started,
                tries,
                claim,
                screen.prize_decided,
                screen.prize_winners,
                screen.goes,
                screen.results,
            )
        )
    return encode(Saved(screen.NAME, msgspec.Raw(encode(screen)), now, tries=tries))


def restore(stored: bytes | None) -> tuple[InProgress, Saved] | None:
    """Return the stored screen, unless it is unreadable or keeps crashing the kiosk."""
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


def _screen(saved: Saved) -> InProgress:
    decode = msgspec.json.decode
    if saved.kind == InitialsScreen.NAME:
        return decode(saved.state, type=InitialsScreen)
    if saved.kind == PrizeScreen.NAME:
        return _past_pulsing(decode(saved.state, type=PrizeScreen))
    if saved.kind not in installed().plugins:
        raise ValueError(f"there is no game called {saved.kind!r}")
    session = Session(
        game=decode(saved.state, type=game_named(saved.kind)),
        started=saved.started,
        last=saved.now,
        prize_decided=saved.prize_decided,
        prize_winners=saved.prize_winners,
        goes=saved.goes,
        results=saved.results,
    )
    return replace(_past_pulsing(saved.claim), behind=session) if saved.claim else session


def _past_pulsing(prize: PrizeScreen) -> PrizeScreen:
    """Finish a claim that was under way, since the prize pin may already have pulsed for it."""
    return replace(prize, phase="claimed") if prize.phase == "claiming" else prize
