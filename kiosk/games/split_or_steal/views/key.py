"""The key: a card for each way that a round can go, with its points and what they lead to."""

from kiosk.games.api import _, signed
from kiosk.games.split_or_steal import rules
from kiosk.games.split_or_steal.match import BUTTONS
from kiosk.games.split_or_steal.payoffs import meanings
from kiosk.graphics import Box, Stage, shapes, theme
from kiosk.graphics.colours import gain_colour
from kiosk.graphics.stage import cached_drawing

HEIGHT = 100
"""The height of one card."""
NARROW = 132
"""The width of a card that has only the points."""

_CASES: tuple[rules.Round, ...] = ("split", "split"), ("steal", "split"), ("steal", "steal")


@cached_drawing
def draw(stage: Stage, box: Box, payoffs: rules.Payoffs, shown: tuple[rules.Pick, ...]) -> None:
    """Draw the cards that the `shown` picks leave possible, which are lit if there are any.

    In a narrow box they have no words.
    """
    cells = box.within(700 if box.w > 400 else NARROW, 3 * HEIGHT + 24).rows(1, 1, 1)
    for picks, meaning, cell in zip(_CASES, meanings(payoffs), cells, strict=True):
        if any(shown.count(pick) > picks.count(pick) for pick in shown):
            continue
        card = cell.within(cell.w, HEIGHT)
        stage.plate(card, theme.panel, theme.gold if shown else theme.rim, radius=22, line=3)
        scores, words = card.inset(14, 9).split_x(100, 22)
        gains = rules.points(picks, payoffs)
        for pick, gain, row in zip(picks, gains, scores.rows(1, 1), strict=True):
            button, amount = row.split_x(44)
            stage.shape(shapes.button, BUTTONS[pick], 18, at=button.centre)
            stage.text(signed(gain), amount, 36, gain_colour(gain))
        if card.w > NARROW:
            stage.fill(Box(scores.right + 8, scores.y + 6, 4, scores.h - 12), theme.rim)
            stage.text(_(meaning), words, 36)
