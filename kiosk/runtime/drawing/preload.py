"""Fills the texture cache between frames, so that no frame has to render text or read a file."""

from collections.abc import Iterator
from functools import partial
from itertools import product
from string import ascii_letters, ascii_uppercase, digits, punctuation
from typing import get_args

from kiosk.animator import Animator
from kiosk.core import Screen, ScreenUpdate, replace
from kiosk.core.buttons import red
from kiosk.core.money import money
from kiosk.core.screen import NEVER, Exit
from kiosk.flow.current_screen import LastPress
from kiosk.flow.tap_codes import COLOURS, ROLLS
from kiosk.flow.till import Message
from kiosk.games import faults
from kiosk.games.game import JOIN, Party
from kiosk.games.kit import jackpot, podium
from kiosk.games.registry import on_menu, plugin_named
from kiosk.graphics import PLAIN, Colour, Stage, cast, die, props, scenery, theme
from kiosk.graphics.offscreen import EVERY_POSE, frames, prepare_text
from kiosk.graphics.render import poses
from kiosk.graphics.text.renderer import LARGE, SIGN, Face
from kiosk.hud import choice_bar, credit_signs, guest_preload, hint_bar, large_text, overlays
from kiosk.hud.frame import load_prize_pictures
from kiosk.resources import language
from kiosk.runtime.drawing.sprite_groups import AFTER_A_GAME, ATTRACT, RESULTS, SELDOM, group_of
from kiosk.screens.attract.photos import draw_marquee
from kiosk.screens.attract.screen import AttractScreen, RestScreen
from kiosk.screens.errors.screen import CrashScreen
from kiosk.screens.menu.screen import MenuScreen, items
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.rematch import tally
from kiosk.screens.rematch.crowns import COMPUTER
from kiosk.screens.rematch.offer import TO_PRESS, Rematch
from kiosk.screens.rematch.screen import RematchScreen
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.scores.screen import RUB_OUT, InitialsScreen, ScoresScreen
from kiosk.screens.session import prize_cards
from kiosk.screens.session.screen import Session
from kiosk.screens.views import draw_screen
from kiosk.settings.prizes import sizes
from kiosk.stall.placings import Placing
from kiosk.stall.prizes import CONSOLATION, Win
from kiosk.storage.changes import Score, put_score

_SYMBOLS = " ,.:!?/+-%×−–’“”…•→°±£€¢#★"
_DONE = object()

_MOVES = 24
"""The most presses to make in each game, and the most ticks after each press."""


