"""Schema 1 to 2: the saved game, as version 1.0.0 or 2.0.0 stored it."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from kiosk.storage.migrations.to_2 import add_row

_Json = dict[str, Any]


def upgrade(db: Connection) -> None:
    """Split the saved screen from the flow after it, and add the rows that schema 2 needs.

    A game that cannot be read is left for the kiosk to report and drop.
    """
    [(event, stored)] = db.execute("SELECT event, checkpoint FROM booth")
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        old = json.loads(stored)
        kind, state = old["kind"], old["state"]
        flow: _Json = {"game": kind}
        screens: _Json = {}
        if claim := state if kind == "prize" else old.get("claim"):
            flow, screens["prize"] = _claim(db, event, claim, reserved="prize_decided" in old)
        if kind == "initials":
            flow, screens["initials"] = _initials(state)
        elif kind != "prize":
            screens["game"] = _game(db, event, old)
        new = {"now": old["now"], "tries": old.get("tries", 0), "flow": flow, "screens": screens}
        db.execute("UPDATE booth SET checkpoint = ?", (json.dumps(new).encode(),))


def _initials(screen: _Json) -> tuple[_Json, _Json]:
    """Return the flow, and the screen for the first score that is still to be signed."""
    first, *others = screen.pop("placings")
    flow = {"game": first["score"]["game"], "placings": others, "signed": screen.pop("signed", [])}
    return flow, screen | {"placing": first}


def _claim(db: Connection, event: int, screen: _Json, *, reserved: bool) -> tuple[_Json, _Json]:
    """Return the flow and the prize's screen, and add a row for whatever on offer has none.

    Version 1.0.0 did not reserve a prize, and 2.0.0 did not reserve a consolation.
    """
    win = {key: screen.get(key, 0) for key in ("game", "station", "bank", "size")}
    win["name"], others = screen.get("prize_name", ""), screen.get("others", [])
    for offered in [win] * (screen["phase"] == "offered") + others:
        if offered["size"] < 0 or not reserved:
            _add_unclaimed(db, event, **offered)
    flow = {"game": screen["game"], "wins": others, "placings": screen["placings"]}
    return flow, {"win": win} | {key: screen[key] for key in ("since", "phase", "number")}


def _add_unclaimed(db: Connection, event: int, station: int, **columns: object) -> None:
    add_row(db, "prizes", event, seat=station, state="unclaimed", **columns)


def _game(db: Connection, event: int, old: _Json) -> _Json:
    """Return the game's screen, with the fields that 1.0.0 lacked, and seat its open goes."""
    name, game = old["kind"], old["state"]
    dice_seats = {seat["station"]: seat for seat in game["seats"]} if _is_dice(game) else {}
    stations = [*dice_seats] or game.get("stations") or [game.get("station", 1)]
    left, winners = old.get("prize_decided", []), old.get("prize_winners", [])
    if old.get("prized"):  # 1.0.0 had one prize for a game, and kept no list of leavers.
        left = [station for station, seat in dice_seats.items() if seat["status"] == "gone"]
    if dice_seats and not game.get("starting_bank"):
        game["starting_bank"] = game["seats"][0]["course"][0]

    if consolation := (game.get("prize_ladder") or {}).get("consolation"):
        for station in {*left} & {*dice_seats} - {*winners}:
            bank = dice_seats[station]["purse"]["bank"]
            _add_unclaimed(db, event, station, game=name, bank=bank, size=-1, name=consolation)

    state = "playing" if game.get("dice", game.get("story", True)) else "seated"
    goes = db.execute("SELECT id FROM goes WHERE state = 'playing'").fetchall()
    # Doubled, as two players may share a station.
    playing = [station for station in stations if station not in left] * 2
    for (go,), station in zip(goes, playing, strict=False):
        query = "UPDATE goes SET game = ?, seat = ?, state = ? WHERE id = ?"
        db.execute(query, (name, station, state, go))
    return {
        "game": game,
        "started": old.get("started", 0.0),
        "last": old["now"],
        "prize_decided": left,
        "prize_winners": winners,
        "goes": old.get("goes") or len(stations),
    }


def _is_dice(game: _Json) -> bool:
    seats = game.get("seats")
    return isinstance(seats, list) and all(isinstance(it, dict) and "course" in it for it in seats)
