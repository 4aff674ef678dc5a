"""The views of Party."""
