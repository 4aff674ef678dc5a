"""The screen that runs a game, from its first round to its summary."""

from collections.abc import Collection

from kiosk.animator import Animator
from kiosk.core import N_, ROLL, Button, Context, Controls, Screen, Update, _, cues, replace
from kiosk.core.buttons import blue, is_red, labels, pair, red, station_of
from kiosk.core.screen import INPUT_LOCKOUT, LONG_AGO, NEVER, Goto, StateFields, upcoming
from kiosk.games import awards
from kiosk.games.game import JOIN, Game, Outcome, Party, player
from kiosk.games.registry import game_named
from kiosk.resources.assets import Lines, Music
from kiosk.screens.prize.screen import PrizeScreen
from kiosk.screens.scores.screen import places, sign_scores
from kiosk.stall import credits, pacing
from kiosk.stall.measures import GAMES, MILLISECONDS, endings
from kiosk.stall.prizes import CONSOLATION, Win
from kiosk.storage.changes import Score, put_score

CELEBRATION = 1.4
"""Seconds for which a winner's lamps flash."""
CHASE = 0.2
"""Seconds for which all the red lamps, and then all the blue, are lit for a top win."""
TOP_WIN_GRACE = 10.0
"""Seconds added to the time-out during a top win, so that a short one does not interrupt it."""
FINALE = 3.2
"""Seconds for which the summary animates. It is a deadline only so that `settle` waits for it."""


