"""The error that make-image reports in one sentence."""


class ImageError(Exception):
    """Why no image can be made, and what to do about it."""
