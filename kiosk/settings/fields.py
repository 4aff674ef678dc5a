"""The helpers and types for declaring a setting."""

from typing import Annotated, Any

from msgspec import Meta

Pin = Annotated[int, Meta(ge=2, le=27)]


def about(description: str, **limits: Any) -> Meta:
    """Return a setting's description, which is written for the operator, and its limits."""
    return Meta(description=description, **limits)
