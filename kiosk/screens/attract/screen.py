"""Attract mode: the title, standings, slides, a jackpot, games playing themselves, and scores."""

import dataclasses
from collections.abc import Collection

from kiosk.animator import Animator
from kiosk.contest.final import Phase
from kiosk.core import N_, ROLL, Button, Controls, Screen, cues, replace
from kiosk.core.buttons import panel_order
from kiosk.core.files import Picture
from kiosk.core.screen import NEVER, Done, Exit, StateFields
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games.faults import FAULTS
from kiosk.games.game import Party
from kiosk.games.registry import game_named, on_menu
from kiosk.screens.final.news import FinalNews, news
from kiosk.screens.scores.screen import ScoresScreen
from kiosk.screens.session.screen import Session
from kiosk.screens.standings.screen import ROWS, StandingsScreen
from kiosk.storage.changes import Score

PAGE = 7.0
"""Seconds for which the title, a slide or a page of scores is shown."""
DEMO = 20.0
"""Seconds for which a demo plays."""
NEWS = 15.0
"""Seconds for which the final's page is shown."""
_PAGES = (
    "title", "final", "leaders", "the rest", "slide", "jackpot", "demo", "final", "slide", "scores",
)  # fmt: skip
"""Each game's pages, in order. One that has nothing to show is passed over."""
_FINAL_IS_ON = "calling", "playing"
"""The phases of the final in which attract shows only its page, and the leaders."""
_CALL_AFTER = 0.4
"""Seconds into a title page at which the host calls out, when the wipe has finished."""
_DEMO_PAUSE = 0.8
"""Seconds between the moves of the demo's player."""
_DEMO_RESULT_PAUSE = 2.4
"""Seconds for which the demo's player looks at a result."""


class IdleScreen(Screen, frozen=True):
    """The base of the screens shown while nobody is playing. Any press ends them."""

    def headline(self, ctx: ScreenContext) -> str:
        return ctx.settings.booth.title

    def controls(self, ctx: ScreenContext) -> Controls:
        return dict.fromkeys(ctx.settings.buttons, N_("Press any button to play"))

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        return Done()

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return NEVER


class RestScreen(IdleScreen, frozen=True):
    """A dim, silent screen for when nobody has played for a long time."""

    NAME = "rest"
    MUSIC = None

    announced: Phase = "open"
    """The phase of the final as it began. A new one wakes it."""

    def due(self, ctx: ScreenContext) -> float:
        return NEVER if news(ctx) == self.announced else ctx.now

    def tick(self, update: ScreenUpdate) -> Screen:
        return AttractScreen(entered=update.now, since=update.now, announced=self.announced)

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        return [ROLL]


class SlideScreen(Screen, frozen=True):
    """A page of attract that shows one of the organiser's pictures."""

    NAME = "slide"

    picture: Picture


