"""The class that a game's logic derives from."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from msgspec import UNSET, UnsetType

from kiosk.core import N_, Button, Context, Controls, Update, _, cues, replace
from kiosk.core.button_labels import START
from kiosk.core.money import money
from kiosk.core.players import Player
from kiosk.core.rng import Rng
from kiosk.core.screen import LONG_AGO, NEVER, StateFields
from kiosk.core.state import State
from kiosk.games.outcome import Outcome, by_score
from kiosk.games.part import Part, parts_of
from kiosk.resources.assets import Music
from kiosk.settings.schema import Settings
from kiosk.stall.marks import Ladder
from kiosk.storage.books import Books

JOIN = N_("Join")
"""The label of a button that takes a free seat."""


def player(station: int) -> str:
    """Return a player's name: their guest's, or else a translated one, such as `Rabbit`."""
    return Player(station).name


short_name = player
"""Every name is short enough for where there is little room."""


class Party(State, frozen=True):
    """The players who are about to start a game."""

    stations: tuple[int, ...]
    """Their stations, in the order of joining. There is at least one."""
    seat_guessed: bool = False
    """Whether the only seat is a guess, as no station has been pressed. A game may correct it."""
    sharing: bool = False
    """Whether two people take turns at one station. See `Game.ONE_STATION`."""
    closed: bool = False
    """Whether nobody else may join, as in the final."""

    @property
    def people(self) -> int:
        """How many people there are."""
        return len(self.stations) + self.sharing

    @property
    def seats(self) -> tuple[int, ...]:
        """Each person's station."""
        return (self.stations * 2)[: self.people]

    @property
    def players(self) -> tuple[Player, ...]:
        """Each person. Two who share a station are players 1 and 2."""
        return tuple(map(Player, (1, 2) if self.sharing else self.stations))


class WayToPlay(NamedTuple):
    """A card on the rules page, with its untranslated name and the words under it."""

    name: str
    note: str


class EndState(State, frozen=True):
    """What the default `Game.leave` and `Game.finish` have noted."""

    left: tuple[int, ...] = ()
    """The stations that have left."""
    outcome: Outcome | None = None
    since: float = LONG_AGO
    """When the game ended."""


