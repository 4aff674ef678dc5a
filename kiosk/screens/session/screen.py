"""The screen that runs a game, from its first round to its summary."""

from collections.abc import Callable, Collection
from functools import partial

from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import blue, is_red, labels, pair, red, station_of
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, Exit, StateFields, Vacated, upcoming
from kiosk.core.screen_context import ScreenContext, ScreenUpdate
from kiosk.games import awards
from kiosk.games.game import JOIN, Game, Party, player
from kiosk.games.registry import game_named
from kiosk.resources.assets import Lines, Music
from kiosk.screens.session.results import Recorder, Rewards
from kiosk.stall import credits, goes
from kiosk.stall.prizes import Win

CELEBRATION = 1.4
"""Seconds for which a winner's lamps flash."""
CHASE = 0.2
"""Seconds for which all the red lamps, and then all the blue, are lit for a top win."""
TOP_WIN_GRACE = 10.0
"""Seconds added to the time-out during a top win, so that a short one does not interrupt it."""
FINALE = 3.2
"""Seconds for which the summary animates. Its end is a deadline, so a replay's `settle` waits."""


class Session(Screen, frozen=True, kw_only=True):
    """The screen that holds a `Game`. It handles joining, leaving and the summary."""

    NAME = "game"
    SAVED = True

    game: Game
    started: float
    ended: float = LONG_AGO
    last: float = LONG_AGO
    """When the game last took a press or a tick, which is the end of the time played."""
    prize_decided: tuple[int, ...] = ()
    """The stations that have left, whose prize has already been awarded or ruled out."""
    prize_winners: tuple[int, ...] = ()
    """Those of them that won one, and so get no consolation."""
    leaver: int = 0
    """The station that is being asked whether to leave, or 0."""
    unsaid: Lines = ()
    """The game's spoken lines, held back until a leaver has claimed their prize."""

    goes: int = 0
    """How many people's goes have been counted, and paid for if there is a price."""

    rewards: Rewards | None = None
    """What the game led to, if it was recorded early because the service menu opened."""

    @classmethod
    def start(
        cls, name: str, party: Party, update: ScreenUpdate, *, paying: bool = True
    ) -> "Session":
        """Return a session with a new game of this name, for which each person spends a credit."""
        ladder = awards.next_ladder(game_named(name), update)
        goes.start(name, (party.stations * 2)[: party.people], update, paying=paying)
        game = update.run_game_move(partial(game_named(name).start, party))
        return cls(game=replace(game, prize_ladder=ladder), started=update.now, goes=party.people)

    @property
    def name(self) -> str:
        return "leave" if self.leaver else "summary" if self.game.outcome else self.game.screen

    @property
    def scene(self) -> str:
        return self.name if self.leaver or self.game.outcome else self.game.NAME

    @property
    def music(self) -> Music:
        return cues.CELEBRATION if self.game.celebrating else self.game.MUSIC

    @property
    def secret(self) -> bool:
        return self.game.secret

    def headline(self, ctx: ScreenContext) -> str:
        if self.leaver:
            number = self._leave_warning(ctx)[0]
            return _("{player}, leave the game?").format(player=player(number))
        return self.game.headline(ctx.for_game())

    def _leave_warning(self, ctx: ScreenContext) -> tuple[int, str]:
        return self.game.leave_warning(self.leaver, ctx.for_game())

    def state_fields(self, ctx: ScreenContext) -> StateFields:
        prompts = {
            station: list(lines) for station, lines in self.game.prompts(ctx.for_game()).items()
        }
        state_fields = {"game": self.game.NAME, "prompts": prompts} | self.game.state_fields()
        if self.leaver:
            state_fields["warning"] = self._leave_warning(ctx)[1]
        return state_fields

    def controls(self, ctx: ScreenContext) -> Controls:
        if self.leaver:
            return labels([self.leaver], N_("Leave"), N_("Stay")) | {ROLL: N_("Stay")}
        offered = {} if self.rewards else self.game.controls(ctx.for_game())
        if self.game.outcome and ctx.now >= self.ended + INPUT_LOCKOUT:
            return offered | {ROLL: N_("Finish")}
        closed = JOIN in offered.values() and (goes.closed_to_newcomers(ctx) or self._lacking(ctx))
        return {
            button: label
            for button, label in offered.items()
            if not (closed and self._seats_a_newcomer(button, label))
        }

    def credits_needed(self, button: Button, ctx: ScreenContext) -> int:
        return self._lacking(ctx) if self._would_join(button, ctx) else 0

    def plays_next(self, button: Button, ctx: ScreenContext) -> bool:
        station = station_of(button)
        free = station and station not in self.game.occupied and not self.game.outcome
        return bool(free) and goes.closed_to_newcomers(ctx)

    def _would_join(self, button: Button, ctx: ScreenContext) -> bool:
        label = "" if self.leaver else self.game.controls(ctx.for_game()).get(button, "")
        return self._seats_a_newcomer(button, label)

    def _seats_a_newcomer(self, button: Button, label: str) -> bool:
        return label == JOIN and station_of(button) not in self.game.occupied

    def _lacking(self, ctx: ScreenContext) -> int:
        """Return how many more credits a newcomer needs."""
        return credits.lacking(len(self.game.occupied) + 1 - self.goes, ctx)

    def lamps(self, ctx: ScreenContext, anim: Animator) -> Collection[Button]:
        """Return the lit buttons. A winner's red and blue flash in turn, or all for a top win."""
        outcome = self.game.outcome
        since, winners = (self.ended, outcome.winners) if outcome else self.game.last_win
        lit = set(self.controls(ctx))
        if self.game.celebrating:
            sides = [red, blue]
            if not anim.reduced_motion:
                sides = [sides[anim.count(CHASE, since) % 2]]
            return lit & {ROLL} | {side(station) for station in ctx.stations for side in sides}
        if winners and not anim.reduced_motion and anim.within(since, CELEBRATION):
            side = (red, blue)[anim.count(CELEBRATION / 6, since) % 2]
            lit -= {button for station in winners for button in pair(station)}
            lit |= set(map(side, winners))
        return lit

    def press(self, button: Button, update: ScreenUpdate) -> Screen:
        if self.leaver:
            update.play(cues.CASH_OUT if is_red(button) else cues.READY)
            leave = partial(self.game.leave, self.leaver)
            game = update.run_game_move(leave) if is_red(button) else self.game
            return replace(self, leaver=0)._with(game, update)
        if button == ROLL and (outcome := self.game.outcome):
            update.play(cues.CHOOSE)
            return GameOver(self.game.NAME, self.rewards or self._recorder(update).played(outcome))
        return self._after(partial(self.game.press, button), update)

    def release(self, button: Button, update: ScreenUpdate) -> Screen:
        return self._after(partial(self.game.release, button), update)

    def drop(self, button: Button) -> Screen:
        return replace(self, game=self.game.drop(button))

    def due(self, ctx: ScreenContext) -> float:
        if self.unsaid or not self._fits(ctx):
            return ctx.now
        if self.game.outcome:
            return upcoming(ctx.now, self.ended + INPUT_LOCKOUT, self.ended + FINALE)
        return NEVER if self.leaver else self.game.due(ctx.for_game())

    def tick(self, update: ScreenUpdate) -> Screen:
        if not self._fits(update):
            self.call_off(update)
            return Vacated()
        if self.unsaid:
            update.say(*self.unsaid)
            return replace(self, unsaid=())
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
        game = update.run_game_move(move)
        if len(update.changes) > recorded:
            goes.begin(update)
        return self._with(game, update)

    def _with(self, game: Game, update: ScreenUpdate) -> Screen:
        """Return the screen that follows from the game's new state.

        Someone who cashes out for good is offered their prize at once, while the others wait.
        """
        # Carry the prizes over, in case the game built its new state from scratch.
        game = replace(game, prize_ladder=self.game.prize_ladder)
        ended = update.now if game.outcome and not self.game.outcome else self.ended
        count = max(self.goes, len(game.occupied))
        newcomers = [station for station in game.occupied if station not in self.game.occupied]
        goes.start(game.NAME, newcomers[: count - self.goes], update)
        for vacated, station in zip({*self.game.occupied} - {*game.occupied}, newcomers):  # noqa: B905
            goes.move(vacated, station, update)
        session = replace(self, game=game, last=update.now, ended=ended, goes=count)
        if game.outcome or not (so_far := game.outcome_so_far):
            return session
        wins = session._recorder(update).end_leavers(so_far)
        left = {*session._players, *so_far.banks} - {*so_far.playing_on}
        session = replace(session, prize_decided=tuple(sorted(left)))
        if not wins:
            return session
        unsaid = update.caption or ()
        update.sounds = [cue for cue in update.sounds if cue not in unsaid]
        winners = (*self.prize_winners, *(win.station for win in wins))
        return LeaversWon(replace(session, unsaid=unsaid, prize_winners=winners), tuple(wins))

    @property
    def _players(self) -> tuple[int, ...]:
        """Everyone who has had a go. Two people who share a station are players 1 and 2."""
        return tuple(dict.fromkeys((*self.game.occupied, 1, 2)))[: self.goes]

    def _recorder(self, update: ScreenUpdate) -> Recorder:
        seconds = max(0.0, self.last - self.started)
        left, winners = self.prize_decided, self.prize_winners
        return Recorder(self.game, self._players, left, winners, seconds, update)

    def restored(self) -> Screen:
        return replace(self, ended=LONG_AGO)

    def paused(self, update: ScreenUpdate) -> Screen:
        """Record a game that is finished or decided, so that the operator's pages count it."""
        game = self.game
        if not game.outcome:
            sounds, caption = update.sounds[:], update.caption
            game = update.run_game_move(game.skip_to_outcome)
            update.sounds, update.caption = sounds, caption  # Its fanfare is not for the operator.
        if self.rewards or not game.outcome:
            return self
        session = replace(self, game=replace(game, prize_ladder=self.game.prize_ladder))
        return replace(session, rewards=session._recorder(update).played(game.outcome))

    def resumed(self, after: float, update: ScreenUpdate) -> Screen:
        ladder = self.game.prize_ladder or awards.next_ladder(type(self.game), update)
        return replace(self, game=replace(self.game.delayed(after), prize_ladder=ladder))

    def idle_timeout(self, ctx: ScreenContext) -> float:
        return super().idle_timeout(ctx) + TOP_WIN_GRACE * self.game.celebrating

    def may_leave(self, station: int) -> bool:
        return not self.leaver and self.game.may_leave(station)

    def ask_to_leave(self, station: int, before: Screen, update: ScreenUpdate) -> Screen:
        assert isinstance(before, Session)
        game = self.game.undo(station, before.game)
        unseats_someone = len(game.occupied) < len(self.game.occupied)
        return replace(self, game=self.game if unseats_someone else game, leaver=station)

    def abandon(self, update: ScreenUpdate) -> None:
        if not self.rewards:
            self._recorder(update).walked_away()

    def call_off(self, update: ScreenUpdate) -> None:
        """Record the game as one that the operator has ended."""
        if not self.rewards:
            self._recorder(update).called_off()

    def fail(self, update: ScreenUpdate) -> None:
        """Record what the players had reached when a fault ended the game. Their goes stay open."""
        if not self.rewards:
            self._recorder(update).failed()


class LeaversWon(Exit, frozen=True):
    """Players who have just left have won prizes, and the rest of the game is waiting."""

    session: Session
    wins: tuple[Win, ...]


class GameOver(Exit, frozen=True):
    """The game has been recorded, and its players have left its summary."""

    game: str
    rewards: Rewards
