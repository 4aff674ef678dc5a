"""Goes: starting one for each person with their credit, and ending it as played or given back."""

from collections.abc import Container, Iterable

from kiosk.core import Context, ScreenUpdate, Update, _, replace
from kiosk.stall import asking, credits, event_time
from kiosk.storage.books import Books
from kiosk.storage.rows import Go, Row


def by_player(books: Books) -> dict[int, Go]:
    """Return the goes in play by player number. Two who share a station are players 1 and 2."""
    players: dict[int, Go] = {}
    for go in books.in_play:
        players[go.seat + (go.seat in players)] = go
    return players


def closed_to_newcomers(ctx: Context) -> bool:
    """Return whether a newcomer must wait, as a paid or quick go has begun."""
    begun = any(go.state == "playing" for go in ctx.books.in_play)
    return begun and bool(ctx.settings.credits.price or ctx.settings.booth.quick)


def invitation(people: int, ctx: Context) -> str:
    """Return the text for a free seat. `people` is how many would be waiting if someone took it."""
    if closed_to_newcomers(ctx):
        return _("Join the next game")
    if ctx.settings.credits.price and (lacking := people - len(ctx.books.waiting)) > 0:
        return asking.to_join(lacking, ctx)
    return _("Press a button to join")


def start(game: str, seats: Iterable[int], update: Update, *, paying: bool = True) -> None:
    """Start a go at each of these seats, and spend a credit on each unless play is free."""
    for seat in seats:
        credits.stop_adding_up(update)
        books = update.books
        go = Go(event=books.event_number, hour=event_time.hour(books.event), seat=seat, game=game)
        if paying and update.settings.credits.price and (credit := credits.next_to_spend(books)):
            go = replace(go, credit=credit.id, price=credit.price)
        _store([go], update)


def move(old_seat: int, seat: int, update: Update) -> None:
    """Move any go in play at `old_seat` to `seat`, when its first seat was only a guess."""
    _store((replace(go, seat=seat) for go in update.books.in_play if go.seat == old_seat), update)


def begin(update: Update) -> None:
    """Mark every seated go as playing. Call it at the first throw or reveal."""
    seated = [go for go in update.books.in_play if go.state == "seated"]
    if seated:  # Not urgent: no credit changes, so the throw need not wait for the backup copy.
        playing = (replace(go, state="playing") for go in seated)
        update.record(update.books.put(*playing, urgent=False))


def finish(players: Container[int], update: Update) -> None:
    """End these players' goes as played, which uses up their credits."""
    ending = (go for player, go in by_player(update.books).items() if player in players)
    _store((replace(go, state="played") for go in ending), update)


def give_back(update: ScreenUpdate, players: Container[int] | None = None) -> int:
    """End these players' goes, or else all, as given back. Return how many credits came back."""
    ending = update.books.in_play
    if players is not None:
        ending = [go for player, go in by_player(update.books).items() if player in players]
    _store((replace(go, state="given back") for go in ending), update)
    returned = sum(bool(go.credit) for go in ending)
    update.unstored_credits += returned
    return returned


def _store(goes: Iterable[Go], update: Update) -> None:
    """Record these goes, and update each one's credit to match its state."""
    for go in goes:
        books = update.books
        rows: list[Row] = [go]
        if credit := books.credit(go.credit):
            if go.state == "given back":
                rows.append(replace(credit, state="waiting", seat=0))
            elif go.state == "played":
                rows.append(replace(credit, state="played", closed=books.event_number))
            else:
                rows.append(replace(credit, state="in play", seat=go.seat))
        update.record(books.put(*rows, urgent=bool(credit)))