class Session(Screen, frozen=True, kw_only=True):
    """The screen that holds a `Game`. It handles leaving, the summary, scores and prizes."""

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
    """The game's lines that are waiting until a prize in front of it has been claimed."""

    goes: int = 0
    """How many people's goes have been counted, and paid for if there is a price."""

    @classmethod
    def start(cls, name: str, party: Party, update: Update, *, paying: bool = True) -> "Session":
        """Return a session with a new game of this name, for which each person spends a credit."""
        ladder = awards.next_ladder(game_named(name), update)
        credits.start_goes((party.stations * 2)[: party.people], update, paying=paying)
        game = replace(game_named(name).start(party, update), prize_ladder=ladder)
        return cls(game=game, started=update.now, goes=party.people)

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

    def headline(self, ctx: Context) -> str:
        if self.leaver:
            number = self.game.leave_warning(self.leaver, ctx)[0]
            return _("{player}, leave the game?").format(player=player(number))
        return self.game.headline(ctx)

    def state_fields(self, ctx: Context) -> StateFields:
        prompts = {station: list(lines) for station, lines in self.game.prompts(ctx).items()}
        state_fields = {"game": self.game.NAME, "prompts": prompts} | self.game.state_fields()
        if self.leaver:
            state_fields["warning"] = self.game.leave_warning(self.leaver, ctx)[1]
        return state_fields

    def controls(self, ctx: Context) -> Controls:
        if self.leaver:
            return labels([self.leaver], N_("Leave"), N_("Stay")) | {ROLL: N_("Stay")}
        if self.game.outcome and ctx.now >= self.ended + INPUT_LOCKOUT:
            return self.game.controls(ctx) | {ROLL: N_("Finish")}
        offered = self.game.controls(ctx).items()
        return {each: label for each, label in offered if not self._join_needs(each, label, ctx)}

    def credits_needed(self, button: Button, ctx: Context) -> int:
        label = "" if self.leaver else self.game.controls(ctx).get(button, "")
        return self._join_needs(button, label, ctx)

    def _join_needs(self, button: Button, label: str, ctx: Context) -> int:
        """Return the credits that are lacking, if this button would seat a newcomer."""
        if label != JOIN or station_of(button) in self.game.occupied:
            return 0
        return credits.lacking(len(self.game.occupied) + 1 - self.goes, ctx)

    def lamps(self, ctx: Context, anim: Animator) -> Collection[Button]:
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

    def press(self, button: Button, update: Update) -> Screen:
        if self.leaver:
            update.play(cues.CASH_OUT if is_red(button) else cues.READY)
            game = self.game.leave(self.leaver, update) if is_red(button) else self.game
            return replace(self, leaver=0)._with(game, update)
        if button == ROLL and (outcome := self.game.outcome):
            update.play(cues.CHOOSE)
            return self._finish(outcome, update)
        return self._with(self.game.press(button, update), update)

    def release(self, button: Button, update: Update) -> Screen:
        return self._with(self.game.release(button, update), update)

    def drop(self, button: Button) -> Screen:
        return replace(self, game=self.game.drop(button))

    def due(self, ctx: Context) -> float:
        if self.unsaid or not self._fits(ctx):
            return ctx.now
        if self.game.outcome:
            return upcoming(ctx.now, self.ended + INPUT_LOCKOUT, self.ended + FINALE)
        return NEVER if self.leaver else self.game.due(ctx)

    def tick(self, update: Update) -> Screen:
        if not self._fits(update):
            self.fail(update)
            return Goto("attract")
        if self.unsaid:
            update.say(*self.unsaid)
            return replace(self, unsaid=())
        if self.game.outcome:
            return self
        game = self.game.tick(update)
        if game == self.game and game.due(update) <= update.now:  # Or the loop would never end.
            raise RuntimeError(f"{type(game).__name__}.tick changed nothing, and is due again")
        return self._with(game, update)

    def _fits(self, ctx: Context) -> bool:
        """Return whether the cabinet has every station that the game uses.

        A game can be resumed on a cabinet that has since been given fewer stations.
        """
        return max(self.game.occupied) in ctx.stations

    def _with(self, game: Game, update: Update) -> Screen:
        """Return the screen that follows from the game's new state.

        Someone who cashes out for good is offered their prize at once, while the others wait.
        """
        game = replace(game, prize_ladder=self.game.prize_ladder)  # A game may build a new state.
        just_ended = game.outcome and not self.game.outcome
        ended = update.now if just_ended else self.ended
        goes = max(self.goes, len(game.occupied))
        newcomers = [station for station in game.occupied if station not in self.game.occupied]
        credits.start_goes(newcomers[: goes - self.goes], update)
        session = replace(self, game=game, last=update.now, ended=ended, goes=goes)
        if game.outcome or not (outcome_so_far := game.outcome_so_far):
            return session
        session = replace(
            session,
            prize_decided=tuple(sorted({*outcome_so_far.banks} - {*outcome_so_far.playing_on})),
        )
        credits.end_goes(update, still_playing=len(outcome_so_far.playing_on))
        wins = self._award(outcome_so_far, update)
        if not wins:
            return session
        unsaid = update.caption or ()
        update.sounds = [cue for cue in update.sounds if cue not in unsaid]
        winners = (*self.prize_winners, *(win.station for win in wins))
        behind = replace(session, unsaid=unsaid, prize_winners=winners)
        return PrizeScreen.open(wins, (), update, behind)

    def _award(self, outcome: Outcome, update: Update) -> list[Win]:
        """Hold and return the prizes just earned, largest bank first, while the stock lasts."""
        final = set(outcome.winners) - {*outcome.playing_on, *self.prize_decided}
        if wins := awards.wins(self.game, outcome, final, update):
            update.record(*(win.hold() for win in wins))
        return wins

    def _consolations(self, outcome: Outcome, wins: list[Win], ctx: Context) -> list[Win]:
        """Return a consolation, if there is one, for each person who has won no prize."""
        name = awards.ladder(self.game, ctx).consolation
        # Two people who share a station are players 1 and 2.
        people = list(dict.fromkeys((*self.game.occupied, 1, 2)))[: self.goes]
        winners = {*self.prize_winners, *(win.station for win in wins)}
        return [
            Win(self.game.NAME, person, outcome.banks.get(person, 0), CONSOLATION, name)
            for person in people
            if name and person not in winners
        ]

    def _pace(self, outcome: Outcome, update: Update) -> None:
        """Set the marks for the next go, now that this one's prizes are reserved."""
        banks = outcome.banks.values() if self.game.has_marks() else ()
        pacing.advance(update, banks, awards.ladder(self.game, update).starting_bank)

    def resumed(self, after: float, update: Update) -> Screen:
        ladder = self.game.prize_ladder or awards.next_ladder(type(self.game), update)
        return replace(self, game=replace(self.game.delayed(after), prize_ladder=ladder))

    def idle_timeout(self, ctx: Context) -> float:
        return super().idle_timeout(ctx) + TOP_WIN_GRACE * self.game.celebrating

    def may_leave(self, station: int) -> bool:
        return not self.leaver and self.game.may_leave(station)

    def ask_to_leave(self, station: int, before: Screen, update: Update) -> Screen:
        assert isinstance(before, Session)
        return replace(self, game=self.game.undo(station, before.game), leaver=station)

    def abandon(self, update: Update) -> None:
        outcome = self.game.cut_short(update)
        self._record(outcome, update)
        self._award(outcome, update)
        self._pace(outcome, update)

    def fail(self, update: Update) -> None:
        """Abandon the game because of a fault in the kiosk, and refund any unfinished goes."""
        if not self.game.outcome:
            credits.refund(update)
        self.abandon(update)

    def _record(self, outcome: Outcome, update: Update) -> dict[int, Score]:
        """Record the game in the books, and return the winners' scores, which need no initials."""
        scores = {
            station: Score(update.rng.unique_id(), self.game.NAME, outcome.banks[station])
            for station in outcome.winners
            if station in outcome.banks
        }
        name, played = self.game.NAME, round(1000 * max(0.0, self.last - self.started))
        update.record(
            GAMES.add(name), MILLISECONDS.add(name, played), endings(name).add(outcome.ending)
        )
        update.record(*map(put_score, scores.values()))
        credits.end_goes(update)
        return scores

    def _finish(self, outcome: Outcome, update: Update) -> Screen:
        """Record the game, and go on to any prizes, then any initials, then the menu."""
        before = update.books
        scores = places(self._record(outcome, update), before)
        wins = self._award(outcome, update)
        wins += self._consolations(outcome, wins, update)
        self._pace(outcome, update)
        if wins:
            return PrizeScreen.open(wins, scores, update)
        return sign_scores(self.game.NAME, scores, update)
