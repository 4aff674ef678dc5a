"""`kiosk web` in a process of its own, on loopback."""

import json
import re
import subprocess
import threading
import time
import urllib.request
from contextlib import contextmanager

from tests.support.processes import HANG_TIMEOUT, ROOT, command

_direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def eventually(read, wanted=bool):
    """Poll until `wanted` accepts what `read` returns, and return that."""
    deadline = time.monotonic() + HANG_TIMEOUT
    while not wanted(value := read()):
        assert time.monotonic() < deadline, f"it stayed at {value!r}"
        time.sleep(0.02)
    return value


class WebProcess:
    """A running web process. Its `url` has no slash at the end."""

    def __init__(self, process):
        self.process, self.log = process, []
        for line in process.stderr:
            self.log.append(line)
            if found := re.search(r"(http://\S+)/board", line):
                self.url = found[1]
                break
        else:
            raise AssertionError(f"it did not start: {''.join(self.log)}")
        self.reader = threading.Thread(target=self.log.extend, args=[process.stderr])
        self.reader.start()

    def get(self, path):
        """Return the text at a path."""
        with _direct.open(self.url + path, timeout=HANG_TIMEOUT) as response:
            return response.read().decode()

    def board(self):
        return json.loads(self.get("/board.json"))

    def points(self):
        """Return the standings as a list of names and points."""
        return [(row["name"], row["points"]) for row in self.board()["standings"]]


@contextmanager
def web(folder, *arguments, port=0):
    """Start the web process for a data folder, yield it as a `WebProcess`, and then kill it."""
    line = command("web", "--data-dir", folder, "--host", "127.0.0.1", "--port", port, *arguments)
    with subprocess.Popen(line, stderr=subprocess.PIPE, encoding="utf-8", cwd=ROOT) as process:
        running = None
        try:
            yield (running := WebProcess(process))
        finally:
            process.kill()
            if running:
                running.reader.join()
