"""Makes a live kiosk record a go for each line of its standard input, such as `Top Hat 120`.

Use `PRELUDE` with `live`. After the frame of each, the kiosk writes `shown` and the time. For
an empty line, it writes its standings.
"""

import json
import sys
import time
from collections import deque
from functools import partial
from threading import Thread

from tests.benchmark.probes.taps import tap

PRELUDE = "from tests.support.scoring import listen; listen()"


def listen():
    lines = deque()

    def read(loop):
        for line in sys.stdin:
            lines.append(line)
            loop.wake()

    def running(run, loop):
        Thread(target=read, args=[loop], daemon=True).start()
        run(loop)

    def stepping(step, app, *edges):
        while lines:
            if not (line := lines.popleft().strip()):
                ctx = app.new_update()
                rows = {row.guest.name: row.points for row in ctx.contest.standings(ctx.settings)}
                print("standings", json.dumps(rows), file=sys.stderr, flush=True)
                continue
            name, points = line.rsplit(maxsplit=1)
            app.act(partial(_record, name, int(points)))
            print("shown", time.monotonic(), file=sys.stderr, flush=True)
        step(app, *edges)

    tap("kiosk.runtime.loop", "Loop.run", running)
    tap("kiosk.runtime.app", "App.step", stepping)


def _record(name, points, update):
    from kiosk.storage.changes import Score, put_score
    from tests.support.contest import go, guest

    row = go(name, points, began=update.room_time)
    update.amend_contest(row, *[guest(name)] * (not update.contest.guest(row.guest)))
    update.record(put_score(Score(row.id, row.game, points)))


def score(kiosk, name, points):
    """Have a `Live` kiosk record a go."""
    print(name, points, file=kiosk.process.stdin, flush=True)


def standings(kiosk):
    """Ask a `Live` kiosk for its standings, and return its latest answer, if any."""
    print(file=kiosk.process.stdin, flush=True)
    answers = [line for line in kiosk.log if line.startswith("standings ")]
    return json.loads(answers[-1].partition(" ")[2]) if answers else None
