"""Errors that the command line reports as a message, with no traceback."""


class CommandError(Exception):
    """A command has failed. The message gives the cause and the fix."""


class BadLine(Exception):
    """A line of a replay script that cannot be played."""
