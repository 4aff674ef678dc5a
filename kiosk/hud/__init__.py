"""Putting a frame together: the screen, and what is drawn over every screen."""
