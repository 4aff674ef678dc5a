"""Atomic file writes: a power cut leaves each file with its old contents or all of its new ones.

This is imported before the first frame, so it must not import `sqlite3`.
"""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write these bytes to these files, by `replacing` them. Raises `OSError`."""
    with replacing(*contents) as drafts:
        for draft, data in zip(drafts, contents.values(), strict=True):
            with draft.open("xb") as file:
                file.write(data)


@contextmanager
def replacing(*paths: Path) -> Iterator[list[Path]]:
    """Yield a temporary path to write for each file, then sync them and rename them into place.

    After any failure there is no temporary file, and no file that did not exist before.
    """
    drafts = [path.with_name(f"{path.name}.draft") for path in paths]
    unwanted = [*drafts, *(path for path in paths if not path.exists())]
    try:
        for draft in drafts:
            # Delete any left by a power cut, which may belong to another user.
            draft.unlink(missing_ok=True)
        yield drafts
        for draft in drafts:
            sync(draft)
        for draft, path in zip(drafts, paths, strict=True):
            draft.replace(path)
        if os.name == "posix":  # Windows cannot sync a folder.
            for folder in {path.parent for path in paths}:
                sync(folder)
    except BaseException:
        for path in unwanted:
            with suppress(OSError):
                path.unlink()
        raise


def sync(path: Path) -> None:
    """Wait until a file's contents, or a folder's list of names, is on the disk."""
    handle = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
