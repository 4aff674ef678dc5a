"""The rules page, where players join."""
