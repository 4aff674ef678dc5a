"""The podium that ends a game: each player's place, score and a line about them.

The players start in a line on the top step. From last place up, each jumps off to their own step,
and the winner, who is left, grows to fill the stage.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from kiosk.core import Context, _
from kiosk.core.players import Player
from kiosk.games import awards, prize_picture
from kiosk.games.game import Game, end_of
from kiosk.games.kit import characters
from kiosk.games.kit.podium_layout import Spot, lay_out
from kiosk.games.outcome import Result, rank
from kiosk.graphics import Box, Point, Stage, cast, motion, particles, props, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.easing import arc, ease_in_out, ease_out, lerp, lerp_point
from kiosk.graphics.offscreen import frames
from kiosk.stall.prizes import CONSOLATION

_FIRST_CALL, _APART = 0.4, 0.4
"""Seconds until the last place is shown, and from each place to the next."""
_JUMP = 0.45
"""Seconds that a player takes to reach their step."""
_COUNT = 0.8
"""Seconds in which a score counts up."""
_LASTS = 3.1
"""Seconds after which only the characters move."""
_NAME, _SCORE, _LINE = props.NAMED_TOP, 60, 36
"""The heights of a step's top, of its score, and of each line of words."""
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
    name: str = ""
    """A translated name, in place of the player's own."""
    manner: cast.Manner = "sly"
    """What the cat wears, if the player is the computer."""

    @property
    def champion(self) -> bool:
        """Whether the player has won, and nobody has done better."""
        return self.result.won and self.result.place == 1


