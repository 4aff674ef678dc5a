"""What goes wrong with records."""


class RecordsError(Exception):
    """The records cannot be used. The message says why, in plain words."""


class AlreadyRunning(RecordsError):
    """Another kiosk keeps its records in this folder."""


class Newer(RecordsError):
    """A later version of the kiosk wrote this store."""


class Damaged(RecordsError):
    """The file does not hold a sound store."""


class Behind(Damaged):
    """The store has lost its latest writes."""
