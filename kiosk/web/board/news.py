"""The latest big win or overtake, found by comparing the room with how it was before."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from kiosk.contest import final
from kiosk.contest.standings import Standing
from kiosk.core.money import number
from kiosk.games import registry
from kiosk.resources.language import _
from kiosk.web.board import contents
from kiosk.web.hub import Hub


class Story(NamedTuple):
    """Something that has happened. It holds no name, so that a hidden guest drops out of it."""

    game: str
    guest: str = ""
    score: int | None = None
    """What was scored, or None for a jackpot, which comes before a go ends."""
    place: int = 0
    climbed: int = 0
    """How many places the guest has gone up."""
    cabinet: str = ""


class News:
    """Follows the hub, and keeps the latest `story`."""

    def __init__(self, hub: Hub) -> None:
        self.story: Story | None = None
        self._hub = hub
        self._standings = hub.contest.standings(hub.settings)
        self._scores = {score.id for score in contents.whole_event(hub).scores}
        self._jackpots: set[str] = set()
        self._event = hub.books.event_number

    def follow(self) -> None:
        """Look for a new story. There is none while the standings are closed."""
        hub = self._hub
        stories = self._overtake(), self._high_score(), self._jackpot()
        kept = self.story if hub.books.event_number == self._event else None
        story = next(filter(None, stories), kept) if final.phase(hub.contest) == "open" else None
        self.story, self._event = story, hub.books.event_number

    def _overtake(self) -> Story | None:
        """Return the best placed guest whose new go has taken them up the standings."""
        contest = self._hub.contest
        before, standings = self._standings, contest.standings(self._hub.settings)
        if standings is before:
            return None
        self._standings, was = standings, {row.guest.id: row for row in before}
        for row in standings:
            old = was.get(row.guest.id)
            if not old or (row.points > old.points and row.goes > old.goes):
                latest = max(contest.goes[row.guest.id], key=lambda go: go.at)
                climbed = max(0, old.place - row.place) if old else 0
                return Story(latest.game, row.guest.id, latest.points, row.place, climbed)
        return None

    def _high_score(self) -> Story | None:
        """Return a new score that is the best of its game, on a board without guests."""
        ledger = contents.whole_event(self._hub)
        known, self._scores = self._scores, {score.id for score in ledger.scores}
        best = (ledger.top(game)[0] for game in registry.games_with_scores(ledger))
        new = (Story(score.game, score=score.amount) for score in best if score.id not in known)
        return None if contents.has_standings(self._hub) else next(new, None)

    def _jackpot(self) -> Story | None:
        showing = {at: it for at, it in contents.statuses(self._hub).items() if it and it.jackpot}
        known, self._jackpots = self._jackpots, set(showing)
        return next(
            (Story(it.game, cabinet=at) for at, it in showing.items() if at not in known), None
        )

    def words(self, cabinets: Mapping[str, str]) -> Sequence[str]:
        """Return the story's headline and the line under it, or nothing if there is no story."""
        if not (story := self.story):
            return ()
        title = registry.title_of(story.game)
        if story.score is None:
            return _("Jackpot!"), " · ".join(filter(None, (cabinets.get(story.cabinet), title)))
        if not story.guest:
            score = registry.score_text(story.game, story.score, self._hub.settings)
            return _("New high score!"), f"{title}: {score}"
        row = next((row for row in self._standings if row.guest.id == story.guest), None)
        return (f"{row.guest.name}: {number(story.score)}", _moved(story)) if row else ()

    def climbed(self, row: Standing) -> int | None:
        """Return how many places a guest has just gone up, or None if the story is not theirs."""
        return self.story.climbed if self.story and self.story.guest == row.guest.id else None


def _moved(story: Story) -> str:
    if story.place == 1:
        return _("takes the lead!") if story.climbed else _("is in the lead!")
    text = _("climbs to number {place}!") if story.climbed else _("is number {place}")
    return text.format(place=story.place)
