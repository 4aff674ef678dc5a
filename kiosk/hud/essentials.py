"""What a guest must be able to read on each screen, which large text repeats under the picture."""

from typing import NamedTuple

from kiosk.animator import Animator
from kiosk.core import Screen, ScreenContext, _
from kiosk.core.money import number
from kiosk.core.players import Player
from kiosk.games.game import Game, player
from kiosk.games.registry import game_named, plugin_named, score_text
from kiosk.screens.attract.screen import AttractScreen
from kiosk.screens.errors.screen import CrashScreen
from kiosk.screens.errors.view import apology
from kiosk.screens.final import words as final_words
from kiosk.screens.final.call import CallScreen
from kiosk.screens.final.news import FinalNews, as_revealed
from kiosk.screens.guests.picker import Picker
from kiosk.screens.guests.words import brief
from kiosk.screens.menu.screen import RESULTS, MenuScreen
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.prize.view import advice
from kiosk.screens.prize.wording import sign
from kiosk.screens.rules.open_table import OpenTable
from kiosk.screens.rules.screen import RulesScreen
from kiosk.screens.scores.screen import RUB_OUT, InitialsScreen, ScoresScreen
from kiosk.screens.service.page import ListPage
from kiosk.screens.session import prize_cards
from kiosk.screens.session.screen import Session
from kiosk.screens.session.view import is_revealed
from kiosk.screens.standings.screen import StandingsScreen
from kiosk.stall.prizes import title

Scores = tuple[tuple[Player, str], ...]
"""Players, each with their bank or points."""


class Essentials(NamedTuple):
    """The translated words of a screen that matter most."""

    headline: str
    details: tuple[str, ...] = ()
    """Sentences that are shown in turn, such as a player's bet."""
    scores: Scores = ()


def of(screen: Screen, station: int, ctx: ScreenContext, anim: Animator) -> Essentials:
    """Return a screen's essentials. `station` is the one that made the last press, or 0."""
    if isinstance(screen, Session):
        return _of_session(screen, station, ctx, anim)
    if isinstance(screen, OpenTable):
        table = _of_game(screen.game, screen.headline(ctx), station, ctx)
        rules = _rules(screen.game.NAME, 1, ctx) if screen.seat_guessed else ()
        return table._replace(details=(*table.details, *filter(None, rules)))
    if isinstance(screen, AttractScreen) and isinstance(screen.showing, Session):
        return Essentials(f"{_('Demo')}: {_(screen.showing.game.TITLE)}")
    return Essentials(screen.headline(ctx), tuple(filter(None, _details(screen, ctx))))


def _of_session(session: Session, station: int, ctx: ScreenContext, anim: Animator) -> Essentials:
    if session.leaver:
        return Essentials(session.headline(ctx), (session.leave_warning(ctx)[1],))
    game = session.game
    if not game.outcome:
        return _of_game(game, session.headline(ctx), station, ctx)
    if prize := prize_cards.alone(session):
        return of(prize, station, ctx, anim)
    if not is_revealed(session, anim):
        return Essentials(_("The results are in…"))
    ranking = game.outcome.ranking(game.roster)
    scores = tuple((each.player, game.score_text(each.score, ctx.settings)) for each in ranking)
    numbers = prize_cards.numbers(session)
    # All the prizes share one text, as their numbers are not shown for long.
    cards = (
        f"{player(win.station)}: {f'#{numbers[win]}' if numbers.get(win) else title(win.name)}"
        for win in session.on_podium
    )
    prizes = (", ".join(cards),) if session.on_podium else ()
    return Essentials(session.headline(ctx), prizes, scores)


def _of_game(game: Game, headline: str, station: int, ctx: ScreenContext) -> Essentials:
    """Return the scores, and the prompt of this station or, if it has none, of each in turn."""
    seen = ctx.for_game(game.prize_ladder)
    prompts = game.prompts(seen)
    details = tuple(
        " • ".join((player(seat), *lines) if len(game.occupied) > 1 else lines)
        for seat, lines in prompts.items()
        if lines and (seat == station or station not in prompts)
    )
    scores = plugin_named(game.NAME).large_scores(game, seen)
    return Essentials(headline, details, tuple(scores.items()))


def _rules(game: str, people: int, ctx: ScreenContext) -> tuple[str, ...]:
    return *game_named(game).rules(ctx.settings), *_prizes(game, people, ctx)


def _prizes(game: str, people: int, ctx: ScreenContext) -> tuple[str, ...]:
    """Return what the prize sign says, a line for each prize."""
    offers, refusal, consolation = sign([game], ctx, people)
    return *(offer.replace("\n", ": ") for offer in offers), refusal, consolation


def _details(screen: Screen, ctx: ScreenContext) -> tuple[str, ...]:
    match screen:
        case MenuScreen(game=name) if name != RESULTS:
            return _(game_named(name).BLURB), *_prizes(name, 1, ctx)
        case RulesScreen(game=name, party=party):
            return _rules(name, party.people, ctx)
        case PrizeScreen(win=win):
            prize = win.prize(ctx).name
            return (" • ".join(filter(None, (prize and title(prize), advice(screen, ctx)))),)
        case InitialsScreen(placing=placing, entered=entered, letter=letter):
            letters = " ".join((entered + letter.replace(RUB_OUT, "")).ljust(3, "_"))
            return (f"{player(placing.station)}: {letters}",)
        case Picker() if not screen.chosen:
            red, blue = (side.summary for side in screen.sides(ctx))
            sides = _("Red: {red} • Blue: {blue}").format(red=red, blue=blue)
            return (f"{screen.spelt}_ • {sides}" if screen.spelt else sides,)
        case ScoresScreen(game=name, fresh=fresh):
            return tuple(
                f"{place}. {score.initials} {score_text(name, score.amount, ctx.settings)}"
                for place, score in enumerate(screen.ledger(ctx).top(name), start=1)
                if score.id in fresh
            )
        case CallScreen() | AttractScreen(showing=FinalNews()):
            return final_words.in_large_text(as_revealed(ctx))
        case AttractScreen(showing=StandingsScreen() as page):
            return tuple(
                f"{it.place}. {brief(it.guest.name)}: {number(it.points)}" for it in page.rows(ctx)
            )
        case CrashScreen():
            return apology(screen)
        case ListPage():
            row = screen.item(ctx)
            return (f"{row.label}: {row.value}" if row.value else row.label,)
    return ()
