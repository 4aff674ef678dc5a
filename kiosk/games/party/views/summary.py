"""The podium of a Party, with an award for everyone."""

from kiosk.games.api import N_, Context, _
from kiosk.games.kit import podium
from kiosk.games.party import awards, rules
from kiosk.games.party.state import Match
from kiosk.games.party.views import contestant
from kiosk.graphics import Box, Stage

_CAME_FROM = {2: N_("From second place"), 3: N_("From third place"), 4: N_("From last place")}
"""The words for a winner, by its place going into the finale."""


def draw(stage: Stage, game: Match, box: Box, ctx: Context) -> None:
    """Draw the podium."""
    assert game.outcome
    given, seeded = awards.awards(game.history, game.playing), game.scores_before(rules.FINALE)
    entries = []
    for result in game.outcome.results:
        seat = result.player.seat
        remark = _CAME_FROM.get(rules.place(seat, seeded), "") if result.won else ""
        if result.won and game.contestants[seat].late and ctx.settings.prizes.stock:
            remark = N_("Too late for a prize")
        entries.append(
            podium.Entry(
                result,
                _(given[seat]),
                gain=remark and _(remark),
                name=game.name_of(seat),
                manner=contestant.manner(game, seat),
            )
        )
    podium.draw(stage, game, box, ctx, entries, game.since)
