"""Attract mode: the title, the real games playing themselves, and their high scores."""

import dataclasses
from collections.abc import Collection

from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, cues, replace
from kiosk.core.buttons import panel_order
from kiosk.core.screen import NEVER, Goto, StateFields
from kiosk.games.game import Party
from kiosk.games.registry import game_named, on_menu
from kiosk.screens.scores.screen import ScoresScreen
from kiosk.screens.session.screen import Session

PAGE = 7.0
"""Seconds for which the title or a page of scores is shown."""
DEMO = 20.0
"""Seconds for which a demo plays."""
_DEMO_PAUSE = 0.8
"""Seconds between the moves of the demo's player."""
_DEMO_RESULT_PAUSE = 2.4
"""Seconds for which the demo's player looks at a result."""


class IdleScreen(Screen, frozen=True):
    """The base of the screens shown while nobody is playing. Any press opens the menu."""

    def headline(self, ctx: Context) -> str:
        return ctx.settings.booth.title

    def controls(self, ctx: Context) -> Controls:
        return dict.fromkeys(ctx.settings.buttons, N_("Press any button to play"))

    def press(self, button: Button, update: Update) -> Screen:
        update.play(cues.CHOOSE)
        return Goto("menu")

    def idle_timeout(self, ctx: Context) -> float:
        return NEVER


class RestScreen(IdleScreen, frozen=True):
    """A dim, silent screen for when nobody has played for a long time."""

    NAME = "rest"
    MUSIC = None

    def lamps(self, ctx: Context, anim: Animator) -> Collection[Button]:
        return [ROLL]


class AttractScreen(IdleScreen, frozen=True, kw_only=True):
    """The screen that cycles through the title, a demo and the high scores of each game."""

    NAME = "attract"

    entered: float
    """When attract mode began."""
    since: float
    """When the page began."""
    page: int = 0
    """The page's number. Each game in turn has three: the title, the demo and the scores."""
    showing: Screen | None = None
    """The demo or the scores, or None for the title."""
    next_move: float = NEVER
    """When the demo's player next presses or releases a button."""
    holding: Button | None = None
    """The button that the demo's player is holding down."""

    @classmethod
    def open(cls, update: Update) -> "AttractScreen":
        """Return the first title page, and clear the caption."""
        update.say()
        return cls(entered=update.now, since=update.now)

    @property
    def scene(self) -> str:
        return f"attract {self.showing and self.showing.scene}"

    def state_fields(self, ctx: Context) -> StateFields:
        return {"showing": self.showing.scene if self.showing else "title"}

    def lamps(self, ctx: Context, anim: Animator) -> Collection[Button]:
        """Return the lamps of a chase along the panel, or all of them with reduced motion."""
        if anim.reduced_motion:
            return self.controls(ctx)
        return panel_order(len(ctx.stations))[anim.count(1 / 3, self.entered) % 3 :: 3]

    def _page_ends(self) -> float:
        return self.since + (DEMO if isinstance(self.showing, Session) else PAGE)

    def _rests_at(self, ctx: Context) -> float:
        return self.entered + (ctx.settings.timeouts.rest or NEVER)

    def due(self, ctx: Context) -> float:
        demo = self.showing.due(dataclasses.replace(ctx, writing=False)) if self.showing else NEVER
        return min(self._page_ends(), self._rests_at(ctx), self.next_move, demo)

    def tick(self, update: Update) -> Screen:
        if update.now >= self._rests_at(update):
            return RestScreen()
        sandbox = update.sandbox(seed=round(update.now * 1000))
        if update.now >= self._page_ends():
            sandbox.say()
            attract = self._next_page(sandbox)
        elif isinstance(self.showing, Session) and update.now >= self.next_move:
            attract = self._move(self.showing, sandbox)
        else:
            attract = replace(self, showing=self.showing and self.showing.tick(sandbox))
        update.caption = sandbox.caption
        return attract

    def _next_page(self, update: Update) -> "AttractScreen":
        games, page = on_menu(update.settings), self.page + 1
        name = games[page // 3 % len(games)]
        title = AttractScreen(entered=self.entered, since=update.now, page=page)
        if page % 3 == 1:
            players = update.stations[: min(2, game_named(name).MOST_PLAYERS)]
            demo = Session.start(name, Party(tuple(players)), update)
            return replace(title, showing=demo, next_move=update.now + _DEMO_PAUSE)
        if page % 3 == 2:
            scores = replace(title, showing=ScoresScreen(game=name, since=update.now))
            return scores if game_named(name).has_scores(update.books) else title._next_page(update)
        return title

    def _move(self, demo: Session, update: Update) -> "AttractScreen":
        """Make the demo player's next move. It holds Roll until the move after."""
        later = replace(self, next_move=update.now + _DEMO_PAUSE, holding=None)
        if self.holding:
            return replace(later, showing=demo.release(self.holding, update))
        controls = demo.controls(update)
        if (
            not controls
            or demo.game.outcome
            or update.now < demo.game.last_win[0] + _DEMO_RESULT_PAUSE
        ):
            return later
        button = demo.game.demo_press(controls, update.rng)
        if button not in controls:
            return later
        pressed = demo.press(button, update)
        if button == ROLL:
            return replace(later, showing=pressed, holding=button)
        return replace(later, showing=pressed.release(button, update))