def summary(stage: Stage, game: Game, box: Box, ctx: Context) -> None:
    """Draw the podium for a game's outcome. It is the default `Plugin.summary`."""
    assert game.outcome
    top, entries = ctx.books.event.to_beat(game.NAME, ctx.settings.table.starting_bank), []
    for result in game.outcome.ranking(game.roster):
        note = _("Well played!") if result.won else _("Thanks for playing!")
        first = result.won and result.place == 1 and not result.player.computer
        entries.append(
            Entry(result, note, record=first and bool(top and result.score > top.amount))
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

    It starts at the time `since`, which by default is that of `Game.finish`.
    """
    since = end_of(game).since if since is None else since
    written = partial(game.score_text, settings=ctx.settings)
    _show(stage, box, entries, since, written, _gifts(game, ctx))


def _gifts(game: Game, ctx: Context) -> dict[int, int]:
    """Return the size of each seat's prize. In a quick go the others have any consolation."""
    if not (outcome := game.outcome):
        return {}
    ladder = awards.ladder(game, ctx)
    kept = awards.keeps_marks(game)
    wins = ladder.kept if kept else awards.wins(game, outcome, outcome.winners, ctx)
    consoled = game.roster if ladder.quick and ladder.consolation else ()
    return {it.seat: CONSOLATION for it in consoled} | {win.station: win.size for win in wins}


def preload(stage: Stage, stations: Sequence[int]) -> Iterator[None]:
    """Draw a podium off screen with each player winning it, alone and against the others."""
    players = [*map(Player, stations), Player(1, computer=True)]
    for winner in players:
        field = [winner, *(each for each in players if each != winner)]
        for playing, won in ((field[:1], []), (field[:1], [winner]), (field[:4], [winner])):
            results = rank({each: -at for at, each in enumerate(playing)}, won)
            entries = [Entry(result, "!", record=True) for result in results]
            for _frame in frames(stage, 0, _LASTS, 0.25):
                _show(stage, stage.body, entries, 0, str, dict.fromkeys(stations, 0))
                yield


def _show(
    stage: Stage,
    box: Box,
    entries: Sequence[Entry],
    since: float,
    written: Callable[[int], str],
    gifts: Mapping[int, int],
) -> None:
    """Draw the podium. `gifts` has the size of each seat's prize."""
    places = [entry.result.place for entry in entries]
    lowest = lay_out(box, places, _NAME).spots[-1].step
    words = max(_note_height(stage, entry.note, lowest.w) for entry in entries)
    words += _LINE * any(entry.gain for entry in entries)
    layout = lay_out(box, places, _NAME + _SCORE + words + 2)
    calls = _calls(places, since)
    _celebrate(stage, box, entries, layout.spots, calls[0])
    if layout.host:
        cheering = any(entry.result.won for entry in entries) and stage.anim.reached(calls[0])
        face = layout.host.centre[0], box.bottom - cast.FEET * cast.MEDIUM
        mood: cast.Mood = "cheer" if cheering else "idle"
        cast.host(stage, face, cast.MEDIUM, mood, layout.spots[0].feet, "wave")
    ranked = len(entries) > 1 and (max(places) > 1 or entries[0].result.won)
    for at, (entry, spot, called) in enumerate(zip(entries, layout.spots, calls, strict=True)):
        sign = None if at else layout.sign
        drawn = partial(_place, stage, entry, spot.step, sign, called, written, ranked)
        total = written(entry.result.score)
        stage.keep((draw, at), (entry, spot, sign, called, ranked, total), drawn)
    line = _line_up(entries, layout.spots)
    star = layout.spots[0].feet[0], box.y
    for entry, spot, called in reversed(list(zip(entries, layout.spots, calls, strict=True))):
        player = entry.result.player
        gift = None if player.computer else gifts.get(player.seat)
        _player(stage, entry, line[player], spot, called, star, gift)
        _honours(stage, entry, spot, called, gift)


def _calls(places: Sequence[int], since: float) -> list[float]:
    """Return when each of these places is shown. A lone player does not wait."""
    if len(places) == 1:
        return [since]
    order = sorted(set(places), reverse=True)
    return [since + _FIRST_CALL + _APART * order.index(place) for place in places]


def _line_up(entries: Sequence[Entry], spots: Sequence[Spot]) -> dict[Player, tuple[Point, float]]:
    """Return where each player waits on the top steps, in order of seat, and at what size."""
    top = [spot.step for spot in spots if spot.step.y == spots[0].step.y]
    left, right = top[0].x, top[-1].right
    players = sorted((entry.result.player for entry in entries), key=lambda each: each.seat)
    apart = (right - left) / len(players)
    size = min(spots[0].size, cast.LARGE, apart / 280)
    return {
        player: ((left + apart * (at + 0.5), spots[0].feet[1]), size)
        for at, player in enumerate(players)
    }


def _celebrate(
    stage: Stage, box: Box, entries: Sequence[Entry], spots: Sequence[Spot], called: float
) -> None:
    """Draw confetti for people who have won, stars round each champion, and a record's coins."""
    seconds = _LASTS - _FIRST_CALL - 3 * _APART
    people = [entry.result.player for entry in entries if entry.result.won]
    if people := [player for player in people if not player.computer]:
        colours = theme.gold, *map(characters.colour, people)
        particles.shower(stage, called, seconds, colours, shapes.confetti)
    if any(entry.record for entry in entries):
        particles.fountain(stage, box, called, seconds, coins=30)
    for entry, spot in zip(entries, spots, strict=True):
        if entry.champion:
            chest = spot.feet[0], spot.feet[1] - 340 * spot.size
            colour = characters.colour(entry.result.player)
            particles.burst(stage, chest, called + 0.2, colour, big=True)
            particles.wreath(stage, chest, 330 * spot.size, called + 0.2, seconds - 0.2)


def _player(
    stage: Stage,
    entry: Entry,
    waiting: tuple[Point, float],
    spot: Spot,
    called: float,
    star: Point,
    gift: int | None,
) -> None:
    """Draw a player who waits in the line, jumps to their step at `called`, and then reacts."""
    result, jump = entry.result, stage.anim.progress(called, _JUMP)
    x, y = lerp_point(waiting[0], spot.feet, ease_in_out(jump))
    feet, size = (x, y - 110 * arc(jump)), lerp(waiting[1], spot.size, ease_out(jump))
    mood: cast.Mood
    if not stage.anim.reached(called):
        mood = "tense"
    elif result.won or gift not in (None, CONSOLATION):
        mood = "cheer"
    elif gift == CONSOLATION or (result.place == 1 and result.score == entry.start > 0):
        mood = "idle"
    else:
        mood = "sad" if stage.anim.reached(called + _JUMP + _COUNT / 2) else "wince"
    with stage.transformed(feet, motion.squash(stage, called + _JUMP, depth=0.18)):
        characters.figure(
            stage,
            result.player,
            feet,
            size,
            mood,
            "leap" if 0 < jump < 1 else None,
            star if result.place > 1 and jump else None,
            crown=entry.champion and jump == 1,
            manner=entry.manner,
        )


def _honours(stage: Stage, entry: Entry, spot: Spot, called: float, gift: int | None) -> None:
    """Draw a player's gift and the ribbon for a new record, once their score has been counted."""
    scale, (x, y) = motion.pop_in(stage, called + _JUMP + 0.5), spot.feet
    if gift is not None and (gift != CONSOLATION or prize_picture.exists(stage, gift)):
        corner = spot.step.right - 52, y
        with stage.transformed(corner, scale):
            prize_picture.draw(stage, gift, Box.around((corner[0], y - 50), 96, 96))
    if entry.record:
        at, size = (x, y - 110 * spot.size), 44 if spot.size > cast.LARGE else 30
        with stage.transformed(at, scale):
            props.pill(stage, _("New record!"), at, size, theme.mint)


def _place(
    stage: Stage,
    entry: Entry,
    step: Box,
    sign: Box | None,
    called: float,
    written: Callable[[int], str],
    ranked: bool,
) -> None:
    """Draw a step, with a medal if `ranked`. The score and words go on any `sign`, or the step.

    A top step is there from the start. The others spring up as their players jump.
    """
    result, anim = entry.result, stage.anim
    risen = 1 if result.place == 1 else motion.pop_in(stage, called, _JUMP - 0.1)
    net = result.score - entry.start
    score = written(result.score - round(net * (1 - ease_out(anim.progress(called, _COUNT)))))
    shown, (top, front) = anim.reached(called), step.split_y(_NAME)
    with stage.transformed(step.at(0.5, 1), (1, risen)):
        colour = characters.colour(result.player) if shown else theme.gold
        props.podium_step(stage, step._replace(h=step.h + 6), colour, _NAME)
        if ranked:
            medal = Box.around((top.x + 34, top.centre[1]), 60, 60)
            stage.shape(shapes.disc, _MEDALS[result.place - 1], 34, theme.ink, at=medal.centre)
            stage.text(str(result.place), medal, 44, theme.ink)
        if shown:
            name = (entry.name or result.player.name).upper()
            stage.text(name, top.inset(8, 6).split_x(62 * ranked)[1], 36, theme.ink)
        if shown and not sign:
            figure, words = front.inset(18, 0).split_y(_SCORE)
            stage.text(score, figure, 54, theme.gold if result.won else theme.cream)
            _words(stage, entry, words.inset(-12, 0), _LINE)
    if sign:
        with stage.transformed(sign.centre, motion.pop_in(stage, called)):
            _sign(stage, entry, sign, score)


def _sign(stage: Stage, entry: Entry, box: Box, score: str) -> None:
    """Draw the score and words of a player who is first alone. A winner's are in lights."""
    if entry.result.won:
        inside = props.marquee(stage, box)
    else:
        stage.panel(box.inset(20), theme.panel, theme.rim, radius=34, line=8)
        inside = box.inset(48)
    tall = box.h == props.TALL_MARQUEE
    if not (entry.gain or entry.note):
        figure, words = inside, inside
    elif tall:
        figure, words = inside.split_y(216)
    else:
        figure, words = inside.columns(1, 1.15, gap=12)
    stage.text(score, figure, 180, theme.gold if entry.result.won else theme.cream)
    needed = 54 * bool(entry.gain) + _note_height(stage, entry.note, words.w)
    _words(stage, entry, words.within(words.w, needed), 54)


def _words(stage: Stage, entry: Entry, box: Box, gain_height: int) -> None:
    """Draw what a player has gained at the top of a box, and their note on a label at its foot."""
    gain = box.split_y(gain_height)[0].inset(12, 0)
    stage.text(entry.gain, gain, 44, gain_colour(entry.result.score - entry.start))
    if entry.note:
        label = box.split_y(-_note_height(stage, entry.note, box.w + 12))[1].inset(0, 2)
        label = label.within(max(stage.text_width(entry.note, 36) + 60, 300), label.h)
        stage.panel(label, theme.cream, theme.ink, radius=24)
        stage.text(entry.note, label.inset(10, 2), 36, theme.ink)


def _note_height(stage: Stage, note: str, width: float) -> int:
    """Return the height of the label for a note, on a step this wide."""
    if not note:
        return 0
    share = stage.text_width(note, 30) / (width - 44)
    return 20 + _LINE * (1 if share <= 1 else math.ceil(share * 1.12))
