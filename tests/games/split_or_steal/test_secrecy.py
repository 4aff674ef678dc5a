"""Until its ball opens, nothing that can be seen or heard tells one pick from another."""

from zlib import crc32

import pygame
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from kiosk.games.split_or_steal.counts import SPLITS, STEALS
from kiosk.games.split_or_steal.rules import CHARACTERS, PICKS
from kiosk.graphics.display import Display
from kiosk.runtime.drawing.presenter import Presenter
from kiosk.stall.measures import PRESSES
from tests.booth import Booth, words
from tests.games.split_or_steal.moves import BOTH_SPLIT, arrange, phases, play_until, tap_picks

SIZE = (400, 300)
SECRET_PHASES = {"picking", "swapping", "countdown", "locked"}


def counted(booth):
    """Return all that the books hold, less the ids of their rows, which are random."""
    ledger = booth.books.all_time
    return ledger.counts, ledger.scores, [replace(go, id="") for go in ledger.rows.goes]


def record_presses(booth, *, keypad, players, presses):
    """Return the state and a pixel checksum during and after each press, until a ball opens."""
    booth.presenter = Presenter(Display(booth.settings, SIZE, keypad=keypad))
    booth.start("split-or-steal", players)
    booth.settle()
    samples = []

    def sample(*pauses):
        for pause in pauses:
            booth.wait(pause)
            state = booth.state()
            if state["phase"] in SECRET_PHASES:
                samples.append((state, crc32(pygame.image.tobytes(booth.shot(), "RGB"))))

    for button in presses.split():
        booth.edge(button, down=True)
        sample(0, 0.05, 0.05, 0.2)
        booth.edge(button, down=False)
        sample(0, 0.1, 0.9 if len(booth.settings.buttons) == 3 else 0.1)
    sample(*[0.25] * 14)
    assert booth.rounds == 1
    booth.presenter.display.close()
    return samples


@pytest.mark.sweep
@pytest.mark.parametrize("keypad", [False, True], ids=["cabinet", "keyboard"])
@pytest.mark.parametrize(
    ("stations", "players", "one_way", "another"),
    [
        (2, 2, "p1.red p2.red", "p1.blue p2.blue"),
        (2, 2, "p1.red p1.red p2.blue p2.blue", "p1.red p1.blue p2.blue p2.red"),
        (2, 1, "p1.red p1.red", "p1.blue p1.red"),
        (1, 2, "p1.red p1.blue", "p1.blue p1.red"),
    ],
    ids=["red or blue", "repeat or change", "the House", "one station"],
)
def test_picks_look_and_sound_alike(build, keypad, stations, players, one_way, another):
    first, second = (
        record_presses(
            build(cabinet={"stations": stations}), keypad=keypad, players=players, presses=presses
        )
        for presses in (one_way, another)
    )
    assert first == second
    assert len({pixels for _, pixels in first}) > 5


OWN = ["p1.red", "p1.blue"]
OTHERS = ["p2.red", "p2.blue", "roll"]
SWAPPED = dict(zip(OWN, reversed(OWN), strict=True))
MOVES = st.one_of(
    st.tuples(st.sampled_from(["tap", "down", "up"]), st.sampled_from(OWN + OTHERS)),
    st.tuples(st.just("wait"), st.sampled_from([0.05, 0.5, 1.95, 2.1, 25])),
    st.tuples(st.just("visit"), st.sampled_from(["books", "wiring", "end-game"])),
    st.just(("leave", 2)),
)


