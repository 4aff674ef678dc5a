"""Recording how a game ended: its scores and prizes, and which goes were played or given back."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, field

from kiosk.core import ScreenUpdate, Update
from kiosk.core.players import Player
from kiosk.core.state import State
from kiosk.games import awards
from kiosk.games.game import Game
from kiosk.games.outcome import Outcome
from kiosk.screens.guests import initials
from kiosk.screens.guests.entries import Entries, recorded
from kiosk.screens.guests.seats import Guests
from kiosk.stall import final_banks, goes, pacing, prizes
from kiosk.stall.measures import GAMES, MILLISECONDS, endings
from kiosk.stall.placings import QUICK_PLACES, Placing, places
from kiosk.stall.prizes import CONSOLATION, Win
from kiosk.storage.books import PLACES
from kiosk.storage.changes import HIGHEST_SCORE, Score, put_score
from kiosk.storage.rows import PlayerResult


class Rewards(State, frozen=True):
    """What follows a recorded game: prizes and consolations to claim, and scores to sign."""

    wins: tuple[Win, ...]
    placings: tuple[Placing, ...]


@dataclass
class Recorder:
    """Records the end of a game, or of some players' goes. It has a method for each way to end."""

    game: Game
    players: tuple[int, ...]
    """Everyone who has had a go."""

    left: Collection[int]
    """Those whose goes have already ended."""

    prize_winners: Collection[int]
    """Those of them who won a prize."""

    refunded: Collection[int]
    """Those who left before play began and got their credit back. They win nothing."""

    seconds: float
    update: ScreenUpdate
    guests: Guests = field(default_factory=dict)
    entries: Entries = field(default_factory=dict)
    """The entries in the standings of the guests who have not `left`."""

    def end_leavers(self, so_far: Outcome) -> list[Win]:
        """End the goes of those who have just left while others play on. Return their prizes."""
        leavers = self._still_in(so_far) - {*so_far.playing_on}
        return self._end_goes(so_far, leavers)

    def played(self, outcome: Outcome) -> Rewards:
        """Record a game that was played to its end."""
        return self._record(outcome, self._still_in(outcome))

    def walked_away(self) -> None:
        """Record a game that timed out. A go that had not begun is given back."""
        outcome = self.game.outcome or self._stopped_by(self.game.cut_short)
        waiting = goes.by_player(self.update.books).items()
        unbegun = {player for player, go in waiting if go.state == "seated"}
        self._record(outcome, self._still_in(outcome) - (set() if self.game.outcome else unbegun))

    def called_off(self) -> None:
        """Record a game that the operator ended. A go with no prize or high score is given back."""
        if self.game.outcome:
            self.played(self.game.outcome)
            return
        outcome = self._stopped_by(self.game.call_off)
        playing, scores = self._still_in(outcome), self._scores(outcome, outcome.winners)
        rewarded = {each.station for each in places(scores, self.update.books)}
        rewarded |= {win.station for win in self._wins(outcome, playing)}
        self._record(outcome, playing & rewarded)

    def failed(self) -> None:
        """Record the scores and prizes of a game that a fault ended, and leave its goes open."""
        recorded(self.entries, self.game, None, (), self.update)  # Their goes will be given back.
        outcome = self.game.outcome or self._stopped_by(self.game.call_off)
        self._record_game(outcome, outcome.winners)
        self._award(self._wins(outcome, self._still_in(outcome)))
        self._pace(outcome, self.left)

    def _stopped_by(self, move: Callable[[Update], Outcome]) -> Outcome:
        return self.update.run_game_move(move, self.game.prize_ladder)

    def _record(self, outcome: Outcome, played: set[int]) -> Rewards:
        """Record the game, with these players' goes as played and any others as given back."""
        counted = {*played, *self.left}
        recorded(self.entries, self.game, outcome, played, self.update)
        placings = self._record_game(outcome, counted)
        wins = self._end_goes(outcome, played)
        goes.give_back(self.update)
        self._pace(outcome, counted)
        wins = self._kept() or wins
        winners = {*self.prize_winners, *(win.station for win in wins)}
        return Rewards((*wins, *self._consolations(outcome, counted - winners)), placings)

    def _still_in(self, outcome: Outcome) -> set[int]:
        return {*self.players, *outcome.winners} - {*self.left, *self.refunded}

    def _scores(self, outcome: Outcome, players: Iterable[int]) -> dict[int, Score]:
        """Return the score of each winner among these players."""
        name, new_id = self.game.NAME, self.update.rng.unique_id
        start = awards.ladder(self.game, self.update).starting_bank if self.game.has_bank() else 0
        scores = {
            player: Score(new_id(), name, outcome.banks[player], start=start)
            for player in outcome.winners
            if player in players and player in outcome.banks
        }
        return {
            player: initials.signed(score, player, self.guests, self.update)
            for player, score in scores.items()
        }

    def _record_game(self, outcome: Outcome, players: Iterable[int]) -> tuple[Placing, ...]:
        """Count the game and store these players' scores. Return those that make the table."""
        name, scores = self.game.NAME, self._scores(outcome, players)
        quick = awards.ladder(self.game, self.update).quick
        placings = places(scores, self.update.books, QUICK_PLACES if quick else PLACES)
        self.update.record(
            GAMES.add(name),
            MILLISECONDS.add(name, round(1000 * self.seconds)),
            endings(name).add(outcome.ending),
            *map(put_score, scores.values()),
            self.update.books.put(*self._result_rows(outcome), urgent=False),
        )
        return placings

    def _result_rows(self, outcome: Outcome) -> list[PlayerResult]:
        """Return a row for each player, whether a winner, a loser or the computer."""
        everyone = {seat: Player(seat) for seat in self.players}
        everyone |= {player.seat: player for player in self.game.roster}
        event, match = self.update.books.event_number, self.update.rng.unique_id()
        return [
            PlayerResult(
                event=event,
                match=match,
                game=self.game.NAME,
                seat=result.player.seat,
                computer=result.player.computer,
                place=result.place,
                score=min(result.score, HIGHEST_SCORE),
                won=result.won,
            )
            for result in outcome.ranking(everyone.values())
        ]

    def _end_goes(self, outcome: Outcome, players: set[int]) -> list[Win]:
        """End these goes as played, each with its prize or consolation. Return the prizes."""
        if not players:
            return []
        wins = self._wins(outcome, players)
        self._award([*wins, *self._consolations(outcome, players - {win.station for win in wins})])
        goes.finish(players, self.update)
        return wins

    def _wins(self, outcome: Outcome, players: set[int]) -> list[Win]:
        if not awards.keeps_marks(self.game):
            seen = self.update.for_game(self.game.prize_ladder)
            return awards.wins(self.game, outcome, players & {*outcome.winners}, seen)
        # Dice that were in the air as the game was stopped have changed the banks.
        banks = {player: bank for player, bank in outcome.banks.items() if player in players}
        self.game = awards.with_marks_kept(self.game, banks, self.update)
        return [win for win in self._kept() if win.station in players]

    def _kept(self) -> list[Win]:
        """Return the prizes for marks that were kept, which are already reserved, best first."""
        return sorted(awards.ladder(self.game, self.update).kept, key=lambda win: -win.size)

    def _consolations(self, outcome: Outcome, players: set[int]) -> list[Win]:
        name = awards.ladder(self.game, self.update).consolation
        return [
            Win(self.game.NAME, player, outcome.banks.get(player, 0), CONSOLATION, name)
            for player in self.players
            if name and player in players
        ]

    def _award(self, wins: Iterable[Win]) -> None:
        prices = {player: go.price for player, go in goes.by_player(self.update.books).items()}
        reserved = self._kept()
        for win in (each for each in wins if each not in reserved):
            prizes.award(win, self.update, price=prices.get(win.station))

    def _pace(self, outcome: Outcome, players: Collection[int]) -> None:
        """Count the final banks, and set the next go's marks, now that the prizes are reserved."""
        banks = [bank for player, bank in outcome.banks.items() if player in players]
        banks = banks if self.game.has_marks() else []
        start = awards.ladder(self.game, self.update).starting_bank
        final_banks.record(self.game.NAME, banks, start, self.update)
        peaks = awards.ladder(self.game, self.update).peaks
        highest = [bank for player, bank in peaks if player in players]
        pacing.advance(self.update, highest or banks, start)
