"""Attract mode and the resting screen."""
