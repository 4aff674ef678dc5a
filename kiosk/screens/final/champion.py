"""The ceremony in which the champion is crowned."""

from collections.abc import Collection

from kiosk.animator import Animator
from kiosk.contest import final as finals
from kiosk.core import N_, ROLL, Button, Controls, Screen, _, cues, replace
from kiosk.core.buttons import pair
from kiosk.core.screen import NEVER, StateFields, Vacated, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.resources.assets import Music
from kiosk.screens.final import words

DRUMS_AT, CROWNED_AT, FINISH_AT = 2.0, 4.0, 10.0
"""Seconds into the ceremony at which the drum roll starts, the crown lands, and Roll lights."""
_STAYS = 180.0
"""The fewest seconds without a press for which it stays up, for speeches and photographs."""


class ChampionScreen(Screen, frozen=True, kw_only=True):
    """A drum roll over the finalists, and then the champion. The result is in the contest."""

    NAME = "champion"
    SAVED = True

    since: float
    cues_played: int = 0
    """1 once the drum roll has started, and 2 once the champion is shown."""

    @classmethod
    def open(cls, update: ScreenUpdate) -> "ChampionScreen":
        """Return the start of the ceremony."""
        update.say(cues.THE_CHAMPION_IS)
        return cls(since=update.now)

    @property
    def crowned(self) -> bool:
        return self.cues_played > 1

    @property
    def music(self) -> Music | None:
        return cues.CELEBRATION if self.crowned else None

    def headline(self, ctx: ScreenContext) -> str:
        champion = finals.champion(ctx.contest, ctx.settings)
        if self.crowned and champion:
            return words.our_champion(champion)
        return _(cues.THE_CHAMPION_IS.text)

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        return words.state_fields(ctx) | ({} if self.crowned else {"champion": None})

    def controls(self, ctx: ScreenContext) -> Controls:
        return {ROLL: N_("Finish")} if ctx.now >= self.since + FINISH_AT else {}

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        champion = finals.champion(ctx.contest, ctx.settings)
        flashing = champion and self.crowned and not anim.beat(0.5, self.since) % 2
        return [*self.controls(ctx), *(pair(champion.seat) if champion and flashing else ())]

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.CHOOSE)
        return Vacated()

    def refuse(self, button: Button, update: ScreenUpdate) -> Screen:
        """Ignore the press in silence, so that a stray hand cannot spoil the ceremony."""
        return self

    def due(self, ctx: ScreenContext) -> float:
        if not finals.champion(ctx.contest, ctx.settings):
            return ctx.now
        if self.crowned:
            return upcoming(ctx.now, self.since + FINISH_AT)
        return NEVER if ctx.writing else self.since + (CROWNED_AT if self.cues_played else DRUMS_AT)

    def tick(self, update: ScreenUpdate) -> Screen:
        if not finals.champion(update.contest, update.settings):
            return Vacated()
        if self.crowned:
            return self
        if self.cues_played:
            update.play(cues.REVEAL, cues.JACKPOT)
            update.say(cues.BIG_APPLAUSE)
            return replace(self, cues_played=2, since=update.now - CROWNED_AT)
        update.play(cues.DRUM_ROLL)
        return replace(self, cues_played=1, since=update.now - DRUMS_AT)

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        return self if self.crowned else self.open(update)

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return max(_STAYS, super().idle_timeout(ctx))
