"""What a session shows and offers: its name, headline, controls and lamps."""

from collections.abc import Collection

from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Controls, _, cues
from kiosk.core.button_labels import CLAIM_PRIZE, CONTINUE, FINISH, LEAVE
from kiosk.core.buttons import labels
from kiosk.core.screen import INPUT_LOCKOUT, NEVER, StateFields
from kiosk.core.screen_context import ScreenContext
from kiosk.games.game import player
from kiosk.resources.assets import Music
from kiosk.screens.session import lamps, quick_state
from kiosk.screens.session.claim import Claim
from kiosk.screens.session.guests import GuestSeating
from kiosk.screens.session.results import Rewards
from kiosk.stall.prizes import CONSOLATION, Win

FINALE = 3.2
"""Seconds for which the summary animates. Its end is a deadline, so a replay's `settle` waits."""
_LOCKOUTS_OVER = 60.0
"""Seconds after which a game that is waiting has let every button be pressed."""


class SessionState(GuestSeating, frozen=True, kw_only=True):
    """The queries that make a seated game a screen. `Session` adds the transitions."""

    rewards: Rewards | None = None
    """What the game led to, if it was recorded early: for a refund, or for the service menu."""
    on_podium: tuple[Win, ...] = ()
    """The prizes and consolations that a quick go's podium shows, for Roll to claim."""
    claim: Claim | None = None
    """Their claim, once Roll has made it."""

    @property
    def name(self) -> str:
        return "leave" if self.leaver else "summary" if self.game.outcome else self.game.screen

    @property
    def scene(self) -> str:
        return self.name if self.leaver or self.game.outcome else self.game.NAME

    @property
    def music(self) -> Music:
        return cues.CELEBRATION if self.game.celebrating else self.game.current_music

    @property
    def secret(self) -> bool:
        return self.game.secret

    @property
    def keeping_prizes(self) -> Collection[int]:
        ladder = self.game.prize_ladder
        return [win.station for win in ladder.kept] if ladder and not self.game.outcome else ()

    @property
    def awaits_press(self) -> bool:
        return self.game.awaits_press

    def at_rest(self, ctx: ScreenContext) -> bool:
        """Return whether the game is over or waits for a press, and so has no result to show."""
        # Ask about later, as a game is not due while the disk is busy, and is due to relight lamps.
        game, later = self.game, ctx.for_game(self.terms)
        later.now, later.writing = ctx.now + _LOCKOUTS_OVER, False
        waiting = game.awaits_press or game.due(later) == NEVER
        return bool(game.outcome) or (waiting and not game.busy)

    def headline(self, ctx: ScreenContext) -> str:
        if self.leaver:
            number = self.leave_warning(ctx)[0]
            return _("{player}, leave the game?").format(player=player(number))
        return self.game.headline(ctx.for_game(self.terms))

    def leave_warning(self, ctx: ScreenContext) -> tuple[int, str]:
        """Return the number of the player who would leave, and what that would mean."""
        number, warning = self.game.leave_warning(self.leaver, ctx.for_game(self.terms))
        refund = _("Play has not begun, so you get your credit back.")
        return number, refund if number in self.unbegun(ctx) else warning

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        prompts = {
            station: list(lines)
            for station, lines in self.game.prompts(ctx.for_game(self.terms)).items()
        }
        state_fields = {"game": self.game.NAME, "prompts": prompts} | self.game.state_fields()
        if self.leaver:
            state_fields["warning"] = self.leave_warning(ctx)[1]
        if offer := self.offer(ctx):
            state_fields |= offer.state_fields(ctx)
        if self.quick:
            state_fields = quick_state.added_to(state_fields, self.game, self.on_podium, self.claim)
        return state_fields

    def controls(self, ctx: ScreenContext) -> Controls:
        if self.leaver:
            return labels([self.leaver], LEAVE, N_("Stay")) | {ROLL: N_("Stay")}
        if self.quick and self.game.outcome:
            prized = any(win.size != CONSOLATION for win in self.on_podium)
            label = CLAIM_PRIZE if prized else FINISH
            return {} if self.claim or ctx.now < self.ended + INPUT_LOCKOUT else {ROLL: label}
        offered = {} if self.rewards else self.game_controls(ctx)
        if not self.game.outcome or ctx.now < self.ended + INPUT_LOCKOUT:
            return offered
        offer = self.offer(ctx)
        roll = CONTINUE if offer and offer.asked else FINISH
        return (offer.controls(self.ended, ctx) if offer else {}) | offered | {ROLL: roll}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        return lamps.lit(self.game, self.ended, self.controls(ctx), ctx, anim)

    def sells_rematch(self, ctx: ScreenContext, anim: Animator) -> bool:
        """Return whether the summary shows the price of a rematch, as it does after its finale."""
        priced = bool(ctx.settings.credits.price and self.offer(ctx))
        return priced and (self.rematch_closes < NEVER or anim.reached(self.ended + FINALE))
