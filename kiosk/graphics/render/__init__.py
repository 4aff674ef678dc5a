"""The machinery under `Stage`: draw calls, textures, the window, and painting sprites."""
