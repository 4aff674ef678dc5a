from contextlib import closing
from sqlite3 import connect

from hypothesis import given, settings
from hypothesis import strategies as st

from kiosk.records import entries, tables
from kiosk.records.backlog import MOST_SCORES, Backlog
from kiosk.records.books import Books
from kiosk.records.changes import changes_from

games = st.sampled_from(["craps", "over-under"])
few = st.integers(1, 6)
words = st.sampled_from(["", "ABC", "'; --", "007"])
any_entry = st.one_of(
    st.builds(entries.Throw, games, st.tuples(few, few), st.booleans()),
    st.builds(entries.Reveal, games, few, few),
    st.builds(entries.Played, games, st.floats(0, 1e4), words),
    st.builds(lambda n, name: entries.Score(str(n), "craps", 2 ** (n // 2 * 30), name), few, words),
    st.builds(entries.Unscore, few.map(str)),
    st.builds(entries.Prize, games),
    st.builds(
        entries.Unclaimed, st.builds(entries.Win, games, st.just(1)), st.sampled_from([1, -1])
    ),
    st.builds(entries.Presses, st.dictionaries(words, few)),
    st.builds(entries.NewEvent),
    st.builds(entries.Choice, words, few | words | st.tuples(games), few),
    st.builds(entries.Unchoose, words),
    st.builds(entries.Mapped, st.dictionaries(words, words)),
    st.builds(entries.Checkpoint, st.none() | st.binary(max_size=4)),
)


def on_disk(*batches):
    with closing(connect(":memory:", isolation_level=None)) as db:
        tables.create(db)
        for batch in batches:
            tables.write(db, batch)
        return tables.read_books(db), tables.read_checkpoint(db)


@settings(derandomize=True, deadline=None)
@given(st.lists(any_entry, min_size=15, max_size=40), st.integers(0, 15))
def test_memory_the_disk_and_a_merged_backlog_all_agree(kept, cut):
    changes = list(changes_from(kept))
    backlog = Backlog()
    backlog.extend(changes[cut:])
    books, checkpoint = on_disk(changes)
    assert Books().after(changes) == books
    assert on_disk(changes[:cut], backlog) == (books, checkpoint)


def test_a_backlog_stays_small_and_keeps_the_best_scores():
    backlog = Backlog()
    for number in range(2 * MOST_SCORES):
        game = entries.Prize("craps"), entries.Score(str(number), "craps", -number)
        backlog.extend(changes_from([*game, entries.Checkpoint(b"game")]))
    ledger = Books().after(backlog).event
    assert len(backlog) == MOST_SCORES + 2
    assert (ledger.prizes, ledger.top("craps")[0].id) == (2 * MOST_SCORES, "0")
