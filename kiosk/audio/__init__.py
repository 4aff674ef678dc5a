"""Playing effects, voice and music."""
