"""Puts the parts together: the main loop, the live and the virtual kiosk, saving and resuming."""
