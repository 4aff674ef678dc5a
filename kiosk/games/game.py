"""The class that a game's logic derives from."""

from abc import abstractmethod
from typing import ClassVar, NamedTuple, Self

from kiosk.core import N_, Button, Context, Controls, Update, _, cues
from kiosk.core.money import money
from kiosk.core.players import Player
from kiosk.core.rng import Rng
from kiosk.core.screen import NEVER, StateFields
from kiosk.core.state import State
from kiosk.games.outcome import Outcome
from kiosk.resources.assets import Music
from kiosk.settings.schema import Settings
from kiosk.stall.marks import Ladder
from kiosk.storage.books import Books

JOIN = N_("Join")
"""The label of a button that takes a free seat."""


def player(station: int) -> str:
    """Return a player's translated name, such as `Player 2`."""
    return Player(station).name


def short_name(station: int) -> str:
    """Return a player's name for where there is little room, such as `P2`."""
    return Player(station).short_name


class Party(State, frozen=True):
    """The players who are about to start a game."""

    stations: tuple[int, ...]
    """Their stations, in the order of joining. There is at least one."""
    seat_guessed: bool = False
    """Whether the only seat is a guess, as no station has been pressed. A game may correct it."""
    sharing: bool = False
    """Whether two people take turns at one station. See `Game.ONE_STATION`."""

    @property
    def people(self) -> int:
        """How many people there are."""
        return len(self.stations) + self.sharing

    @property
    def players(self) -> tuple[Player, ...]:
        """Each person. Two who share a station are players 1 and 2."""
        return tuple(map(Player, (1, 2) if self.sharing else self.stations))


class WayToPlay(NamedTuple):
    """A card on the rules page, with its untranslated name and the words under it."""

    name: str
    note: str


class Game(State, frozen=True, kw_only=True):
    """A game in progress. It is frozen: methods that take an `Update` return the next state.

    It is stored as JSON after every change, so its fields must be plain data.
    """

    NAME: ClassVar[str]
    """Its entry point's name, by which settings and records know it."""
    TITLE: ClassVar[str]
    """Its untranslated name on the screen."""
    BLURB: ClassVar[str]
    """One line for its card on the menu. Like `TITLE`, it is translated where it is shown."""
    MUSIC: ClassVar[Music] = cues.ATTRACT
    MOST_PLAYERS: ClassVar[int] = 4
    MOST_PLAYERS_FOR_A_PRIZE: ClassVar[int] = 4
    """With more players than this, nobody can win a prize, and the rules page says so."""

    ONE_STATION: ClassVar[tuple[WayToPlay, WayToPlay] | None] = None
    """What red and blue choose on a cabinet with one station: to play alone, or to take turns."""
    SCORES_TITLE: ClassVar[str] = N_("High scores")
    """The untranslated heading of its page of scores."""

    prize_ladder: Ladder | None = None
    """What this go can win. The kiosk sets it, just after `start`."""

    # Before it starts.

    @classmethod
    @abstractmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        """Return the three translated lines of the rules page."""

    @classmethod
    @abstractmethod
    def start(cls, party: Party, update: Update) -> Self:
        """Return a new game for these players."""

    @classmethod
    def start_label(cls, players: int) -> str:
        """Return Roll's label on the rules page, once so many have joined."""
        return N_("Start")

    @classmethod
    def showcase(cls, update: Update) -> Self | None:
        """Return a game that is about to reach its top win, for attract to show as a demo."""
        return None

    @classmethod
    def has_scores(cls, books: Books) -> bool:
        """Return whether its page of scores is worth showing in attract."""
        return bool(books.all_time.top(cls.NAME))

    @classmethod
    def score_text(cls, score: int, settings: Settings) -> str:
        """Return a score as the screen writes it. By default it is money."""
        return money(score, settings)

    # Prizes. These hooks see one prize in `settings.prizes`, with its mark as `cash_out`.

    @classmethod
    def has_marks(cls) -> bool:
        """Return whether a prize is won by a bank that reaches its mark, as in the dice games.

        If so, every size can be won. If not, only the smallest can.
        """
        return False

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        """Return what the rules page promises, or "" if these settings give it no prizes."""
        return ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        """Return a line for the operator that says how often its prize is won."""
        return f"{_(cls.TITLE)}: {_('Unknown')}"

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        """Return whether a winner, who ends with this bank, has earned a prize."""
        return False

    # Current state.

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How it ended, or None during play. The summary shows once there is one."""

    @property
    @abstractmethod
    def occupied(self) -> tuple[int, ...]:
        """The stations that have played, of which there is at least one."""

    @property
    def players(self) -> tuple[Player, ...]:
        """Everyone who has played. A game adds the computer, or a station's second person."""
        return tuple(map(Player, self.occupied))

    @property
    def outcome_so_far(self) -> Outcome | None:
        """The outcome so far, once some have left and others play on."""
        return None

    @property
    def screen(self) -> str:
        """What `kiosk replay` gives as the `screen` during play."""
        return "play"

    @property
    def secret(self) -> bool:
        """Whether the kiosk must hide which of a station's buttons is pressed."""
        return False

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        """When the last result was shown, and the stations whose lamps flash for it."""
        return 0.0, ()

    @property
    def celebrating(self) -> bool:
        """Whether its top win is being shown, which takes over the music and all the lamps."""
        return False

    @abstractmethod
    def headline(self, ctx: Context) -> str:
        """Return the translated main line: the prompt during play, and then the ending."""

    def prompts(self, ctx: Context) -> dict[int, tuple[str, ...]]:
        """Return the translated lines that each station alone is shown, for `kiosk replay`."""
        return {}

    def state_fields(self) -> StateFields:
        """Return its own fields for the `state` line of `kiosk replay`."""
        return {}

    @abstractmethod
    def controls(self, ctx: Context) -> Controls:
        """Return the buttons that do something now. They are lit, and all others are refused."""

    # Presses and time.

    @abstractmethod
    def press(self, button: Button, update: Update) -> Self:
        """Handle one of the `controls` going down."""

    def release(self, button: Button, update: Update) -> Self:
        """Handle any button coming up."""
        return self.drop(button)

    def drop(self, button: Button) -> Self:
        """Handle a button that is no longer held though nobody let go, as when it has stuck."""
        return self

    def due(self, ctx: Context) -> float:
        """Return the time at which `tick` should next be called."""
        return NEVER

    def tick(self, update: Update) -> Self:
        """Handle the time that was `due`. The new state must be due later, or never."""
        return self

    def delayed(self, seconds: float) -> Self:
        """Return the game with its deadlines put off, after it has been paused for this long."""
        return self

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        """Return the button that a player in attract's demo presses, or None to wait."""
        return rng.pick(list(controls))

    # Leaving.

    @abstractmethod
    def may_leave(self, station: int) -> bool:
        """Return whether holding red and blue at this station asks to leave."""

    def undo(self, station: int, before: Self) -> Self:
        """Take back the two presses of that hold. `before` is the game before the first.

        By default they stand, since going back to `before` would undo other players' moves too.
        """
        return self

    @abstractmethod
    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        """Return the number of the player who would leave, and what that would cost them."""

    @abstractmethod
    def leave(self, station: int, update: Update) -> Self:
        """Handle a player confirming that they leave."""

    @abstractmethod
    def cut_short(self, update: Update) -> Outcome:
        """Return the outcome when the game has to end now, as at the time-out."""

    def call_off(self, update: Update) -> Outcome:
        """Return the outcome when the operator or a fault ends the game, which costs no forfeit."""
        return self.cut_short(update)
