"""The error raised for a bad settings file."""

from pathlib import Path


class SettingsError(Exception):
    """Mistakes in the settings file. Each gives its line, if it has one, and how to fix it."""

    def __init__(self, path: Path, *mistakes: str) -> None:
        places = (f"{path}{',' if each.startswith('line ') else ':'} {each}" for each in mistakes)
        super().__init__("\n".join(places))
        self.mistakes = mistakes
