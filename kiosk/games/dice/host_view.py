"""The host's corner of a dice game: the title, the state of play, and the fox with his stick."""

from kiosk.core import Context, _
from kiosk.core.money import money
from kiosk.games.dice import ladder_view, moods, throw_view
from kiosk.games.dice.layout import Layout, ThrowAreas
from kiosk.games.dice.play import DiceGame
from kiosk.graphics import Box, Point, Stage, cast, darker, die, props, theme
from kiosk.graphics.easing import lerp_point
from kiosk.graphics.stage import cached_drawing


def status(stage: Stage, layout: Layout, game: DiceGame, ctx: Context) -> None:
    """Draw the title, the round, the score to beat and any prize."""
    settings, limit = ctx.settings, ctx.settings.booth.round_limit
    number = game.rounds + (not game.closing and not (game.showing_result and game.round_ended))
    number = min(number, limit or number)
    text = _("Round {number} of {limit}") if limit else _("Round {number}")
    to_beat = _("To beat: {amount}").format(amount=money(game.score_to_beat(ctx), settings, 10**6))
    prize = ladder_view.status_line(stage, game, layout.status.w - 28, ctx)
    lines = text.format(number=number, limit=limit).upper(), to_beat, prize
    _status(stage, layout.title, layout.status, _(game.TITLE), lines, 0 < limit <= number)


@cached_drawing
def _status(
    stage: Stage, title: Box, box: Box, name: str, lines: tuple[str, str, str], last: bool
) -> None:
    stage.text(name.upper(), title, 68, theme.gold)
    stage.plate(box, darker(theme.red, 0.55) if last else theme.panel, theme.gold if last else None)
    looks = zip(lines, (44, 36, 36), (theme.cream, theme.gold, theme.mint), strict=True)
    shown = [(text, size, colour) for text, size, colour in looks if text]
    rows = box.inset(14, 12 if lines[2] else 22).rows(*(size for _text, size, _colour in shown))
    for (text, size, colour), row in zip(shown, rows, strict=True):
        stage.text(text, row, size, colour)


def speech(stage: Stage, layout: Layout, advice: str, afterwards: str) -> None:
    """Draw the host's bubble, with the line that he is speaking.

    Any `advice` replaces that line, and any `afterwards` follows when he has finished.
    """
    begun = [line.text for line in stage.spoken if stage.anim.reached(line.start)]
    finished = all(stage.anim.reached(line.start + line.seconds + 0.5) for line in stage.spoken)
    text = advice or (afterwards if finished else "") or "".join(begun[-1:])
    size, beside = 36 if advice else 54, layout.host_behind_table
    props.bubble(stage, text, layout.bubble, layout.host, size, "left" if beside else "below")


def host(stage: Stage, layout: Layout, game: DiceGame, dice: Point) -> None:
    """Draw the fox, who watches the dice."""
    gesture: cast.Gesture = "stick" if throw_view.stick_reach(stage, game) else "rest"
    cast.host(stage, layout.host, layout.host_size, moods.of_host(stage, game), dice, gesture)


def stick(stage: Stage, layout: Layout, game: DiceGame, areas: ThrowAreas) -> None:
    """Draw the stick, while it reaches behind the dice and pulls them home."""
    if reach := throw_view.stick_reach(stage, game):
        (x, y), size = throw_view.resting_places(stage, game, areas)[1], die.die_size(stage)
        grip = cast.HAND[0] * layout.host_size, cast.HAND[1] * layout.host_size
        hand = layout.host[0] + grip[0], min(layout.host[1] + grip[1], stage.body.bottom)
        tip = lerp_point(hand, (x + size * 0.37, y - size * 0.1), reach)
        props.rod(stage, hand, tip)
        stage.part(props.PROPS, "hook", tip)