def record_moves(moves, *, swap, players):
    """Return all that can be seen, heard and counted after each move, until a ball opens.

    With `swap`, player 1's red and blue change places.
    """
    booth = Booth(size=(320, 240))
    booth.presenter = Presenter(Display(booth.settings, (320, 240), keypad=True))
    booth.start("split-or-steal", players)
    seen = []

    def observe():
        game = booth.app.manager.secret and booth.app.manager.in_progress.game
        if game and not game.history and game.phase != "opening":
            pixels = crc32(pygame.image.tobytes(booth.shot(), "RGB"))
            seen.append((booth.state(), pixels, counted(booth)))

    for verb, what in moves:
        if booth.screen not in ("play", "leave") or booth.rounds:
            break
        # While player 1 is asked whether to leave, red and blue are answers and not picks.
        answering = booth.screen == "leave" and "p1.red" in booth.controls
        button = SWAPPED.get(what, what) if swap else what
        if verb == "wait":
            booth.wait(what)
        elif verb == "leave":
            booth.ask_to_leave(what)
        elif verb == "visit":
            visit_service_page(booth, what, observe)
        elif not (answering and what in OWN):
            for down in {"tap": (True, False), "down": (True,), "up": (False,)}[verb]:
                booth.edge(button, down=down)
                observe()
        observe()
    revealed = booth.books.event[SPLITS].total() + booth.books.event[STEALS].total()
    booth.close()
    return seen, None if revealed else counted(booth)


def visit_service_page(booth, page, observe):
    """Open a service page and return to the game, using only player 2's blue and Roll."""
    for button in OTHERS:
        booth.edge(button, down=False)
    booth.tap("service")
    for item in (page, "yes") if page == "end-game" else (page,):
        while booth.item != item:
            booth.tap("p2.blue")
        booth.tap("roll")
        observe()
    while booth.screen in ("service", page):
        booth.tap("service")


@pytest.mark.slow
@settings(max_examples=60)
@given(st.lists(MOVES, min_size=2, max_size=8), st.sampled_from([2, 2, 1]))
@example([("down", "p1.red"), ("wait", 25), ("visit", "wiring")], 2)
@example([("tap", "p1.red"), ("visit", "books"), ("visit", "wiring"), ("visit", "end-game")], 2)
@example([("leave", 2), ("down", "p1.red")], 2)
@example([("tap", "p1.red"), ("tap", "p2.red"), ("wait", 2.1), ("visit", "end-game")], 2)
def test_any_script_looks_the_same_with_one_players_picks_swapped(moves, players):
    plain, swapped = (record_moves(moves, swap=swap, players=players) for swap in (False, True))
    assert plain == swapped


def test_a_stuck_pick_names_only_its_station(booth):
    booth.start("split-or-steal", 2)
    booth.edge("p1.red", down=True)
    booth.wait(25)
    assert "Button stuck or faulty: Player 1" in words(booth)
    assert booth.set_aside == ["p1.blue", "p1.red"]


def test_presses_and_picks_are_counted_after_the_reveal(booth):
    booth.start("split-or-steal", 2)
    booth.pick("steal", "split")
    event = booth.books.event
    assert (event[PRESSES], event[SPLITS].total(), event[STEALS].total()) == (
        {"p1.red": 1, "p2.blue": 1},
        1,
        1,
    )


@pytest.mark.parametrize("power_cut", [False, True])
def test_the_countdown_waits_behind_the_service_menu(build, tmp_path, power_cut):
    booth = build(folder=tmp_path)
    booth.start("split-or-steal", 2)
    booth.tap("p1.red")
    booth.tap("p2.red")
    booth.restart()
    booth.tap("service")
    booth.wait(30)
    booth.restart() if power_cut else booth.tap("service")
    booth.wait(1.5)
    assert booth.phase == "countdown"
    booth.wait(2)
    assert booth.rounds == 1


def record_round(booth, picks):
    """Play a round, and return all that can be seen, heard and counted until the second ball opens.

    The last item is the time at which it does.
    """
    play_until(booth, picks, "countdown")
    seen = []
    while booth.phase != "result":
        pixels = crc32(pygame.image.tobytes(booth.shot(), "RGB"))
        redraw, music = booth.app.redraw, booth.app.manager.screen.music
        seen.append((booth.state(), booth.lit, counted(booth), pixels, redraw, music))
        booth.wait(0.11)
    assert "opening" in {state["phase"] for state, *_ in seen}
    return [*seen, booth.app.manager.screen.game.since]


