"""What the banner says at each moment of a Party. It uses only what players can see."""

from typing import NamedTuple

from kiosk.games.api import N_, _
from kiosk.games.party import rules
from kiosk.games.party.rules import CRAPS, FINALE, OVER_UNDER
from kiosk.games.party.state import WORDS, Match

ACT_TITLES = {OVER_UNDER: N_("Over/Under"), CRAPS: N_("Craps"), FINALE: N_("Split or Steal")}


class Banner(NamedTuple):
    """A translated headline and the line under it."""

    headline: str
    detail: str = ""
    about: tuple[int, ...] = ()
    """The seats that it names."""


def banner(game: Match) -> Banner:
    """Return the banner for the game as it stands."""
    if game.phase == "over" or game.decided:
        return _ending(game)
    if game.phase == "lesson":
        return Banner(_(ACT_TITLES[game.act]))
    if game.phase == "standings":
        return _standings(game)
    return _finale(game) if game.act == FINALE else _pot_round(game)


def _pot_round(game: Match) -> Banner:
    if game.phase in ("picking", "locked"):
        return _picking(game)
    if game.phase == "result":
        return _pot_result(game)
    if game.point:
        text = _("{point} before 7?").format(point=game.point)
        assert game.shooter
        detail = _("{player} throws again").format(player=game.name_of(game.shooter))
        return Banner(text, detail, (game.shooter,))
    if seat := rules.alone(game.shown):
        headline = _("{player} stands alone!").format(player=game.name_of(seat))
        word = _(WORDS[game.act][game.shown[seat]])
        return Banner(headline, _("{pick} wins all {pot}").format(pick=word, pot=game.pot), (seat,))
    sides = [rules.backers(game.shown, choice) for choice in rules.CHOICES]
    each = _("{stars} each if right").format(stars=game.pot // max(map(len, sides)))
    return Banner(_("Side against side!") if all(sides) else _("Everybody agrees!"), each)


def _picking(game: Match) -> Banner:
    detail = _("Pick in secret") if game.picks.waiting_for else _("All set? Press Roll!")
    if not game.shooter:
        return Banner(_("Under or over 7?"), detail)
    headline = _("Will {player} win?").format(player=game.name_of(game.shooter))
    return Banner(headline, detail, (game.shooter,))


def _pot_result(game: Match) -> Banner:
    winners, reason = game.history[-1].winners, _reason(game)
    if not winners:
        last = game.act == CRAPS and game.number + 1 == rules.ROUNDS_IN[CRAPS]
        return Banner(_("The pot is lost!") if last else _("The pot carries over!"), reason)
    if winners[1:]:
        return Banner(
            _("{stars} stars each!").format(stars=game.pot // len(winners)), reason, winners
        )
    headline = _("{player} takes all {pot}!").format(player=game.name_of(winners[0]), pot=game.pot)
    return Banner(headline, reason, winners)


def _reason(game: Match) -> str:
    """Return why the throw decided the round as it did."""
    total = game.throw.total
    right = rules.throw_result(game.act, total, game.point)
    if game.act == OVER_UNDER:
        texts = {"red": _("{total} is under 7"), "blue": _("{total} is over 7")}
        return texts.get(right, _("On a 7, nobody is right")).format(total=total)
    if game.point:
        text = _("{point} came before 7") if right == "blue" else _("7 came before {point}")
    else:
        text = _("{total} wins at once") if right == "blue" else _("{total} loses at once")
    return text.format(total=total, point=game.point)


def _finale(game: Match) -> Banner:
    if game.phase == "result":
        leader, *level = game.leaders
        leads = _("{player} leads!").format(player=game.name_of(leader))
        return Banner(_("Neck and neck!")) if level else Banner(leads, about=(leader,))
    count = _("Round {number} of {limit}").format(
        number=game.number + 1, limit=rules.ROUNDS_IN[FINALE]
    )
    title = _("Last round ×2") if game.is_last_round else count
    if game.picks.phase == "countdown":
        return Banner(title, _("Last chance to change!"))
    if game.is_last_round:
        return _riding_on_it(game)._replace(headline=title)
    details = {"talk": _("Talk it over, and then pick"), "picking": _("Pick in secret")}
    return Banner(title, details.get(game.phase, _("Here it comes…")))


def _riding_on_it(game: Match) -> Banner:
    """Return who can still win the match or, at the last ball, what would give it to whom."""
    if (seat := game.last_to_open) and game.in_doubt:
        (steals,), (splits,) = (
            game.possible_winners(game.shown | {seat: choice}) for choice in rules.CHOICES
        )
        if steals[1:]:
            text, winner = _("If {player} splits, {winner} wins!"), splits
        else:
            text, winner = _("If {player} steals, {winner} wins!"), steals
        if not winner[1:]:
            detail = text.format(player=game.name_of(seat), winner=game.name_of(winner[0]))
            return Banner("", detail, (seat, winner[0]))
    hopeful = sorted({seat for each in game.possible_winners(game.shown) for seat in each})
    names = ", ".join(map(game.name_of, hopeful))
    if len(hopeful) == len(rules.SEATS):
        return Banner("", _("Anyone can still win!"))
    text = _("Still in it: {players}") if hopeful[1:] else _("Nobody can catch {players}!")
    return Banner("", text.format(players=names), tuple(hopeful))


def _standings(game: Match) -> Banner:
    following = _("Next: {game}").format(game=_(ACT_TITLES[game.act + 1]))
    return Banner(_("The race so far"), following)


def _ending(game: Match) -> Banner:
    champions = game.champions
    if len(champions) == 1:
        return Banner(_("{player} wins!").format(player=game.name_of(champions[0])), "", champions)
    tie = _("Neck and neck!") if game.closed else _("The crown is shared!")
    return Banner(tie if champions else _("The party is over"), "", champions)
