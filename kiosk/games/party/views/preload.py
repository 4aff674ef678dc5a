"""Drawing a Party ahead of time, so that its sprites are cached before anyone plays."""

from collections.abc import Iterator
from itertools import product
from typing import get_args

from kiosk.animator import Animator
from kiosk.games.api import NEVER, ROLL, Party, Update
from kiosk.games.kit import balls, house, throw_view
from kiosk.games.party import chances
from kiosk.games.party.play import PartyGame
from kiosk.games.party.rules import SEATS
from kiosk.games.party.views import contestant, finale, in_play, rules_page, summary
from kiosk.graphics import Stage, cast, particles, theme
from kiosk.graphics.offscreen import EVERY_POSE, frames

_SIZES = cast.SMALL, cast.MEDIUM


def preload(stage: Stage, update: Update) -> Iterator[None]:
    """Draw a match against cats and a full one, every look of each contestant, and the rules."""
    for people in {1, len(update.stations)}:
        yield from _match(stage, people, update)
    yield from throw_view.preload_faces(stage)
    contestant.draw_note(stage, "…", stage.body)
    for people in (1, len(SEATS)) if update.settings.prizes.stock else ():
        chances.of_a_prize(
            people=people
        )  # So that the operator's Prizes page need not wait for it.
        yield
    for _moment in frames(stage, 0, 2, 0.2):
        finale.confetti(stage, 0)
        for colour in theme.seats.values():
            particles.burst(stage, (0, 0), 0, colour, big=True)
        for amount, text_size in product((-1, 0, 1), (54, 68)):
            contestant.gain(stage, amount, (0, 0), 0, text_size)
        yield
    for size, side in product((balls.SMALL, balls.MEDIUM), (-1, 1)):
        stage.begin(Animator(0))
        balls.shut(stage, (0, 0), size, side)
        balls.opened(stage, "red" if side < 0 else "blue", (0, 0), -0.35, side, size)
        yield
    cats = [(0, manner) for manner in house.MANNERS.values()]
    for (station, manner), size in product([*cats, *((seat, "sly") for seat in SEATS)], _SIZES):
        for mood in get_args(cast.Mood):
            for _moment in frames(stage, 0, *EVERY_POSE):
                cast.figure(stage, station, (0, 0), size, mood, manner=manner)
                cast.figure(stage, station, (0, 0), size, mood, "hold", crown=True, manner=manner)
            yield
        cast.token(stage, station, (0, 0), cast.SMALL)
    for step, box in product(
        range(3), (stage.body, stage.body.within(800, 400), stage.body.within(700, 400))
    ):
        for _moment in frames(stage, 0, 1.2, 0.6):
            rules_page.draw(stage, box, step, 0.1, update)
        yield


def _match(stage: Stage, people: int, update: Update) -> Iterator[None]:
    """Play a match for this many people, and draw each of its states."""
    update.now, drawn = 0, set()
    game = PartyGame.start(Party(tuple(update.stations[:people])), update)
    while not game.outcome:
        state = game.act, game.phase, game.throw.phase, game.picks.phase, len(game.picks.first)
        for _moment in frames(stage, update.now, 0 if state in drawn else 2.4, 0.6):
            in_play.draw(stage, game, update)
            yield
        drawn.add(state)
        game = _next(game, update)
    for _moment in frames(stage, update.now, 3.2, 0.4):
        summary.draw(stage, game, stage.body, update)
        yield


def _next(game: PartyGame, update: Update) -> PartyGame:
    """Return the game after its next deadline or, if it is waiting for one, a press."""
    update.writing = False
    if game.awaits_press or game.due(update) == NEVER:
        button = game.demo_press(game.controls(update), update.rng) or ROLL
        return game.press(button, update).release(button, update)
    update.now = game.due(update)
    return game.tick(update)