@pytest.mark.sweep
@pytest.mark.parametrize("first", PICKS)
@pytest.mark.parametrize(
    "rounds", [0, 1, 4], ids=["player 1 first", "player 2 first", "match point"]
)
def test_the_second_pick_stays_secret_while_the_first_ball_is_open(build, rounds, first):
    records = []
    for hidden in PICKS:
        booth = build(size=SIZE)
        booth.start("split-or-steal", 2)
        arrange(booth, history=(BOTH_SPLIT,) * rounds)
        records.append(record_round(booth, (hidden, first) if rounds % 2 else (first, hidden)))
        booth.presenter.display.close()
    assert records[0] == records[1]


@pytest.mark.sweep
@pytest.mark.parametrize("character", CHARACTERS)
def test_the_house_acts_the_same_whatever_it_has_picked(build, character):
    records = []
    for hidden in PICKS:
        booth = build(size=SIZE)
        booth.start("split-or-steal")
        arrange(booth, house=character, history=(BOTH_SPLIT,) * 4, picks=(None, hidden))
        booth.wait(2)
        waiting = crc32(pygame.image.tobytes(booth.shot(), "RGB"))
        records.append((waiting, record_round(booth, ["split"])))
        booth.presenter.display.close()
    assert records[0] == records[1]


def test_a_game_that_is_ended_between_the_two_balls_counts_no_picks(booth):
    booth.start("split-or-steal", 2)
    play_until(booth, ("split", "steal"), "opening")
    visit_service_page(booth, "end-game", lambda: None)
    event = booth.books.event
    assert booth.screen == "attract"
    assert (event[SPLITS].total(), event[STEALS].total(), event[PRESSES]["p2.red"]) == (0, 0, 0)


def record_beside(build, players, hidden, moves):
    """Return all that can be seen, heard and counted while the right match keeps a pick hidden.

    The left match plays its last round meanwhile, and `moves` are tapped on the way.
    """
    booth = build(size=SIZE, cabinet={"stations": 4})
    booth.start("split-or-steal", players)
    arrange(booth, history=(BOTH_SPLIT,) * 4)
    seen = []

    def observe(seconds):
        for _ in range(round(seconds / 0.3)):
            booth.wait(0.3)
            pixels = crc32(pygame.image.tobytes(booth.shot(), "RGB"))
            app = booth.app
            seen.append((booth.state(), counted(booth), +app.manager.presses, pixels, app.redraw))

    if players == 3:
        arrange(booth, 1, picks=(None, hidden))
    else:
        tap_picks(booth, [hidden], first=4)
    for move in moves:
        booth.ask_to_leave(move) if isinstance(move, int) else booth.tap(move)
    tap_picks(booth, BOTH_SPLIT)
    observe(8.4)
    assert phases(booth)[0] == "over"
    if booth.screen == "play":
        tap_picks(booth, ["split"], first=3)
        observe(2.7)
        assert phases(booth)[1] == "opening"
    booth.presenter.display.close()
    return seen


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("players", "moves"),
    [(4, []), (3, []), (4, [1, "p1.blue"]), (4, [3, "p3.red"])],
    ids=["four", "the House", "a question of leaving", "its opponent leaves"],
)
def test_a_reveal_in_one_match_tells_nothing_of_a_pick_in_the_other(build, players, moves):
    first, second = (record_beside(build, players, hidden, moves) for hidden in PICKS)
    assert first == second


def test_presses_are_counted_once_neither_match_hides_a_pick(build):
    booth = build(cabinet={"stations": 4})
    booth.start("split-or-steal", 4)
    booth.pick("steal", "split", "steal")
    assert not booth.books.event[PRESSES]
    booth.press("p4.blue")
    assert booth.books.event[PRESSES] == {"p1.red": 1, "p2.blue": 1, "p3.red": 1, "p4.blue": 1}
