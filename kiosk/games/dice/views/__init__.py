"""The pieces of `play_view` that a game has no need to call."""
