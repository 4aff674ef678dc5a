"""Converts the game in progress to the JSON that is stored, and back."""

import logging

from msgspec import DecodeError, Raw, Struct, json
from msgspec.structs import asdict

from kiosk.core import Screen, replace
from kiosk.core.state import State
from kiosk.flow.order import Flow
from kiosk.games.registry import game_named, installed
from kiosk.screens.guests.screen import CardNameScreen
from kiosk.screens.session.screen import Session

log = logging.getLogger(__name__)

TRIES = 5
"""Starts in a row that may die on one saved state before it is given up."""


class SavedGame(State, frozen=True):
    """A screen that is `SAVED`, with what is to follow it."""

    screen: Screen
    flow: Flow
    now: float
    """The kiosk's clock, which carries on from here so that the state's times stay true."""

    tries: int = 0
    lag: float = 0.0
    """Seconds by which the slow pace has put `now` behind real time."""
    unshown: bool = False
    """Whether the books may count a throw or a pick that has yet to be shown."""


class _Stored(Struct, frozen=True, kw_only=True):
    """The stored form. A change to it, or to a screen's fields, needs a migration."""

    now: float
    tries: int
    lag: float = 0.0
    unshown: bool = False
    """`Books.counts_unshown` reads this too."""
    flow: Flow
    """The flow without its `session`, as the type of a game's state depends on `flow.game`."""

    screens: dict[str, Raw]
    """The current screen by its `NAME`, and after it any game that is waiting behind it."""


def save(saved: SavedGame) -> bytes:
    """Return the JSON for a game in progress."""
    flow, screens = replace(saved.flow, session=None), {}
    for screen in filter(None, (saved.screen, saved.flow.session)):
        if isinstance(screen, Session):
            flow = replace(flow, game=screen.game.NAME)
            screen = replace(screen, leaver=0, unsaid=())
        elif isinstance(screen, CardNameScreen):
            screen = screen.blank
        screens[screen.NAME] = Raw(json.encode(screen))
    stored = _Stored(
        now=saved.now,
        tries=saved.tries,
        lag=saved.lag,
        unshown=saved.unshown,
        flow=flow,
        screens=screens,
    )
    return json.encode(stored)


def restore(data: bytes | None) -> SavedGame | None:
    """Return the stored game, unless it is unreadable or keeps crashing the kiosk."""
    if not data:
        return None
    try:
        stored = json.decode(data, type=_Stored)
        screen, *behind = (_screen(*each, stored.flow.game) for each in stored.screens.items())
    except (DecodeError, ValueError) as error:
        # The stored text is never logged, as it can hold a secret pick.
        log.error("The game in progress cannot be read: %s", error)
        return None
    if stored.tries >= TRIES:
        log.error("The game in progress has stopped the kiosk %d times", TRIES)
        return None
    session = next((each for each in behind if isinstance(each, Session)), None)
    flow = replace(stored.flow, session=session)
    return SavedGame(screen, flow, stored.now, stored.tries, stored.lag, stored.unshown)


def _screen(name: str, state: Raw, game: str) -> Screen:
    """Return the `SAVED` screen of this name. Raises `ValueError` if there is none."""
    kinds: list[type[Screen]] = [Session, CardNameScreen, *Screen.__subclasses__()]
    [kind] = (kind for kind in kinds if kind.SAVED and name == kind.NAME)
    if kind is not Session:
        return json.decode(state, type=kind).restored()
    if game not in installed().plugins:
        raise ValueError(f"there is no game called {game!r}")

    class SessionOfGame(Session, frozen=True, kw_only=True):
        __annotations__ = {"game": game_named(game)}

    # Not strict, so that a game that has put 5.0 in an `int` field still comes back.
    return Session(**asdict(json.decode(state, type=SessionOfGame, strict=False))).restored()
