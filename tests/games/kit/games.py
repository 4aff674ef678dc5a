"""Small games that are made of the kit's parts, and rely on the defaults for all the rest."""

from kiosk.games.api import Game, Player, Plugin, replace
from kiosk.games.kit import balls, characters, jackpot, seat_cards, table
from kiosk.games.kit.payoff import Payoff
from kiosk.games.kit.picks import Picks
from kiosk.games.kit.throw import Throw


class Basic(Game, frozen=True, kw_only=True):
    TITLE = BLURB = "A test"

    scores: dict[int, int]

    @classmethod
    def rules(cls, settings):
        return "One", "Two", "Three"

    @classmethod
    def start(cls, party, update):
        return cls(scores=dict.fromkeys(party.stations, 0))

    def headline(self, ctx):
        return super().headline(ctx)

    def controls(self, ctx):
        return super().controls(ctx)

    def press(self, button, update):
        return super().press(button, update)


class OneDie(Basic, frozen=True, kw_only=True):
    """The first player scores each throw. A total of 6 is a jackpot, which ends the game."""

    NAME = "one-die"

    throw: Throw = Throw(count=1)
    payoff: Payoff = Payoff()

    def after_part(self, part, update):
        if part is self.payoff:
            return self.finish(update) if self.throw.total == 6 else self
        won = {1: self.throw.total}
        payoff = self.payoff.show(won, update, jackpot=[1] * (self.throw.total == 6))
        return replace(self, scores=self.scores | {1: self.scores[1] + won[1]}, payoff=payoff)


class TwoDice(OneDie, frozen=True, kw_only=True):
    NAME = "two-dice"

    throw: Throw = Throw()


class Odd(Basic, frozen=True, kw_only=True):
    """One round against the House in seat 4, which picks red. Blue scores 2, and the House 1."""

    NAME = "odd"

    picks: Picks = Picks(red="No", blue="Yes", first=(4,))

    @classmethod
    def start(cls, party, update):
        game = cls(scores=dict.fromkeys(party.stations, 0) | {4: 0})
        return replace(game, picks=game.picks.ask(party.stations, update, made={4: "red"}))

    @property
    def occupied(self):
        return tuple(seat for seat in self.scores if seat != 4)

    @property
    def roster(self):
        return tuple(Player(seat, computer=seat == 4) for seat in self.scores)

    def after_part(self, part, update):
        scores = {seat: 2 * (self.picks.shown(seat) == "blue") for seat in self.scores}
        return replace(self, scores=scores | {4: 1}).finish(update)


def draw(stage, game, ctx):
    if jackpot.draw(stage, game, ctx):
        return
    felt = table.draw(stage, game, ctx, (1, 1))
    if isinstance(game, Odd):
        for player, cell in zip(game.roster, felt.grid(len(game.roster), 4), strict=True):
            balls.draw(stage, game.picks, player.seat, cell.centre, characters.colour(player))
        balls.countdown(stage, game.picks, felt.at(0.5, 0.1))
    seat_cards.draw(stage, game, ctx)


PLUGINS = [Plugin(game=game, draw=draw) for game in (OneDie, TwoDice, Odd)]
