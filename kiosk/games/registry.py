"""Discovery of the installed games, through the entry-point group `red_blue_roll.games`.

The search takes tens of milliseconds, so the live kiosk waits until the title is on screen.
"""

import dataclasses
import logging
import re
from collections.abc import Callable
from functools import cache, partial
from importlib.metadata import EntryPoint, entry_points
from traceback import extract_tb
from typing import Any, Literal, NamedTuple

from kiosk.core import _
from kiosk.errors import CommandError
from kiosk.games import faults
from kiosk.games.game import Game
from kiosk.games.late import Late
from kiosk.games.plugin import Lesson, Plugin
from kiosk.resources import language
from kiosk.resources.phrase import Phrase
from kiosk.settings import catalogue
from kiosk.settings.catalogue import Setting
from kiosk.settings.prizes import sizes
from kiosk.settings.schema import Settings
from kiosk.stall import marks
from kiosk.stall.measures import Figures
from kiosk.storage.books import Ledger

GROUP = "red_blue_roll.games"


log = logging.getLogger(__name__)


class Installed(NamedTuple):
    """The games that were found, whether or not they could be loaded."""

    plugins: dict[str, Plugin[Any]]
    """The loaded games by name, in the order of the menu."""
    failures: dict[str, str]
    """The error of each game that could not be loaded, by name."""
    menu: Setting[tuple[str, ...]]
    """The setting `booth.games`, whose allowed values depend on what is installed."""


@cache
def installed() -> Installed:
    """Load the games, and add their settings and translations to the kiosk's own."""
    loaded: list[Plugin[Any]] = []
    failures = {}
    for entry in sorted(entry_points(group=GROUP), key=lambda entry: (entry.name, entry.value)):
        try:
            loaded.append(_load(entry, taken=[plugin.game.NAME for plugin in loaded]))
        except (Exception, SystemExit) as error:
            where = extract_tb(error.__traceback__)[-1]
            place = f"{entry.value}, at {where.filename}:{where.lineno}"
            failures[entry.name] = f"{type(error).__name__}: {error} ({place})"
            log.warning("The game %s is left out. %s", entry.name, failures[entry.name])
    if not loaded:
        raise CommandError("No game could be loaded. Install the kiosk again, with pip.")
    plugins = {each.game.NAME: each for each in sorted(loaded, key=lambda each: each.menu_order)}
    names: Any = Literal[(*plugins, *failures)]
    about = "The games on the menu, in order."
    menu = Setting("booth.games", tuple(plugins), about, kind=tuple[names, ...], least=1)
    catalogue.add(menu)
    catalogue.SKIPPED_TABLES.update(failures.keys() - catalogue.TABLES.keys())
    language.CATALOGUES.extend(each.assets for each in plugins.values() if each.assets)
    return Installed(plugins, failures, menu)


def _load(entry: EntryPoint, taken: list[str]) -> Plugin[Any]:
    """Import and check one entry point, and register its settings. Raise if it is unusable."""
    plugin = entry.load()
    if not isinstance(plugin, Plugin):
        raise TypeError("the entry point must name a Plugin")
    if entry.name != plugin.game.NAME or not re.fullmatch(r"[a-z0-9-]+", entry.name):
        raise ValueError("its name must equal the game's NAME, and be like my-game")
    if entry.name in taken:
        raise ValueError("that name is taken")
    catalogue.add(*plugin.settings)
    faults.name_hooks(plugin.game)
    return _with_named_hooks(plugin)


def _with_named_hooks(plugin: Plugin[Any]) -> Plugin[Any]:
    """Return a plug-in whose views can be found in a traceback, even if games share them."""

    hook: Callable[..., Any] = partial(faults.Hook, plugin.game.NAME)
    names = "draw", "icon", "summary", "score_board", "large_scores"
    views = {name: getattr(plugin, name) for name in names}
    named: dict[str, Any] = {name: hook(name, view) for name, view in views.items() if view}
    if isinstance(diagram := plugin.diagram, Lesson):
        named["diagram"] = diagram._replace(draw=hook("diagram", diagram.draw))
    else:
        named["diagram"] = hook("diagram", diagram)
    return dataclasses.replace(plugin, **named)


