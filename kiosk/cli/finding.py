"""The result of one of `kiosk doctor`'s checks."""

from collections.abc import Iterator
from typing import Literal, NamedTuple


class Finding(NamedTuple):
    """One result of a check: its verdict, what was found, and how to fix it."""

    verdict: Literal["ok", "note", "FAIL"]
    fact: str
    cure: str = ""


Findings = Iterator[Finding]
