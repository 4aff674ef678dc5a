"""The marks that banks have touched in a quick go. Each one's prize is reserved at once."""

from collections.abc import Mapping

from kiosk.core import Update, replace
from kiosk.settings.prizes import sizes
from kiosk.stall import goes, prizes
from kiosk.stall.marks import Ladder
from kiosk.stall.prizes import Win


def touch(ladder: Ladder, game: str, banks: Mapping[int, int], update: Update) -> Ladder:
    """Return the ladder after these banks, with the best prize reserved for each that has one.

    The last of a size goes to the first to touch its mark or, on one throw, to the higher bank. If
    its holder climbs on, it passes to whoever else has touched that mark.
    """
    peaks = dict(ladder.peaks)
    peaks |= {station: max(bank, peaks.get(station, 0)) for station, bank in banks.items()}
    if peaks == dict(ladder.peaks):
        return ladder
    in_play = goes.by_player(update.books)
    kept = {win.station: win for win in ladder.kept}
    for station in sorted(banks, key=lambda each: (-peaks[each], each)):
        held = kept.get(station)
        if held and not prizes.is_unclaimed(held, update.books):
            continue  # The operator has dealt with it.
        if not (win := _better(ladder, Win(game, station, peaks[station]), held, update)):
            continue
        if held:
            prizes.exchange(held, win, update)
        else:
            prizes.award(win, update, price=go.price if (go := in_play.get(station)) else None)
        kept[station] = win
    return replace(ladder, peaks=tuple(peaks.items()), kept=tuple(kept.values()))


def _better(ladder: Ladder, player: Win, held: Win | None, update: Update) -> Win | None:
    """Return the best prize in stock that a player's bank reaches, if it beats the one `held`."""
    listed = sizes(update.settings.prizes)
    for offer in reversed(ladder.offers):
        better = 0 < offer.mark <= player.bank and not (held and held.size >= offer.size)
        if better and prizes.left_of(offer.size, offer.name, listed, update.books.event):
            return replace(player, size=offer.size, name=offer.name)
    return None
