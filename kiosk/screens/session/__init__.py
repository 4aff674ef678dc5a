"""A game in play, its summary and the question of leaving."""
