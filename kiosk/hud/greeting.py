"""The greeting for a guest, which takes the hint bar's place for a moment."""

from kiosk.core import ScreenContext
from kiosk.flow.till import Message
from kiosk.graphics import LEFT, PLAIN, Box, Stage, cast, props, theme


def draw(stage: Stage, box: Box, said: Message, ctx: ScreenContext) -> None:
    """Draw a greeting in the colour of its guest's seat, or in gold if they have none."""
    assert said.greeting
    hello, rest = said.greeting.lines(ctx)
    stage.plate(box, theme.seats[said.number] if said.number else theme.gold)
    picture, words = box.inset(20, 8).split_x(100)
    if said.number:
        cast.token(stage, said.number, picture.at(0.46, 0.52), 0.24)
    else:
        stage.part(props.PROPS, "star", picture.at(0.46, 0.5))
    if stage.portrait:
        first, second = words.split_y(72)
    else:
        first, second = words.split_x(min(stage.text_width(hello, 54), 0.45 * words.w), 30)
    stage.text(hello, first, 54, theme.ink, align=LEFT)
    stage.text(rest, second, 44, theme.ink, face=PLAIN, align=LEFT)
