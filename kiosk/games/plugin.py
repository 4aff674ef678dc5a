"""The object that a package's entry point names, to add a game to the kiosk."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from inspect import isabstract
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from kiosk.core import Context, Update
from kiosk.core.buttons import ButtonKind
from kiosk.core.players import Player
from kiosk.games.game import Game
from kiosk.games.late import Late
from kiosk.resources.assets import Assets, Line, Lines
from kiosk.settings.catalogue import Setting
from kiosk.settings.schema import Settings
from kiosk.stall.measures import Figures
from kiosk.storage.books import Ledger

if TYPE_CHECKING:
    from kiosk.graphics import Box, Colour, Stage

G = TypeVar("G", bound=Game)

_ICON = Late("kiosk.games.kit.pictures:icon")
_DIAGRAM = Late("kiosk.games.kit.pictures:diagram")
_PODIUM = Late("kiosk.games.kit.podium:summary")


class Step(NamedTuple):
    """One step of a `Lesson`: a button, and a few untranslated words on what it does."""

    button: ButtonKind
    words: str | Callable[[Settings], str]
    """The words, or a function that returns them if they depend on the settings."""

    def words_for(self, settings: Settings) -> str:
        """Return the untranslated words."""
        return self.words if isinstance(self.words, str) else self.words(settings)


class Lesson(NamedTuple):
    """A short film for the rules page, in which each step's button is pressed in turn."""

    steps: tuple[Step, Step, Step]
    draw: Callable[[Stage, Box, int, float, Context], None]
    """Draws what happens, given the step's number from 0 and the time of its press.

    Each step is shown for at least two seconds after its press.
    """


def _scores(game: Game, ctx: Context) -> dict[Player, str]:
    """Return each player's score as the game writes it, or nothing if it keeps no `scores`."""
    scores = {} if type(game).scores is Game.scores else game.scores
    players = (player for player in game.roster if player.seat in scores)
    return {player: game.score_text(scores[player.seat], ctx.settings) for player in players}


class SpokenRules(NamedTuple):
    """What the host reads aloud about a game, for players who cannot read."""

    title: Line | None = None
    """Its name and a few words on it, for when it is highlighted on the menu."""
    steps: tuple[Lines, Lines, Lines] = ((), (), ())
    """The lines to speak, in order, during each step of its `Lesson` or for each of its rules."""


@dataclass(frozen=True, kw_only=True)
class Plugin(Generic[G]):
    """A game's logic class, with its drawing functions, settings and assets.

    Only `game` and `draw` are required. Any function can be a `Late` one.
    """

    game: type[G]
    colour: Colour = (84, 40, 140)
    """The colour of its card on the menu. It must be dark enough for cream and gold text."""
    draw: Callable[[Stage, G, Context], None]
    """Draws the game in play: everything above the button hints."""
    icon: Callable[[Stage, Box], None] = _ICON
    """Draws its picture on the menu."""
    diagram: Lesson | Callable[[Stage, Box, Context], None] = _DIAGRAM
    """What the rules page shows: a lesson, or a still picture that goes beside `Game.rules`."""
    spoken_rules: SpokenRules = SpokenRules()  # noqa: RUF009 - it is a tuple
    """What the host reads aloud on the menu and the rules page. By default there is nothing."""
    summary: Callable[[Stage, G, Box, Context], None] = _PODIUM
    """Draws what goes under the headline when it has ended. The default is the podium."""
    score_board: Callable[[Stage, Box, Context], None] | None = None
    """Draws its page of scores, in place of the high-score tables."""
    large_scores: Callable[[G, Context], dict[Player, str]] = _scores
    """Returns a short score for each player, for large text. By default they are its `scores`."""
    preload: Callable[[Stage, Update], Iterator[None]] | None = None
    """Draws what a few demo rounds might miss, such as a rare ending, so that it is cached.

    It yields between steps. The update is a sandbox, so it may play a game to reach a state.
    """
    figures: Callable[[Ledger], Figures] = lambda _ledger: Figures()
    """Returns its own lines for `kiosk stats`, and rows for the CSV."""
    settings: Sequence[Setting[Any]] = ()
    """The settings that it adds to the settings file."""
    assets: Assets | None = None
    """The folder that holds its translations."""
    menu_order: int = 100
    """Lower numbers come first on the menu."""

    def __post_init__(self) -> None:
        texts = {name: getattr(self.game, name, None) for name in ("NAME", "TITLE", "BLURB")}
        missing = [f"{name} = '...'" for name, text in texts.items() if not isinstance(text, str)]
        if self.game.scores is Game.scores and self.game.occupied is Game.occupied:
            missing.append("scores (or occupied)")
        if missing or isabstract(self.game):
            missing += sorted(self.game.__abstractmethods__)
            raise TypeError(f"{self.game.__name__} must define {', '.join(missing)}")
