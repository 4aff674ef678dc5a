"""The translated names and explanations of the craps bets."""

from kiosk.games.api import N_, _
from kiosk.games.craps import rules
from kiosk.games.dice.rules import Bets, Spot

_NAMES: dict[rules.Kind, str] = {
    "pass": N_("Pass line"),
    "dont-pass": N_("Don’t Pass"),
    "odds": N_("Odds"),
    "come": N_("Come"),
    "field": N_("Field"),
    "place": N_("Place {number}"),
}


def spot_name(spot: Spot) -> str:
    """Return a spot's translated name, such as `Place 6`."""
    kind, number = rules.SPOTS[spot]
    return _(_NAMES[kind]).format(number=number)


def condition(spot: Spot, bets: Bets, point: int | None) -> str:
    """Return the words that say when a bet on this spot wins."""
    kind, number = rules.SPOTS[spot]
    match kind:
        case "pass" | "come":
            return _("on 7 or 11, or if its number repeats before a 7")
        case "dont-pass":
            return _("on 2 or 3, or if a 7 comes before the point")
        case "field":
            return _("on the next throw: 3, 4, 9, 10, 11, or double on 2 and 12")
        case "odds" if rules.DONT_PASS in bets:
            return _("if a 7 comes before the {number}").format(number=point)
        case "odds":
            return _("if the {number} comes before a 7").format(number=point)
        case "place":
            return _("each time the {number} comes before a 7").format(number=number)


def needs(spot: Spot, bets: Bets, point: int | None) -> str:
    """Return the few words that say what a bet on this spot needs in order to win."""
    kind, number = rules.SPOTS[spot]
    if kind == "field":
        return _("Needs 2–4 or 9–12 next")
    if spot == rules.COME or (spot == rules.PASS and not point):
        return _("7 or 11 wins at once")
    if spot == rules.DONT_PASS and not point:
        return _("2 or 3 wins at once")
    against = not number and rules.DONT_PASS in bets
    first, second = (7, point) if against else (number or point, 7)
    return _("Needs {first} before {second}").format(first=first, second=second)


def goal(point: int | None, line: Spot | None) -> str:
    """Return the prompt that says what a shooter with this line bet needs to throw."""
    if line == rules.DONT_PASS:
        text = _("Roll a 7 before the {point}") if point else _("Roll 2 or 3 to win")
        return text.format(point=point)
    if point is None:
        return _("Roll 7 or 11 to win")
    text = _("Roll an {point} before a 7") if point == 8 else _("Roll a {point} before a 7")
    return text.format(point=point)
