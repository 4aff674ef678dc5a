"""Claiming a prize."""