def import_views() -> dict[str, str]:
    """Import every game's `Late` functions now. Return the error of each game where that fails."""
    failures = {}
    for name, plugin in installed().plugins.items():
        for value in vars(plugin).values():
            view = value.draw if isinstance(value, Lesson) else value
            if isinstance(late := view.function if isinstance(view, faults.Hook) else view, Late):
                try:
                    late.load()
                except Exception as error:
                    failures[name] = f"{type(error).__name__}: {error} ({late.name})"
    return failures


def plugin_named(name: str) -> Plugin[Game]:
    """Return an installed game's plug-in."""
    return installed().plugins[name]


def game_named(name: str) -> type[Game]:
    """Return an installed game's class."""
    return plugin_named(name).game


def title_of(name: str) -> str:
    """Return a game's translated title or, if it is no longer installed, its name."""
    return _(game_named(name).TITLE) if name in installed().plugins else name


def score_text(name: str, score: int, settings: Settings) -> str:
    """Return a score as its game writes it, or as money if that game cannot be asked."""
    usable = name in installed().plugins and not faults.is_off_menu(name)
    return (game_named(name) if usable else Game).score_text(score, settings)


def on_menu(settings: Settings) -> tuple[str, ...]:
    """Return the names of the games that guests are offered, of which there is at least one."""
    plugins, _failures, menu = installed()
    working = [name for name in plugins if not faults.is_off_menu(name)]
    chosen = [name for name in menu.get(settings) if name in working]
    return tuple(dict.fromkeys(chosen or working or plugins))


def games_with_scores(ledger: Ledger) -> list[str]:
    """Return the games that have scores in a ledger, in the order of the menu."""
    scored = {score.game for score in ledger.scores}
    return sorted(scored, key=[*installed().plugins, *sorted(scored)].index)


def game_figures() -> list[Callable[[Ledger], Figures]]:
    """Return each game's `Plugin.figures`, made safe: one that raises adds only a line about it."""
    return [partial(_figures, name) for name in installed().plugins]


def _figures(name: str, ledger: Ledger) -> Figures:
    try:
        figures = plugin_named(name).figures(ledger)
        return figures._replace(lines=list(figures.lines), rows=list(figures.rows))
    except Exception as error:
        log.exception("The figures of %s are left out", name)
        faults.note(faults.Fault(name, "figures", type(error).__name__))
        why = Phrase("The figures of {name} are left out, because of an error in it.", name=name)
        return Figures([why])


def _smallest_prize(game: type[Game], settings: Settings) -> Settings | None:
    """Return the settings for the smallest prize that a game has a way to win, if any."""
    offers = marks.unpaced(settings)[: None if game.has_marks() else 1]
    return next(filter(game.prize_offer, (offer.as_only_prize(settings) for offer in offers)), None)


def gives_prizes(game: type[Game], settings: Settings) -> bool:
    """Return whether a game has a way to win any of the prizes, if they are in stock."""
    return _smallest_prize(game, settings) is not None


def prize_chances(settings: Settings) -> list[str]:
    """Return a line for each game on the menu that gives prizes, saying how often it does.

    Paced marks keep changing, so one line then stands for all the games that have marks.
    """
    paced = _("The kiosk sets the marks, so that the prizes last.") if settings.prizes.hours else ""
    lines = (
        paced if paced and game.has_marks() else game.prize_chances(alone)
        for game in map(game_named, on_menu(settings))
        if (alone := _smallest_prize(game, settings))
    )
    return list(dict.fromkeys(lines))


def prizes_cannot_be_won(settings: Settings) -> bool:
    """Return whether there is a stock of prizes that no game on the menu gives."""
    games = map(game_named, on_menu(settings))
    return bool(sizes(settings.prizes)) and not any(gives_prizes(game, settings) for game in games)
