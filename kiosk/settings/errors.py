"""What goes wrong with settings."""

from pathlib import Path


class SettingsError(Exception):
    """Mistakes in the file. Each says where it is, if it has a line, and how to mend it."""

    def __init__(self, path: Path, *mistakes: str) -> None:
        places = (f"{path}{',' if each.startswith('line ') else ':'} {each}" for each in mistakes)
        super().__init__("\n".join(places))
        self.mistakes = mistakes