class AttractScreen(IdleScreen, frozen=True, kw_only=True):
    """The cycle of the title, the slides, and each game's jackpot, demo and scores."""

    NAME = "attract"

    entered: float
    """When attract mode began."""
    since: float
    """When the page began."""
    page: int = 0
    """The page's number. Each game in turn has those of `_PAGES`."""
    showing: Screen | None = None
    """The slide, the demo or the scores, or None for the title."""
    next_move: float = NEVER
    """When the demo's player next presses or releases a button."""
    holding: Button | None = None
    """The button that the demo's player is holding down."""
    calls: int = 0
    """How many times the host has called to passers-by."""
    called: bool = False
    """Whether the host has called out on this page."""
    slides: int = 0
    """How many slides have been shown."""
    announced: Phase = "open"
    """The phase of the final that attract has last announced."""

    @classmethod
    def open(cls, update: ScreenUpdate) -> "AttractScreen":
        """Return the first page, which is the title unless there is news of a final."""
        update.say()
        attract = cls(entered=update.now, since=update.now)
        return attract if news(update) == "open" else attract._announce(update, aloud=False)

    def _announce(self, update: ScreenUpdate, *, aloud: bool) -> "AttractScreen":
        """Return the final's page for its new phase, or the title if there is now no final."""
        now, phase = update.now, news(update)
        update.say()
        attract = AttractScreen(entered=now, since=now, slides=self.slides, announced=phase)
        if phase == "open":
            return attract
        if aloud:
            update.play(cues.FANFARE)
            update.say(cues.BIG_APPLAUSE if phase == "decided" else cues.WATCH_THE_FINAL)
        return replace(attract, page=_PAGES.index("final"), showing=FinalNews(since=now))

    @property
    def scene(self) -> str:
        return f"attract {self.page} {self.showing and self.showing.scene}"

    def headline(self, ctx: ScreenContext) -> str:
        if isinstance(self.showing, FinalNews | StandingsScreen):
            return self.showing.headline(ctx)
        return super().headline(ctx)

    def game(self, ctx: ScreenContext) -> str:
        """Return the name of the game whose turn it is."""
        games = on_menu(ctx.settings)
        return games[self.page // len(_PAGES) % len(games)]

    def score_to_beat(self, ctx: ScreenContext) -> Score | None:
        """Return this event's top score in this game or, if it has none, in another on the menu."""
        games = self.game(ctx), *on_menu(ctx.settings)
        ledger, bank = ctx.whole_event, ctx.settings.table.starting_bank
        return next(filter(None, (ledger.to_beat(name, bank) for name in games)), None)

    @property
    def offers_help(self) -> bool:
        """Whether this title page tells guests what they can ask for, as every third does."""
        return self.page // len(_PAGES) % 3 == 2

    def next_slide(self, ctx: ScreenContext) -> Picture | None:
        """Return the slide whose turn is next, if there are any."""
        slides = ctx.files.pictures.slides
        return slides[self.slides % len(slides)] if slides else None

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        if isinstance(self.showing, Session):
            return {"showing": self.showing.scene}
        if isinstance(self.showing, SlideScreen):
            return {"showing": self.showing.name, "slide": self.showing.picture.name}
        if isinstance(self.showing, FinalNews | StandingsScreen):
            return {"showing": self.showing.name} | self.showing.state_fields(ctx)
        return {"showing": self.showing.name if self.showing else "title"}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        """Return the lamps of a chase along the panel, or all of them with reduced motion."""
        if anim.reduced_motion:
            return self.controls(ctx)
        return panel_order(len(ctx.stations))[anim.count(1 / 3, self.entered) % 3 :: 3]

    @property
    def _kind(self) -> str:
        return _PAGES[self.page % len(_PAGES)]

    @property
    def _celebrating(self) -> bool:
        return isinstance(self.showing, Session) and self.showing.game.celebrating

    def _page_ends(self) -> float:
        """Return when the page ends at the latest. A demo is given longer to finish a top win."""
        if isinstance(self.showing, Session):
            return self.since + DEMO + PAGE * self._celebrating
        return self.since + (NEWS if isinstance(self.showing, FinalNews) else PAGE)

    def _rests_at(self, ctx: ScreenContext) -> float:
        if self.announced in _FINAL_IS_ON:
            return NEVER
        return self.entered + (ctx.settings.timeouts.rest or NEVER)

    def _is_outdated(self, ctx: ScreenContext) -> bool:
        """Return whether the final has moved on, or the page's guests have gone."""
        emptied = isinstance(self.showing, StandingsScreen) and not self.showing.rows(ctx)
        return emptied or news(ctx) != self.announced

    def due(self, ctx: ScreenContext) -> float:
        if self._is_outdated(ctx):
            return ctx.now
        if self.showing:
            page = self.showing.due(dataclasses.replace(ctx, writing=False))
        else:
            page = NEVER if self.called else self.since + _CALL_AFTER
        return min(self._page_ends(), self._rests_at(ctx), self.next_move, page)

    def tick(self, update: ScreenUpdate) -> Screen:
        if self._is_outdated(update):
            return self._announce(update, aloud=True)
        if update.now >= self._rests_at(update):
            return RestScreen(self.announced)
        sandbox = update.sandbox(seed=round(update.now * 1000))
        if update.now >= self._page_ends():
            attract = self._next_page(sandbox)
        elif not self.showing:
            untrue = None if self.score_to_beat(update) else cues.BEAT_THE_SCORE
            invitations = [line for line in cues.INVITATIONS if line != untrue]
            update.say(invitations[self.calls % len(invitations)])
            return replace(self, calls=self.calls + 1, called=True)
        elif isinstance(self.showing, Session) and update.now >= self.next_move:
            attract = self._move(self.showing, sandbox)
        else:
            attract = replace(self, showing=self.showing.tick(sandbox))
            if self._kind == "jackpot" and self._celebrating and not attract._celebrating:
                attract = self._next_page(sandbox)
        # The demo has left its game, as when its player wins a prize.
        if isinstance(attract.showing, Exit):
            attract = self._next_page(sandbox)
        update.caption = sandbox.caption
        return attract

    def _next_page(self, update: ScreenUpdate) -> "AttractScreen":
        """Return the next page that has something to show."""
        update.say()
        now = update.now
        page = AttractScreen(
            entered=self.entered,
            since=now,
            page=self.page + 1,
            calls=self.calls,
            slides=self.slides,
            announced=self.announced,
        )
        game = game_named(page.game(update))
        playable = game.NAME not in FAULTS
        guests = len(update.contest.standings(update.settings))
        match page._kind:
            case "final" if self.announced != "open" and not isinstance(self.showing, FinalNews):
                return replace(page, showing=FinalNews(since=now))
            case "leaders" if guests:
                return replace(page, showing=StandingsScreen(since=now))
            case _ if self.announced in _FINAL_IS_ON:
                pass
            case "the rest" if guests > ROWS:
                others = range(ROWS, guests, ROWS)
                first = others[page.page // len(_PAGES) % len(others)]
                return replace(page, showing=StandingsScreen(since=now, first=first))
            case "title":
                return page
            case "slide" if slide := self.next_slide(update):
                return replace(page, showing=SlideScreen(slide), slides=self.slides + 1)
            case "jackpot" if playable and (showcase := update.run_game_move(game.showcase)):
                return replace(page, showing=Session(game=showcase, started=now))
            case "demo" if playable:
                players = update.stations[: min(2, game.MOST_PLAYERS)]
                demo = Session.start(game.NAME, Party(tuple(players)), update)
                return replace(page, showing=demo, next_move=now + _DEMO_PAUSE)
            case "scores" if game.has_scores(update.books) or update.whole_event.top(game.NAME):
                return replace(page, showing=ScoresScreen(game=game.NAME, since=now))
        return page._next_page(update)

    def _move(self, demo: Session, update: ScreenUpdate) -> "AttractScreen":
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