class Game(State, frozen=True, kw_only=True):
    """A game in progress. It is frozen: methods that take an `Update` return the next state.

    It is stored as JSON after every change, so its fields must be plain data. By default,
    presses and time go to each `Part` that it holds in a field, such as the kit's `Throw`.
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
    end_state: EndState | UnsetType = UNSET
    """Who has left, and how it ended. It is not stored until `leave` or `finish` sets it."""

    def __init_subclass__(cls, **options: Any) -> None:
        """Let the default `leave` end a game that also works out an `outcome` of its own."""
        super().__init_subclass__(**options)
        if (own := vars(cls).get("outcome")) and cls.leave is Game.leave:

            def outcome(self: Game) -> Any:
                return end_of(self).outcome or own.__get__(self)

            cls.outcome = property(outcome)  # type: ignore[assignment, method-assign]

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
        return START

    @classmethod
    def has_quick_table(cls) -> bool:
        """Return whether a quick go opens in the game itself, which then shows its own rules.

        Such a game seats newcomers, and records nothing until its first throw. Its `scores` must
        hide nothing, as one that touches a mark wins at once. The dice games return True.
        """
        return False

    @classmethod
    def showcase(cls, update: Update) -> Self | None:
        """Return a game that is about to reach its top win, for attract to show as a demo."""
        return None

    @classmethod
    def has_bank(cls) -> bool:
        """Return whether a score grows from `table.starting_bank`, and so is scaled by it."""
        return False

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
    def has_prize_for(cls, people: int) -> bool:
        """Return whether anyone can win a prize when this many people play."""
        return people <= cls.MOST_PLAYERS_FOR_A_PRIZE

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

    # The guests' standings.

    @classmethod
    def has_standings(cls) -> bool:
        """Return whether a guest's go counts towards the standings. By default it does not."""
        return False

    def counts_in_standings(self, seat: int) -> bool:
        """Return whether this player's go counts. It is asked as the go begins."""
        return self.has_standings()

    def standings_points(self, seat: int, outcome: Outcome, settings: Settings) -> int:
        """Return the points of a go that has ended, even by leaving or at the time-out.

        By default they are the player's final bank. `table.starting_bank` is a middling score.
        """
        return outcome.banks.get(seat, 0)

    @classmethod
    def standings_points_by_place(cls, settings: Settings) -> tuple[int, ...]:
        """Return each place's points, best first, if a go scores by place. By default, none."""
        return ()

    # Current state.

    @property
    def scores(self) -> dict[int, int]:
        """Each seat's money or points now. A game can declare it as a field."""
        return dict.fromkeys(self.occupied, 0)

    @property
    def outcome(self) -> Outcome | None:
        """How it ended, or None during play. By default there is one after `finish`."""
        return end_of(self).outcome

    @property
    def occupied(self) -> tuple[int, ...]:
        """The stations that have played, at least one. By default they are those in `scores`."""
        return tuple(self.scores)

    @property
    def playing(self) -> tuple[int, ...]:
        """The stations in `occupied` that have not gone through the default `leave`."""
        return tuple(station for station in self.occupied if station not in end_of(self).left)

    @property
    def busy(self) -> bool:
        """Whether play is waiting for one of its parts, as for dice in the air."""
        return any(part.busy for part in parts_of(self).values())

    @property
    def roster(self) -> tuple[Player, ...]:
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
        return any(part.secret for part in parts_of(self).values()) and not self.outcome

    @property
    def last_win(self) -> tuple[float, tuple[int, ...]]:
        """When the last result was shown, and the stations whose lamps flash for it."""
        return next(filter(None, (part.last_win for part in parts_of(self).values())), (0.0, ()))

    @property
    def celebrating(self) -> bool:
        """Whether its top win is being shown, which takes over the music and all the lamps."""
        return any(part.celebrating for part in parts_of(self).values()) and not self.outcome

    @property
    def current_music(self) -> Music:
        """The tune to play now. By default it is always `MUSIC`."""
        return self.MUSIC

    @property
    def awaits_press(self) -> bool:
        """Whether it is `due` only at a time limit for someone's press. A replay settles there."""
        return False

    @property
    def extra_idle_time(self) -> float:
        """Seconds to add to the time-out, as it has been playing by itself since the last press."""
        return 0.0

    @abstractmethod
    def headline(self, ctx: Context) -> str:
        """Return the translated main line: the prompt during play, and then the ending.

        `super().headline(ctx)` says who has won or, during play, gives the title.
        """
        if not self.outcome:
            return _(self.TITLE)
        winners = [result for result in self.outcome.ranking(self.roster) if result.won]
        if len(winners) != 1:
            return _("A draw") if winners else _(cues.BETTER_LUCK.text)
        text = _("{player} is top with {amount}") if self.roster[1:] else _("You win {amount}")
        amount = self.score_text(winners[0].score, ctx.settings)
        return text.format(player=winners[0].player.name, amount=amount)

    def public_progress(self, ctx: Context) -> str:
        """Return a few translated words for the room's board, such as `Round 4 of 10`."""
        return ""

    def prompts(self, ctx: Context) -> dict[int, tuple[str, ...]]:
        """Return the translated lines that each station alone is shown, for `kiosk replay`."""
        return {}

    def state_fields(self) -> StateFields:
        """Return its own fields for the `state` line of `kiosk replay`."""
        return {}

    @abstractmethod
    def controls(self, ctx: Context) -> Controls:
        """Return the buttons that do something now. They are lit, and all others are refused.

        `super().controls(ctx)` gives those of its parts or, if any is busy or secret, only theirs.
        """
        offers = () if self.outcome else (part.controls(ctx) for part in _active(self).values())
        return {button: label for offer in offers for button, label in offer.items()}

    # Presses and time.

    @abstractmethod
    def press(self, button: Button, update: Update) -> Self:
        """Handle one of the `controls` going down. `super().press` passes it to a part."""
        for name, part in _active(self).items():
            if button in part.controls(update):
                return _with_part(self, name, part.press(button, update), update)
        return self

    def release(self, button: Button, update: Update) -> Self:
        """Handle any button coming up."""
        return _each_part(self, lambda part: part.release(button, update), update).drop(button)

    def drop(self, button: Button) -> Self:
        """Handle a button that is no longer held though nobody let go, as when it has stuck."""
        return _each_part(self, lambda part: part.drop(button))

    def tap_actions(self, station: int, ctx: Context) -> dict[str, str]:
        """Return the untranslated labels, by name, of what a station could do by holding a button.

        While it `may_leave`, they are offered under "More", for those who cannot hold one.
        """
        return {}

    def do_tap_action(self, station: int, action: str, update: Update) -> Self:
        """Carry out one of the `tap_actions`."""
        return self

    def due(self, ctx: Context) -> float:
        """Return the time at which `tick` should next be called."""
        return min((part.due(ctx) for part in parts_of(self).values()), default=NEVER)

    def tick(self, update: Update) -> Self:
        """Handle the time that was `due`. The new state must be due later, or never."""
        return _each_part(
            self, lambda part: part.tick(update) if part.due(update) <= update.now else part, update
        )

    def delayed(self, seconds: float) -> Self:
        """Return the game with its deadlines put off, after it has been paused for this long."""
        return _each_part(self, lambda part: part.delayed(seconds))

    def after_part(self, part: Part, update: Update) -> Self:
        """Handle a part finishing: its dice have landed, or its picks or result have been shown."""
        return self

    def demo_press(self, controls: Controls, rng: Rng) -> Button | None:
        """Return the button that a player in attract's demo presses, or None to wait."""
        return rng.pick(list(controls))

    # Ending and leaving.

    def finish(self, update: Update, ending: str = "finished") -> Self:
        """Return the game ended, with a fanfare. The highest of the `scores` wins, if above 0."""
        outcome = by_score(ending, self.roster, self.scores)
        update.play(cues.FANFARE if outcome.winners else cues.GAME_OVER)
        update.say(cues.WELL_PLAYED if outcome.winners else cues.BETTER_LUCK)
        return replace(self, end_state=EndState(end_of(self).left, outcome, update.now))

    def may_leave(self, station: int) -> bool:
        """Return whether holding red and blue at this station asks to leave."""
        return station in self.playing and not self.busy and not self.outcome

    def undo(self, station: int, before: Self) -> Self:
        """Take back the two presses of that hold. `before` is the game before the first.

        By default they stand, since going back to `before` would undo other players' moves too.
        """
        return self

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        """Return the number of the player who would leave, and what that would cost them."""
        return station, _("You keep your score.")

    def leave(self, station: int, update: Update) -> Self:
        """Handle a player confirming that they leave. By default, the last to go ends the game."""
        game = replace(self, end_state=EndState((*end_of(self).left, station)))
        if not game.playing:
            return game.finish(update, "left")
        return _each_part(game, lambda part: part.without(station, update), update)

    def skip_to_outcome(self, update: Update) -> Self:
        """Return the game ended, if all that is left of it is showing its last result."""
        return self

    def cut_short(self, update: Update) -> Outcome:
        """Return the outcome when the game has to end now, as at the time-out."""
        return by_score("abandoned", self.roster, self.scores)

    def call_off(self, update: Update) -> Outcome:
        """Return the outcome when the operator or a fault ends the game, which costs no forfeit."""
        return self.cut_short(update)


G = TypeVar("G", bound=Game)


def end_of(game: Game) -> EndState:
    """Return a game's `end_state`, which is empty until `leave` or `finish` has set it."""
    return game.end_state or EndState()


def _active(game: Game) -> dict[str, Part]:
    """Return the parts that may take a press: those that are busy or secret, or else all."""
    parts = parts_of(game)
    return {name: part for name, part in parts.items() if part.busy or part.secret} or parts


def _each_part(game: G, change: Callable[[Part], Part], update: Update | None = None) -> G:
    """Return the game with `change` applied to each of its parts in turn."""
    for name in parts_of(game):
        if isinstance(part := getattr(game, name), Part):  # `after_part` may have replaced it.
            game = _with_part(game, name, change(part), update)
    return game


def _with_part(game: G, name: str, part: Part, update: Update | None) -> G:
    """Return the game with a new part in this field. Given an update, report one that finished."""
    finished = getattr(game, name).busy and not part.busy
    changes: dict[str, Any] = {name: part}
    game = replace(game, **changes)
    return game.after_part(part, update) if finished and update else game
