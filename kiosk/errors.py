"""Failures that the command line reports in words, with no traceback."""


class CommandError(Exception):
    """The message names the cause and the cure."""


class BadLine(Exception):
    """A line of a replay script that cannot be played."""
