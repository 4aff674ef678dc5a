"""A game from its first round to its summary, with the question of leaving it."""

from collections.abc import Collection

from kiosk import prizes
from kiosk.flow.buttons import ROLL, Controls, blue, is_red, labels, pair, red
from kiosk.flow.screen import GUARD, LONG_AGO, NEVER, Facts, Goto, Screen, upcoming
from kiosk.flow.tempo import Tempo
from kiosk.flow.turn import Moment, Turn
from kiosk.games.game import Game, Outcome, Party, game_named, player
from kiosk.language import N_, _
from kiosk.records.entries import Played, Score, Unclaimed, Win
from kiosk.screens.prize import Prize
from kiosk.screens.scores import places, sign_scores

CELEBRATION = 1.4
FINALE = 2.4


class Session(Screen, frozen=True, kw_only=True):
    game: Game
    started: float
    ended: float = LONG_AGO
    last: float = LONG_AGO
    """When the game last took a press or moved on, which is the end of the time played."""
    judged: tuple[int, ...] = ()
    """The stations that have left, and have been awarded a prize or not."""
    leaver: int = 0
    """The station that is being asked whether to leave."""

    @classmethod
    def start(cls, name: str, party: Party, turn: Turn) -> "Session":
        return cls(game=game_named(name).start(party, turn), started=turn.now)

    @property
    def name(self) -> str:
        return "leave" if self.leaver else "summary" if self.game.outcome else self.game.screen

    @property
    def scene(self) -> str:
        return self.name if self.leaver or self.game.outcome else self.game.NAME

    @property
    def music(self) -> str:
        return self.game.NAME

    @property
    def secret(self) -> bool:
        return self.game.secret

    def headline(self, moment: Moment) -> str:
        if self.leaver:
            number = self.game.leaving(self.leaver, moment)[0]
            return _("{player}, leave the game?").format(player=player(number))
        return self.game.headline(moment)

    def facts(self, moment: Moment) -> Facts:
        facts = {"game": self.game.NAME} | self.game.facts()
        if self.leaver:
            facts["warning"] = self.game.leaving(self.leaver, moment)[1]
        return facts

    def controls(self, moment: Moment) -> Controls:
        if self.leaver:
            return labels([self.leaver], N_("Leave"), N_("Stay")) | {ROLL: N_("Stay")}
        if self.game.outcome and moment.now >= self.ended + GUARD:
            return self.game.controls(moment) | {ROLL: N_("Finish")}
        return self.game.controls(moment)

    def lamps(self, moment: Moment, tempo: Tempo) -> Collection[str]:
        """A winner's red and blue flash in turn."""
        outcome = self.game.outcome
        since, winners = (self.ended, outcome.winners) if outcome else self.game.cheer
        lit = set(self.controls(moment))
        if winners and not tempo.calm and tempo.within(since, CELEBRATION):
            side = (red, blue)[tempo.count(CELEBRATION / 6, since) % 2]
            lit -= {button for station in winners for button in pair(station)}
            lit |= set(map(side, winners))
        return lit

    def press(self, button: str, turn: Turn) -> Screen:
        if self.leaver:
            turn.play("cash-out" if is_red(button) else "ready")
            game = self.game.leave(self.leaver, turn) if is_red(button) else self.game
            return self.but(leaver=0)._with(game, turn)
        if button == ROLL and (outcome := self.game.outcome):
            turn.play("choose")
            return self._finish(outcome, turn)
        return self._with(self.game.press(button, turn), turn)

    def release(self, button: str, turn: Turn) -> Screen:
        return self._with(self.game.release(button, turn), turn)

    def drop(self, button: str) -> Screen:
        return self.but(game=self.game.drop(button))

    def due(self, moment: Moment) -> float:
        if not self._fits(moment):
            return moment.now
        if self.game.outcome:
            return upcoming(moment.now, self.ended + GUARD, self.ended + FINALE)
        return NEVER if self.leaver else self.game.due(moment)

    def tick(self, turn: Turn) -> Screen:
        if not self._fits(turn):
            self.abandon(turn)
            return Goto("attract")
        return self if self.game.outcome else self._with(self.game.tick(turn), turn)

    def _fits(self, moment: Moment) -> bool:
        """A game can be resumed on a cabinet that has since been given fewer stations."""
        return max(self.game.occupied) in moment.stations

    def _with(self, game: Game, turn: Turn) -> Screen:
        """Someone who cashes out for good is offered their prize at once, while the others wait."""
        just_ended = game.outcome and not self.game.outcome
        session = self.but(game=game, last=turn.now, ended=turn.now if just_ended else self.ended)
        if game.outcome or not (standing := game.standing):
            return session
        session = session.but(judged=tuple(sorted({*standing.banks} - {*standing.playing_on})))
        wins = self._award(standing, turn)
        return Prize.open(wins, (), turn, behind=session) if wins else session

    def _award(self, outcome: Outcome, turn: Turn) -> list[Win]:
        """Holds a prize for each seat that has just earned one, while the stock lasts."""
        earned = prizes.earned(self.game.NAME, outcome, turn.settings)
        wins = [win for win in earned if win.station not in self.judged]
        if wins := wins and wins[: prizes.in_stock(turn.settings, turn.books)]:
            turn.keep(*map(Unclaimed, wins))
        return wins

    def resumed(self, after: float, turn: Turn) -> Screen:
        return self.but(game=self.game.delayed(after))

    def may_leave(self, station: int) -> bool:
        return not self.leaver and self.game.may_leave(station)

    def ask_to_leave(self, station: int, before: Screen, turn: Turn) -> Screen:
        assert isinstance(before, Session)
        return self.but(game=self.game.undo(station, before.game), leaver=station)

    def abandon(self, turn: Turn) -> None:
        outcome = self.game.cut_short(turn)
        self._record(outcome, turn)
        self._award(outcome, turn)

    def _record(self, outcome: Outcome, turn: Turn) -> dict[int, Score]:
        """Enters the game in the books. A profit is a score, with or without initials."""
        scores = {
            station: Score(turn.luck.token(), self.game.NAME, outcome.banks[station])
            for station in outcome.winners
            if station in outcome.banks
        }
        seconds = max(0.0, self.last - self.started)
        turn.keep(Played(self.game.NAME, seconds, outcome.ending), *scores.values())
        return scores

    def _finish(self, outcome: Outcome, turn: Turn) -> Screen:
        before = turn.books
        scores = places(self._record(outcome, turn), before)
        if wins := self._award(outcome, turn):
            return Prize.open(wins, scores, turn)
        return sign_scores(self.game.NAME, scores, turn)
