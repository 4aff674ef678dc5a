"""The translated names and explanations of the craps bets."""

from kiosk.games.api import N_, _
from kiosk.games.craps import rules, spots
from kiosk.games.craps.spots import KINDS, ONE_ROLL
from kiosk.games.dice.rules import Bets, Spot

_NAMES: dict[str, str] = {
    "pass": N_("Pass line"),
    "dont-pass": N_("Don’t Pass"),
    "odds": N_("Odds"),
    "come": N_("Come"),
    "dont-come": N_("Don’t Come"),
    "come-odds": N_("Come odds {number}"),
    "dont-come-odds": N_("Don’t Come odds {number}"),
    "field": N_("Field"),
    "place": N_("Place {number}"),
    "buy": N_("Buy {number}"),
    "lay": N_("Lay {number}"),
    "hard": N_("Hard {number}"),
    "any-seven": N_("Any seven"),
    "any-craps": N_("Any craps"),
    "two": N_("Two"),
    "three": N_("Three"),
    "yo": N_("Yo eleven"),
    "twelve": N_("Twelve"),
}
"""The name of each kind of bet, and of each proposition."""


def spot_name(spot: Spot) -> str:
    """Return a spot's translated name, such as `Place 6`."""
    kind, number = KINDS[spot]
    return _(_NAMES[spot if spot in ONE_ROLL else kind]).format(number=number)


def _totals(spot: Spot) -> str:
    """Return the totals that win a bet which lasts for one throw."""
    return ", ".join(map(str, ONE_ROLL[spot])) if spot in ONE_ROLL else "2–4, 9–12"


def _race(spot: Spot, bets: Bets, number: int) -> tuple[str, str]:
    """Return what wins a bet on or against a number, and what loses it."""
    if KINDS[spot][0] == "hard":
        return f"{number // 2}+{number // 2}", _("7 or any other {number}").format(number=number)
    return ("7", str(number)) if rules.is_against(spot, bets) else (str(number), "7")


def explanation(spot: Spot, bets: Bets, point: int | None) -> str:
    """Return the sentences that say what wins a bet, what loses it, its payout and its chance."""
    if KINDS[spot][0] in ("field", "one-roll"):
        wins, loses = _totals(spot), _("anything else")
    elif number := rules.number_of(spot, point):
        wins, loses = _race(spot, bets, number)
    elif rules.is_against(spot, bets):
        wins, loses = _("2, 3 or a later 7"), _("7, 11 or its number again")
    else:
        wins, loses = _("7, 11 or its number again"), _("2, 3, 12 or a later 7")
    ratio = "{}:{}".format(*rules.pays(spot, bets, point))
    return _("Wins on {wins}; loses on {loses}. Pays {ratio}. Chance: {percent}%.").format(
        wins=wins,
        loses=loses,
        ratio=_("1:1, or 2:1 on 2 and 12") if spot == spots.FIELD else ratio,
        percent=round(100 * rules.chance(spot, bets, point)),
    )


def needs(spot: Spot, bets: Bets, point: int | None) -> str:
    """Return the few words that say what a bet on this spot needs in order to win."""
    if spot == spots.FIELD:
        return _("Needs 2–4 or 9–12 next")
    if spot in ONE_ROLL:
        return _("Needs {totals} next").format(totals=_totals(spot))
    if not (number := rules.number_of(spot, point)):
        against = rules.is_against(spot, bets)
        return _("2 or 3 wins at once") if against else _("7 or 11 wins at once")
    first, second = _race(spot, bets, number)
    hard = KINDS[spot][0] == "hard"
    return _("Needs {first} before {second}").format(first=first, second="7" if hard else second)


def goal(point: int | None, line: Spot | None) -> str:
    """Return the prompt that says what a shooter with this line bet needs to throw."""
    if line == spots.DONT_PASS:
        text = _("Roll a 7 before the {point}") if point else _("Roll 2 or 3 to win")
        return text.format(point=point)
    if point is None:
        return _("Roll 7 or 11 to win")
    text = _("Roll an {point} before a 7") if point == 8 else _("Roll a {point} before a 7")
    return text.format(point=point)
