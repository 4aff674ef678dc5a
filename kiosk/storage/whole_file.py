"""Writing a small file so that a power cut leaves either the old one or the whole new one."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Replace a file's contents. Raises `OSError`, and then leaves the file as it was."""
    draft = path.with_name(f"{path.name}.draft")
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
