"""A program that runs its arguments as a command, and then prints what that cost, as JSON.

It is a process of its own because Linux counts a parent's memory in its child's peak.
"""

import json
import os
import sys
import time

if __name__ == "__main__":
    began = time.perf_counter()
    _pid, status, usage = os.wait4(os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ), 0)
    seconds = time.perf_counter() - began
    print(json.dumps([seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024]))
    sys.exit(os.waitstatus_to_exitcode(status))
