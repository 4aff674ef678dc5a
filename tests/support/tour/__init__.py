"""A walk through every screen, with the widest amounts that a cabinet is built to show."""

from tests.booth import Booth
from tests.support.tour import (
    access,
    craps,
    dice,
    final,
    guest_list,
    guests,
    link,
    network,
    outside_games,
    party,
    phone,
    podium,
    quick,
    results,
    split_or_steal,
    tickets,
)


def tour_booth(stations, language="en", size=(1280, 720), bank=1_000_000, **tables):
    """Return a booth for `tour`, with a large bank, prizes on and USB input."""
    return Booth(
        size=size,
        booth={"language": language, "round_limit": 99},
        cabinet={"stations": stations, "input": "usb"},
        table={"starting_bank": bank, "chips": [max(1, bank // part) for part in (100, 20, 4)]},
        prizes={"cash_out": bank + 1, "beat_the_house": True, "stock": 500},
        **tables,
    )


def tour(booth):
    """Drive the booth through every screen, and yield a name at each stop."""
    for part in (
        outside_games.menu_and_rules,
        dice.over_under,
        podium.ranked,
        dice.sizes_of_win,
        craps.standard_table,
        craps.other_craps_tables,
        split_or_steal.matches,
        party.match,
        party.finale,
        party.absence,
        outside_games.faults,
        outside_games.service_menu,
        outside_games.wiring_pages,
        outside_games.paid_stall,
        outside_games.rematch,
        tickets.owed,
        phone.pairing,
        network.pages,
        link.notices,
        guest_list.loading,
        guests.seats,
        quick.go,
        access.aids,
        outside_games.attract,
        results.class_results,
        results.other_payoffs,
        final.evening,
    ):
        for stop in part(booth, booth.settings.cabinet.stations):
            booth.wait(0.3)
            yield stop
