"""Changes give the same books in memory, on disk, and when merged in the write queue."""

from contextlib import closing
from sqlite3 import connect

from hypothesis import given
from hypothesis import strategies as st

from kiosk.stall.measures import GOES, GOES_BY_HOUR, PRIZES
from kiosk.storage import changes, tables
from kiosk.storage.books import Books, Measure
from kiosk.storage.changes import MOST_SCORES, NOTHING, Choice, Score, put_score
from tests.support.rows import played, prize

MEASURES = [Measure("games"), Measure("'; --")]
few = st.integers(1, 6)
words = st.sampled_from(["", "ABC", "'; --", "007"])
any_change = st.one_of(
    st.builds(Measure.add, st.sampled_from(MEASURES), words, st.integers(-2, 6)),
    st.builds(
        lambda n, name: put_score(Score(str(n), "craps", 2 ** (n // 2 * 30), name)), few, words
    ),
    st.builds(changes.remove_score, few.map(str)),
    st.just(changes.NEW_EVENT),
    st.builds(prize, words, st.sampled_from(["given", "unclaimed"]), number=st.integers(0, 30)),
    st.builds(played, few, few),
    st.builds(
        lambda key, it: changes.put_choice(key, Choice(key, it, 0)), words, few | st.tuples(words)
    ),
    st.builds(changes.put_choice, words, st.none()),
    st.builds(changes.put_controls, st.dictionaries(words, words)),
    st.builds(changes.put_checkpoint, st.none() | st.binary(max_size=4)),
)


def contents(books):
    """Return all that can be read from the books."""
    counts = *MEASURES, GOES, GOES_BY_HOUR, PRIZES
    ledgers = [[it.scores, *map(it.__getitem__, counts)] for it in (books.event, books.all_time)]
    return books.event_number, ledgers, books.choices, books.controls, books.checkpoint


def on_disk(*batches):
    """Write each batch to a new database, and return the books read back from it."""
    with closing(connect(":memory:", isolation_level=None)) as db:
        tables.create(db)
        for batch in batches:
            tables.write(db, batch)
        return tables.read_books(db)


@given(st.lists(any_change, min_size=15, max_size=40), st.integers(0, 15))
def test_memory_the_disk_and_a_merged_queue_all_agree(made, cut):
    one_by_one = contents(on_disk(*made))
    assert contents(Books().after(*made)) == one_by_one
    assert contents(on_disk(*made[:cut], sum(made[cut:], NOTHING))) == one_by_one
    assert contents(on_disk(*made[:cut]).after(*made[cut:])) == one_by_one


def test_a_queue_stays_small_and_keeps_the_best_scores_of_each_game():
    queue = put_score(Score("lowest", "over-under", -10_000))
    for number in range(MOST_SCORES + 100):
        queue += MEASURES[0].add() + put_score(Score(str(number), "craps", -number))
    ledger = Books(queue).event
    assert (len(queue.scores), len(queue.counts)) == (MOST_SCORES, 1)
    assert (ledger.top("craps")[0].id, ledger.top("over-under")[0].id) == ("0", "lowest")
