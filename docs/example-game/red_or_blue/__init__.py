"""Red or Blue: call a coin a few times, and score a point for each right call."""
