"""Runs the kiosk until it knows the job's numbers of guests and goes, and prints what that took."""

import json
import os
import signal
import time

from tests.benchmark.probes.taps import tap


def run(_began):
    """Print when the first step and the last ended, all processor time, and a step's most."""
    job, ends, steps = json.loads(os.environ["PROBE_JOB"]), [], []

    def stepping(step, loop, edges):
        began = time.thread_time()
        step(loop, edges)
        steps.append(time.thread_time() - began)
        ends.append(time.monotonic())
        contest = loop._app.sources.contest
        known = {"guests": len(contest.guests), "goes": sum(map(len, contest.goes.values()))}
        if known == job:
            print([ends[0], ends[-1], time.process_time(), max(steps[1:], default=0)], flush=True)
            job.clear()
            os.kill(os.getpid(), signal.SIGTERM)

    tap("kiosk.runtime.loop", "Loop._step", stepping)
    from kiosk.cli import main

    raise SystemExit(main())
