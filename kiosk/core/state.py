"""The base of all frozen state, and `replace`, which copies it with some fields changed."""

from abc import ABCMeta
from typing import TYPE_CHECKING

from msgspec import Struct, StructMeta

if TYPE_CHECKING:
    # mypy checks the names and types of the fields given to this one, and not to msgspec's.
    from dataclasses import replace
else:
    from msgspec.structs import replace

__all__ = ["State", "replace"]


class _AbstractStruct(StructMeta, ABCMeta):
    """A metaclass that lets a struct have abstract methods."""


class State(Struct, frozen=True, dict=True, metaclass=_AbstractStruct):
    """Immutable plain data that can be stored as JSON.

    What is slow to work out from it can be a `cached_property`, which is not stored or copied.
    """
