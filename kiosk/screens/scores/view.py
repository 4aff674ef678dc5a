"""The views for entering initials, and for the high-score tables."""

from kiosk.core import ScreenContext, _, cues
from kiosk.core.screen import LONG_AGO
from kiosk.games.registry import plugin_named, score_text
from kiosk.graphics import LEFT, RIGHT, Box, Colour, Stage, cast, props, scenery, shapes, theme
from kiosk.screens.ceremony import ceremony
from kiosk.screens.dialog import card
from kiosk.screens.scores.screen import LETTERS, RUB_OUT, InitialsScreen, ScoresScreen
from kiosk.screens.views import draws
from kiosk.storage.books import PLACES, Ledger, place_of

_HOST_WIDTH = 420


@draws(InitialsScreen)
def draw_initials(stage: Stage, screen: InitialsScreen, ctx: ScreenContext) -> None:
    """Draw the winner on the podium, beside the three initials and the letters to choose from."""
    station, score = screen.placing.station, screen.placing.score
    amount = score_text(score.game, score.amount, ctx.settings)
    announced = stage.spoken[0].start if stage.caption == _(cues.HIGH_SCORE.text) else LONG_AGO
    cheering = stage.anim.within(announced, 2)
    mood: cast.Mood = "wince" if screen.refused else "cheer" if cheering else "idle"
    words = screen.headline(ctx) if screen.refused else _(cues.HIGH_SCORE.text)
    box = ceremony(stage, station, amount, _("Enter your initials"), words, mood, announced)
    slots, wheel = props.marquee(stage, box).inset(10, 24).split_y(-150)
    for at, slot in enumerate(slots.within(720, 270).grid(3, 3, gap=18)):
        current = at == len(screen.entered)
        if current:
            stage.glow(slot, theme.gold, radius=28)
        stage.panel(slot, theme.ink, theme.gold if current else theme.rim, radius=28, line=6)
        letter = (screen.entered + screen.letter)[at : at + 1]
        _letter(stage, letter, slot, 180, theme.cream)
    _wheel(stage, screen.letter, wheel.within(wheel.w, 96))


def _wheel(stage: Stage, letter: str, box: Box) -> None:
    """Draw the highlighted letter among its neighbours, between the buttons that step to them."""
    here = LETTERS.index(letter)
    first, *cells, last = box.grid(7, 7, gap=6)
    stage.shape(shapes.button, "red", 34, at=first.centre)
    stage.shape(shapes.button, "blue", 34, at=last.centre)
    for offset, cell in enumerate(cells, start=-2):
        stage.plate(cell, theme.ink if offset else theme.gold, radius=20)
        colour = theme.mist if offset else theme.ink
        _letter(stage, LETTERS[(here + offset) % len(LETTERS)], cell, 54, colour)


def _letter(stage: Stage, letter: str, box: Box, size: int, colour: Colour) -> None:
    if letter == RUB_OUT:
        stage.shape(shapes.arrow, colour, size * 0.4, 0.75, at=box.centre)
    else:
        stage.text(letter, box, size, colour)


@draws(ScoresScreen)
def draw_scores(stage: Stage, screen: ScoresScreen, ctx: ScreenContext) -> None:
    """Draw the game's own score board if it has one, or else this event's and all time's tables."""
    plugin = plugin_named(screen.game)
    title, rest = scenery.theatre(stage).split_y(-24)[0].split_y(220 if stage.portrait else 124, 6)
    heading = f"{_(plugin.game.TITLE)}: {_(plugin.game.SCORES_TITLE)}"
    stage.text(heading.upper(), title, 88, theme.gold)
    scenery.caption(stage)
    if plugin.score_board:
        plugin.score_board(stage, rest, ctx)
        return
    if stage.area.w >= 1800:
        host, rest = rest.split_x(_HOST_WIDTH, 20)
        face = host.centre[0] - 20, stage.body.bottom - cast.FEET * cast.LARGE
        mood: cast.Mood = "cheer" if screen.fresh else "idle"
        cast.host(stage, face, cast.LARGE, mood, look_at=rest.at(0, 0.2), gesture="wave")
    if note := screen.note(ctx):
        rest, foot = rest.split_y(-52)
        stage.text(note, foot.within(1600, foot.h).inset(24, 4), 36, theme.gold)
    boards = rest.within(1600, rest.h).grid(2, 1 if stage.portrait else 2, gap=20)
    ever = ctx.books.all_time.with_scores(ctx.other_scores).scaled_to(ctx.scores_bank)
    ledgers = screen.ledger(ctx), ever
    for box, name, ledger in zip(boards, (_("This event"), _("All time")), ledgers, strict=True):
        _table(stage, card(stage, box, name, 84), ledger, screen, ctx)


def _table(
    stage: Stage, box: Box, ledger: Ledger, screen: ScoresScreen, ctx: ScreenContext
) -> None:
    """Draw a high-score table, with the best on gold and those that have just been set on green."""
    scores = ledger.top(screen.game)
    for line, row in enumerate(box.rows(*[1] * PLACES)):
        rank, initials, amount = row.inset(18, 0).columns(1, 3, 5, gap=24)
        score = scores[line] if line < len(scores) else None
        place = place_of(score.amount, (each.amount for each in scores)) - 1 if score else line
        fill = score and (theme.mint if score.id in screen.fresh else None if place else theme.gold)
        if fill:
            stage.plate(row, fill, radius=20)
        elif line % 2:
            stage.panel(row, theme.ink, radius=20)
        if score and not place:
            stage.part(props.PROPS, "crown", rank.at(0.5, 0.52), cast.SMALL)
        else:
            stage.text(str(place + 1), rank, 36, theme.ink if fill else theme.mist)
        if score:
            colour = theme.ink if fill else theme.cream
            figure = score_text(score.game, score.amount, ctx.settings)
            stage.text(score.initials or "–", initials, 44, colour, align=LEFT)
            stage.text(figure, amount, 44, colour, align=RIGHT)
