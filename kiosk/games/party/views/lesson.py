"""The page that opens each act: what red and blue mean in it, and what they win."""

from kiosk.games.api import N_, _, signed
from kiosk.games.party import rules, words
from kiosk.games.party.rules import CHOICES, CRAPS, FINALE, OVER_UNDER, Choice
from kiosk.games.party.state import WORDS, Match
from kiosk.games.party.views import contestant, finale, pot_round, scene
from kiosk.graphics import Box, Stage, cast, motion, props, shapes, theme
from kiosk.graphics.colours import gain_colour

_RULES = {
    OVER_UNDER: N_("Those who are right share the pot. On a 7 it carries over."),
    CRAPS: N_("7 or 11 wins. 2, 3 or 12 loses. Any other total must come again before a 7."),
    FINALE: N_("Everyone meets everyone. The last round counts double!"),
}
_VERDICTS = N_("Both split"), N_("One steals"), N_("Both steal")
_EXAMPLE: dict[int, Choice] = {1: "red", 2: "red", 3: "blue", 4: "red"}
_FIRST_CARD, _NEXT_CARD = 0.4, 0.5
"""Seconds until the first card pops up, and between cards."""


def draw(stage: Stage, game: Match) -> None:
    """Draw the act's name, a card for each way to pick, and its rule."""
    box = scene.draw(stage, game)
    title, box = box.split_y(150, 6)
    with stage.transformed(title.centre, motion.pop_in(stage, game.since)):
        stage.text(words.banner(game).headline.upper(), title, 120, theme.gold)
    if stage.portrait:
        box, host = box.split_y(-380, 10)
        box = box.within(box.w, 940)
    else:
        host, box = box.split_x(310, 20)
    scene.host(stage, host, look_at=box.centre)
    cards, rule = box.inset(0, 14).split_y(-140, 16)
    stage.panel(rule, theme.night, theme.gold, radius=40)
    stage.text(_(_RULES[game.act]), rule.inset(24, 10), 54)
    count = len(finale.OUTCOMES if game.act == FINALE else CHOICES)
    for at, card in enumerate(cards.grid(count, count, 16)):
        grown = motion.pop_in(stage, game.since + _FIRST_CARD + at * _NEXT_CARD)
        with stage.transformed(card.centre, grown):
            if game.act == FINALE:
                _outcome(stage, at, card)
            else:
                _choice(stage, game, CHOICES[at], card)


def _choice(stage: Stage, game: Match, choice: Choice, box: Box) -> None:
    """Draw what a button picks, and what it would win if three picked red and one blue."""
    stage.panel(box, theme.panel, theme.red if choice == "red" else theme.blue, radius=44, line=10)
    button, word, meaning, heads, share = (
        box.inset(24, 20).within(box.w, 640).rows(120, 100, 66, 150, 90)
    )
    stage.shape(shapes.button, choice, 54, at=button.centre)
    stage.text(_(WORDS[game.act][choice]).upper(), word, 88)
    stage.text(_(pot_round.MEANINGS[game.act][choice]), meaning, 54, theme.gold)
    seats = rules.backers(_EXAMPLE, choice)
    for seat, cell in zip(
        seats, heads.within(125 * len(seats), 120).grid(len(seats), 4), strict=True
    ):
        contestant.head(stage, game, seat, cell.at(0.5, 0.62), cast.SMALL)
    text = _("Three share: {stars}★ each") if seats[1:] else _("Alone: all {stars}★")
    stage.text(text.format(stars=game.pot // len(seats)), share, 54, theme.mint)


def _outcome(stage: Stage, index: int, box: Box) -> None:
    """Draw one of the three ways in which a pair can pick, with what each of them gets."""
    picks = finale.OUTCOMES[index]
    stage.panel(box, theme.panel, theme.rim, radius=44, line=8)
    title, sides = box.inset(14, 20).within(box.w, 560).split_y(130)
    stage.text(_(_VERDICTS[index]).upper(), title, 54, theme.gold)
    halves = sides.within(520, 340).grid(2, 2)
    for (own, other), half in zip((picks, picks[::-1]), halves, strict=True):
        button, word, amount = half.rows(130, 70, 110)
        stage.shape(shapes.button, own, 54, at=button.centre)
        stage.text(_(WORDS[FINALE][own]), word.inset(6, 0), 44)
        stars = rules.pay_off(own, other, 0)
        props.pill(stage, signed(stars), amount.centre, 54, gain_colour(stars))
