"""The records on disk: counts, high scores, service-menu choices and the game in progress."""
