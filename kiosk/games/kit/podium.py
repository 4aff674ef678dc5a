"""The podium that ends a game: each player's place, score and a line about them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.games import awards
from kiosk.games.game import Game, end_of
from kiosk.games.kit import characters
from kiosk.games.outcome import Result
from kiosk.graphics import PLAIN, Box, Point, Stage, cast, particles, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import ease_out, overshoot

_HEIGHTS = (410, 340, 300, 280)
"""The height of each place's step, in landscape."""
_RISE, _APART = 0.45, 0.2
"""Seconds that a step takes to rise, and between one step and the next. The last place is first."""
_COUNTED = 1.8
"""Seconds after which the scores have counted up, and the honours are given."""
_CROWN_DROPS = 0.4
_MOST_CHIPS = 12
_MEDALS = (theme.gold, (214, 220, 236), (226, 150, 96), theme.mist)


class Entry(NamedTuple):
    """What one step of the podium shows."""

    result: Result
    note: str = ""
    """A translated line, such as the player's best moment or an award."""
    start: int = 0
    """What the score counts up from."""
    gain: str = ""
    """Words on the difference between that and the score, such as `Won $20`."""
    record: bool = False
    """Whether the score is a new best."""


def summary(stage: Stage, game: Game, box: Box, ctx: Context) -> None:
    """Draw the podium for a game's outcome. It is the default `Plugin.summary`."""
    assert game.outcome
    top, entries = ctx.books.event.top(game.NAME), []
    for result in game.outcome.ranking(game.roster):
        note = _("Well played!") if result.won else _("Thanks for playing!")
        first = result.won and result.place == 1 and not result.player.computer
        entries.append(
            Entry(result, note, record=first and bool(top) and result.score > top[0].amount)
        )
    draw(stage, game, box, ctx, entries)


def draw(
    stage: Stage,
    game: Game,
    box: Box,
    ctx: Context,
    entries: Sequence[Entry],
    since: float | None = None,
) -> None:
    """Draw a podium for these entries, best first, with a gift for each prize that the game gave.

    It rises at the time `since`, which by default is that of `Game.finish`.
    """
    since = end_of(game).since if since is None else since
    winners = [entry.result.player for entry in entries if entry.result.won]
    outcome, written = game.outcome, partial(game.score_text, settings=ctx.settings)
    prizes = (
        [win.station for win in awards.wins(game, outcome, outcome.winners, ctx)] if outcome else []
    )
    if winners:
        colours = theme.gold, *map(characters.colour, winners)
        particles.shower(stage, since, 3.1, colours, shapes.confetti)
    if any(entry.record for entry in entries):
        particles.fountain(stage, box, since + 1.1, 2.0, coins=30)
    count = len(entries)
    row = box.within(580 if count == 1 else 440 * count, box.h)
    house_played = any(entry.result.player.computer for entry in entries)
    _onlookers(stage, box, row, cheering=bool(winners), house=not house_played)
    in_line = [*entries[1:2], entries[0], *entries[2:]]
    for entry, column in zip(in_line, row.grid(count, 4), strict=True):
        player, place = entry.result.player, entry.result.place
        rises = since + _APART * (count - place)
        height = _HEIGHTS[place - 1] * (2.2 if stage.portrait else 1)
        sunk = round(0.5 * height * (1 - overshoot(stage.anim.progress(rises - 0.05, _RISE))))
        step = Box(column.x, column.bottom - height + sunk, column.w, height + 40)
        _player(stage, step, entry, entries[0].result.score, since)
        drawn = partial(_step, stage, step, entry, place if count > 1 else 0, written, since)
        stage.keep((draw, player), (game, entry, step, ctx.settings), drawn)
        if player.seat in prizes:
            stage.sprite(props.GIFT, at=(step.x + 50, step.y - 76), width=96)
        if entry.record and stage.anim.reached(since + _COUNTED):
            _record(stage, step, since + _COUNTED)


