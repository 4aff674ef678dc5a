"""The game's logic: how presses and time change it. It never draws, or reads a file or a clock."""

from pathlib import Path
from typing import Literal, Self

from kiosk.games import api
from kiosk.games.api import N_, Button, Context, Controls, Settings, Update, _, cues, replace

FLIPS = api.Setting("red-or-blue.flips", 5, "Flips of the coin in a game.", least=1, most=20)
PRIZE = api.Setting("red-or-blue.prize", False, "Whether a perfect game wins.", wins_prize=True)

ASSETS = api.Assets(Path(__file__).with_name("assets"))
CALL_IT = ASSETS.line("call-it", N_("Red or blue?"))

RIGHT_CALLS = api.counted("right calls", "Right calls at Red or Blue")
"""A count of the game's own, which `kiosk stats` lists."""

SPIN = 1.0
"""Seconds for which the coin is in the air."""

Side = Literal["red", "blue"]
SIDES: tuple[Side, Side] = ("red", "blue")


class RedOrBlue(api.Game, frozen=True, kw_only=True):
    """One player calls each flip with their red or blue button."""

    NAME = "red-or-blue"
    TITLE = N_("Red or Blue")
    BLURB = N_("Call the coin.")
    MOST_PLAYERS = 1

    station: int
    flips: int
    """The length of this game. It is copied from the setting, which may change at a restart."""
    results: tuple[bool, ...] = ()
    """Whether each call so far was right."""
    call: Side = "red"
    """The side that the player last called."""
    coin: Side = "red"
    """The result of the last flip. It is chosen at the press, and shown when the coin lands."""
    thrown: float | None = None
    """When the coin went up, or None once it is down."""
    gave_up: bool = False

    @classmethod
    def rules(cls, settings: Settings) -> tuple[str, str, str]:
        return (
            _("Press red or blue to call the coin."),
            _("Each right call scores a point."),
            _("You get {flips} flips.").format(flips=FLIPS.get(settings)),
        )

    @classmethod
    def start(cls, party: api.Party, update: Update) -> Self:
        update.say(CALL_IT)
        return cls(station=party.stations[0], flips=FLIPS.get(update.settings))

    @classmethod
    def score_text(cls, score: int, settings: Settings) -> str:
        return api.number(score)

    @classmethod
    def prize_offer(cls, settings: Settings) -> str:
        return _("Call every flip to win a prize!") if PRIZE.get(settings) else ""

    @classmethod
    def prize_chances(cls, settings: Settings) -> str:
        return f"{_(cls.TITLE)}: {api.how_often(0.5 ** FLIPS.get(settings))}"

    def earns_prize(self, station: int, bank: int, settings: Settings) -> bool:
        return PRIZE.get(settings) and bank == self.flips

    @property
    def points(self) -> int:
        """The number of right calls so far."""
        return sum(self.results)

    @property
    def occupied(self) -> tuple[int, ...]:
        return (self.station,)

    @property
    def outcome(self) -> api.Outcome | None:
        return self._so_far() if self.gave_up or len(self.results) == self.flips else None

    def _so_far(self) -> api.Outcome:
        """Return the outcome if the game ended now. Any point makes the player a winner."""
        ending = "finished" if len(self.results) == self.flips else "left"
        winners = (self.station,) if self.points else ()
        return api.Outcome(ending=ending, winners=winners, banks={self.station: self.points})

    def headline(self, ctx: Context) -> str:
        if self.outcome:
            return _("{points} out of {flips}").format(points=self.points, flips=self.flips)
        return _(CALL_IT.text)

    def state_fields(self) -> api.StateFields:
        return {"rounds": len(self.results), "points": self.points}

    def controls(self, ctx: Context) -> Controls:
        if self.outcome or self.thrown is not None:
            return {}
        return api.labels([self.station], N_("Red"), N_("Blue"))

    def press(self, button: Button, update: Update) -> Self:
        update.play(cues.PICK)
        update.record(api.ROUNDS.add(self.NAME))
        call: Side = "red" if api.is_red(button) else "blue"
        return replace(self, call=call, coin=update.rng.pick(SIDES), thrown=update.now)

    def due(self, ctx: Context) -> float:
        # The coin stays up until its flip is on the disk, so pulling the plug cannot undo it.
        return api.NEVER if self.thrown is None or ctx.writing else self.thrown + SPIN

    def tick(self, update: Update) -> Self:
        right = self.call == self.coin
        update.play(cues.WIN if right else cues.LOSE)
        if right:
            update.record(RIGHT_CALLS.add())
        return replace(self, results=(*self.results, right), thrown=None)

    def may_leave(self, station: int) -> bool:
        return station == self.station and self.thrown is None and not self.outcome

    def leave_warning(self, station: int, ctx: Context) -> tuple[int, str]:
        return station, _("You keep your points.")

    def leave(self, station: int, update: Update) -> Self:
        return replace(self, gave_up=True)

    def cut_short(self, update: Update) -> api.Outcome:
        return self._so_far()
