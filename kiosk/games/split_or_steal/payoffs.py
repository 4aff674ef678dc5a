"""The setting that chooses the pay-offs, and the words for them."""

from typing import Annotated, Literal

from msgspec import Meta

from kiosk.games.api import N_, Setting, Settings, _, signed
from kiosk.games.split_or_steal.rules import CLASSIC, PRISONER, Payoffs

_NAMED = {"classic": CLASSIC, "prisoner": PRISONER}
_MOST = 20
_Points = Annotated[int, Meta(ge=-_MOST, le=_MOST)]
_Four = Annotated[tuple[_Points, ...], Meta(min_length=4, max_length=4)]

SETTING: Setting[str | tuple[int, ...]] = Setting(
    "split-or-steal.payoffs",
    "classic",
    "The points when both split, for stealing alone, for being stolen from, and when both steal. "
    "The classic ones are [2, 2, 0, -2], and the prisoner's dilemma has [2, 3, -2, -1].",
    kind=Literal["classic", "prisoner"] | _Four,
    # Any other numbers move a score in some round, and repeating that round ends the game.
    rule=(
        any,
        f'"classic", "prisoner", or a list of four whole numbers from {-_MOST} to {_MOST} with '
        "which a game can end (so not all 0)",
    ),
)


def chosen(settings: Settings) -> Payoffs:
    """Return the pay-offs for a game that starts now."""
    value = SETTING.get(settings)
    return _NAMED[value] if isinstance(value, str) else Payoffs(*value)


def rule(payoffs: Payoffs) -> str:
    """Return the translated line for the rules page."""
    if payoffs == CLASSIC:
        return _("Share the points, or steal them. If you both steal, you both lose 2.")
    text = _("Both split: {split}. One steals: {steal} and {robbed}. Both steal: {clash}.")
    return text.format_map({name: signed(points) for name, points in payoffs._asdict().items()})


def _by_sign(points: int, up: str, level: str, down: str) -> str:
    return up if points > 0 else down if points < 0 else level


def meanings(payoffs: Payoffs) -> tuple[str, str, str]:
    """Return what no steal, one and two lead to, untranslated, for the key beside the balls."""
    both = N_("Both move up together"), N_("Nobody moves"), N_("Both slip to the cliff")
    alone = N_("The thief gets ahead, and can win alone"), N_("Nobody gets ahead")
    return (
        _by_sign(payoffs.split, *both),
        _by_sign(payoffs.steal - payoffs.robbed, *alone, N_("The thief falls behind")),
        _by_sign(payoffs.clash, *both),
    )


def step_words(step: int, settings: Settings) -> str:
    """Return the untranslated words for a step of the lesson, which has that many steals."""
    payoffs = chosen(settings)
    if step == 0:
        return N_("Split: move up together") if payoffs.split > 0 else N_("Two splits")
    if step == 1:
        return N_("Steal: win alone") if payoffs.steal > payoffs.robbed else N_("One steal")
    return N_("Both steal: slip back") if payoffs.clash < 0 else N_("Two steals")
