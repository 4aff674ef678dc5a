"""The machinery under `Stage.text`: fonts, shaping and glyphs."""
