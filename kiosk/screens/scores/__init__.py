"""Entering initials, and the high-score tables."""
