"""What the network's pages share."""

from abc import abstractmethod
from collections.abc import Container
from typing import NamedTuple

from kiosk.core import ScreenContext, _
from kiosk.operator.network_notices import FAULTS, faults
from kiosk.screens.service.page import ListPage, Row


def first_fault(ctx: ScreenContext, among: Container[str] = FAULTS) -> str:
    """Return the cure for the first of these faults that applies, or ""."""
    return next((_(FAULTS[fault][1]) for fault in faults(ctx.network) if fault in among), "")


class Code(NamedTuple):
    """The text of a QR code, and the same in words for someone who has to type it."""

    text: str
    facts: tuple[Row, ...]


class CodePage(ListPage, frozen=True):
    """A list beside a QR code. The code is not in the state line, which can be logged."""

    @abstractmethod
    def code(self, ctx: ScreenContext) -> Code | None:
        """Return the code, if there is one to show."""
