"""The internals of `Stage.text`: fonts, shaping and glyphs."""
