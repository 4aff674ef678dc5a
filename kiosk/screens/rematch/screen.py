"""The screen between a match and its rematch, which shows the crowns and then starts the game."""

from kiosk.core import ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.button_labels import FINISH, START
from kiosk.core.buttons import station_of
from kiosk.core.screen import INPUT_LOCKOUT, Done, Exit, StateFields, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games.game import Party
from kiosk.games.registry import on_menu
from kiosk.resources.assets import Line
from kiosk.screens.rematch.crowns import COMPUTER, Crowns, leaders, player_of
from kiosk.screens.rematch.offer import REMATCH, TO_PAY, TO_PRESS, Rematch
from kiosk.stall.measures import REMATCHES

SHOWN = 3.4
"""Seconds for which the screen stays up, unless it is waiting for someone."""
_LAST_IN = 1.0
"""Seconds for which it stays up after the last person has asked."""


class RematchReady(Exit, frozen=True):
    """These players are to play the same game again."""

    party: Party
    crowns: Crowns


class RematchScreen(Screen, frozen=True, kw_only=True):
    """The host calls the rematch, which starts by itself. Anyone who is not in yet may ask."""

    NAME = "rematch"
    MUSIC = cues.CELEBRATION
    SAVED = True

    game: str
    offer: Rematch
    since: float

    @classmethod
    def open(cls, game: str, offer: Rematch, update: ScreenUpdate) -> "RematchScreen":
        """Call the rematch, and return the screen."""
        screen = cls(game=game, offer=offer, since=update.now)._asking_again(update)
        update.play(cues.BELL)
        update.say(*screen._call(update))
        return screen

    def _asking_again(self, ctx: ScreenContext) -> "RematchScreen":
        """Give more time if a press no longer counts, as its credit or the free play has gone."""
        if len(self.offer.coming(ctx)) >= len(self.offer.asked):
            return self
        return replace(self, offer=self.offer.open_until(ctx.now + TO_PAY))

    def _call(self, ctx: ScreenContext) -> tuple[Line, ...]:
        """Return what the host says: a call that varies, and then how the crowns stand."""
        call = cues.REMATCH[ctx.books.all_time[REMATCHES].total() % len(cues.REMATCH)]
        ahead = leaders(self.crowns(ctx))
        if len(ahead) > 1:
            return call, cues.LEVEL_ON_CROWNS
        return (call, *cues.MOST_CROWNS[ahead[0]]) if ahead and ahead != [COMPUTER] else (call,)

    def crowns(self, ctx: ScreenContext) -> Crowns:
        """Return the crowns of those who are in or still have time to ask, and the computer's."""
        offer, party = self.offer, self.offer.party(ctx)
        if not party or offer.closes > self.since + SHOWN:
            return offer.crowns
        kept = {COMPUTER, *(player.seat for player in party.players)}
        return {number: count for number, count in offer.crowns.items() if number in kept}

    def waiting(self, ctx: ScreenContext) -> bool:
        """Return whether the start is being held for someone who has not asked."""
        return bool(self.offer.undecided(ctx)) and self.offer.closes > self.since + SHOWN

    def headline(self, ctx: ScreenContext) -> str:
        crowns = self.crowns(ctx)
        ranked = sorted(crowns.items(), key=lambda each: -each[1]) if len(crowns) > 1 else []
        counts = ", ".join(f"{player_of(number).name} {count}" for number, count in ranked)
        return f"{_(REMATCH)} {counts}".rstrip()

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return {"game": self.game, "crowns": self.crowns(ctx)} | self.offer.state_fields(ctx)

    def controls(self, ctx: ScreenContext) -> Controls:
        if ctx.now < self.since + INPUT_LOCKOUT:
            return {}
        roll = START if self.offer.coming(ctx) else FINISH
        return self.offer.controls(self.since, ctx) | {ROLL: roll}

    def credits_needed(self, button: Button, ctx: ScreenContext) -> int:
        return self.offer.credits_needed(button, self.since, ctx)

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if button != ROLL:
            return replace(self, offer=self.offer.ask(station_of(button), update))
        update.play(cues.CHOOSE)
        return self._start(update)

    def refuse(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.REFUSE)
        if not self.credits_needed(button, update):
            return self
        return replace(self, offer=self.offer.wait_for_payment(station_of(button), update.now))

    def _starts(self, ctx: ScreenContext) -> float:
        """Return when the game starts by itself."""
        if self.waiting(ctx):
            return self.offer.closes
        return max([self.since + SHOWN, *(time + _LAST_IN for time in self.offer.pressed.values())])

    def due(self, ctx: ScreenContext) -> float:
        opens = self.offer.opens(self.since, ctx).values()
        return min(upcoming(ctx.now, self.since + INPUT_LOCKOUT, *opens), self._starts(ctx))

    def tick(self, update: ScreenUpdate) -> Screen:
        return self._start(update) if update.now >= self._starts(update) else self

    def _start(self, update: ScreenUpdate) -> Screen:
        party = self.offer.party(update)
        if not party or self.game not in on_menu(update.settings):
            return Done()
        update.say()
        update.record(REMATCHES.add(self.game))
        return RematchReady(party, self.offer.crowns)

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        """Start the screen again, unless its game has left the menu."""
        if self.game not in on_menu(update.settings):
            return Done()
        offer = self.offer.open_until(update.now + TO_PRESS * self.waiting(update))
        return replace(self, offer=offer, since=update.now)._asking_again(update)

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return super().idle_timeout(ctx) + TO_PAY
