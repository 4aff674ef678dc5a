"""The internals of `Stage`: draw calls, textures, the window, and painting sprites."""
