"""An award for each contestant, which is true of the match that they played."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kiosk.games.api import N_
from kiosk.games.party import rules
from kiosk.games.party.rules import FINALE, SEATS, Round


def _merits(history: Sequence[Round]) -> Iterator[tuple[str, Counter[int]]]:
    """Yield each award, the rarest first, with how well each seat deserves it."""
    pots = [each for each in history if each.act != FINALE]
    meetings = [each for each in history if each.act == FINALE]
    seeded, final = rules.totals(pots), rules.totals(history)
    climbed = {seat: rules.place(seat, seeded) - rules.place(seat, final) for seat in SEATS}
    stood_alone = (each.winners[0] for each in pots if each.winners == (rules.alone(each.choices),))
    split, stole = (
        Counter(seat for each in meetings for seat in rules.backers(each.choices, choice))
        for choice in ("blue", "red")
    )
    yield N_("Comeback star"), Counter({seat: up for seat, up in climbed.items() if up > 1})
    yield N_("Lone wolf"), Counter(stood_alone)
    yield N_("Master thief"), stole
    yield N_("Hot hand"), Counter(each.shooter for each in pots if each.shooter in each.winners)
    yield N_("Fortune teller"), Counter(seat for each in pots for seat in each.winners)
    yield N_("Most trusting"), split
    yield N_("Most robbed"), Counter(seat for each in meetings for seat in each.robbed)
    yield N_("Front runner"), Counter(seeded)
    yield N_("Strong finish"), Counter(rules.totals(meetings))


def awards(history: Sequence[Round], people: Sequence[int]) -> dict[int, str]:
    """Return each seat's untranslated award. Nobody is given one that another did more to earn.

    Where a person and a cat tie, the person has it.
    """
    given: dict[int, str] = {}
    for award, merit in _merits(history):
        best = [seat for seat in (*people, *SEATS) if 0 < merit[seat] == max(merit.values())]
        if seat := next((seat for seat in best if seat not in given), None):
            given[seat] = award
    return {seat: given.get(seat) or _plain_award(seat, history) for seat in SEATS}


def _plain_award(seat: int, history: Sequence[Round]) -> str:
    """Return an award for someone who was best at nothing, by how they played the finale."""
    choices = Counter(each.choices[seat] for each in history if each.act == FINALE)
    if not choices:
        return N_("Party guest")
    return N_("Good friend") if choices["blue"] > choices["red"] else N_("Bit of a rascal")
