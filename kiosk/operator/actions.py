"""Everything that an operator can do. The service pages only call these, and so can any other page.

Each takes the step's update, and records its changes there.
"""

from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path

from kiosk.core import ScreenContext, ScreenUpdate, cues, replace
from kiosk.core.files import PicturesPreview, StickPreview
from kiosk.core.screen_context import Command
from kiosk.operator.leftovers import Leftover
from kiosk.protocol.pairing import MOST_PHONES
from kiosk.settings import choices, prize_lists
from kiosk.settings.bundle import on_sale
from kiosk.settings.presets import Preset
from kiosk.settings.prizes import as_list, names_of, sizes
from kiosk.settings.schema import Settings
from kiosk.stall import credits, prizes, take_back, tickets
from kiosk.stall.prizes import Win
from kiosk.stall.prizes import release as release
from kiosk.stall.prizes import restock as restock
from kiosk.storage import changes
from kiosk.storage.rows import FREE

_USUAL_HOURS = 4

# Credits.


def add_credit(update: ScreenUpdate, *, paid: bool) -> None:
    """Add a credit that was paid for at the present price, or a free one."""
    credits.add(update.settings.credits.price if paid else FREE, update)


def sell_bundle(update: ScreenUpdate) -> None:
    """Add the credits of the bundle, if one is on sale."""
    if offer := on_sale(update.settings.credits):
        credits.add_bundle(offer, update)


def take_credit_back(update: ScreenUpdate, *, whole_bundle: bool = False) -> None:
    """Remove a waiting credit, or all that wait of its bundle, and correct the takings."""
    if refund := take_back.next_refund(update.books, whole_bundle=whole_bundle):
        give_refund(refund, update)


def give_refund(refund: take_back.Refund, update: ScreenUpdate) -> None:
    """Remove a refund's credits, and correct the takings."""
    update.record(update.books.put(*refund.taken, *refund.repriced))


def clear_part_of_a_credit(update: ScreenUpdate) -> None:
    """Remove the coin pulses that do not make a credit."""
    credits.clear_pulses(update)


# The event.


def end_game(update: ScreenUpdate) -> None:
    """End any game. A go with no prize or high score gets its credit back."""
    update.end_game(update)


def start_event(update: ScreenUpdate, *, keep_credits: bool) -> None:
    """End any game, and start a new event. Waiting credits are carried over, or else cleared."""
    end_game(update)
    if not keep_credits:
        credits.clear(update)
        credits.clear_pulses(update)
        update.unstored_credits = 0
    leaving, carried = (tickets.open_counts(update.books, sign) for sign in (-1, 1))
    update.record(*leaving, changes.NEW_EVENT, *carried)
    update.record(*choices.end_temporary(update.books.choices))


def remove_score(score_id: str, update: ScreenUpdate) -> None:
    """Remove a score from every high-score table."""
    update.record(changes.remove_score(score_id))


def shut_down(update: ScreenUpdate) -> None:
    """Power the machine off."""
    update.commands.append(Command.POWER_OFF)


# Prizes. `restock` and `release` are imported from `stall.prizes`.


def hand_over(win: Win, update: ScreenUpdate, row_id: str = "") -> int:
    """Give an unclaimed prize, and return its number. `row_id` tells two equal wins apart."""
    update.play(cues.PRIZE)
    return prizes.give(win, update, row_id)


def give_leftover(leftover: Leftover, update: ScreenUpdate) -> int:
    """Give a prize that is left over to a high score or a guest, and return its number."""
    if leftover.go:
        update.amend_contest(replace(leftover.go, leftover=True))
    prizes.award(leftover.win, update, score=leftover.score.id)
    return hand_over(leftover.win, update)


def pace_unless_marked(update: ScreenUpdate) -> None:
    """Have the prizes last for the usual time, unless a time or a mark is already set."""
    table = update.settings.prizes
    if not (table.hours or any(as_list(table.cash_out))):
        change_settings({"prizes.hours": _USUAL_HOURS}, update)


def set_number_of_sizes(count: int, update: ScreenUpdate) -> None:
    """Give the list of prizes this many sizes. Those that remain keep their settings."""
    if count:
        pace_unless_marked(update)
    taken = prizes.former_names(update.books.event)
    values = prize_lists.resized(count, update.file_settings, update.settings, taken)
    change_settings(values, update)
    move_prize_pictures(update)


def move_prize_pictures(update: ScreenUpdate, sources: prize_lists.Sources | None = None) -> None:
    """Keep each picture with its prize, once this step has changed the list.

    With no `sources`, the sizes are followed by their names.
    """
    before = update.settings.prizes
    now = choices.apply(update.file_settings, update.books.choices).prizes
    if sources is None:
        sources = prize_lists.sources_between(before := prize_lists.last_listed(before), now)
    if sizes(before) and sizes(now) and names_of(before) != names_of(now):
        update.files.move_prize_pictures(prize_lists.ListChange(before, now, sources))


# Tickets.


