"""What Party counts, and adds to the report: how pots were shared, the picks, and who won."""

from collections.abc import Mapping

from kiosk.games.api import Figures, Ledger, Measure, Move, Phrase, Update, record_moves
from kiosk.games.party import rules
from kiosk.games.party.state import Match

_GAME = "party"
POTS = Measure("pots of party")
"""Rounds before the finale, by how many shared the pot, from "0" to "4"."""
PICKS = Measure("finale picks of party")
"""People's picks in the finale, as "split" or "steal"."""
WINNING_SEEDS = Measure("winning seeds of party")
"""Outright wins, by the winner's place going into the finale, from "1" to "4"."""
_CHOICES: dict[int, Mapping[rules.Choice, str]] = {
    rules.OVER_UNDER: {"red": "under", "blue": "over"},
    rules.CRAPS: {"red": "against", "blue": "with"},
    rules.FINALE: rules.PICKS,
}
"""What the buttons pick in each act."""


def record(game: Match, update: Update) -> None:
    """Count the round that has just been played, and record its picks."""
    played = game.history[-1]
    record_moves(update, *(_move(game, seat) for seat in sorted(played.choices)))
    if played.act != rules.FINALE:
        update.record(POTS.add(str(len(played.winners))))
        return
    people = (seat for seat in game.playing if seat not in game.picks.fixed)
    update.record(*(PICKS.add(rules.PICKS[played.choices[seat]]) for seat in people))
    if len(game.champions) == 1:
        update.record(WINNING_SEEDS.add(str(game.seeds.index(game.champions[0]) + 1)))


def _move(game: Match, seat: int) -> Move:
    """Return a seat's move in the round that has just been played."""
    played = game.history[-1]
    other = next((sum(pair) - seat for pair in played.pairs if seat in pair), None)
    names = _CHOICES[played.act]
    result = "won" if played.gains[seat] else "lost"
    if played.act == rules.FINALE:
        result = "-".join(names[played.choices[it]] for it in (seat, other) if it in played.choices)
    return Move(
        game=_GAME,
        round=len(game.history),
        seat=seat,
        computer=game.is_cat(seat) or (seat in game.picks.fixed and seat != played.shooter),
        choice=names[played.choices[seat]],
        opponent=other,
        result=result,
        won=played.gains[seat],
        score=game.scores[seat],
        dice=() if played.act == rules.FINALE else game.throw.dice,
    )


def figures(ledger: Ledger) -> Figures:
    """Return the share of splits as a line, and the pots and the winners' seeds as charts."""
    pots, picks, seeds = ledger[POTS], ledger[PICKS], ledger[WINNING_SEEDS]
    rows = [
        (measure.key.removesuffix(f" of {_GAME}"), _GAME, item, count)
        for measure in (POTS, PICKS, WINNING_SEEDS)
        for item, count in sorted(ledger[measure].items())
    ]
    lines = []
    if total := picks.total():
        fields = {"share": picks["split"] / total, "picks": total}
        lines = [Phrase("Party finales: people split in {share:.0%} of {picks:,} picks", **fields)]
    sharers = (
        Phrase("Nobody was right"),
        Phrase("One took it all"),
        *(Phrase("Shared by {count}", count=count) for count in (2, 3, 4)),
    )
    places = (Phrase("Place {place}", place=place) for place in (1, 2, 3, 4))
    return (
        Figures(lines, rows, titles={_GAME: Phrase("Party")})
        .with_chart(
            Phrase("Party: how each pot was shared"),
            Phrase("Those who call the dice right share the pot. If nobody does, it carries over."),
            ((label, pots[str(at)], pots.total(), None) for at, label in enumerate(sharers)),
        )
        .with_chart(
            Phrase("Party: the winner’s place before the finale"),
            Phrase("Matches with a shared crown are left out."),
            ((label, seeds[str(at)], seeds.total(), None) for at, label in enumerate(places, 1)),
        )
    )
