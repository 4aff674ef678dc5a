"""Schema 1 to 2: the saved game, as version 1.0.0 or 2.0.0 stored it."""

import json
from contextlib import suppress
from sqlite3 import Connection
from typing import Any

from kiosk.storage.migrations.to_2 import add_row

_Json = dict[str, Any]


def upgrade(db: Connection) -> None:
    """Fill in the fields that 1.0.0 lacked, and add the rows that the game now goes by.

    A game that cannot be read is left for the kiosk to report and drop.
    """
    [(event, stored)] = db.execute("SELECT event, checkpoint FROM booth")
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        saved = json.loads(stored)
        if saved["kind"] == "prize":
            _claim(db, event, saved["state"], reserved="prize_decided" in saved)
        elif saved["kind"] != "initials":
            _game(db, event, saved)
        db.execute("UPDATE booth SET checkpoint = ?", (json.dumps(saved).encode(),))


def _claim(db: Connection, event: int, screen: _Json, *, reserved: bool) -> None:
    """Add rows for what is on offer: 1.0.0 did not reserve a prize, nor 2.0.0 a consolation."""
    first = {"size": 0, **screen, "name": screen.get("prize_name", "")}
    offered = [first] * (screen["phase"] == "offered") + screen.get("others", [])
    for win in offered:
        if win["size"] < 0 or not reserved:
            _add_unclaimed(db, event, win["game"], win["station"], win)


def _add_unclaimed(db: Connection, event: int, game: str, seat: int, win: _Json) -> None:
    known = {key: win[key] for key in ("bank", "size", "name") if key in win}
    add_row(db, "prizes", event, game=game, seat=seat, state="unclaimed", **known)


def _game(db: Connection, event: int, saved: _Json) -> None:
    game = saved["state"]
    dice_seats = {seat["station"]: seat for seat in game["seats"]} if _is_dice(game) else {}
    stations = [*dice_seats] or game.get("stations") or [game.get("station", 1)]
    if saved.get("claim"):
        _claim(db, event, saved["claim"], reserved="prize_decided" in saved)
    if saved.pop("prized", False):  # 1.0.0 had one prize for a game, and kept no list of leavers.
        saved["prize_decided"] = [at for at, seat in dice_seats.items() if seat["status"] == "gone"]
    left = saved.setdefault("prize_decided", [])
    saved["goes"] = saved.get("goes") or len(stations)
    if dice_seats and not game.get("starting_bank"):
        game["starting_bank"] = game["seats"][0]["course"][0]

    name = (game.get("prize_ladder") or {}).get("consolation")
    for station in {*left} & {*dice_seats} - {*saved.get("prize_winners", ())} if name else ():
        win = {"bank": dice_seats[station]["purse"]["bank"], "size": -1, "name": name}
        _add_unclaimed(db, event, saved["kind"], station, win)

    begun = game.get("dice", game.get("story", True))
    goes = db.execute("SELECT id FROM goes WHERE state = 'playing'").fetchall()
    playing = [station for station in stations if station not in left] * 2  # Two may share one.
    for (go,), station in zip(goes, playing, strict=False):
        db.execute(
            "UPDATE goes SET game = ?, seat = ?, state = ? WHERE id = ?",
            (saved["kind"], station, "playing" if begun else "seated", go),
        )


def _is_dice(game: _Json) -> bool:
    seats = game.get("seats")
    return isinstance(seats, list) and all(isinstance(it, dict) and "course" in it for it in seats)