def pay_tickets(update: ScreenUpdate) -> None:
    """Let the dispenser pay what is owed, as after a refill."""
    tickets.set_stop(None, update)


def hold_tickets(update: ScreenUpdate) -> None:
    """Stop the dispenser if it is paying. The rest of the tickets stay owed."""
    if tickets.paying(update.books):
        tickets.set_stop("held", update)


def feed_test_ticket(update: ScreenUpdate) -> None:
    """Try the dispenser with one ticket. Any that are owed wait for `pay_tickets`."""
    tickets.set_stop("held" if tickets.owed(update.books) else None, update)
    update.commands.append(Command.TEST_TICKET)


def write_off_tickets(update: ScreenUpdate) -> None:
    """Cancel the tickets that are owed."""
    tickets.write_off(update)


# Settings.


def change_settings(values: Mapping[str, changes.ChoiceValue], update: ScreenUpdate) -> None:
    """Choose these values, by key. Raises `ValueError` for one that cannot be chosen."""
    new = choices.as_choices(update.file_settings, update.books.choices, values)
    update.record(*(choices.put(update.file_settings, each) for each in new.values()))
    for key in values:  # Or a temporary choice would hide the new value.
        update.record(*choices.end_temporary(update.books.choices, key=key))


def _preset_changes(preset: Preset, ctx: ScreenContext) -> list[changes.Changes]:
    return preset.changes(ctx.file_settings, ctx.settings, prizes.former_names(ctx.books.event))


def apply_preset(preset: Preset, update: ScreenUpdate) -> None:
    """Make all of a preset's choices."""
    update.record(*_preset_changes(preset, update))
    move_prize_pictures(update)


def settings_with_preset(preset: Preset, ctx: ScreenContext) -> Settings:
    """Return the settings as a preset would leave them, and change nothing."""
    books = ctx.books.after(*_preset_changes(preset, ctx))
    return choices.apply(ctx.file_settings, books.choices)


# The USB stick and the pictures. These go on in the background, and may fail with `StickError`.


def save_report(ctx: ScreenContext) -> Future[list[str]]:
    """Start saving the report on the stick. The future's result is the names of its files."""
    return ctx.files.save_report(ctx.settings, ctx.contest)


def save_badges(ctx: ScreenContext) -> Future[list[str]]:
    """Start saving the guests' badges on the stick. The future's result has the file's name."""
    return ctx.files.save_badges(ctx.settings.booth, ctx.contest)


def read_stick(ctx: ScreenContext) -> Future[StickPreview]:
    """Start reading the stick. The future's result is what loading it would change."""
    return ctx.files.preview(ctx.file_settings, ctx.contest)


def load_pictures(preview: PicturesPreview, ctx: ScreenContext) -> Future[None]:
    """Put the pictures that `read_stick` found into use."""
    return ctx.files.load_pictures(preview)


def remove_pictures(ctx: ScreenContext) -> Future[None]:
    """Forget the pictures that were loaded from a stick."""
    return ctx.files.remove_pictures()


def add_picture(name: str, file: Path, replaced: Sequence[str], ctx: ScreenContext) -> Future[None]:
    """Put a file into use under a picture's name, in place of the loaded ones in `replaced`."""
    return ctx.files.add_picture(name, file, replaced)


def remove_picture(name: str, ctx: ScreenContext) -> Future[None]:
    """Forget one picture from a stick or a phone."""
    return ctx.files.remove_picture(name)


# Phones.


def pair_phone(key_hash: str, update: ScreenUpdate) -> None:
    """Let the phone whose key has this hash use the operator's page."""
    phones = (*update.books.phones, key_hash)[-MOST_PHONES:]
    update.record(changes.Changes(phones=phones, urgent=True))


def unpair_phones(update: ScreenUpdate) -> None:
    """Shut every phone out of the operator's page."""
    update.record(changes.Changes(phones=(), urgent=True))


# Wiring.


def map_usb_controls(controls: Sequence[str], update: ScreenUpdate) -> None:
    """Use these USB controls for the buttons, in the order of `settings.buttons`."""
    update.record(changes.put_controls(dict(zip(update.settings.buttons, controls, strict=True))))


def confirm_outputs(update: ScreenUpdate) -> None:
    """Let the outputs be driven on the pins that are set for them."""
    if header := update.header:
        header.keep(replace(header.wiring, offer=False, confirmed=True))


def old_button_pins(ctx: ScreenContext) -> frozenset[int]:
    """Return the pins that have read as a button, and are no longer an input."""
    inputs = {*ctx.settings.button_pins.values(), ctx.settings.credits.pin}
    return ctx.header.wiring.button_pins - inputs if ctx.header else frozenset()


def forget_old_button_pins(update: ScreenUpdate) -> None:
    """Free the `old_button_pins` for outputs, which then need confirming again."""
    if header := update.header:
        kept = header.wiring.button_pins - old_button_pins(update)
        header.keep(replace(header.wiring, confirmed=False, button_pins=kept))
