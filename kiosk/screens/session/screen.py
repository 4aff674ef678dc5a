"""The screen that runs a game, from its first round to its summary."""

from collections.abc import Callable
from functools import partial

from kiosk.core import ROLL, Button, Screen, Update, cues, replace
from kiosk.core.buttons import is_red, station_of
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, Exit, Vacated, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games import awards
from kiosk.games.game import Game, Party
from kiosk.games.registry import game_named
from kiosk.resources.assets import Lines
from kiosk.screens.guests.seats import Guests, staying
from kiosk.screens.rematch.offer import TO_PAY, Rematch
from kiosk.screens.session.claim import Claim, unclaimed
from kiosk.screens.session.recording import Recording
from kiosk.screens.session.results import Rewards
from kiosk.screens.session.state import FINALE
from kiosk.settings.choices import PAID_ROUNDS
from kiosk.stall import goes
from kiosk.stall.prizes import Win

TOP_WIN_GRACE = 10.0
"""Seconds added to the time-out during a top win, so that a short one does not interrupt it."""
REVEAL = 1.8
"""Seconds after which a podium, which goes from last to first, has shown its winner."""


class Session(Recording, frozen=True, kw_only=True):
    """The screen that holds a `Game`. It handles joining, leaving and the summary."""

    NAME = "game"
    SAVED = True

    asked: float | None = None
    """When the `leaver` was asked. The game's deadlines are put off until the answer."""
    unsaid: Lines = ()
    """The game's spoken lines, held back until a leaver has their prize or a winner is shown."""

    @classmethod
    def start(
        cls,
        name: str,
        party: Party,
        update: ScreenUpdate,
        *,
        paying: bool = True,
        guests: Guests | None = None,
        counted: bool = True,
    ) -> "Session":
        """Return a session with a new game of this name, for which each person spends a credit.

        Unless it is `counted`, the `guests` cannot be changed, and score nothing in the standings.
        """
        game = update.run_game_move(partial(game_named(name).start, party))
        return replace(cls.seat(game, party, update, paying=paying, guests=guests), counted=counted)

    @classmethod
    def seat(
        cls,
        game: Game,
        party: Party,
        update: ScreenUpdate,
        *,
        paying: bool = True,
        guests: Guests | None = None,
    ) -> "Session":
        """Return a session for a game that has been made, and start each person's go."""
        ladder = awards.next_ladder(type(game), update)
        goes.start(game.NAME, party.seats, update, paying=paying)
        return cls(
            game=replace(game, prize_ladder=ladder),
            started=update.real_now,
            goes=party.people,
            guests=staying(guests or {}, [each.seat for each in party.players], update.contest),
        )

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if self.leaver:
            update.play(cues.CASH_OUT if is_red(button) else cues.READY)
            game = self.game if self.asked is None else self.game.delayed(update.now - self.asked)
            session = replace(self, game=game, leaver=0, asked=None)
            if is_red(button):
                return session._leave(self.leaver, update)
            return session._with(game, update)
        offer, station = self.offer(update), station_of(button)
        if button == ROLL and self.game.outcome:
            update.play(cues.CHOOSE)
            return self._finish(offer, update)
        if offer and (self.rewards or button not in self.game_controls(update)):
            offer = offer.ask(station, update)
            if offer.undecided(update):
                return replace(self, rematch=offer)
            return self._finish(offer, update)
        session = replace(self, rematch=offer.after_press(station, update.now)) if offer else self
        if station in self.refunded:  # They are joining again, for a new credit.
            goes.start(self.game.NAME, [station], update)
            session = replace(session, refunded=tuple(sorted({*self.refunded} - {station})))
        return session._after(partial(self.game.press, button), update)

    def refuse(self, button: Button, update: ScreenUpdate) -> Screen:
        update.play(cues.REFUSE)
        if (offer := self.offer(update)) and self.credits_needed(button, update):
            return replace(self, rematch=offer.wait_for_payment(station_of(button), update.now))
        return self

    def _finish(self, offer: Rematch | None, update: ScreenUpdate) -> Screen:
        """Record the game and leave its summary, for a rematch if anyone has asked for one."""
        assert self.game.outcome
        rewards = self.rewards or self._recorder(update).played(self.game.outcome)
        if self.quick:
            claim = self.claim or Claim.make(unclaimed(rewards.wins, update), update)
            if not self.claim and claim.needs_showing(update):
                return replace(self, rewards=rewards, claim=claim)
            return GameOver(self.game.NAME, replace(rewards, wins=()), None, True, self.guests)
        rematch = replace(offer, closes=LONG_AGO) if offer and offer.asked else None
        gone = {*self.prize_decided} - {*rematch.asked} if rematch and not rematch.priced else ()
        return GameOver(self.game.NAME, rewards, rematch, guests=self.guests, gone=tuple(gone))

    def _leave(self, station: int, update: ScreenUpdate) -> Screen:
        """Let a station leave. Each paid go that this ends before it has begun is given back."""
        refunded = self.unbegun(update)
        game = update.run_game_move(partial(self.game.leave, station), self.terms)
        if not game.outcome:
            so_far = game.outcome_so_far
            others = {*self.players} - {*so_far.playing_on} if so_far else set()
            refunded &= set() if self.sharing else {station, *others}
        goes.give_back(update, refunded)
        staying_on = replace(self, refunded=(*self.refunded, *sorted(refunded)))
        session = staying_on.keeping_names(self)._with(game, update)
        if refunded and game.outcome and isinstance(session, Session):
            # Record it now, so that the game cannot offer to play on.
            return session._recorded(update)
        return session

    def release(self, button: Button, update: ScreenUpdate) -> Screen:
        return self._after(partial(self.game.release, button), update)

    def drop(self, button: Button) -> Screen:
        return replace(self, game=self.game.drop(button))

    def due(self, ctx: ScreenContext) -> float:
        if (self.unsaid and not self.game.outcome) or not self._fits(ctx):
            return ctx.now
        if self.claim:
            return self.claim.due(ctx)
        if self.game.outcome:
            offer = self.offer(ctx)
            opens = offer.opens(self.ended, ctx).values() if offer else ()
            shown = upcoming(ctx.now, self.ended + INPUT_LOCKOUT, self.ended + FINALE, *opens)
            return min(shown, self.rematch_closes, self.ended + REVEAL if self.unsaid else NEVER)
        return NEVER if self.leaver else self.game.due(ctx.for_game(self.terms))

    def tick(self, update: ScreenUpdate) -> Screen:
        if not self._fits(update):
            self.call_off(update)
            return Vacated()
        if self.unsaid and (update.now >= self.ended + REVEAL or not self.game.outcome):
            update.say(*self.unsaid)
            return replace(self, unsaid=())
        if self.claim and self.claim.since is None:
            return replace(self, claim=self.claim.shown(update))
        if self.claim or update.now >= self.rematch_closes:
            return self._finish(self.offer(update), update)
        if self.game.outcome:
            return self
        return self._after(self._tick_game, update)

    def _tick_game(self, update: Update) -> Game:
        game = self.game.tick(update)
        # A tick that changes nothing and is still due would loop for ever.
        if game == self.game and game.due(update) <= update.now:
            raise RuntimeError(f"{type(game).__name__}.tick changed nothing, and is due again")
        return game

    def _fits(self, ctx: ScreenContext) -> bool:
        """Return whether the cabinet has every station that the game uses.

        A game can be resumed on a cabinet that has since been given fewer stations.
        """
        return max(self.game.occupied) in ctx.stations

    def _after(self, move: Callable[[Update], Game], update: ScreenUpdate) -> Screen:
        """Run one of the game's methods, and return the next screen.

        The goes count as begun from the first move that records anything.
        """
        recorded = len(update.changes)
        game = update.run_game_move(move, self.terms)
        if begun := len(update.changes) > recorded:
            goes.begin(update)
        return self._with(game, update, begun=begun)

    def _with(self, game: Game, update: ScreenUpdate, *, begun: bool = False) -> Screen:
        """Return the screen that follows from the game's new state.

        Someone who cashes out for good is offered their prize at once, while the others wait.
        """
        # Carry the prizes over, in case the game built its new state from scratch.
        game = replace(game, prize_ladder=self.game.prize_ladder)
        game = self._with_marks_kept(game, update)
        ended = update.now if game.outcome and not self.game.outcome else self.ended
        count = max(self.goes, self.seats_taken(game))
        newcomers = [station for station in game.occupied if station not in self.game.occupied]
        goes.start(game.NAME, newcomers[: count - self.goes], update)
        for vacated, station in zip({*self.game.occupied} - {*game.occupied}, newcomers):  # noqa: B905
            goes.move(vacated, station, update)
        scored = game.occupied == self.game.occupied and game.scores != self.game.scores
        session = replace(
            self,
            game=game,
            last=update.real_now,
            ended=ended,
            goes=count,
            scored=self.scored or scored,
        ).keeping_names(self)
        if begun or scored:
            session = session.with_goes_begun(update)
        session = session.with_points_recorded(update)
        if self.game.outcome and not game.outcome:  # A cash-out has been taken back.
            session = replace(session, rematch=None, unsaid=())
        elif game.outcome and not self.game.outcome and _names_the_winner(update):
            session, update.caption = replace(session, unsaid=_hold_back(update)), ()
        if self.quick and game.outcome and not self.game.outcome:
            # Work out what recording the game will give. Only the service menu can change that.
            session = replace(session, on_podium=session._recorded(update.sandbox(0)).on_podium)
        if game.outcome or not (so_far := game.outcome_so_far):
            return session
        wins = session._recorder(update).end_leavers(so_far)
        left = {*session.players, *so_far.banks} - {*so_far.playing_on, *self.refunded}
        session = replace(session, prize_decided=tuple(sorted(left)))
        if not wins or awards.keeps_marks(game):  # Kept prizes wait for the podium.
            return session
        unsaid = _hold_back(update)
        winners = (*self.prize_winners, *(win.station for win in wins))
        return LeaversWon(replace(session, unsaid=unsaid, prize_winners=winners), tuple(wins))

    def _with_marks_kept(self, game: Game, update: ScreenUpdate) -> Game:
        """Return the game's new state, and ring the bell for any mark that it has just kept."""
        if not awards.keeps_marks(game):
            return game
        gone = *self.prize_decided, *self.refunded
        banks = {station: bank for station, bank in game.scores.items() if station not in gone}
        after = awards.with_marks_kept(game, banks, update)
        if any(awards.kept(after, station) != awards.kept(game, station) for station in banks):
            update.play(cues.PRIZE)
        return after

    def restored(self) -> Screen:
        return replace(self, ended=LONG_AGO)

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        ladder = self.game.prize_ladder or awards.next_ladder(type(self.game), update)
        if ladder.round_limit is None:  # An earlier version saved it. A quick go needs a limit.
            limit = update.settings.booth.round_limit or PAID_ROUNDS * ladder.quick
            ladder = replace(ladder, round_limit=limit)
        game = self.game.delayed(after) if self.asked is None else self.game
        game = replace(game, prize_ladder=ladder)
        session = replace(self, game=game, rematch=self.rematch and self.rematch.delayed(after))
        if self.rewards and not self.claim:  # The operator may have dealt with a prize.
            return replace(session, on_podium=unclaimed(self.on_podium, update))
        return session

    def idle_timeout(self, ctx: ScreenContext) -> float:
        grace = TOP_WIN_GRACE * self.game.celebrating + TO_PAY * (self.rematch_closes < NEVER)
        grace += self.claim.longest(ctx) if self.claim else 0
        return super().idle_timeout(ctx) + grace + self.game.extra_idle_time

    def may_leave(self, station: int) -> bool:
        return not self.leaver and self.game.may_leave(station)

    def ask_to_leave(self, station: int, before: Screen, update: ScreenUpdate) -> Screen:
        undone = self.undo(station, before).with_points_recorded(update)
        return replace(undone, leaver=station, asked=update.now)

    def undo(self, station: int, before: Screen) -> "Session":
        assert isinstance(before, Session)
        game = self.game.undo(station, before.game)
        unseats_someone = len(game.occupied) < len(self.game.occupied)
        return self if unseats_someone else replace(self, game=game)

    def tap_actions(self, station: int, ctx: ScreenContext) -> dict[str, str]:
        return self.game.tap_actions(station, ctx.for_game(self.terms))

    def do_tap_action(self, station: int, action: str, update: ScreenUpdate) -> Screen:
        return self._after(partial(self.game.do_tap_action, station, action), update)


def _names_the_winner(update: ScreenUpdate) -> bool:
    """Return whether the host is about to name a player before the podium can reveal them."""
    named = any(line.about for line in update.caption or ())
    return named and not update.settings.display.reduced_motion


def _hold_back(update: ScreenUpdate) -> Lines:
    """Take the lines that are about to be spoken out of the update's sounds, and return them."""
    lines = update.caption or ()
    update.sounds = [cue for cue in update.sounds if cue not in lines]
    return lines


class LeaversWon(Exit, frozen=True):
    """Players who have just left have won prizes, and the rest of the game is waiting."""

    session: Session
    wins: tuple[Win, ...]


class GameOver(Exit, frozen=True):
    """The game has been recorded, and its players have left its summary."""

    game: str
    rewards: Rewards
    rematch: Rematch | None = None
    """The rematch that they have asked for."""
    quick: bool = False
    guests: Guests = {}  # noqa: RUF012 - msgspec copies an empty default
    gone: tuple[int, ...] = ()
    """The players who were out before the end, and whom another's press puts in the rematch."""
