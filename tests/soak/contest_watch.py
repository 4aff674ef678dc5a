"""What a soak sees of the guests, and how the standings compare with that."""

from collections import Counter

from tests.benchmark.probes.taps import after, tap
from tests.support.shown_goes import count_standings, goes_in, wrong_goes

_THINGS = (
    "known cards",
    "unknown cards",
    "names chosen",
    "names spelt",
    "guests' goes",
    "Parties",
    "rematches",
    "finals",
)


class ContestWatch:
    """Follows every screen, and checks the rows and the standings as each game ends."""

    def __init__(self):
        self.happened, self.faults = Counter(dict.fromkeys(_THINGS, 0)), []
        self.finalists = 0
        """How many seats have been taken in the finals' matches."""
        self.others = []
        """The name and points of each go from another cabinet, at the last check."""
        self._shown, self._called_off, self._era = {}, set(), None
        self._session = self._screen = self._bank = None
        self._ended = False
        after("kiosk.flow.manager", "ScreenManager.show", self._showing)
        after("kiosk.screens.session.screen", "Session.call_off", self._calling_off)
        after("kiosk.screens.guests.screen", "WhoScreen.took", self._counter("names chosen"))
        after("kiosk.screens.guests.screen", "WhoScreen.spelled", self._counter("names spelt"))
        after("kiosk.runtime.app", "App.step", self._stepped)
        tap("kiosk.runtime.app", "App.card", self._card)

    def _counter(self, thing):
        return lambda *_: self.happened.update([thing])

    def _card(self, card, app, number):
        from kiosk.contest.ids import card_id  # The kiosk loads its modules first.

        known = app.sources.contest.holder(card_id(number))
        card(app, number)
        if app.sources.contest.holder(card_id(number)):
            self.happened["known cards" if known else "unknown cards"] += 1

    def _showing(self, manager, _screen, update):
        session, last, screen = manager.session, self._session, manager.screen.name
        if last and (not session or session.started != last.started):
            self._ended = True
            self.happened["Parties"] += last.game.NAME == "party" and last.game.decided
        if session and not session.counted and (not last or session.started != last.started):
            self.finalists += len(session.guests)
        if session and session.begun and session is not last:
            self._shown |= goes_in(session, update.settings.table.starting_bank)
        if screen != self._screen:
            self.happened["rematches"] += self._screen == "rematch" and bool(session)
            self.happened["finals"] += screen == "champion" and bool(last and not last.counted)
        self._session, self._screen = session, screen

    def _calling_off(self, session, update):
        self._called_off |= {*goes_in(session, update.settings.table.starting_bank)}

    def _stepped(self, app, *_edges):
        era = app.services.autosave.store.books.event_number, app.sources.contest.forgettings
        if era != self._era:  # The operator has started a new event, or forgotten the guests.
            self._shown, self._called_off, self._era = {}, set(), era
        if self._ended and not self.faults:
            self._ended = False
            self.check(app)

    def check(self, app):
        """Note any faults, and return the standings as they are counted here."""
        ctx = app.new_update()
        contest, scored = ctx.contest, {}
        for goes in contest.goes.values():
            scored |= {go.id: go for go in goes}
        own = {key: go for key, go in scored.items() if go.cabinet == ctx.cabinet}
        others = (go for go in scored.values() if go.id not in own)
        self.others = [(contest.name_of(go.guest), go.points) for go in others]
        playing = goes_in(self._session, ctx.settings.table.starting_bank) if self._session else {}
        unfinished = {key for key, go in playing.items() if go.points is None}
        self.faults += wrong_goes(self._shown, own, self._called_off | unfinished)
        self.happened["guests' goes"] = max(self.happened["guests' goes"], len(own))

        final = contest.final
        in_time = [go for go in scored.values() if not final or go.began <= final.closed]
        counted = count_standings(in_time, contest.name_of, *contest.counting(ctx.settings))
        standings = [(row.guest.name, row.points) for row in contest.standings(ctx.settings)]
        if sorted(standings) != sorted(counted.items()):
            self.faults.append(f"The standings differ in {set(standings) ^ counted.items()}.")
        return counted
