"""What the board shows, as plain data. Both the page and `/board.json` are made from this."""

from msgspec import Struct

from kiosk.contest import final
from kiosk.contest.contest import Contest
from kiosk.games import registry
from kiosk.protocol.status import Status
from kiosk.resources.language import _
from kiosk.storage.books import Ledger, place_of
from kiosk.web.hub import Hub


class HighScore(Struct, frozen=True):
    """A row of a game's table."""

    place: int
    initials: str
    score: int


class Player(Struct, frozen=True):
    """Someone at a cabinet. An anonymous player has no name."""

    mascot: str
    name: str


class Cabinet(Struct, frozen=True):
    """What one cabinet is doing."""

    name: str
    game: str = ""
    progress: str = ""
    players: tuple[Player, ...] = ()


def statuses(hub: Hub) -> dict[str, Status | None]:
    """Return every cabinet's status by its id, in an order that all their boards share."""
    own = {hub.identity.id: hub.status} if hub.identity else {}
    return dict(sorted((hub.others | own).items()))


def cabinet_names(hub: Hub) -> dict[str, str]:
    """Return what each cabinet is called, by its id. A lone one needs no name."""
    found = statuses(hub)
    numbered = _("Cabinet {number}") * (len(found) > 1)
    return {
        cabinet: (status and status.name) or numbered.format(number=number)
        for number, (cabinet, status) in enumerate(found.items(), 1)
    }


def cabinets(hub: Hub) -> list[Cabinet]:
    """Return the cabinets whose kiosks are running."""
    names, name_of = cabinet_names(hub), hub.contest.name_of
    called = hub.contest.final if final.phase(hub.contest) == "calling" else None
    return [
        Cabinet(
            names[cabinet],
            status.game,
            _("The final") if called and called.host == cabinet else status.progress,
            tuple(Player(seat.mascot, name_of(seat.guest)) for seat in status.seats),
        )
        for cabinet, status in statuses(hub).items()
        if status
    ]


def revealed(hub: Hub) -> Contest:
    """Return the contest without a champion whom the final's cabinet is about to name."""
    own = {hub.identity.id} if hub.identity else set()
    return final.as_revealed(hub.contest, own | hub.link.present)


def final_stars(hub: Hub) -> dict[int, int]:
    """Return the stars so far at each seat of the final that a guest still has."""
    status = statuses(hub).get(hub.contest.final.host) if hub.contest.final else None
    seats = enumerate(status.seats if status else (), 1)
    return {number: seat.stars for number, seat in seats if seat.guest and seat.stars is not None}


def whole_event(hub: Hub) -> Ledger:
    """Return the event's ledger, with every cabinet's high scores."""
    return hub.books.event.with_scores(hub.sources.scores)


def high_scores(hub: Hub) -> dict[str, list[HighScore]]:
    """Return each game's table, by the game's name."""
    ledger, tables = whole_event(hub), {}
    for game in registry.games_with_scores(ledger):
        top = ledger.top(game)
        amounts = [score.amount for score in top]
        tables[game] = [
            HighScore(place_of(it.amount, amounts), it.initials, it.amount) for it in top
        ]
    return tables


def has_standings(hub: Hub) -> bool:
    """Return whether the board is of guests, which it is if any cabinet has had some play."""
    return hub.settings.guests.enabled or bool(hub.contest.goes)


def scaled_to(hub: Hub) -> int:
    """Return the starting bank to which the board's figures are scaled, or 0 if none of them is."""
    if has_standings(hub):
        return hub.contest.scaled_to(hub.settings)
    return next((score.start for score in whole_event(hub).scores if score.scaled), 0)


def summary(hub: Hub) -> dict[str, object]:
    """Return the fields of `/board.json`."""
    contest, settings = revealed(hub), hub.settings
    champion = final.champion(contest, settings)
    return {
        "title": settings.booth.title,
        "standings": [
            {"name": row.guest.name, "points": row.points, "place": row.place, "best": row.best}
            for row in contest.standings(settings)
        ],
        "high_scores": high_scores(hub),
        "cabinets": cabinets(hub),
        "final": {
            "phase": final.phase(contest),
            "finalists": [each.guest.name for each in final.finalists(contest, settings)],
            "champion": champion and champion.guest.name,
        },
    }