def _onlookers(stage: Stage, box: Box, row: Box, *, cheering: bool, house: bool) -> None:
    """Draw the host and perhaps the House on either side of the podium, if there is room."""
    room = (box.w - row.w) / 2
    if room >= 200:
        size = cast.LARGE if room > 380 else cast.MEDIUM
        y, top = box.bottom - cast.FEET * size, row.at(0.5, 0.3)
        mood: cast.Mood = "cheer" if cheering else "idle"
        cast.host(stage, (box.x + room / 2, y), size, mood, top, "wave")
        if house:
            cast.house(stage, (box.right - room / 2, y), size, "idle", top)


def _player(stage: Stage, step: Box, entry: Entry, most: int, since: float) -> None:
    """Draw a player on a step, with chips and any crown. Every loser ends smiling."""
    result, size = entry.result, cast.LARGE if step.w > 400 else cast.MEDIUM
    sore = not stage.anim.reached(since + _COUNTED) and result.score != entry.start
    mood: cast.Mood = "cheer" if result.won else "wince" if sore else "idle"
    chips = round(_MOST_CHIPS * max(0, result.score) / max(most, 2 * entry.start, 1) + 0.49)
    at = step.centre[0] - 50 * size * bool(chips), step.y - 175 * size
    characters.standing(stage, result.player, at, size, mood)
    stacked = round(chips * ease_out(stage.anim.progress(since, _COUNTED)))
    chip = 0.9 if size == cast.LARGE else 0.54
    props.chips(
        stage, result.player.seat, stacked, (step.centre[0] + 180 * size, step.y - 14), chip
    )
    if result.won and result.place == 1 and not result.player.computer:
        _crown(stage, at, size, since + _COUNTED - _CROWN_DROPS)


def _crown(stage: Stage, face: Point, size: float, since: float) -> None:
    if stage.anim.reached(since):
        above = 160 * size + 60 * (1 - overshoot(stage.anim.progress(since, _CROWN_DROPS)))
        stage.part(props.PROPS, "crown", (face[0], face[1] - round(above)), size)


def _step(
    stage: Stage, step: Box, entry: Entry, place: int, written: Callable[[int], str], since: float
) -> None:
    """Draw a step with its score counting up, its words and, unless `place` is 0, its medal."""
    result = entry.result
    props.podium_step(stage, step, characters.colour(result.player))
    top, face = step.split_y(40)
    stage.text(
        result.player.name.upper(), top.inset(6, 0).split_x(70 * bool(place))[1], 30, theme.ink
    )
    if place:
        medal = Box.around((top.x + 42, top.y + 8), 60, 60)
        stage.shape(shapes.disc, _MEDALS[place - 1], 38, theme.ink, at=medal.centre)
        stage.text(str(place), medal, 54, theme.ink)
    score, gain, note = (
        face.inset(24, 0).split_y(240 * (1.5 if stage.portrait else 1))[0].rows(3, 1.3, 2)
    )
    net = result.score - entry.start
    shown = result.score - round(net * (1 - ease_out(stage.anim.progress(since, _COUNTED))))
    stage.text(written(shown), score, 120, theme.gold if result.won else theme.cream)
    stage.text(entry.gain, gain, 44, gain_colour(net))
    stage.text(entry.note, note if entry.gain else note.moved(0, -gain.h), 36, face=PLAIN)


def _record(stage: Stage, step: Box, since: float) -> None:
    """Draw the ribbon for a new top score, at the foot of its step."""
    rise = round(50 * (1 - overshoot(stage.anim.progress(since, 0.3))))
    ribbon = Box.around((step.centre[0], step.bottom - 100 + rise), min(step.w - 8, 420), 84)
    stage.plate(ribbon, theme.mint, radius=42)
    stage.text(_("New record!"), ribbon.inset(22, 6), 54, theme.ink)
