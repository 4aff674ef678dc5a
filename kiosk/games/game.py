"""What the kiosk asks of a game."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from types import ModuleType
from typing import ClassVar, Self

from kiosk.flow.buttons import Controls
from kiosk.flow.luck import Luck
from kiosk.flow.screen import NEVER, Facts, Value
from kiosk.flow.turn import Moment, Turn
from kiosk.language import N_, _
from kiosk.settings.schema import Settings

JOIN = N_("Join")


Wager = tuple[float, int]
"""A bet's chance of winning, and its profit for each unit staked."""


def player(station: int) -> str:
    return _("Player {number}").format(number=station)


def short_name(station: int) -> str:
    return _("P{number}").format(number=station)


class Party(Value, frozen=True):
    """Who is about to play."""

    stations: tuple[int, ...]
    assumed: bool = False
    """Nobody has pressed a station, so the first one pressed takes over the only seat."""
    sharing: bool = False
    """Two people take turns at one station."""


class Outcome(Value, frozen=True, kw_only=True):
    """How a game ended."""

    ending: str
    """The name under which the books count it."""
    winners: tuple[int, ...] = ()
    banks: dict[int, int] = {}  # noqa: RUF012 - msgspec copies an empty default
    """What each station cashed out with, in a game played for money."""
    beat_the_house: bool = False
    playing_on: tuple[int, ...] = ()
    """Stations whose banks are not final, because the game has ended only for the others."""


class Game(Value, frozen=True):
    """A game in progress: plain data, stored after every change. See `Screen` for the verbs."""

    NAME: ClassVar[str]
    TITLE: ClassVar[str]
    BLURB: ClassVar[str]
    DUEL: ClassVar[bool] = False
    """It is for two, and has a trust meter instead of high scores."""

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        """The three lines of the rules page."""
        raise NotImplementedError

    @classmethod
    def wagers(cls, settings: Settings) -> tuple[Wager, ...]:
        """The bets from which a prize's chances are worked out, the usual one first."""
        return ()

    @classmethod
    def start(cls, party: Party, turn: Turn) -> Self:
        raise NotImplementedError

    @property
    def outcome(self) -> Outcome | None:
        """Once there is one, the summary shows. A press can still take it back."""
        raise NotImplementedError

    @property
    def occupied(self) -> tuple[int, ...]:
        """The stations that have played."""
        raise NotImplementedError

    @property
    def standing(self) -> Outcome | None:
        """How things stand, in a game that some can leave while others play on."""
        return None

    @property
    def screen(self) -> str:
        return "play"

    @property
    def secret(self) -> bool:
        return False

    @property
    def cheer(self) -> tuple[float, tuple[int, ...]]:
        """When the last result was shown, and the stations whose lamps celebrate it."""
        return 0.0, ()

    def headline(self, moment: Moment) -> str:
        raise NotImplementedError

    def facts(self) -> Facts:
        raise NotImplementedError

    def controls(self, moment: Moment) -> Controls:
        raise NotImplementedError

    def press(self, button: str, turn: Turn) -> Self:
        raise NotImplementedError

    def release(self, button: str, turn: Turn) -> Self:
        return self.drop(button)

    def drop(self, button: str) -> Self:
        return self

    def due(self, moment: Moment) -> float:
        return NEVER

    def tick(self, turn: Turn) -> Self:
        return self

    def delayed(self, seconds: float) -> Self:
        """The game with its deadlines put off, after it has been paused for this long."""
        return self

    def may_leave(self, station: int) -> bool:
        """Whether holding red and blue at this station asks to leave."""
        raise NotImplementedError

    def undo(self, station: int, before: Self) -> Self:
        """Takes back what this station's presses have changed since `before`."""
        return before

    def leaving(self, station: int, moment: Moment) -> tuple[int, str]:
        """The player who would leave from this station, and what it would mean for them."""
        raise NotImplementedError

    def leave(self, station: int, turn: Turn) -> Self:
        raise NotImplementedError

    def cut_short(self, turn: Turn) -> Outcome:
        """The outcome if the game has to end now."""
        raise NotImplementedError

    def demo_press(self, controls: Controls, luck: Luck) -> str:
        """Which of these buttons a player in attract mode presses."""
        return luck.pick(list(controls))


def part(name: str, module: str) -> ModuleType:
    """One of the modules in a game's folder."""
    return import_module(f"kiosk.games.{name.replace('-', '_')}.{module}")


@cache
def game_named(name: str) -> type[Game]:
    game: type[Game] = part(name, "play").GAME
    return game
