"""The read-only part of a session: who is seated, who may join, and who may ask for a rematch."""

from kiosk.core import Button, Controls, ScreenContext, replace
from kiosk.core.buttons import station_of
from kiosk.core.players import Player
from kiosk.core.screen import LONG_AGO, NEVER
from kiosk.games.game import JOIN, Game, Party, end_of
from kiosk.games.registry import on_menu
from kiosk.screens.guests.seats import NamedSeats
from kiosk.screens.rematch import crowns
from kiosk.screens.rematch.crowns import Crowns
from kiosk.screens.rematch.offer import Rematch
from kiosk.stall import credits, goes
from kiosk.stall.marks import Ladder


class Seating(NamedSeats, frozen=True, kw_only=True):
    """A game and its players' goes, with the queries on them. `Session` adds the transitions."""

    game: Game
    ended: float = LONG_AGO
    leaver: int = 0
    """The station that is being asked whether to leave, or 0."""
    goes: int = 0
    """How many people's goes have been counted, and paid for if there is a price."""
    prize_decided: tuple[int, ...] = ()
    """The stations that have left, whose prize has already been awarded or ruled out."""
    refunded: tuple[int, ...] = ()
    """The players who got their credit back, as their go ended before it had begun."""
    scored: bool = False
    """Whether any score has changed. It tells that play has begun, if the game records nothing."""
    crowns_before: Crowns = {}  # noqa: RUF012 - msgspec copies an empty default
    """The crowns from the group's earlier matches."""
    rematch: Rematch | None = None
    """The offer of a rematch, once there has been a press to note in it."""

    @property
    def occupied(self) -> tuple[int, ...]:
        return self.game.occupied

    @property
    def terms(self) -> Ladder | None:
        return self.game.prize_ladder

    @property
    def quick(self) -> bool:
        """Whether it is a quick go, which has no rematch and gives its prizes on the podium."""
        return bool(self.game.prize_ladder and self.game.prize_ladder.quick)

    @property
    def players(self) -> tuple[int, ...]:
        """Everyone who has had a go. Two people who share a station are players 1 and 2."""
        everyone = tuple(dict.fromkeys((*self.game.occupied, *self.refunded, 1, 2)))[: self.goes]
        return tuple(player for player in everyone if player not in self.refunded)

    @property
    def game_class(self) -> type[Game]:
        return type(self.game)

    @property
    def sharing(self) -> bool:
        """Whether two people are taking turns at one station."""
        return bool(self.game.ONE_STATION) and self.goes > self.seats_taken(self.game) == 1

    def seats_taken(self, game: Game) -> int:
        """Return how many stations have been seated in this state of the game."""
        return len({*game.occupied, *self.refunded})

    def crowns(self, *, with_this_match: bool = True) -> Crowns:
        """Return each player's crowns."""
        if self.quick:
            return {}
        roster = [it for it in self.game.roster if it.computer or it.seat not in self.refunded]
        outcome = self.game.outcome if with_this_match else None
        return crowns.tally(self.crowns_before, roster if self.players else (), outcome)

    def offer(self, ctx: ScreenContext) -> Rematch | None:
        """Return the offer of a rematch, which needs an ended game that is still on the menu.

        It is for all who played, except any whose seat the computer has taken over.
        """
        if self.quick or not self.game.outcome or self.game.NAME not in on_menu(ctx.settings):
            return None
        if self.rematch:
            return replace(self.rematch, crowns=self.crowns())
        staying = tuple(player for player in self.players if not self._is_computer(player))
        group = Party(self.game.occupied, sharing=True) if self.sharing else Party(staying)
        return Rematch(group=group, crowns=self.crowns()) if staying else None

    def _is_computer(self, seat: int) -> bool:
        return Player(seat, computer=True) in self.game.roster

    @property
    def rematch_closes(self) -> float:
        """When the summary stops waiting for the rest of the group, once someone has asked."""
        return self.rematch.closes if self.rematch and self.rematch.asked else NEVER

    def unbegun(self, ctx: ScreenContext) -> set[int]:
        """Return the players who have paid for a go that has not begun."""
        in_play = {} if self.scored else goes.by_player(ctx.books)
        return {player for player, go in in_play.items() if go.credit and go.state == "seated"}

    def credits_needed(self, button: Button, ctx: ScreenContext) -> int:
        if self.leaver:
            return 0
        if offer := self.offer(ctx):
            return offer.credits_needed(button, self.ended, ctx)
        label = self.game.controls(ctx.for_game(self.terms)).get(button, "")
        return self._lacking(ctx) if self._seats_a_newcomer(button, label) else 0

    def closed_to_newcomers(self, ctx: ScreenContext) -> bool:
        """Return whether a newcomer must wait for the next game."""
        return goes.closed_to_newcomers(ctx.for_game(self.terms))

    def plays_next(self, button: Button, ctx: ScreenContext) -> bool:
        station = station_of(button)
        free = station and (station not in self.game.occupied or station in self.refunded)
        return bool(free) and not self.game.outcome and self.closed_to_newcomers(ctx)

    def has_left(self, button: Button) -> bool:
        """Return whether its player has left. One who has only run out of money is still there."""
        game, station = self.game, station_of(button)
        if game.outcome:
            return False
        so_far = game.outcome_so_far
        decided = so_far and station in self.prize_decided and so_far.banks.get(station) != 0
        return bool(decided) or station in (*self.refunded, *end_of(game).left)

    def _seats_a_newcomer(self, button: Button, label: str) -> bool:
        """Return whether a button starts a go: a newcomer's, or a refunded player's second."""
        if (station := station_of(button)) in self.refunded:
            return label == JOIN or (bool(label) and self._is_computer(station))
        return label == JOIN and station not in self.game.occupied

    def _lacking(self, ctx: ScreenContext) -> int:
        """Return how many more credits a newcomer needs."""
        return credits.lacking(self.seats_taken(self.game) + 1 - self.goes, ctx)

    def game_controls(self, ctx: ScreenContext) -> Controls:
        """Return the game's controls, less those of anyone who has no go and cannot have one."""
        offered = self.game.controls(ctx.for_game(self.terms))
        if JOIN not in offered.values() and not self.refunded:
            return offered
        may_join = not (self.closed_to_newcomers(ctx) or self._lacking(ctx))

        def allowed(button: Button, label: str) -> bool:
            joining = self._seats_a_newcomer(button, label)
            return may_join if joining else station_of(button) not in self.refunded

        return {button: label for button, label in offered.items() if allowed(button, label)}
