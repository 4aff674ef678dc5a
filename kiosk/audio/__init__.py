"""Playback of sound effects, voice and music."""
