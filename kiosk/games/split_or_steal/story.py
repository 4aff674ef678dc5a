"""Puts a match into words: its headline, and the lines that tell a result or an ending.

Nothing here reads a pick that the players cannot see. Headlines change from round to round.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from kiosk.games.api import N_, Context, Lines, _, cues, player
from kiosk.games.split_or_steal import rules, sounds
from kiosk.games.split_or_steal.match import Match
from kiosk.games.split_or_steal.rules import OUT, SIDES, WIN, Pick

T = TypeVar("T")

_LAST_CHANCE = N_("Last chance to change!"), N_("Sure? You can still change!")
_COMING = N_("Here it comes…"), N_("And the picks are…"), N_("The moment of truth…")
_IF_ONE_WINS: dict[Pick, tuple[str, str]] = {
    "split": (N_("If {player} splits, {winner} wins!"), N_("{winner} wins if {player} splits!")),
    "steal": (N_("If {player} steals, {winner} wins!"), N_("{winner} wins if {player} steals!")),
}
_TO_WIN: dict[Pick, str] = {
    "split": N_("A split wins it for {player}!"),
    "steal": N_("A steal wins it for {player}!"),
}
_IF_BOTH: dict[tuple[Pick, rules.Ending | None], str] = {
    ("split", "big-winners"): N_("If {player} splits, both win!"),
    ("steal", "big-winners"): N_("If {player} steals, both win!"),
    ("split", "scumbags"): N_("If {player} splits, both fall!"),
    ("steal", "scumbags"): N_("If {player} steals, both fall!"),
}
_ENDINGS: dict[rules.Ending | None, str] = {
    "big-winners": N_("Big Winners"),
    "scumbags": N_("Scumbags"),
    "draw": N_("A draw"),
    None: N_("Not finished"),
}
"""The headline of each ending that has no single winner."""


def headline(match: Match, ctx: Context) -> str:
    """Return a match's translated main line."""
    number = match.round_number
    match match.phase:
        case "over":
            return ending_headline(match)
        case "result":
            pools = [*_events(match), *_thefts(match), _verdicts(match)]
            return _nth(pools[0], match.history.count(match.history[-1])).words(_)
        case "countdown" if not match.sharing:
            return _(_nth(_LAST_CHANCE, number))
        case "opening" if any(match.endings_left(ctx).values()):
            return _stakes(match, ctx)
        case "countdown" | "locked" | "opening":
            return _(_nth(_COMING, number))
    if match.sharing:
        return _("{player}, look away!").format(player=match.players[1 - match.side_at(1)].name)
    return _nth(sounds.QUESTION, number).words(_)


def ending_headline(match: Match) -> str:
    """Return the headline of a match that is over."""
    if match.ending in _ENDINGS:
        return _(_ENDINGS[match.ending])
    return _("{player} wins").format(player=match.players[match.winning_sides[0]].name)


def winners_headline(winners: Sequence[int]) -> str:
    """Return the headline for the end of two matches, which names the people who won."""
    if not winners:
        return _(cues.BETTER_LUCK.text)
    *others, last = map(player, winners)
    text = _("{players} and {player} win") if others else _("{player} wins")
    return text.format(players=", ".join(others), player=last)


def result_lines(match: Match) -> list[Lines]:
    """Return the pools that fit the last round, with the biggest news first."""
    pools = [*_events(match), *_thefts(match)]
    first, second = match.history[-1]
    if first == second and (match.house or match.numbers in ((1, 2), (3, 4))):
        by_pair = sounds.BOTH_SPLIT if first == "split" else sounds.BOTH_STEAL
        pools += [by_pair[min(match.seats)]] * _went_as_usual(match)
    return [*pools, _verdicts(match)]


def ending_lines(match: Match) -> Lines:
    """Return the pool for how a match has ended, which is empty if it was not finished."""
    if len(match.winning_sides) == 1:
        return sounds.WINS[match.seats[match.winning_sides[0]]]
    lines = {"big-winners": sounds.BOTH_WIN, "scumbags": sounds.BOTH_LOSE, "draw": sounds.A_DRAW}
    return (lines[match.ending],) if match.ending else ()


def _nth(options: Sequence[T], number: int) -> T:
    """Return an option by its number from 1, going round again after the last."""
    return options[(number - 1) % len(options)]


def _stakes(match: Match, ctx: Context) -> str:
    """Return what rides on the second ball, or that the first has settled the match."""
    side, endings = 1 - match.opens_first, match.endings_left(ctx)
    # Of two endings, one with a single winner is the one to tell.
    picks = max(endings, key=lambda it: (len(rules.winners(endings[it])) == 1, bool(endings[it])))
    winners = [match.players[each].name for each in rules.winners(endings[picks])]
    if len(winners) != 1:
        text = _IF_BOTH.get((picks[side], endings[picks]), _COMING[0])
    elif not match.in_suspense(ctx):
        text = N_("{winner} cannot be caught!")
    elif winners == [match.players[side].name]:
        text = _TO_WIN[picks[side]]
    else:
        text = _nth(_IF_ONE_WINS[picks[side]], match.round_number)
    return _(text).format(player=match.players[side].name, winner="".join(winners))


def _events(match: Match) -> Iterator[Lines]:
    """Yield a pool for each thing that the last round has changed for just one side."""
    before, after = match.scores_before, match.scores

    def reaching(there: Callable[[int], bool], pools: dict[int, Lines]) -> Iterator[Lines]:
        sides = [side for side in SIDES if there(after[side]) and not there(before[side])]
        if len(sides) == 1:
            yield pools[match.seats[sides[0]]]

    yield from reaching(lambda score: score <= OUT, sounds.FALLS)
    yield from reaching(lambda score: score >= WIN, sounds.ARRIVES)
    led, leads = rules.leader(before), rules.leader(after)
    if led is None and leads is not None:
        yield sounds.LEADS[match.seats[leads]]
    elif leads is None and led is not None:
        yield sounds.LEVELS[match.seats[1 - led]]
    if not match.ending:
        yield from reaching(match.payoffs.could_fall, sounds.ON_THE_EDGE)
        yield from reaching(match.payoffs.could_arrive, sounds.NEARLY_THERE)


def _thefts(match: Match) -> Iterator[Lines]:
    """Yield the pool that names the thief, if just one side stole and it paid."""
    if (picks := match.history[-1]).count("steal") == 1 and _went_as_usual(match):
        yield sounds.STEALS[match.seats[picks.index("steal")]]


def _verdicts(match: Match) -> Lines:
    """Return the lines for the last round that name nobody, less any that would be untrue."""
    pool = sounds.VERDICTS[match.history[-1].count("steal")]
    usual = _went_as_usual(match)
    return tuple(line for line in pool if usual or line.name not in sounds.ABOUT_POINTS)


def _went_as_usual(match: Match) -> bool:
    """Return whether the last round's points have the signs that the classic ones would."""
    split, steal, robbed, clash = match.payoffs
    return (split > 0, steal > 0 >= robbed, clash < 0)[match.history[-1].count("steal")]