def preload(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw everything once off screen, yielding often. What players meet first comes first."""
    update = update.sandbox(seed=0)
    load_prize_pictures(stage, update)
    for screen in _first_screens(update):
        yield from _draw(stage, screen, update, seconds=0)
    yield from _large_scenery(stage, update)
    yield from _overlays(stage, update)
    yield from _hint_bar(stage, update)
    yield from _dice(stage)
    with stage.packer.group(SELDOM):
        yield from _glyphs(stage, update)
        yield from _cast(stage, update)
        yield from _figures(stage)
        yield from jackpot.preload(stage, update.stations)
        yield from podium.preload(stage, update.stations)
    for screen in _first_screens(update):
        yield from _draw(stage, screen, update, 2.5 if isinstance(screen, Session) else 10, 0.25)
    for name in _playable(update):
        if game_steps := plugin_named(name).preload:
            hook = partial(faults.Hook, name, "preload")
            steps, next_step = hook(game_steps)(stage, update.game_update()), hook(next)
            with stage.packer.group(name):
                while next_step(steps, _DONE) is not _DONE:
                    yield
    if update.settings.guests.enabled:
        with stage.packer.group(SELDOM):
            yield from guest_preload.preload(stage, update)
    for screen in _demos(update):
        yield from _draw(stage, screen, update, seconds=1.2)
    with stage.packer.group(AFTER_A_GAME):
        yield from _rematches(stage, update)
        yield from _prize_cards(stage, update)
    for screen in _later_screens(update):
        yield from _draw(stage, screen, update, seconds=2.4)
    if update.settings.guests.enabled or update.settings.link.broker:
        from kiosk.runtime.drawing import final_samples

        for screen, with_guests in final_samples.screens(update):
            yield from _draw(stage, screen, with_guests, seconds=2.4, every=0.2)
    from kiosk.screens.service.results import preload as results  # Start-up does not wait for it.
    from kiosk.screens.service.view import card

    with stage.packer.group(RESULTS):
        yield from results.preload(stage, update)
    with stage.packer.group(SELDOM):
        card(stage, theme.gold, "idle")  # Drawing the page that has it could import the QR library.


def preload_names(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Render the letters of the guests' names, to which a new guest may add at any time."""
    with stage.packer.group(SELDOM):
        yield from guest_preload.names(stage, update)


def _playable(update: ScreenUpdate) -> list[str]:
    """Return the games on the menu that have had no fault."""
    return [name for name in on_menu(update.settings) if name not in faults.FAULTS]


def _draw(
    stage: Stage, screen: Screen, update: ScreenUpdate, seconds: float, every: float = 0.6
) -> Iterator[None]:
    with stage.packer.group(group_of(screen)):
        for _frame in () if isinstance(screen, Exit) else frames(stage, update.now, seconds, every):
            draw_screen(stage, screen, update)
            yield


def _first_screens(update: ScreenUpdate) -> Iterator[Screen]:
    games, now = on_menu(update.settings), update.now
    yield from (MenuScreen(game=name, moved=now) for name in items(update.settings))
    for name, joined in product(games, ((), tuple(update.stations))):
        yield RulesScreen(game=name, since=now, joined=joined, changed=now)
    for name in _playable(update) if update.settings.booth.quick else ():
        if plugin_named(name).game.has_quick_table():
            yield OpenTable.open(name, (), update.sandbox(seed=0))
    yield from (_full_game(name, update) for name in _playable(update))
    yield AttractScreen(entered=now, since=now)


def _full_game(name: str, update: ScreenUpdate) -> Session:
    players = plugin_named(name).game.MOST_PLAYERS
    return Session.start(name, Party(tuple(update.stations[:players])), update.sandbox(seed=0))


def _large_scenery(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw what takes megabytes of scratch memory to paint, while there is room for that."""
    stage.begin(Animator(0))
    scenery.theatre(stage, golden=True)
    yield
    with stage.packer.group(ATTRACT):
        for slide in update.files.pictures.slides:
            stage.begin(Animator(0))
            draw_marquee(stage, slide)
            yield


def _hint_bar(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    for button, accepted, warning in product(update.settings.buttons[:3], (False, True), ("", "!")):
        stage.begin(Animator(0))
        press = LastPress((button,), 0, accepted)
        for last_press in (press, LastPress()):
            hint_bar.draw(stage, {button: JOIN}, last_press, warning, may_leave=True)
        yield
    if stage.large_text:
        large_text.preload(stage)
    hint_bar.draw(stage, {}, LastPress(), "", may_leave=True, code=COLOURS + ROLLS)
    choice_bar.preload(stage)
    yield
    paying = (Message("added"), Message("needed")) if update.settings.credits.price else ()
    for message in (*paying, *(Message("left", number=station) for station in update.stations)):
        credit_signs.price_and_credits(stage, update)
        if not stage.large_text:
            credit_signs.message(stage, message, update)
        yield


def _dice(stage: Stage) -> Iterator[None]:
    """Draw the dice in every pose, and the stick that moves them at every angle."""
    for step, which in product(range(poses.TIP + 3 * poses.SPIN), (0, 1)):
        die.draw_die(stage, which, 1, (0, 0), die.IVORY, step=step)
        yield
    for degrees in props.ROD_ANGLES:
        stage.shape(props.rod_piece, degrees, at=(0, 0))
        yield


def _cast(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw the host and the mascots in every pose, at the sizes that all screens share."""
    for mood in get_args(cast.Mood):
        for _frame in frames(stage, 0, *EVERY_POSE):
            for size, gesture in product((cast.MEDIUM, cast.LARGE), get_args(cast.Gesture)):
                cast.host(stage, (0, 0), size, mood, gesture=gesture)
            if mood == "idle":
                cast.host(stage, (0, 0), cast.HUGE, mood, gesture="wave")
            for station, size in product(update.stations, (cast.SMALL, cast.MEDIUM, cast.LARGE)):
                cast.mascot(stage, station, (0, 0), size, mood)
            yield


def _figures(stage: Stage) -> Iterator[None]:
    """Draw each whole mascot in every mood, and the standing cat in every manner, at each size."""
    for size in cast.FIGURE_SIZES:
        for station, mood in product(cast.MASCOTS, get_args(cast.Mood)):
            stage.begin(Animator(0))
            cast.figure(stage, station, (0, 0), size, mood, crown=True)
            yield
        for manner in get_args(cast.Manner):
            for _frame in frames(stage, 0, *EVERY_POSE):
                cast.figure(stage, 0, (0, 0), size, manner=manner)
            yield


def _demos(update: ScreenUpdate) -> Iterator[Screen]:
    """Yield the screens of a demo of each game, which ends with everyone leaving."""
    for name in _playable(update):
        screen: Screen = _full_game(name, update)
        for _move in range(_MOVES):
            if (
                not isinstance(screen, Session)
                or screen.game.outcome
                or not screen.controls(update)
            ):
                break
            button = screen.game.demo_press(screen.controls(update), update.rng)
            if button in screen.controls(update):
                yield (screen := screen.press(button, update))
                screen = screen.release(button, update)
            for _tick in range(_MOVES):
                update.writing = False
                if (due := screen.due(update)) == NEVER:
                    break
                update.now = due
                before, screen = screen, screen.tick(update)
                if screen != before:
                    yield screen
        for station in update.stations:
            if isinstance(screen, Session) and screen.may_leave(station):
                yield (screen := replace(screen, leaver=station))
                screen = screen.press(red(station), update)
        yield screen


def _rematches(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw a rematch that all have asked for and one that waits, and each form of the crowns."""
    game, now = on_menu(update.settings)[0], update.now
    for numbers in ((), (1, 2), (1, COMPUTER), (3, 4), (1, 2, 3, 4)):
        crowns = {number: order for order, number in enumerate(numbers)}
        for asked in ((1,), ()):
            offer = Rematch(group=Party((1,)), crowns=crowns, asked=asked, closes=now + TO_PRESS)
            yield from _draw(
                stage, RematchScreen(game=game, offer=offer, since=now), update, 2, 0.2
            )
        for counts in (tuple(crowns.items()),) if crowns else ():
            stage.begin(Animator(0))
            tally.row(stage, counts, stage.hint_bar)
            tally.sign(stage, counts, stage.hint_bar, numbers)
            yield


def _prize_cards(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Draw the cards over a quick go's podium, for each number of players."""
    for name in _playable(update)[: update.settings.booth.quick]:
        wins = tuple(Win(name, station) for station in update.stations)
        session = _full_game(name, update)
        for count, _win in enumerate(wins, start=1):
            stage.begin(Animator(0))
            prize_cards.draw(stage, stage.body, replace(session, on_podium=wins[:count]), update)
            yield


def _later_screens(update: ScreenUpdate) -> Iterator[Screen]:
    """Yield the screens that follow a game, and the operator's."""
    game, now = on_menu(update.settings)[0], update.now
    scores = [Score(name, game, 1) for name in ("first", "second")]
    update.record(*map(put_score, scores))
    for station in update.stations:
        signing = InitialsScreen(placing=Placing(station, scores[0]))
        yield from (signing, PrizeScreen(win=Win(game, station), since=now))
    yield from (replace(signing, letter=RUB_OUT, refused=True), replace(signing, letter="M"))
    yield PrizeScreen(win=Win(game, 1), since=now, phase="claimed")
    names = dict(enumerate(size.name for size in sizes(update.settings.prizes)))
    for size, name in (names | {CONSOLATION: update.settings.prizes.consolation}).items():
        yield PrizeScreen(win=Win(game, 1, size=size, name=name), since=now)
    yield from (ScoresScreen(game=game, since=now, fresh=("second",)), CrashScreen(now))
    # Importing these takes a while, so it waits until all that guests see is ready.
    from kiosk.operator.leftovers import Leftover
    from kiosk.screens.service.checks import SoundAndPicture, WiringPage
    from kiosk.screens.service.leftovers.screen import LeftoversScreen
    from kiosk.screens.service.menu import ServiceMenu
    from kiosk.screens.service.stick.pages import JobEnded
    from kiosk.screens.service.winners.screen import WinnersScreen

    yield WinnersScreen(game=game, shown=1, since=now)
    for size, name in names.items():
        leftover = Leftover(1, scores[0], Win(game, 0, size=size, name=name))
        page = LeftoversScreen(since=now, given=leftover)
        yield from (page, replace(page, given=None))
    yield from (ServiceMenu(), WiringPage(), SoundAndPicture(), RestScreen())
    yield from (JobEnded(message="", failed=failed) for failed in (False, True))


def _overlays(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    for station in update.stations:
        stage.begin(Animator(1))
        overlays.ring(stage, 0, station)
        overlays.time_out(stage, 2)
        overlays.demo(stage)
        overlays.frame(stage)
        yield


def _glyphs(stage: Stage, update: ScreenUpdate) -> Iterator[None]:
    """Render each character that may be needed, in each size and style of text.

    Large text is in capitals, and the largest is figures and initials. Drawing the screens renders
    the few exceptions.
    """
    currency = update.settings.table.currency
    text = ascii_letters + digits + _SYMBOLS
    text += "".join(language.LANGUAGES.values()) + language.characters()
    everything = set(text + text.upper()) - {"\n"}
    figures = set(digits + "$+−,.kM \N{NO-BREAK SPACE}" + money(0, update.settings))
    capitals = {char for char in everything if not char.islower()} | figures
    cream, gold = theme.cream, theme.gold
    plain = (LARGE, PLAIN) if stage.large_text else (PLAIN,)
    wanted: list[tuple[Face, int, Colour, set[str]]] = [
        *((it, size, cream, everything | set(punctuation)) for it in plain for size in it.sizes),
        *((SIGN, size, cream, everything) for size in (30, 36, 44, 54, 68)),
        (SIGN, 68, theme.ink, figures),
        *((SIGN, size, gold, capitals) for size in (68, 88, 120)),
        (SIGN, 88, cream, capitals),
        (SIGN, 120, cream, figures | set(ascii_uppercase)),
        (SIGN, 180, cream, set(digits + ascii_uppercase + "…")),
        (SIGN, 180, gold, figures),
    ]
    for face, size, colour, characters in wanted:
        for count, char in enumerate(sorted(characters)):
            for sample in (char, currency + char):  # The currency's font can be another.
                prepare_text(stage, face, size, sample, colour)
            if count % (20 if size < 68 else 3) == 0:
                yield
        stage.text_renderer.close_fonts()  # Each keeps a copy of every glyph that it has rendered.
