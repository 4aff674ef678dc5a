"""Schema 3 to 4: each score's starting bank, which is not known for those already stored."""

from sqlite3 import Connection

_SCRIPT = """
ALTER TABLE scores RENAME TO old_scores;
CREATE TABLE scores (
    arrival INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, event INTEGER NOT NULL,
    game TEXT NOT NULL, amount INTEGER NOT NULL, initials TEXT NOT NULL, start INTEGER NOT NULL
);
INSERT INTO scores SELECT *, 0 FROM old_scores;
DROP TABLE old_scores;
CREATE INDEX best_ever ON scores (game, start, amount DESC);
CREATE INDEX best_of_event ON scores (event, game, start, amount DESC);
"""


def upgrade(db: Connection) -> None:
    """Make the table of scores again, with the new column."""
    for statement in _SCRIPT.split(";"):
        db.execute(statement)
